package character

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/netplay"
	"succ/extension/internal/player"
	"succ/extension/internal/wire"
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
func (c *Controller) Show(v *netplay.View, events wire.Events) {
	if c.world == nil {
		return
	}
	defer c.guard.Enter().Leave()
	c.adopt()
	p := &c.player
	p.Imitate(&v.Pose.Snapshot, v.Feet, v.Velocity)
	p.Yaw, p.Pitch = v.Yaw, v.Pitch
	c.showHull()
	if c.publish(); v.Cut {
		c.Object.Call("reset_physics_interpolation")
	}
	c.eye.Cut()
	p.Last.Jumped, p.Last.Landed, p.Last.FallSpeed = events.Jumps > 0, events.Landings > 0, events.FallSpeed*float32(p.PerMeter)
	c.announce()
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

func (c *Controller) Correct(s *player.Snapshot, replay func(step func(player.Command) player.State)) {
	yaw, pitch, turned, delta := c.player.Yaw, c.player.Pitch, c.node.turned, c.Object.PhysicsDelta()
	c.restore(s)
	replay(func(in player.Command) player.State {
		if c.alive() {
			c.run(tick{given: &in, delta: delta, replay: true, more: true})
		}
		return c.player.State
	})
	c.player.Yaw, c.player.Pitch, c.aim.bodyYaw, c.node.turned, c.node.behind = yaw, pitch, yaw, turned, true
	c.catchUp()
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
