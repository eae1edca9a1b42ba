package character

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/view"
	"succ/pmove"
)

const (
	// maxNesting is how deep signal handlers may call simulate() from within simulate().
	maxNesting = 8
	// maxReplay is a minute of ticks at the default rate.
	maxReplay = 3600
)

// tick is a request to run one.
type tick struct {
	// given is the command. With nil it is the command property, or else the player's own input.
	given  *player.Command
	delta  float64
	replay bool
	// more is set if another tick follows at once, so that the node need not show a replay that no script will see.
	more bool
	// forNetwork rounds the angles so that each takes four bytes to send.
	forNetwork bool
}

func registerTick(class gd.Class[Controller]) {
	gd.Do1(class, "simulate(delta)", func(c *Controller, delta float64) { c.run(tick{delta: delta, replay: c.player.History.Rewound()}) })
	gd.DoWithList(class, "replay(state: SUCCMoveState, commands, delta)", (*Controller).replay)
	gd.Do1(class, "add_impulse(velocity)", (*Controller).addImpulse)
	gd.Do1(class, "teleport(transform)", (*Controller).teleport)
	class.Hook("_can_move")
	class.Hook("_can_look")
}

func (c *Controller) physicsFrame() {
	c.player.History.AbandonReplay()
	switch link := c.node.link; {
	case c.link.Tick():
	case !c.autoSimulate || c.command.Value == nil && !c.Object.IsAuthority():
		c.adopt()
	default:
		if link.Read(); link.OnMainThread {
			c.runAsRead(tick{delta: link.PhysicsDelta})
		} else {
			gd.Later(c.deferredTick())
		}
	}
	if c.autoSimulate {
		c.aim.local, c.aim.read = c.aim.local && c.aim.read, false
	}
	if !c.controls.Listening() && c.command.Value == nil && gd.OnMainThread() {
		c.Listens()
	}
}

// deferredTick is the automatic tick of a node in a sub-thread group.
func (c *Controller) deferredTick() func() {
	id, delta := c.Object.ID(), c.node.link.PhysicsDelta
	return func() {
		if id.Object() != 0 && c.world != nil {
			c.run(tick{delta: delta})
		}
	}
}

// run is the one way to a tick. It returns the command as the game's state let it through.
func (c *Controller) run(t tick) (in player.Command, ran bool) {
	if c.world == nil {
		c.Complain("simulate", "simulate() did nothing. To fix it: add the node to a running scene first.")
		return in, false
	}
	if !c.node.behind {
		c.node.link.Read()
	}
	return c.runAsRead(t)
}

func (c *Controller) runAsRead(t tick) (in player.Command, ran bool) {
	if !c.canTick(t.delta) {
		return in, false
	}
	mayMove, hooked := c.states.game == active, c.node.link.HasHook
	if mayMove && hooked {
		if mayMove = c.allows("_can_move"); !c.alive() {
			return in, false
		}
		c.node.link.Read()
	}
	if !c.node.behind {
		c.adoptReading()
	}
	if in = c.commandFor(&t); !mayMove {
		in = in.Holding(c.player.Move.HeldButtons())
	}
	if err := c.step(&in, &t); err != nil {
		c.Complain("simulate", "simulate() did nothing: %v.", err)
		return in, false
	}
	c.Withdraw("simulate")
	c.node.turned, c.node.turnedByScript = c.player.Last.Turned != 0, false
	if c.node.behind = t.replay && t.more && !hooked; !c.node.behind {
		c.publish()
	}
	if c.aim.bodyYaw = c.player.Yaw; !t.replay {
		c.aim.yaw += c.player.Last.Turned
		c.eye.Ticked()
		c.link.Count(&c.player)
		c.announce()
	}
	return in, true
}

func (c *Controller) step(in *player.Command, t *tick) error {
	level.Lock.Lock()
	defer level.Lock.Unlock()
	return c.player.Tick(in, t.delta, t.replay)
}

func (c *Controller) canTick(delta float64) bool {
	switch {
	case !(delta > 0 && delta <= pmove.MaxDt):
		// A time scale of 0 gives ticks of no length, and is no mistake.
		if delta != 0 {
			c.Complain("simulate", "simulate(%v) did nothing. To fix it: pass a delta above 0 and at most %v s.", delta, pmove.MaxDt)
		}
	case !c.node.link.OnMainThread:
		c.Complain("simulate", "simulate() did nothing, since Godot answers physics queries only on the main thread. To fix it: use simulate.call_deferred(delta).")
	case c.guard.Depth > maxNesting:
		c.Complain("nesting", "simulate() did nothing, since its own signals keep calling it. To fix it: call it from _physics_process.")
	default:
		return c.states.game != disabled && !c.guard.Freed
	}
	return false
}

func (c *Controller) commandFor(t *tick) (in player.Command) {
	switch set := c.command.Value; {
	case t.given != nil:
		return *t.given
	case set == nil:
		in = c.localCommand()
	default:
		if c.node.turned && !set.aimed {
			set.Yaw = c.player.Yaw
		}
		in, set.aimed = set.Command, false
	}
	if t.forNetwork {
		in.Yaw, in.Pitch = float64(float32(view.Wrap(in.Yaw))), float64(float32(view.Wrap(in.Pitch)))
	}
	return in
}

// replay is set_move_state and then simulate for each command.
func (c *Controller) replay(state gd.Object, inputs []gd.Object, delta float64) {
	if c.world == nil || len(inputs) > maxReplay {
		c.Complain("replay", "replay() of %d commands did nothing. To fix it: call it in a running scene, with at most %d.", len(inputs), maxReplay)
		return
	}
	commands := make([]player.Command, len(inputs))
	for i, o := range inputs {
		in := gd.Instance[input](o)
		if in == nil {
			c.Complain("replay", "replay() did nothing, since command %d is %s. To fix it: pass only SUCCInput objects.", i, report.Label(o))
			return
		}
		commands[i] = in.Command
	}
	defer c.guard.Enter().Leave()
	c.node.link.Read()
	for i, ran := 0, c.canTick(delta) && c.takeMoveState("replay", state); ran && i < len(commands); i++ {
		_, ran = c.run(tick{given: &commands[i], delta: delta, replay: c.player.History.Rewound(), more: i+1 < len(commands)})
	}
	c.catchUp()
}
