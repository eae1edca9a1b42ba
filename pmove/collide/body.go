package collide

// Plane is the boundary of the half-space Normal·p ≤ Distance.
type Plane struct {
	Normal   Vec3
	Distance float32
}

// Shape is immutable geometry in its own space. Bodies and goroutines may share one.
type Shape interface {
	// bounds holds the shape, perhaps loosely.
	bounds() Bounds
}

// A solid is a convex Shape with an inside. It is placed as one piece.
type solid interface {
	Shape
	// outline sets the exact bounds of a piece, and finish its other planes.
	outline(*piece)
	finish(*piece)
	// support returns the most that direction·p can be in the shape.
	support(direction Vec64) float64
}

// A sheet is a Shape made of triangles, which are placed a patch at a time.
type sheet interface {
	Shape
	// patches appends those that touch a region, in an order that does not depend on the region.
	patches(region Box, into []patch) []patch
	// triangles returns a patch's vertices, three to a triangle. It may build them in spare.
	triangles(id int, spare *[3 * patchSize]Vec3) []Vec3
	twoSided() bool
}

// Body is a Shape in a place. A zero Transform is the identity, and a zero Surface.Kind is Solid.
// A body with no Shape, or whose Transform is flat or not finite, is ignored.
type Body struct {
	Shape     Shape
	Transform Transform
	Surface   Surface
}

// Bounds returns a region that holds the body, perhaps loosely.
func (b *Body) Bounds() Bounds {
	if b.Shape == nil {
		return Bounds{b.Transform.Origin, b.Transform.Origin}
	}
	return b.Transform.orIdentity().enclose(b.Shape.bounds())
}

// Source tells a View which bodies are where.
type Source interface {
	// Gather appends every body that touches region, and perhaps others. Any order will do,
	// except that bodies with equal IDs must always come in the same order among themselves.
	Gather(region Bounds, into []*Body) []*Body
}
