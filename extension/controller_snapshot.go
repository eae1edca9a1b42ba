package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
)

// snapshot is everything that the next tick reads.
type snapshot struct {
	player.State
	tick       uint32
	yaw, pitch float64
	noclip     bool
}

func registerSnapshots(gd.Class[controller]) {}

func (c *controller) snapshot() snapshot {
	if c.World != nil {
		c.adopt()
	}
	return snapshot{State: c.State, tick: c.history.tick, yaw: c.yaw, pitch: c.pitch, noclip: c.noclip}
}

// restore needs the controller to be in a world.
func (c *controller) restore(s snapshot) {
	c.adopt()
	withLevel(func() {
		c.Restore(s.State)
		c.ShowHull()
	})
	c.yaw, c.pitch, c.noclip, c.node.turned = s.yaw, s.pitch, s.noclip, false
	c.history.rewind(s.tick)
	c.publish()
}
