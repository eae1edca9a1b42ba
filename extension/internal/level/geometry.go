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

// measure finds the bounds of a solid without keeping its geometry. It is false for any other kind of shape.
func (s *shape) measure(bounds *collide.Bounds) bool {
	if s.shapeType < sphereShape || s.shapeType > convexShape {
		return false
	}
	s.data = gd.ShapeData(s.rid)
	defer s.data.Free()
	if *bounds = (collide.Bounds{}); s.shapeType != convexShape {
		geometry, _ := s.convert(false, nil)
		*bounds = (&collide.Body{Shape: geometry}).Bounds()
	} else if points := gd.Elements[collide.Vec3](s.data); len(points) > 0 {
		*bounds = nowhere
		for _, point := range points {
			*bounds = union(*bounds, units.Around(units.Widen(point), 0))
		}
	}
	return true
}

// boxAround is for an index of things by their bounds. Its margin keeps it from being flat, and allows for rounding.
func boxAround(bounds collide.Bounds, id uint64) collide.Body {
	const margin = 0.02
	half := bounds.Max.Sub(bounds.Min).Scale(0.5).Add(units.Point{X: margin, Y: margin, Z: margin})
	place := collide.Transform{Basis: [3]units.Point{{X: half.X}, {Y: half.Y}, {Z: half.Z}}, Origin: bounds.Min.Add(bounds.Max).Scale(0.5)}
	return collide.Body{Shape: unitBox, Transform: place, Surface: collide.Surface{ID: id}}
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
