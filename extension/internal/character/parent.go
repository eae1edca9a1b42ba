package character

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// parentTransform is the global transform that the node's is relative to.
func (c *Controller) parentTransform() gd.Transform {
	if parent := c.node.parentNode; parent != 0 {
		return parent.GlobalTransform(nil)
	}
	return gd.Translation(gd.Vector3{})
}

// leaveToFloor takes out of a change of the node's transform what its parent did, if the floor will do the same.
// Otherwise a parent that holds a deck and the player would move the player twice.
func (c *Controller) leaveToFloor(t *gd.Transform) {
	n, parent := &c.node, c.parentTransform()
	if parent == n.parent || !validTransform(parent) {
		return
	}
	from, to := widen(n.parent), widen(parent)
	n.parent = parent
	towed := to.Mul(from.Inverse()).Mul(widen(n.transform))
	by := towed.Origin.Sub(units.Widen(n.transform.Origin))
	if !units.Finite(by.Length()) || c.player.Tow(by, c.floorMoved()) {
		return
	}
	// Whatever is left over is a script's own move.
	const rounding = 1e-6
	own := units.Widen(t.Origin).Sub(towed.Origin)
	if own.Length() > rounding*(1+towed.Origin.Length()) {
		c.displace(c.player.Feet().Add(own))
	}
	if n.transform.Origin = t.Origin; c.player.TurnWithPlatforms && t.Basis != n.transform.Basis {
		n.transform.Basis, n.yaw = t.Basis, math.NaN()
	}
}

// floorMoved reports whether the node of the player's floor is no longer where the last tick saw it.
func (c *Controller) floorMoved() bool {
	var id gd.ID
	var seen collide.Transform
	level.With(func() {
		if base := c.player.Base(); base != nil && base.Kind != player.Character {
			id, seen = level.ObjectOf(base), *base.SeenPose()
		}
	})
	if !id.Object().Is("Node3D") {
		return false
	}
	const rounding = 1e-5
	now := widen(id.Object().GlobalTransform(nil))
	return now.Origin.Sub(seen.Origin).Length() > rounding || now.Basis[0].Cross(seen.Basis[0]).Length() > rounding
}

func widen(t gd.Transform) collide.Transform {
	return collide.Transform{Basis: units.WidenBasis(t.Basis), Origin: units.Widen(t.Origin)}
}
