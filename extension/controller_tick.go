package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/units"
	"succ/pmove"
)

// maxNesting is how deep signal handlers may call simulate() from within simulate().
const maxNesting = 8

func (c *controller) automaticTick() {
	switch {
	case c.World == nil:
	case c.networkTick():
	case c.autoSimulate && (c.command.value != nil || c.object.IsAuthority()):
		c.history.endReplay()
		link := c.node.link
		if link.Read(); link.OnMainThread {
			c.runAsRead(link.PhysicsDelta, (*controller).nextCommand)
		} else {
			c.object.Call("call_deferred", "simulate", link.PhysicsDelta)
		}
	default:
		c.adopt()
	}
}

func (c *controller) simulate(delta float64) { c.run(delta, (*controller).nextCommand) }

// run is one tick, whose command comes from next. It returns the command as the game's state let it through.
func (c *controller) run(delta float64, next func(*controller) command) (in command, ran bool) {
	if c.World == nil {
		c.complain(c.object, "simulate", "simulate() did nothing. To fix it: add the node to a running scene first.")
		return in, false
	}
	c.node.link.Read()
	return c.runAsRead(delta, next)
}

func (c *controller) runAsRead(delta float64, next func(*controller) command) (in command, ran bool) {
	if !c.canTick(delta) {
		return in, false
	}
	mayMove := c.states.game == active
	if mayMove && c.node.link.HasHook {
		if mayMove = c.allows("_can_move"); c.World == nil || c.doomed {
			return in, false
		}
		c.node.link.Read()
	}
	c.adoptReading()
	if in = next(c); !mayMove {
		in = c.restrained(in)
	}
	c.tick(in, delta)
	return in, true
}

// restrained is a command that only looks around, and holds a crouch.
func (c *controller) restrained(in command) command {
	in.move, in.buttons = gd.Vector2{}, 0
	if c.Move.Ducked {
		in.buttons = pmove.Duck
	}
	return in
}

func (c *controller) canTick(delta float64) bool {
	switch {
	case !(delta > 0 && delta <= pmove.MaxDt):
		// A time scale of 0 gives ticks of no length, and is no mistake.
		if delta != 0 {
			c.complain(c.object, "simulate", "simulate(%v) did nothing. To fix it: pass a delta above 0 and at most %v s.", delta, pmove.MaxDt)
		}
	case !c.node.link.OnMainThread:
		c.complain(c.object, "simulate", "simulate() did nothing, since Godot answers physics queries only on the main thread. To fix it: use simulate.call_deferred(delta).")
	case c.busy > maxNesting:
		c.complain(c.object, "nesting", "simulate() did nothing, since its own signals keep calling it. To fix it: call it from _physics_process.")
	default:
		return c.states.game != disabled && !c.doomed
	}
	return false
}

// nextCommand is the command property, or else the player's own input.
func (c *controller) nextCommand() command {
	given := c.command.value
	if given == nil {
		return c.localCommand()
	}
	if c.node.turned && !given.aimed {
		given.yaw = c.yaw
	}
	given.aimed = false
	return given.command
}

// tick runs one command. The controller must be in a world, with its node adopted.
func (c *controller) tick(in command, delta float64) {
	from, replay := c.Feet(), c.replaying()
	if err := c.step(in.toEngine(delta, c.noclip), replay); err != nil {
		c.complain(c.object, "simulate", "simulate() did nothing: %v.", err)
		return
	}
	c.settle("simulate")
	c.history.advance()
	c.yaw, c.pitch, c.node.turned = in.yaw, in.pitch, false
	if c.turnWithPlatforms && c.Last.Turned != 0 {
		c.yaw, c.node.turned = c.yaw+c.Last.Turned, true
	}
	moved := c.Feet().Sub(from)
	c.node.motion.LastMotion = units.Narrow[gd.Vector3](moved)
	c.node.motion.RealVelocity = units.Narrow[gd.Vector3](moved.Scale(1 / delta))
	c.node.motion.PlatformAngularVelocity = gd.Vector3{Y: float32(c.Last.Turned / delta)}
	c.publish()
	c.eye.ticked(c, delta, replay)
	if !replay {
		c.countEvents()
		c.announce()
	}
}

func (c *controller) step(command pmove.Command, replay bool) error {
	level.Lock.Lock()
	defer level.Lock.Unlock()
	err := c.Tick(command, replay)
	c.ShowHull()
	return err
}

func (c *controller) addImpulse(velocity gd.Vector3) {
	if !units.Within(units.Widen(velocity), c.speedLimit()) {
		c.complain(c.object, "add_impulse", "add_impulse(%v) did nothing. To fix it: %s.", velocity, speedFix)
		return
	}
	c.settle("add_impulse")
	c.adoptVelocity()
	c.AddImpulse(units.Widen(velocity))
	c.publishMotion()
}

func (c *controller) teleport(to gd.Transform) {
	if !validTransform(to) {
		c.complain(c.object, "teleport", "teleport(%v) did nothing. To fix it: %s.", to, positionFix)
		return
	}
	c.settle("teleport")
	if c.World == nil {
		c.object.Call("set_transform", to)
		return
	}
	c.adoptTransform()
	lean := c.node.lean
	c.adoptBasis(to.Basis)
	// Only the yaw is taken, since a spawn marker's tilt or scale is not meant for the player.
	c.node.lean = lean
	c.Place(units.Widen(to.Origin))
	c.writeTransform(gd.Transform{Basis: yawed(lean, c.yaw), Origin: to.Origin})
	if c.World != nil {
		c.placeBody()
		c.object.Call("reset_physics_interpolation")
		c.eye.snap(c)
	}
}
