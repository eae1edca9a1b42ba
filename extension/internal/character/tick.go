package character

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/mechanics"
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
	gd.StaticDoAny(class, "refresh_level", refreshLevel)
	class.Hook("_can_move")
	class.Hook("_can_look")
}

func (c *Controller) physicsFrame() {
	c.player.History.AbandonReplay()
	c.world.SetRewinds(c.link.UnderRollback())
	switch link := c.node.link; {
	case c.link.Tick():
	case !c.autoSimulate || c.command.Value == nil && !c.link.Owned():
		c.adopt()
	default:
		if link.Read(); link.OnMainThread {
			c.aim.owned = c.command.Value == nil && !c.hooks.Has(mechanics.CanMove)
			c.runAsRead(tick{delta: link.PhysicsDelta})
			c.aim.owned = false
		} else {
			gd.Later(c.deferredTick())
		}
	}
	if c.autoSimulate && !c.link.UnderRollback() {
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
	mayMove, asks := c.states.game == active, c.hooks.Has(mechanics.CanMove)
	if mayMove && asks {
		if mayMove = c.canMove(t.replay); !c.alive() {
			return in, false
		}
		c.node.link.Read()
	}
	if !c.node.behind {
		c.adoptReading()
	}
	p := &c.player
	if in = c.commandFor(&t); !c.alive() {
		return in, false
	}
	if !mayMove {
		in = in.Holding(p.Move.HeldButtons())
	}
	c.beforeTick(&t)
	counts := p.Counts
	c.node.turnedByScript = false
	if !c.move(in, &t, asks) {
		return in, false
	}
	if p.Input, p.Input.FloorYaw = in, 0; len(c.followers.all) > 0 {
		c.afterTick(in, &t)
	}
	if t.forNetwork {
		in.FloorYaw = p.Last.FloorYaw
	}
	// A hook's turn is predicted, unlike any other script's.
	turned := c.node.turnedByScript
	c.node.turned, c.node.turnedByScript, c.aim.bodyYaw = turned || p.Last.Turned != 0 || p.Last.Passage.By != player.NoEffect, false, p.Yaw
	if t.replay {
		return in, true
	}
	if c.aim.yaw += p.Last.Turned + p.Last.Passage.Turn; turned {
		c.aim.face(p.Yaw)
	}
	c.world.SetRewinds(c.link.UnderRollback())
	defer c.guard.Enter().Leave()
	if p.Last.Passage.By != player.NoEffect {
		c.showPassage()
	}
	if c.eye.Ticked(); p.Last.Crusher != nil {
		c.announceCrush()
	}
	if !c.link.UnderRollback() {
		c.announce(counts)
	}
	c.announceTimers()
	return in, true
}

// move is the hooks, the player's tick and the node. watched says that a script may look at the node before the next tick.
func (c *Controller) move(in player.Command, t *tick, watched bool) bool {
	c.hooks.Age()
	before, after := c.hooks.Has(mechanics.BeforeMove) && !c.Mounted(), c.hooks.Has(mechanics.AfterMove) && !c.Mounted()
	if before && !c.beforeMove(&in, t) {
		return false
	}
	if err := c.step(&in, t); err != nil {
		c.Complain("simulate", "simulate() did nothing: %v.", err)
		return false
	}
	c.Withdraw("simulate")
	crossed := len(c.player.Crossings()) > 0 && c.hearCrossings(t.replay)
	if c.node.behind = t.replay && t.more && !watched && !before && !after && !crossed; !c.node.behind {
		c.publish()
	}
	return c.world != nil && (!crossed || c.callVolumeHooks(t.replay)) && (!after || c.callHook(mechanics.AfterMove, &in, t))
}

// canMove asks the script.
func (c *Controller) canMove(replay bool) bool {
	c.hooks.replaying = replay
	defer func() { c.hooks.replaying = false }()
	return c.allows("_can_move")
}

func (c *Controller) step(in *player.Command, t *tick) error {
	if c.Mounted() {
		c.player.Sit(in, t.replay)
		return nil
	}
	level.Lock.Lock()
	defer level.Lock.Unlock()
	p, h := &c.player, &c.hull
	err := p.Tick(in, t.delta, t.replay)
	if err == nil && !t.more {
		// A replay ends with the yaw of the last tick, and is no sign that the turn is over.
		h.setTurningInOpen((p.Yaw != h.tickYaw || t.replay && h.turningInOpen) && !p.Cramped())
		h.tickYaw = p.Yaw
	}
	return err
}

func (c *Controller) canTick(delta float64) bool {
	switch {
	case !c.outsideHooks("simulate"):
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
		if in, set.aimed = set.Command, false; !set.gathered && !t.replay {
			c.gatherInput(&in)
		}
		if !set.gathered {
			c.followers.round(&in)
		}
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
		if commands[i] = in.Command; !in.gathered {
			c.followers.round(&commands[i])
		}
	}
	defer c.guard.Enter().Leave()
	c.node.link.Read()
	for i, ran := 0, c.canTick(delta) && c.takeMoveState("replay", state, true); ran && i < len(commands); i++ {
		_, ran = c.run(tick{given: &commands[i], delta: delta, replay: c.player.History.Rewound(), more: i+1 < len(commands)})
	}
	if c.catchUp(); c.world != nil {
		c.world.SetRewinds(c.link.UnderRollback())
	}
}

func refreshLevel(args []gd.Variant) {
	var list []any
	for _, arg := range args {
		if elements, isArray := arg.Value().([]any); isArray {
			list = append(list, elements...)
		} else {
			list = append(list, arg.Value())
		}
	}
	var moved []gd.Object
	for _, element := range list {
		node, _ := element.(gd.Object)
		if !node.Is("Node3D") || node.Call("is_inside_tree") == false || !gd.OnMainThread() {
			gd.Errorf("SUCCController: refresh_level() did nothing, since it was given %v. To fix it: pass the Node3Ds that were moved, on the main thread.", element)
			return
		}
		// Godot would pass a static body's move to the physics server only at the end of the frame.
		node.Call("force_update_transform")
		moved = append(moved, node)
	}
	level.With(func() { level.Reread(moved) })
}
