package level

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
)

// exceptions is a body node's list of collision exceptions. Godot gives it as nodes alone, and logs an error for each
// entry whose body has been freed.
type exceptions struct {
	checked moment
	ids     []gd.ID
	bodies  []gd.Body
	// opaque means that an entry was no node, so only a motion test can tell what is excepted.
	opaque bool
}

func (e *exceptions) refresh(node gd.Object, self gd.Body, at moment) {
	if e.checked == at || e.opaque {
		return
	}
	e.checked = at
	for i, id := range e.ids {
		if id.Object() == 0 {
			gd.Physics().Call("body_remove_collision_exception", gd.RID(self), gd.RID(e.bodies[i]))
		}
	}
	e.ids, e.bodies = node.CollisionExceptions(e.ids[:0]), e.bodies[:0]
	if e.opaque = slices.Contains(e.ids, 0); e.opaque {
		e.ids = nil
	}
	for _, id := range e.ids {
		e.bodies = append(e.bodies, id.Object().BodyRID())
	}
}

// Met is when exceptions are looked up: that is slow, so it waits until a body is in the way.
func (s *Surroundings) Met(id uint64) bool {
	n := s.neighbour(id)
	if n == nil {
		return false
	}
	if n.met(id) {
		s.changed = true
	}
	s.reviewException(n)
	return s.takeChange()
}

// MetAny is Met for every near body.
func (s *Surroundings) MetAny() bool {
	for _, n := range s.neighbours {
		if s.reviewException(n); n.body.indexed() {
			region := units.Around(s.frame.GodotPosition(s.known.Centre), s.radius)
			s.changed = n.metAny(&region) || s.changed
		}
	}
	return s.takeChange()
}

func (s *Surroundings) reviewException(n *neighbour) {
	if n.exceptionChecked == s.at {
		return
	}
	was := n.excepted
	n.exceptionChecked, n.excepted = s.at, s.excepted(n.body)
	s.changed = s.changed || n.excepted != was
}

// excepted reports whether either the player or the body lists the other.
func (s *Surroundings) excepted(b *body) bool {
	s.exceptions.refresh(s.node, s.self, s.at)
	// The node may have been freed since the body was read, earlier in this moment.
	if b.hasNode() && b.exceptions.checked != s.at && b.object.Object() != 0 {
		b.exceptions.refresh(b.node, b.rid, s.at)
	}
	if s.exceptions.opaque || b.exceptions.opaque {
		return !s.serverCollidesWith(b)
	}
	return slices.Contains(s.exceptions.bodies, b.rid) || slices.Contains(b.exceptions.bodies, s.self)
}

// serverCollidesWith asks whether the player's own body, grown to its whole reach, would touch b.
func (s *Surroundings) serverCollidesWith(b *body) bool {
	const maxCollisions = 32
	var others []any
	for _, n := range s.neighbours {
		if n.body != b {
			others = append(others, gd.RID(n.body.rid))
		}
	}
	test, result := gd.New("PhysicsTestMotionParameters3D").Variant(), gd.New("PhysicsTestMotionResult3D").Variant()
	defer test.Free()
	defer result.Free()
	feet := s.centre()
	feet.Y -= s.hull.height / 2
	test.Call("set_from", gd.Translation(units.Narrow[gd.Vector3](feet)))
	test.Call("set_margin", s.radius)
	test.Call("set_max_collisions", maxCollisions)
	test.Call("set_recovery_as_collision_enabled", true)
	test.Call("set_exclude_bodies", others)
	gd.Physics().Call("body_test_motion", gd.RID(s.self), test, result)
	for i := range result.Call("get_collision_count").(int64) {
		if result.Call("get_collider_rid", i) == gd.RID(b.rid) {
			return true
		}
	}
	return false
}
