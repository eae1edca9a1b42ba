package level

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// The values of PhysicsServer3D.ShapeType that block a body. A separation ray does not.
const (
	worldBoundaryShape = 0
	sphereShape        = 2
	boxShape           = 3
	capsuleShape       = 4
	cylinderShape      = 5
	convexShape        = 6
	concaveShape       = 7
	heightMapShape     = 8
)

// meshMaker is collide.NewLazyMesh in play, and collide.NewMesh while there is time to convert all of a mesh.
type meshMaker func(vertices []collide.Vec3, twoSided bool) (collide.Shape, error)

// convert builds geometry from the server's data for a shape. Meshes and height maps borrow that data's memory.
// filled gives a mesh an inside, as a volume needs, by taking its convex hull.
// A degenerate shape gives an error, and blocks nothing, as in Godot.
func (s *shape) convert(filled bool, newMesh meshMaker) (collide.Shape, error) {
	data := s.data
	number := func(key string) float32 { return float32(data.Field(key).(float64)) }
	switch s.shapeType {
	case worldBoundaryShape:
		return newBoundary(data.Value().(gd.Plane))
	case sphereShape:
		return collide.NewSphere(float32(data.Value().(float64)))
	case boxShape:
		return collide.NewBox(collide.Vec3(data.Value().(gd.Vector3)))
	case capsuleShape:
		return collide.NewCapsule(number("radius"), number("height"))
	case cylinderShape:
		return collide.NewCylinder(number("radius"), number("height"))
	case convexShape:
		return collide.NewHull(gd.Elements[collide.Vec3](data))
	case concaveShape:
		faces := data.Get("faces")
		defer faces.Free()
		if filled {
			return collide.NewHull(gd.Elements[collide.Vec3](faces))
		}
		return newMesh(gd.Elements[collide.Vec3](faces), data.Field("backface_collision") == true)
	case heightMapShape:
		heights := data.Get("heights")
		defer heights.Free()
		return collide.NewHeightMap(gd.Elements[float32](heights), int(data.Field("width").(int64)), int(data.Field("depth").(int64)))
	}
	return nil, nil
}

func widen(t gd.Transform) collide.Transform {
	return collide.Transform{Basis: units.WidenBasis(t.Basis), Origin: units.Widen(t.Origin)}
}

func overlaps(a, b *collide.Bounds) bool { return units.Overlap(a, b) }

// nowhere overlaps nothing, and adds nothing to a union.
var nowhere = units.Around(units.Point{}, -math.MaxFloat64)

func union(a, b collide.Bounds) collide.Bounds {
	return collide.Bounds{Min: a.Min.Lower(b.Min), Max: a.Max.Upper(b.Max)}
}
