package character

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/pmove"
)

type (
	movementState int64
	cameraMode    int64
)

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

const (
	active int64 = iota
	frozen
	disabled
)

const (
	firstPerson cameraMode = iota
	thirdPerson
)

type states struct {
	// announced is the movement state that the signals last told of.
	announced movementState
	game      int64
	camera    cameraMode
}

const movement = ": SUCCController.MovementState"

func registerMovementSignals[T any](class gd.Class[T]) {
	class.Signal("jumped")
	class.Signal("landed", gd.Arg[float64]("fall_velocity"))
	class.Signal("movement_state_changed", gd.Arg[int64]("old"+movement), gd.Arg[int64]("new"+movement))
}

func registerStates(class gd.Class[Controller]) {
	const game, camera = ": SUCCController.GameState", ": SUCCController.CameraMode"
	class.Enum("MovementState", "IDLE", "WALKING", "SPRINTING", "CROUCHING", "JUMPING", "FALLING", "SWIMMING", "CLIMBING")
	class.Enum("GameState", "ACTIVE", "FROZEN", "DISABLED")
	class.Enum("CameraMode", "FIRST_PERSON", "THIRD_PERSON")
	class.Group("State")
	gd.Property(class, "game_state"+game, gd.Exported, gd.Choice("Active", "Frozen", "Disabled"),
		(*Controller).GameState, (*Controller).SetGameState)
	gd.Property(class, "camera_mode"+camera, gd.Exported, gd.Choice("First Person", "Third Person"),
		func(c *Controller) cameraMode { return c.states.camera }, (*Controller).setCameraMode)
	class.Group("")
	gd.ReadOnly(class, "movement_state"+movement, (*Controller).movementState)
	gd.Do0(class, "toggle_camera_mode()", func(c *Controller) { c.setCameraMode(thirdPerson - c.states.camera) })

	registerMovementSignals(class)
	class.Signal("crushed", gd.Arg[gd.Object]("by: Object"))
	class.Signal("game_state_changed", gd.Arg[int64]("old"+game), gd.Arg[int64]("new"+game))
	class.Signal("camera_mode_changed", gd.Arg[int64]("mode"+camera))
}

func (c *Controller) GameState() int64  { return c.states.game }
func (c *Controller) ThirdPerson() bool { return c.states.camera == thirdPerson }

func (c *Controller) SetGameState(state int64) {
	if old := c.states.game; c.Accept(state >= active && state <= disabled, "game_state", state, "use ACTIVE, FROZEN or DISABLED") && state != old {
		c.states.game = state
		c.emit("game_state_changed", gd.Int(old), gd.Int(state))
	}
}

func (c *Controller) setCameraMode(mode cameraMode) {
	if c.Accept(mode == firstPerson || mode == thirdPerson, "camera_mode", mode, "use FIRST_PERSON or THIRD_PERSON") && mode != c.states.camera {
		c.states.camera = mode
		c.emit("camera_mode_changed", gd.Int(mode))
	}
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

// announce emits the last tick's signals. A handler may run another tick, so everything is read first.
func (c *Controller) announce() {
	last := &c.player.Last
	jumped, landed, fallVelocity := last.Jumped, last.Landed, float64(last.FallSpeed)/c.player.PerMeter
	crushed, crusher := last.Crusher != nil, level.ObjectOf(last.Crusher)
	if landed {
		c.emit("landed", gd.Float(fallVelocity))
	}
	if jumped {
		c.emit("jumped")
	}
	if crushed {
		by := crusher.Object().Variant()
		defer by.Free()
		c.emit("crushed", by)
	}
	if old, state := c.states.announced, c.movementState(); state != old {
		c.states.announced = state
		c.emit("movement_state_changed", gd.Int(old), gd.Int(state))
	}
}
