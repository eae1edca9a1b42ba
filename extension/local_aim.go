package main

import "succ/extension/internal/view"

// aim is where the local player looks. Netcode rewinds the player's own yaw and pitch, so then it is kept apart from them.
type aim struct {
	yaw, pitch float64
	// bodyYaw is the player's yaw when the aim last took account of it.
	bodyYaw float64
}

func (a *aim) face(yaw float64) { a.yaw, a.bodyYaw = yaw, yaw }

// ticked turns the aim with the floor.
func (a *aim) ticked(bodyYaw, turned float64) { a.yaw, a.bodyYaw = a.yaw+turned, bodyYaw }

// aim returns the local aim, after taking up a script's turn of the node. For a bot it is the command's.
func (c *controller) aim() (yaw, pitch float64) {
	a := &c.local.aim
	switch {
	case c.local.lease == 0:
		a.face(c.yaw)
		a.pitch = c.pitch
	case c.node.turned && c.yaw != a.bodyYaw:
		a.face(c.yaw)
	}
	return a.yaw, a.pitch
}

// look turns the view right and down, in radians.
func (c *controller) look(right, down float64) {
	if right == 0 && down == 0 || !finite(right+down) || !c.steered() || c.states.game == disabled {
		return
	}
	defer c.runningScripts().done()
	if !c.allows("_can_look") || c.World == nil || c.doomed {
		return
	}
	if c.rules.InvertLook {
		down = -down
	}
	c.adoptTransform()
	a := &c.local.aim
	yaw, pitch := c.aim()
	a.yaw, a.pitch = view.Wrap(yaw-right), view.LimitPitch(pitch-down)
	if c.command.value == nil {
		c.yaw, c.pitch, a.bodyYaw = a.yaw, a.pitch, a.yaw
		c.publishTransform(c.Feet())
	}
	c.eye.show()
}

func (c *controller) setViewPitch(pitch float64) {
	if c.accept(finite(pitch), c.object, "view_pitch", pitch, "use a finite angle in radians") {
		c.pitch = view.LimitPitch(pitch)
		c.local.aim.pitch = c.pitch
		c.eye.show()
	}
}
