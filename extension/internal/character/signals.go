package character

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/pmove"
)

type movementState int64

const (
	idle movementState = iota
	walking
	sprinting
	crouching
	jumping
	falling
	swimming
	climbing
)

const movement = ": SUCCController.MovementState"

func registerMovementSignals[T any](class gd.Class[T]) {
	class.Signal("announced", gd.Arg[string]("signal_name"), gd.Arg[[]any]("arguments"))
	class.Signal("footstep", gd.Arg[gd.Object]("collider: Object"), gd.Arg[float64]("volume"))
	class.Signal("jumped")
	class.Signal("landed", gd.Arg[float64]("fall_velocity"))
	class.Signal("movement_state_changed", gd.Arg[int64]("old"+movement), gd.Arg[int64]("new"+movement))
}

func (c *Controller) movementState() movementState { return movementOf(&c.player.Move) }

func movementOf(s *pmove.State) movementState {
	const swimmingLevel, stillSpeed = 2, 1
	switch {
	case s.OnLadder:
		return climbing
	case s.WaterLevel >= swimmingLevel:
		return swimming
	case !s.Grounded && s.Velocity.Z > 0:
		return jumping
	case !s.Grounded:
		return falling
	case s.Ducked:
		return crouching
	case (pmove.Vec3{X: s.Velocity.X, Y: s.Velocity.Y}).Length() < stillSpeed:
		return idle
	case s.Sprinting():
		return sprinting
	}
	return walking
}

// announceMovement emits what has happened since a state had those counts and that movement state.
// A handler may run another tick, so everything is read first.
func announceMovement(node gd.Object, guard *gd.Guard, who walker, s *player.State, perMeter float64, counts player.Counts, announced *movementState) {
	// Counts that have gone back are those of a rewind.
	jumped, landed := int8(s.Counts.Jumps-counts.Jumps) > 0, int8(s.Counts.Landings-counts.Landings) > 0
	grounded, fallVelocity := s.Move.Grounded, float64(s.Counts.FallSpeed)/perMeter
	stepped, volume := int8(s.Counts.Footsteps-counts.Footsteps) > 0, s.Counts.FootstepVolume
	if jumped && grounded {
		guard.Emit(node, "jumped")
	}
	if landed {
		guard.Emit(node, "landed", gd.Float(fallVelocity))
	}
	if jumped && !grounded {
		guard.Emit(node, "jumped")
	}
	if stepped {
		announceFootstep(node, guard, who, volume)
	}
	if old, state := *announced, movementOf(&s.Move); state != old {
		*announced = state
		guard.Emit(node, "movement_state_changed", gd.Int(old), gd.Int(state))
	}
}

// announce emits the signals of the ticks since the state had those counts.
func (c *Controller) announce(counts player.Counts) {
	defer c.guard.Enter().Leave()
	announceMovement(c.Object, &c.guard, c, &c.player.State, c.player.PerMeter, counts, &c.states.announced)
	if c.player.Herald.Due() {
		c.announceCrossings()
	}
	c.hooks.Emit(c.player.History.Tick)
}

func (c *Controller) announceCrush() {
	by := level.ObjectOf(c.player.Last.Crusher).Object().Variant()
	defer by.Free()
	c.player.Last.Crusher = nil
	c.emit("crushed", by)
}
