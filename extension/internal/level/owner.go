package level

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// shapeOwner is the CollisionObject3D that has a shape, if one does, and the shape's index there.
type shapeOwner struct {
	node  gd.Object
	index int
}

// restorePoints replaces a convex shape's points with those of its resource. Godot Physics keeps only a hull that it
// has rounded to a ten-thousandth of the shape's size, which would put lips between brushes that were flush.
func (h shapeOwner) restorePoints(s *shape) {
	if resource := h.resource(s.rid); resource != 0 {
		points := resource.CallVariant("get_points")
		// They differ if a script has gone past the resource, to the server.
		if sameExtent(gd.Elements[collide.Vec3](points), gd.Elements[collide.Vec3](s.data)) {
			points, s.data = s.data, points
		}
		points.Free()
	}
}

// resource is the owner's Shape3D of that RID, or 0.
func (h shapeOwner) resource(rid gd.RID) gd.Object {
	if h.node == 0 {
		return 0
	}
	owner := h.node.Call("shape_find_owner", h.index)
	for i := range h.node.Call("shape_owner_get_shape_count", owner).(int64) {
		if resource := h.node.Call("shape_owner_get_shape", owner, i).(gd.Object); resource.Call("get_rid") == rid {
			return resource
		}
	}
	return 0
}

// sameExtent compares how far two sets of points reach along the axes and the diagonals.
func sameExtent(a, b []collide.Vec3) bool {
	const rounding = 1e-3
	var size, difference float64
	for i := range 27 {
		direction := units.Point{X: float64(i%3 - 1), Y: float64(i/3%3 - 1), Z: float64(i/9 - 1)}
		reachA, reachB := reach(a, direction), reach(b, direction)
		size, difference = max(size, reachA+reach(a, direction.Scale(-1))), max(difference, math.Abs(reachA-reachB))
	}
	return difference <= rounding*size
}

func reach(points []collide.Vec3, direction units.Point) float64 {
	farthest := math.Inf(-1)
	for _, p := range points {
		farthest = max(farthest, units.Widen(p).Dot(direction))
	}
	return farthest
}
