package collide

// Kind says what a body is made of. Kinds combine with | into a mask.
type Kind uint8

// The kinds of body.
const (
	Solid Kind = 1 << iota
	Water
	Ladder
	Push
)

// Surface is what a query reports of a body.
type Surface struct {
	// ID names the body to its owner. Of two bodies that are hit at once, the lower ID wins.
	ID uint64
	// Velocity is that of a conveyor's belt, or of a Push volume.
	Velocity Vec3
	// Slip is 1 minus the floor's friction: 0 is an ordinary floor, and anything more is slick.
	Slip float32
	Kind Kind
}

// Sweep is a box moving in a straight line.
type Sweep struct {
	Start, End Vec3
	Box        Box
	// Gap is how far short of a surface the box stops.
	Gap float32
	// HitsInGap makes a sweep that ends within the gap while closing in a hit, as in Quake 2 and 3.
	HitsInGap bool
	// KeepStops leaves the originals' false hits as they are on pieces that lie on the grid, even if they stop the box.
	KeepStops bool
	// Mask holds the kinds that block.
	Mask Kind
}

// Hit is where a Sweep ended. A miss has Fraction 1 and a zero Normal.
type Hit struct {
	Fraction    float32
	End, Normal Vec3
	// StartSolid means that the box began inside a body, which did not block it.
	StartSolid bool
	// AllSolid means that it never left that body. Fraction is then 0 and Normal zero.
	AllSolid bool
	// Brush means that it hit a brush that is not transformed, where every quirk of the originals is kept.
	Brush   bool
	Surface Surface
}
