package character

import (
	"succ/extension/internal/controls"
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
)

// aim is where the local player looks.
type aim struct {
	yaw, pitch float64
	// local is the property local_aim: the aim is kept apart from the player's own yaw and pitch, which netcode rewinds.
	local bool
	// asked is set once a script has read the local input, and read if it has since the last automatic tick.
	asked, read bool
	// owned is set from the automatic tick's check of the authority until its command, since asking again is slow.
	owned bool
	// bodyYaw is the player's yaw when the aim last took account of it.
	bodyYaw float64
}

func (a *aim) face(yaw float64) { a.yaw, a.bodyYaw = yaw, yaw }

func registerAim(class gd.Class[Controller]) {
	controls.Register(class, func(c *Controller) *controls.Controls { return &c.controls })
	gd.Property(class, "view_pitch", 0, gd.Hint{}, func(c *Controller) float64 {
		_, pitch, _ := c.Aim()
		return pitch
	}, (*Controller).setViewPitch)
	gd.Property(class, "local_aim", 0, gd.Hint{}, func(c *Controller) bool { return c.aim.local }, (*Controller).setLocalAim)
	gd.Get0(class, "read_local_input() -> SUCCInput", func(c *Controller) gd.Object {
		c.setLocalAim(true)
		return newGatheredInput(c.localCommand())
	})
}

func (c *Controller) Listens() bool      { return c.controls.Listens() }
func (c *Controller) Owned() bool        { return c.link.Owned() }
func (c *Controller) IgnoresInput() bool { return c.states.game == disabled }

func (c *Controller) WantsInput() bool {
	return c.world != nil && (c.command.Value == nil || c.aim.asked) && (c.aim.owned || c.link.Owned())
}

func (c *Controller) ListeningChanged() {
	c.aim.local = false
	c.eye.SetLocal(c.controls.Listening())
}

func (c *Controller) setLocalAim(on bool) {
	if on && c.world != nil && gd.OnMainThread() {
		c.Aim()
		c.aim.asked = true
		c.aim.asked = c.Listens()
	}
	c.aim.local, c.aim.read = on && c.controls.Listening(), on
}

// Aim takes up a script's move or turn of the node, and returns where the character looks.
func (c *Controller) Aim() (yaw, pitch float64, steered bool) {
	if c.hooks.running {
		return c.player.Yaw, c.player.Pitch, false
	}
	// Under a rollback addon, what moves the node between ticks is its interpolation.
	if c.world != nil && !c.link.UnderRollback() && gd.OnMainThread() {
		c.adoptTransform()
	}
	switch a, p := &c.aim, &c.player; {
	case !a.local:
		a.face(p.Yaw)
		a.pitch = p.Pitch
	case c.node.turned && p.Yaw != a.bodyYaw:
		a.face(p.Yaw)
	}
	return c.aim.yaw, c.aim.pitch, c.steered()
}

// steered reports whether the view is the local player's rather than a command's.
func (c *Controller) steered() bool {
	return c.controls.Listening() && (c.command.Value == nil || c.aim.local)
}

// localCommand takes the presses since the last one.
func (c *Controller) localCommand() player.Command {
	in := c.controls.Command()
	c.aim.owned = false
	in.Yaw, in.Pitch, _ = c.Aim()
	c.gatherInput(&in)
	c.followers.round(&in)
	return in
}

func (c *Controller) Look(right, down float64) {
	if right == 0 && down == 0 || !units.Finite(right+down) || !c.steered() || c.IgnoresInput() {
		return
	}
	defer c.guard.Enter().Leave()
	if !c.allows("_can_look") || !c.alive() {
		return
	}
	if c.rules.InvertLook {
		down = -down
	}
	a := &c.aim
	yaw, pitch, _ := c.Aim()
	a.yaw, a.pitch = view.Wrap(yaw-right), view.LimitPitch(pitch-down)
	if c.command.Value == nil && !c.link.UnderRollback() {
		c.player.Yaw, c.player.Pitch, a.bodyYaw = a.yaw, a.pitch, a.yaw
		c.alignHull(a.yaw)
		c.publishTransform(c.player.Feet())
	}
	c.eye.Show()
}

func (c *Controller) setViewPitch(pitch float64) {
	if c.Accept(units.Finite(pitch), "view_pitch", pitch, "use a finite angle in radians") {
		c.player.Pitch = view.LimitPitch(pitch)
		if !c.hooks.replaying {
			c.aim.pitch = c.player.Pitch
			c.eye.Show()
		}
	}
}
