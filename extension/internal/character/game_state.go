package character

import "succ/extension/internal/gd"

type cameraMode int64

const (
	active int64 = iota
	frozen
	disabled
	mounted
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

func registerStates(class gd.Class[Controller]) {
	const game, camera = ": SUCCController.GameState", ": SUCCController.CameraMode"
	class.Enum("MovementState", "IDLE", "WALKING", "SPRINTING", "CROUCHING", "JUMPING", "FALLING", "SWIMMING", "CLIMBING")
	class.Enum("GameState", "ACTIVE", "FROZEN", "DISABLED", "MOUNTED")
	class.Enum("CameraMode", "FIRST_PERSON", "THIRD_PERSON")
	class.Group("State")
	gd.Property(class, "game_state"+game, gd.Exported, gd.Choice("Active", "Frozen", "Disabled", "Mounted"),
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
	if old := c.states.game; c.Accept(state >= active && state <= mounted, "game_state", state, "use ACTIVE, FROZEN, DISABLED or MOUNTED") && state != old {
		defer c.guard.Enter().Leave()
		if c.states.game = state; old == mounted || state == mounted {
			c.mountChanged()
		}
		c.emit("game_state_changed", gd.Int(old), gd.Int(state))
	}
}

func (c *Controller) setCameraMode(mode cameraMode) {
	if c.Accept(mode == firstPerson || mode == thirdPerson, "camera_mode", mode, "use FIRST_PERSON or THIRD_PERSON") && mode != c.states.camera {
		c.states.camera = mode
		c.emit("camera_mode_changed", gd.Int(mode))
	}
}
