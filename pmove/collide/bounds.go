package collide

import "math"

// Bounds is an axis-aligned region of a Source's space.
type Bounds struct{ Min, Max Vec64 }

const (
	// worldLimit is the largest coordinate that counts as a place.
	worldLimit = 1e9
	// endless stands for infinity in bounds, where a real one would turn into NaN when transformed.
	endless = 1e18
)

var (
	everywhere = Bounds{Vec64{-endless, -endless, -endless}, Vec64{endless, endless, endless}}
	wholeWorld = Box{}.grown(worldLimit)
	// nowhere touches and holds nothing, and adds nothing to a union.
	nowhere = Box{}.grown(-math.MaxFloat32)
)

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func (b Bounds) nearest() Box { return Box{b.Min.narrow(), b.Max.narrow()} }

// outer returns a Box that holds b in spite of rounding.
func (b Bounds) outer() Box {
	const twoSteps = 1.0 / (1 << 22)
	low, high := b.Min, b.Max
	return Box{low.Sub(low.abs().Scale(twoSteps)).narrow(), high.Add(high.abs().Scale(twoSteps)).narrow()}
}

func (b Box) wide() Bounds { return Bounds{b.Min.wide(), b.Max.wide()} }

func (b Box) centre() Vec3 { return b.Min.Add(b.Max).Scale(0.5) }

func (b Box) size() Vec3 { return b.Max.Sub(b.Min) }

func (b Box) at(origin Vec3) Box { return Box{b.Min.Add(origin), b.Max.Add(origin)} }

func (b Box) grown(by float32) Box {
	return Box{Vec3{b.Min.X - by, b.Min.Y - by, b.Min.Z - by}, Vec3{b.Max.X + by, b.Max.Y + by, b.Max.Z + by}}
}

func (b Box) union(c Box) Box { return Box{b.Min.lower(c.Min), b.Max.upper(c.Max)} }

func (b *Box) touches(c *Box) bool {
	return b.Min.X <= c.Max.X && b.Max.X >= c.Min.X && b.Min.Y <= c.Max.Y && b.Max.Y >= c.Min.Y &&
		b.Min.Z <= c.Max.Z && b.Max.Z >= c.Min.Z
}

// misses is the opposite of touches, for a loop that keeps the other box in registers.
func (b *Box) misses(low, high Vec3) bool {
	return b.Min.X > high.X || b.Max.X < low.X || b.Min.Y > high.Y || b.Max.Y < low.Y || b.Min.Z > high.Z || b.Max.Z < low.Z
}

// holds is false if c has a NaN.
func (b *Box) holds(c *Box) bool {
	return b.Min.X <= c.Min.X && b.Max.X >= c.Max.X && b.Min.Y <= c.Min.Y && b.Max.Y >= c.Max.Y &&
		b.Min.Z <= c.Min.Z && b.Max.Z >= c.Max.Z
}

func (b *Box) holdsPoint(p Vec3) bool {
	return b.Min.X <= p.X && b.Max.X >= p.X && b.Min.Y <= p.Y && b.Max.Y >= p.Y && b.Min.Z <= p.Z && b.Max.Z >= p.Z
}

func (v Vec3) lower(w Vec3) Vec3 { return Vec3{min(v.X, w.X), min(v.Y, w.Y), min(v.Z, w.Z)} }
func (v Vec3) upper(w Vec3) Vec3 { return Vec3{max(v.X, w.X), max(v.Y, w.Y), max(v.Z, w.Z)} }
func (v Vec3) neg() Vec3         { return Vec3{0 - v.X, 0 - v.Y, 0 - v.Z} }
func (v Vec3) largest() float32  { return max(v.X, v.Y, v.Z) }

// sameWay reports whether two unit vectors differ by no more than rounding.
func (v Vec3) sameWay(w Vec3) bool {
	const angle = 1e-4
	d := v.Sub(w)
	return d.Dot(d) < angle*angle
}

func between(a, b Vec3) Box { return Box{a.lower(b), a.upper(b)} }
