package level

import (
	"sync"

	"succ/extension/internal/gd"
	"succ/pmove/collide"
)

// newBoundary makes a world boundary where the physics engine has it.
func newBoundary(plane gd.Plane) (collide.Shape, error) {
	normal, distance := collide.Vec3(plane.Normal), plane.D
	if !underJolt() {
		distance *= normal.Dot(normal) // Godot Physics puts it through normal × d, however long the normal is
	}
	if distance != 0 && boundariesAreMirrored() {
		distance = -distance
	}
	return collide.NewHalfSpace(collide.Plane{Normal: normal, Distance: distance})
}

// boundariesAreMirrored is true under Godot 4.6's Jolt, which puts a boundary at −d. That is a fault that a later
// version may mend, so it is tried: a boundary 1 m up should hold the origin.
var boundariesAreMirrored = sync.OnceValue(func() bool {
	server := gd.Physics()
	space, body := server.Call("space_create").(gd.RID), server.Call("body_create").(gd.RID)
	shape, query := server.Call("world_boundary_shape_create").(gd.RID), gd.NewShapeQuery()
	defer freeRID(space)
	defer freeRID(shape)
	defer freeRID(body)
	defer query.Free()
	server.Call("shape_set_data", shape, gd.Plane{Normal: gd.Vector3{Y: 1}, D: 1})
	server.Call("body_set_mode", body, int64(gd.Static))
	server.Call("body_add_shape", body, shape)
	server.Call("body_set_space", body, space)
	flushShapes()
	query.SetShape(sphereOf(sphereRadius(0.25)))
	gd.AwaitPhysics(space)
	return len(query.Run(gd.StateOfSpace(space), gd.Vector3{}, 1, nil)) == 0
})
