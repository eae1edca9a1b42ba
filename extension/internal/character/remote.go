package character

import (
	"cmp"

	"succ/extension/internal/gd"
	"succ/extension/internal/netplay"
	"succ/extension/internal/player"
)

// This file is a controller as a netplay.Character.

func registerPose(class gd.Class[Controller]) {
	gd.Property(class, "pose", 0, gd.Hint{},
		func(c *Controller) []byte { return c.link.Pose() }, func(c *Controller, data []byte) { c.link.SetPose(data) })
	class.Group("Multiplayer")
	netplay.RegisterDelay(class, (*Controller).Link)
	class.Group("")
}

// TakesPoses leaves a character to the script that restores it: for one pose, or for good if it does not tick by itself.
func (c *Controller) TakesPoses() bool {
	restored := c.restored
	c.restored = restored && !c.autoSimulate
	return c.world != nil && !restored && !c.Object.IsAuthority()
}

// Show makes the controller look like its owner's, also if their configs differ.
func (c *Controller) Show(v *netplay.View, first bool) {
	if c.world == nil {
		return
	}
	defer c.guard.Enter().Leave()
	c.adopt()
	p := &c.player
	counts := p.Counts
	c.hull.setTurningInOpen(true)
	if p.Yaw, p.Pitch = v.Yaw, v.Pitch; !c.Mounted() {
		p.Imitate(&v.Pose.Snapshot, v.Feet, v.Velocity)
	}
	c.showHull()
	if c.publish(); v.Cut {
		c.Object.Call("reset_physics_interpolation")
	}
	c.eye.Cut()
	if c.hooks.Show(v.Pose.Game, v.Pose.Tick, first); first {
		counts = p.Counts
	}
	announceMovement(c.Object, &c.guard, c, &p.State, p.PerMeter, counts, &c.states.announced)
}

func (c *Controller) StopShowing() { c.player.SetParams(&c.rules.Params) }

func (c *Controller) Predict(noclip bool) (in player.Command, ran bool) {
	if c.player.Noclip = noclip; !c.autoSimulate {
		return in, false
	}
	return c.run(tick{delta: c.Object.PhysicsDelta(), forNetwork: true})
}

func (c *Controller) Serve(in *player.Command) {
	c.run(tick{given: in, delta: c.Object.PhysicsDelta()})
}

func (c *Controller) Correct(s *player.Snapshot, replay func(step func(player.Command))) {
	yaw, pitch, turned, delta := c.player.Yaw, c.player.Pitch, c.node.turned, c.Object.PhysicsDelta()
	seen := c.player.Counts.Passages
	c.player.Herald.Correct(s.Tick)
	c.restoreFor(s, true)
	replay(func(in player.Command) {
		if c.alive() {
			c.run(tick{given: &in, delta: delta, replay: true, more: true})
		}
	})
	c.player.Yaw, c.player.Pitch, c.aim.bodyYaw, c.node.turned, c.node.behind = yaw, pitch, yaw, turned, true
	c.catchUp()
	if turned, missed := c.player.Counts.Follow(seen, yaw); missed && c.alive() {
		c.Face(turned)
	}
	c.announceCrossings()
	c.hooks.Emit(c.player.History.Tick)
}

func (c *Controller) TakeTurn() bool {
	c.adoptTransform()
	turned := c.node.turnedByScript
	c.node.turnedByScript = false
	return turned
}

func (c *Controller) Face(yaw float64) {
	c.adoptTransform()
	c.player.Yaw, c.node.turned = yaw, true
	c.aim.face(yaw)
	c.publishTransform(c.player.Feet())
	c.eye.Cut()
}

func (c *Controller) Cut() {
	c.Object.Call("reset_physics_interpolation")
	c.eye.Cut()
}

// presented is what a character under a SUCCRollback last showed.
type presented struct {
	// started is set from the first call of present(), and showing from each until the next restore or tick.
	started, showing bool
	// ticked is set if a new tick has run since the last call.
	ticked bool
	tick   uint32
	counts player.Counts
	delta  float64
}

func (c *Controller) Gather() player.Command {
	if c.command.Value == nil {
		c.setLocalAim(true)
	}
	return c.commandFor(&tick{forNetwork: true})
}

func (c *Controller) RunTick(in *player.Command, delta float64, number uint32, replay bool) {
	// netfox skips a tick when two fall in one frame, and when an input is lost. The player would stutter.
	const mostSkipped, madeUpReach = 8, player.HistoryTicks
	if !c.outsideHooks("run_tick") {
		return
	}
	defer c.guard.Enter().Leave()
	if c.presented.showing && c.world != nil {
		// No restore has undone the addon's interpolation of the node.
		s := c.Snapshot()
		c.restore(&s)
	}
	h := &c.player.History
	h.Keep()
	c.presented.showing, c.presented.delta = false, delta
	run := func(in player.Command, replay bool) bool {
		_, ran := c.run(tick{given: &in, delta: delta, replay: replay})
		c.presented.ticked = c.presented.ticked || ran && !replay
		return ran
	}
	for skipped := number - h.Tick; skipped > 0 && skipped <= mostSkipped && run(c.player.Input, replay || h.Rewound()); {
		skipped--
	}
	// A tick that was made up for is not new when the addon gets to it.
	h.Tick = number
	run(*in, replay || h.Rewound() && h.Newest()-number <= madeUpReach)
}

// Present emits signals from the state, since a peer may learn of an event only by a restore, or only in a replay.
func (c *Controller) Present(fraction float64) {
	if c.world == nil || !c.outsideHooks("present") {
		return
	}
	defer c.guard.Enter().Leave()
	p, was := &c.player, c.presented
	c.presented = presented{started: true, showing: true, tick: p.History.Tick, counts: p.Counts, delta: was.delta}
	if !was.started {
		was.counts = p.Counts
		c.hooks.Hush(p.History.Tick)
	}
	if ticks := int32(p.History.Tick - was.tick); ticks > 0 && !was.ticked {
		c.eye.Follow(int(ticks), cmp.Or(was.delta, c.Object.PhysicsDelta()))
	}
	c.aim.yaw, _ = p.Counts.Follow(was.counts.Passages, c.aim.yaw)
	c.eye.SetFraction(fraction)
	c.announce(was.counts)
}

func (c *Controller) StopPresenting() {
	c.presented = presented{}
	c.eye.FollowPhysics()
}
