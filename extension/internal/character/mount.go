package character

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
)

// A mounted character's node follows its parent, and its yaw is the node's local one.

func (c *Controller) Mounted() bool { return c.states.game == mounted }

// mountChanged follows a change of the game state to or from MOUNTED.
func (c *Controller) mountChanged() {
	p := &c.player
	p.Seat(c.Mounted())
	// Deferred, since a vehicle is often entered from an area's signal, when the physics server takes no such change.
	c.Object.Call("call_deferred", "shape_owner_set_disabled", c.hull.owner, p.Seated)
	if c.world == nil {
		return
	}
	t := c.Object.GlobalTransform(nil)
	if c.node.seat = ([3]gd.Vector3{}); p.Seated {
		c.adoptSeat(t)
	} else if validTransform(t) {
		c.adoptBasis(t.Basis)
		c.node.lean = scaleOf(t.Basis)
		p.Place(units.Widen(t.Origin))
		c.writeTransform(gd.Transform{Basis: units.Yawed(c.node.lean, p.Yaw), Origin: t.Origin})
	}
	c.aim.face(p.Yaw)
	c.publishMotion()
	if c.world != nil {
		c.placeBody()
		c.eye.Cut()
	}
}

// scaleOf is a basis with its rotation taken out.
func scaleOf(rows [3]gd.Vector3) [3]gd.Vector3 {
	length := func(x, y, z float32) float32 {
		return float32(math.Round(units.Widen(gd.Vector3{X: x, Y: y, Z: z}).Length()*1e5) / 1e5)
	}
	a, b, d := rows[0], rows[1], rows[2]
	return [3]gd.Vector3{{X: length(a.X, b.X, d.X)}, {Y: length(a.Y, b.Y, d.Y)}, {Z: length(a.Z, b.Z, d.Z)}}
}

// adoptSeat takes the node's global transform.
func (c *Controller) adoptSeat(t gd.Transform) {
	c.player.Place(units.Widen(t.Origin))
	if seat := c.localTransform().Basis; seat != c.node.seat {
		c.adoptBasis(seat)
		c.node.seat = seat
	}
	c.node.transform = t
}

// turnInSeat writes the yaw, and leaves the node's place to its parent.
func (c *Controller) turnInSeat() {
	if n := &c.node; c.player.Yaw != n.yaw {
		defer c.guard.Enter().Leave()
		n.yaw, n.seat = c.player.Yaw, units.Yawed(n.lean, c.player.Yaw)
		c.Object.SetLocalTransform(gd.Transform{Basis: n.seat, Origin: c.localTransform().Origin})
	}
}
