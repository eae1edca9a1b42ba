package main

import (
	"fmt"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
)

const moveStateFix = "use what get_move_state() or SUCCMoveState.from_bytes() gave"

func registerSnapshots(class gd.Class[controller]) {
	gd.Get0(class, "get_move_state() -> SUCCMoveState", func(c *controller) gd.Object { return newMoveState(c.snapshot()) })
	gd.Do1(class, "set_move_state(state: SUCCMoveState)", func(c *controller, o gd.Object) { c.takeMoveState("set_move_state", o) })
	gd.DoWithList(class, "replay(state: SUCCMoveState, commands, delta)", (*controller).replay)
	gd.Property(class, "snapshot", 0, gd.Hint{}, func(c *controller) []byte {
		s := c.snapshot()
		return encoded(s.Append(nil))
	}, (*controller).setSnapshot)
	registerPose(class)
}

func (c *controller) snapshot() wire.Snapshot {
	state, yaw := &c.State, 0.0
	if c.World != nil {
		c.adopt()
		yaw = c.yaw
	} else {
		state, yaw = c.stateOutsideTree()
	}
	hull := state.Move.Hull(&c.Params)
	return wire.Snapshot{
		Motion: *state, Engine: c.Params.Engine, Noclip: c.noclip, Tick: c.history.tick, Yaw: yaw, Pitch: c.pitch,
		PerMeter: c.PerMeter, Width: hull.Max.X - hull.Min.X, Height: hull.Max.Z - hull.Min.Z, Sole: hull.Min.Z,
	}
}

// stateOutsideTree takes the node's own transform for its place in the world.
func (c *controller) stateOutsideTree() (*player.State, float64) {
	c.adoptConfig()
	c.adoptVelocity()
	moved, t := c.Player, c.localTransform()
	if t == c.node.transform || !validTransform(t) {
		return &c.State, c.yaw
	}
	moved.Place(units.Widen(t.Origin))
	return &moved.State, float64(c.object.Call("get_rotation").(gd.Vector3).Y)
}

func (c *controller) localTransform() gd.Transform {
	return c.object.Call("get_transform").(gd.Transform)
}

// takeMoveState restores a script's SUCCMoveState, or complains on behalf of the method that was given it.
func (c *controller) takeMoveState(method string, o gd.Object) bool {
	state := gd.Instance[moveState](o)
	if state == nil || !state.filled {
		given := label(o)
		if state != nil {
			given = "a blank SUCCMoveState"
		}
		c.complain(c.object, method, "%s() did nothing, since its state is %s. To fix it: %s.", method, given, moveStateFix)
		return false
	}
	if err := c.misfit(&state.Snapshot); err != nil {
		c.complain(c.object, method, "%s() refused its state: %v. To fix it: give both controllers the same config and units_per_meter.", method, err)
		return false
	}
	c.settle(method)
	c.rollBack(&state.Snapshot)
	return true
}

func (c *controller) setSnapshot(data []byte) {
	s, err := wire.ReadSnapshot(data)
	if err == nil {
		err = c.misfit(&s)
	}
	if err != nil {
		refuseBytes(c.object, "snapshot", data, err, "use the snapshot of a controller with the same config and units_per_meter")
		return
	}
	c.rollBack(&s)
}

// misfit says why a snapshot would mean something else to this controller.
func (c *controller) misfit(s *wire.Snapshot) error {
	switch c.adoptConfig(); {
	case s.Engine != c.Params.Engine:
		return fmt.Errorf("it was made under the rules of %v, and the controller has those of %v", s.Engine, c.Params.Engine)
	case s.PerMeter != c.PerMeter:
		return fmt.Errorf("it was made at %v units a metre, and the controller has %v", s.PerMeter, c.PerMeter)
	}
	return nil
}

// rollBack is a script's restore.
func (c *controller) rollBack(s *wire.Snapshot) {
	c.network.scriptRestored(c)
	c.restore(s)
}

// restore takes a snapshot that fits.
func (c *controller) restore(s *wire.Snapshot) {
	if c.World != nil {
		c.adopt()
	} else if t := c.localTransform(); validTransform(t) {
		c.adoptBasis(t.Basis)
		c.node.transform = t
	}
	withLevel(func() {
		c.Restore(s.Motion)
		c.ShowHull()
	})
	c.yaw, c.pitch, c.noclip, c.node.turned = s.Yaw, s.Pitch, s.Noclip, false
	c.history.rewind(s.Tick)
	if c.World != nil {
		c.publish()
		return
	}
	c.publishMotion()
	c.hull.fit(c.Size())
	c.node.transform, c.node.yaw = gd.Transform{Basis: yawed(c.node.lean, c.yaw), Origin: units.Narrow[gd.Vector3](c.Feet())}, c.yaw
	c.object.Call("set_transform", c.node.transform)
	c.history.restoredOutside = true
}

// placeRestored runs on entering a world. A snapshot's place is global, whatever the parent, unless a script has moved the node since.
func (c *controller) placeRestored() {
	if c.history.restoredOutside && c.localTransform() == c.node.transform {
		c.writeTransform(c.node.transform)
	}
	c.history.restoredOutside = false
}
