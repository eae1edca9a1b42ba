package character

import (
	"cmp"
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/mechanics"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
	"succ/pmove"
)

const moveStateFix = "use what get_move_state() or SUCCMoveState.from_bytes() gave"

func registerSnapshots(class gd.Class[Controller]) {
	gd.Get0(class, "get_move_state() -> SUCCMoveState", func(c *Controller) gd.Object {
		return newMoveState(c.save())
	})
	gd.Do1(class, "set_move_state(state: SUCCMoveState)", func(c *Controller, o gd.Object) { c.takeMoveState("set_move_state", o, false) })
	gd.Property(class, "snapshot", 0, gd.Hint{}, func(c *Controller) []byte {
		s := c.save()
		return encoded(&s)
	}, (*Controller).setSnapshot)
}

// save is a script's snapshot, which it may come back to.
func (c *Controller) save() player.Snapshot {
	c.player.History.Keep()
	return c.Snapshot()
}

func (c *Controller) Snapshot() (s player.Snapshot) {
	defer c.guard.Enter().Leave()
	if c.world == nil {
		c.describeOutsideTree(&s)
	} else {
		if !c.node.behind && !c.presented.showing {
			c.adopt()
		}
		c.player.Describe(&s)
	}
	if s.Game = c.hooks.Save(); c.hooks.Has(mechanics.BeforeMove) {
		m := &c.node.motion
		s.Stride = player.Stride{Wish: c.player.Last.Wish, Moved: pmove.Vec3(m.LastMotion), RealVelocity: pmove.Vec3(m.RealVelocity)}
	}
	return s
}

// describeOutsideTree takes the node's own transform for its place in the world.
func (c *Controller) describeOutsideTree(s *player.Snapshot) {
	c.Rules()
	c.adoptVelocity()
	moved := c.player
	if t := c.localTransform(); t != c.node.transform && validTransform(t) {
		moved.Place(units.Widen(t.Origin))
		moved.Yaw = float64(c.Object.Call("get_rotation").(gd.Vector3).Y)
	}
	moved.Describe(s)
}

func (c *Controller) localTransform() gd.Transform {
	return c.Object.Call("get_transform").(gd.Transform)
}

// takeMoveState restores a script's SUCCMoveState, or complains on behalf of the method that was given it.
func (c *Controller) takeMoveState(method string, o gd.Object, more bool) bool {
	if !c.outsideHooks(method) {
		return false
	}
	state := gd.Instance[moveState](o)
	if state == nil || !state.filled {
		given := report.Label(o)
		if state != nil {
			given = "a blank SUCCMoveState"
		}
		c.Complain(method, "%s() did nothing, since its state is %s. To fix it: %s.", method, given, moveStateFix)
		return false
	}
	if err := c.check(&state.Snapshot); err != nil {
		c.Complain(method, "%s() refused its state: %v. To fix it: give both controllers the same config, units_per_meter and abilities.", method, err)
		return false
	}
	c.Withdraw(method)
	c.rollBack(&state.Snapshot, more)
	return true
}

func (c *Controller) setSnapshot(data []byte) {
	if !c.outsideHooks("set_snapshot") {
		return
	}
	s, err := wire.ReadSnapshot(data)
	if err == nil {
		err = c.check(&s)
	}
	if err != nil {
		report.BadBytes(c.Object, "snapshot", data, err, "use the snapshot of a controller with the same config, units_per_meter and abilities")
		return
	}
	c.rollBack(&s, false)
}

func (c *Controller) check(s *player.Snapshot) error {
	return cmp.Or(c.Player().Check(s), c.hooks.Check(s.Game))
}

// rollBack is a script's restore.
func (c *Controller) rollBack(s *player.Snapshot, more bool) {
	c.restored, c.presented.showing = true, false
	c.player.History.Keep()
	c.link.StopPlaying()
	if c.restoreFor(s, more); !c.link.UnderRollback() {
		c.hooks.Hush(s.Tick)
	} else {
		c.player.Herald.Correct(s.Tick)
	}
	if c.world != nil {
		c.world.SetRewinds(true)
	}
}

// restore takes a snapshot that fits.
func (c *Controller) restore(s *player.Snapshot) { c.restoreFor(s, false) }

// restoreFor is told whether ticks follow at once. The node is then left behind, unless a script could see it.
func (c *Controller) restoreFor(s *player.Snapshot, more bool) {
	defer c.guard.Enter().Leave()
	switch {
	case c.world == nil:
		c.adoptOutsideTree()
	case c.link.UnderRollback():
		c.node.link.Read()
		c.world.Follow(c.node.link)
		c.node.transform, c.node.yaw = c.node.link.Transform, math.NaN()
	default:
		c.adopt()
	}
	level.With(func() { c.player.Restore(s) })
	if c.hooks.Has(mechanics.BeforeMove) {
		c.node.motion.LastMotion, c.node.motion.RealVelocity = gd.Vector3(s.Stride.Moved), gd.Vector3(s.Stride.RealVelocity)
	}
	switch c.node.turned, c.node.turnedByScript = false, false; {
	case c.world != nil && more && s.Game == "" && !c.hooks.Has(mechanics.CanMove) && !c.hooks.Has(mechanics.BeforeMove) && !c.Mounted():
		c.node.behind = true
	case c.world != nil:
		c.publish()
	default:
		c.publishMotion()
		c.fitHull()
		c.placeOutsideTree(gd.Transform{Basis: units.Yawed(c.node.lean, s.Yaw), Origin: units.Narrow[gd.Vector3](s.Feet())})
	}
	c.hooks.Load(s.Game)
}

// adoptOutsideTree takes the node's scale and tilt.
func (c *Controller) adoptOutsideTree() {
	if t := c.localTransform(); validTransform(t) {
		c.adoptBasis(t.Basis)
	}
}

func (c *Controller) placeOutsideTree(global gd.Transform) {
	c.node.transform, c.node.yaw, c.restoredOutside = global, c.player.Yaw, true
	c.Object.Call("set_transform", global)
}

// placeRestored runs on entering a world. A snapshot's place is global, whatever the parent, unless a script has moved the node since.
func (c *Controller) placeRestored() {
	if c.restoredOutside && c.localTransform() == c.node.transform {
		c.writeTransform(c.node.transform)
	}
	c.restoredOutside = false
}
