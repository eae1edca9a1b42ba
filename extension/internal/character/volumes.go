package character

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
)

// crossed is the Owner of a player.Volume: a node with hooks and signals.
type crossed interface {
	HasHook(entered bool) bool
	CallHook(by gd.Object, c player.Crossing)
	Announce(by gd.Object, c player.Crossing)
}

func hooked(c player.Crossing) bool {
	owner, ok := c.Volume.Owner.(crossed)
	return ok && !c.Volume.Gone && owner.HasHook(c.Entered)
}

// callVolumeHooks is false if one took the controller out of play.
func (c *Controller) callVolumeHooks(replay bool) bool {
	// A hook that takes the controller out of the tree changes the list.
	for i := 0; i < len(c.player.Crossings()) && c.alive(); i++ {
		if crossing := c.player.Crossings()[i]; hooked(crossing) {
			c.callVolumeHook(crossing, replay)
		}
	}
	return c.alive()
}

func (c *Controller) callVolumeHook(crossing player.Crossing, replay bool) {
	defer c.guard.Enter().Leave()
	h := &c.hooks
	running, moved, replaying := h.running, h.moved, h.replaying
	h.running, h.moved, h.replaying = true, true, replay
	defer func() { h.running, h.moved, h.replaying = running, moved, replaying }()
	if crossing.Volume.Owner.(crossed).CallHook(c.Object, crossing); c.alive() {
		c.adopt()
	}
}

// hearCrossings follows a tick, and reports whether a volume has a hook for one of them.
// A script's own replay is silent, but netcode may learn of a crossing only in one.
func (c *Controller) hearCrossings(replay bool) bool {
	if corrected := c.link.Corrected(); corrected || !replay {
		c.player.Herald.Hear(&c.player, corrected)
	}
	return slices.ContainsFunc(c.player.Crossings(), hooked)
}

func (c *Controller) announceCrossings() {
	defer c.guard.Enter().Leave()
	for crossing, ok := c.player.Herald.Next(); ok; crossing, ok = c.player.Herald.Next() {
		if owner, ok := crossing.Volume.Owner.(crossed); ok && !crossing.Volume.Gone && !c.guard.Freed {
			owner.Announce(c.Object, crossing)
		}
	}
}

// showPassage follows a new tick that went through a teleporter.
func (c *Controller) showPassage() {
	c.presented.counts.Add(&c.player.Last.Passage)
	switch p := &c.player; p.Last.Passage.By {
	case player.Teleport:
		c.aim.face(p.Yaw)
		c.aim.pitch = p.Pitch
		c.Cut()
	case player.Portal:
		c.Object.Call("reset_physics_interpolation")
		c.eye.Teleported(p.Last.Passage.From, p.Last.Passage.To, p.Last.Passage.Turn)
	}
}

// leaveVolumes is for a controller that leaves the tree.
func (c *Controller) leaveVolumes() {
	defer c.guard.Enter().Leave()
	level.With(c.player.LeaveVolumes)
	c.callVolumeHooks(false)
	// That empties the list, which a hook that moved the node to another parent is still in the middle of.
	level.With(c.player.LeaveVolumes)
	c.player.Herald.Leave()
	c.announceCrossings()
}

// Release calls the exit hook of a volume that has left the tree with the controller in it.
func (c *Controller) Release(v *player.Volume) {
	if c.alive() && v.Owner.(crossed).HasHook(false) {
		c.callVolumeHook(player.Crossing{Volume: v}, c.hooks.replaying)
	}
}
