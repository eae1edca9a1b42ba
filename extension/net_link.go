package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/netplay"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
	"succ/pmove"
)

// network is a controller's part in a multiplayer game. In any other it stays empty.
type network struct {
	// sync is the SUCCNetSync child, if there is one.
	sync *netSync
	remote
	events wire.Events
	// clock stamps the poses, and was last advanced in physics frame clockFrame.
	clock      float64
	clockFrame uint64
	// ownUntil is the physics frame before which poses are ignored.
	ownUntil uint64

	fingerprint   uint32
	fingerprinted fingerprinted
}

func registerNetworking() {
	registerPlayback()
	registerPawn()
	registerNetHub()
	registerNetSync()
}

func registerPose(class gd.Class[controller]) {
	gd.Property(class, "pose", 0, gd.Hint{}, func(c *controller) []byte {
		c.network.followPhysicsClock(c)
		return c.pose()
	}, func(c *controller, data []byte) {
		// With a server in charge, the owner's word counts for nothing.
		if c.network.sync == nil {
			receivePose(c, data)
		}
	})
	class.Group("Multiplayer")
	registerDelay(class)
	class.Group("")
}

// networkTick runs the physics tick of a character that is not simply this peer's own, and reports whether it did.
func (c *controller) networkTick() bool {
	n := &c.network
	switch {
	case n.sync != nil:
		return n.sync.tick()
	case !n.playing():
		return false
	case c.object.IsAuthority():
		c.stopFollowing()
		return false
	}
	return true
}

func (c *controller) countEvents() {
	if c.Last.Jumped {
		c.network.events.Jumps++
	}
	if c.Last.Landed {
		c.network.events.Landings++
		c.network.events.FallSpeed = c.Last.FallSpeed / float32(c.PerMeter)
	}
}

func (n *network) followPhysicsClock(c *controller) {
	frame := gd.PhysicsFrames()
	n.clock, n.clockFrame = n.clock+float64(frame-n.clockFrame)*c.object.PhysicsDelta(), frame
}

func (c *controller) pose() []byte {
	p := wire.Pose{Time: c.network.clock, Events: c.network.events, Snapshot: c.snapshot()}
	return encoded(p.Append(nil))
}

// scriptRestored hands the character to a rollback addon, for as long as that keeps restoring it.
func (n *network) scriptRestored(c *controller) {
	const frames = 15
	n.ownUntil = gd.PhysicsFrames() + frames
	c.stopFollowing()
}

func (c *controller) stopFollowing() {
	if c.network.playing() {
		c.network.stop()
		c.Move.Reconfigure(&c.Params, &c.rules.Params)
		c.Params = c.rules.Params
	}
}

func (c *controller) remoteParts() (gd.Object, *remote) { return c.object, &c.network.remote }

func (c *controller) follows() bool {
	return c.World != nil && gd.PhysicsFrames() >= c.network.ownUntil && !c.object.IsAuthority()
}

// show makes the controller look like its owner's, also if their configs differ.
func (c *controller) show(v *netplay.View, events wire.Events) {
	if c.World == nil {
		return
	}
	defer c.runningScripts().done()
	c.adopt()
	c.State, c.Last = v.Pose.Motion, player.Outcome{}
	if v.Pose.Engine != c.Params.Engine {
		theirs := pmove.Defaults(v.Pose.Engine)
		c.Move.Reconfigure(&theirs, &c.Params)
	}
	scale := float32(c.PerMeter / v.Pose.PerMeter)
	if c.Params.Width = v.Pose.Width * scale; c.Move.Ducked {
		c.Params.CrouchHeight = v.Pose.Height * scale
	} else {
		c.Params.StandHeight = v.Pose.Height * scale
	}
	c.Place(v.Feet)
	c.Move.Velocity = units.Narrow[pmove.Vec3](c.Frame().EngineVector(v.Velocity))
	c.yaw, c.pitch = v.Yaw, v.Pitch
	withLevel(c.ShowHull)
	c.publish()
	if v.Cut {
		c.object.Call("reset_physics_interpolation")
	}
	c.eye.snap(c)
	c.Last.Jumped, c.Last.Landed, c.Last.FallSpeed = events.Jumps > 0, events.Landings > 0, events.FallSpeed*float32(c.PerMeter)
	c.announce()
}
