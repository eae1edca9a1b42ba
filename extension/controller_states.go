package main

import (
	"succ/extension/internal/gd"
	"succ/pmove"
)

type (
	movementState int64
	gameState     int64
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
	active gameState = iota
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
	game      gameState
	camera    cameraMode
}

func registerStates(class gd.Class[controller]) {
	const movement, game, camera = ": SUCCController.MovementState", ": SUCCController.GameState", ": SUCCController.CameraMode"
	class.Enum("MovementState", "IDLE", "WALKING", "SPRINTING", "CROUCHING", "JUMPING", "FALLING", "SWIMMING", "CLIMBING")
	class.Enum("GameState", "ACTIVE", "FROZEN", "DISABLED")
	class.Enum("CameraMode", "FIRST_PERSON", "THIRD_PERSON")
	class.Group("State")
	gd.Property(class, "game_state"+game, gd.Exported, gd.Choice("Active", "Frozen", "Disabled"),
		func(c *controller) gameState { return c.states.game }, (*controller).setGameState)
	gd.Property(class, "camera_mode"+camera, gd.Exported, gd.Choice("First Person", "Third Person"),
		func(c *controller) cameraMode { return c.states.camera }, (*controller).setCameraMode)
	class.Group("")
	gd.Property(class, "movement_state"+movement, 0, gd.Hint{}, (*controller).movementState, nil)
	gd.Do0(class, "toggle_camera_mode()", func(c *controller) { c.setCameraMode(thirdPerson - c.states.camera) })

	class.Signal("jumped")
	class.Signal("landed", gd.Arg[float64]("fall_velocity"))
	class.Signal("crushed", gd.Arg[gd.Object]("by: Object"))
	class.Signal("movement_state_changed", gd.Arg[int64]("old"+movement), gd.Arg[int64]("new"+movement))
	class.Signal("game_state_changed", gd.Arg[int64]("old"+game), gd.Arg[int64]("new"+game))
	class.Signal("camera_mode_changed", gd.Arg[int64]("mode"+camera))
}

func (c *controller) setGameState(state gameState) {
	if old := c.states.game; c.accept(state >= active && state <= disabled, c.object, "game_state", state, "use ACTIVE, FROZEN or DISABLED") && state != old {
		c.states.game = state
		c.emit("game_state_changed", gd.Int(old), gd.Int(state))
	}
}

func (c *controller) setCameraMode(mode cameraMode) {
	if c.accept(mode == firstPerson || mode == thirdPerson, c.object, "camera_mode", mode, "use FIRST_PERSON or THIRD_PERSON") && mode != c.states.camera {
		c.states.camera = mode
		c.emit("camera_mode_changed", gd.Int(mode))
	}
}

func (c *controller) movementState() movementState { return movementOf(&c.Move) }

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
func (c *controller) announce() {
	jumped, landed, crushed := c.Last.Jumped, c.Last.Landed, c.Last.Crushed
	fallVelocity := float64(c.Last.FallSpeed) / c.PerMeter
	var crusher gd.ID
	if crushed && c.World != nil {
		crusher = objectOf(c.World.Neighbour(c.Last.Crusher))
	}
	if jumped {
		c.emit("jumped")
	}
	if landed {
		c.emit("landed", gd.Float(fallVelocity))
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
