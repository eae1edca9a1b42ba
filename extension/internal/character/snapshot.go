package character

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
)

const moveStateFix = "use what get_move_state() or SUCCMoveState.from_bytes() gave"

func registerSnapshots(class gd.Class[Controller]) {
	gd.Get0(class, "get_move_state() -> SUCCMoveState", func(c *Controller) gd.Object { return newMoveState(c.Snapshot()) })
	gd.Do1(class, "set_move_state(state: SUCCMoveState)", func(c *Controller, o gd.Object) { c.takeMoveState("set_move_state", o) })
	gd.Property(class, "snapshot", 0, gd.Hint{}, func(c *Controller) []byte {
		s := c.Snapshot()
		return report.Encoded(wire.AppendSnapshot(nil, &s))
	}, (*Controller).setSnapshot)
}

// Snapshot takes the node's own transform for its place in the world, if it is outside the tree.
func (c *Controller) Snapshot() player.Snapshot {
	if c.world != nil {
		c.adopt()
		return c.player.Snapshot()
	}
	c.Rules()
	c.adoptVelocity()
	moved := c.player
	if t := c.localTransform(); t != c.node.transform && validTransform(t) {
		moved.Place(units.Widen(t.Origin))
		moved.Yaw = float64(c.Object.Call("get_rotation").(gd.Vector3).Y)
	}
	return moved.Snapshot()
}

func (c *Controller) localTransform() gd.Transform {
	return c.Object.Call("get_transform").(gd.Transform)
}

// takeMoveState restores a script's SUCCMoveState, or complains on behalf of the method that was given it.
func (c *Controller) takeMoveState(method string, o gd.Object) bool {
	state := gd.Instance[moveState](o)
	if state == nil || !state.filled {
		given := report.Label(o)
		if state != nil {
			given = "a blank SUCCMoveState"
		}
		c.Complain(method, "%s() did nothing, since its state is %s. To fix it: %s.", method, given, moveStateFix)
		return false
	}
	if err := c.Player().Check(&state.Snapshot); err != nil {
		c.Complain(method, "%s() refused its state: %v. To fix it: give both controllers the same config and units_per_meter.", method, err)
		return false
	}
	c.Withdraw(method)
	c.rollBack(&state.Snapshot)
	return true
}

func (c *Controller) setSnapshot(data []byte) {
	s, err := wire.ReadSnapshot(data)
	if err == nil {
		err = c.Player().Check(&s)
	}
	if err != nil {
		report.BadBytes(c.Object, "snapshot", data, err, "use the snapshot of a controller with the same config and units_per_meter")
		return
	}
	c.rollBack(&s)
}

// rollBack is a script's restore.
func (c *Controller) rollBack(s *player.Snapshot) {
	c.restored = true
	c.link.StopPlaying()
	c.restore(s)
}

// restore takes a snapshot that fits.
func (c *Controller) restore(s *player.Snapshot) {
	if c.world != nil {
		c.adopt()
	} else if t := c.localTransform(); validTransform(t) {
		c.adoptBasis(t.Basis)
		c.node.transform = t
	}
	level.With(func() { c.player.Restore(s) })
	if c.node.turned, c.node.turnedByScript = false, false; c.world != nil {
		c.publish()
		return
	}
	c.publishMotion()
	c.fitHull()
	c.node.transform = gd.Transform{Basis: units.Yawed(c.node.lean, s.Yaw), Origin: units.Narrow[gd.Vector3](s.Feet())}
	c.node.yaw, c.restoredOutside = s.Yaw, true
	c.Object.Call("set_transform", c.node.transform)
}

// placeRestored runs on entering a world. A snapshot's place is global, whatever the parent, unless a script has moved the node since.
func (c *Controller) placeRestored() {
	if c.restoredOutside && c.localTransform() == c.node.transform {
		c.writeTransform(c.node.transform)
	}
	c.restoredOutside = false
}
