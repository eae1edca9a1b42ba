package collide

import "math"

// Vec64 is a vector with the precision that building and placing geometry needs. Like Vec3, it converts each product
// to prevent fusing. It is not an array, which Go would keep out of registers.
type Vec64 struct{ X, Y, Z float64 }

// Add returns v + w.
func (v Vec64) Add(w Vec64) Vec64 { return Vec64{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v − w.
func (v Vec64) Sub(w Vec64) Vec64 { return Vec64{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v · k.
func (v Vec64) Scale(k float64) Vec64 {
	return Vec64{float64(v.X * k), float64(v.Y * k), float64(v.Z * k)}
}

// Dot returns the dot product.
func (v Vec64) Dot(w Vec64) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) + float64(v.Z*w.Z) }

// Cross returns v × w.
func (v Vec64) Cross(w Vec64) Vec64 {
	return Vec64{
		float64(v.Y*w.Z) - float64(v.Z*w.Y),
		float64(v.Z*w.X) - float64(v.X*w.Z),
		float64(v.X*w.Y) - float64(v.Y*w.X),
	}
}

// Length returns |v|.
func (v Vec64) Length() float64 { return math.Sqrt(v.Dot(v)) }

// Lower returns the lesser of v and w on each axis.
func (v Vec64) Lower(w Vec64) Vec64 { return Vec64{min(v.X, w.X), min(v.Y, w.Y), min(v.Z, w.Z)} }

// Upper returns the greater of v and w on each axis.
func (v Vec64) Upper(w Vec64) Vec64 { return Vec64{max(v.X, w.X), max(v.Y, w.Y), max(v.Z, w.Z)} }

func (v Vec3) wide() Vec64 { return Vec64{float64(v.X), float64(v.Y), float64(v.Z)} }

func (v Vec64) narrow() Vec3 { return Vec3{float32(v.X), float32(v.Y), float32(v.Z)} }
func (v Vec64) neg() Vec64   { return Vec64{0 - v.X, 0 - v.Y, 0 - v.Z} }
func (v Vec64) abs() Vec64   { return Vec64{math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z)} }
func (v Vec64) unit() Vec64  { return v.Scale(1 / v.Length()) }

// without returns the part of v that is square to the unit vector n.
func (v Vec64) without(n Vec64) Vec64 { return v.Sub(n.Scale(v.Dot(n))) }

// perpendicular returns some unit vector that is square to v.
func (v Vec64) perpendicular() Vec64 {
	if math.Abs(v.X) > math.Abs(v.Z) {
		return Vec64{-v.Y, v.X, 0}.unit()
	}
	return Vec64{0, -v.Z, v.Y}.unit()
}

// turnNoise is how far a normal is off its axis after a few right-angled turns in float32.
const turnNoise = 2e-6

// snapped zeroes each component of a unit vector that is within its limit, so that level and upright are exact.
func (v Vec64) snapped(limit Vec64) Vec64 {
	w := v
	if math.Abs(w.X) <= limit.X {
		w.X = 0
	}
	if math.Abs(w.Y) <= limit.Y {
		w.Y = 0
	}
	if math.Abs(w.Z) <= limit.Z {
		w.Z = 0
	}
	if w == v {
		return w
	}
	length := w.Length()
	return Vec64{w.X / length, w.Y / length, w.Z / length}
}

func (v Vec64) axial() bool { return v.X == 0 && (v.Y == 0 || v.Z == 0) || v.Y == 0 && v.Z == 0 }

func evenly(k float64) Vec64 { return Vec64{k, k, k} }

func enclosing(points []Vec64) Bounds {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low, high = low.Lower(p), high.Upper(p)
	}
	return Bounds{low, high}
}

// farthest returns the point with the highest score, and that score.
func farthest(points []Vec64, score func(Vec64) float64) (int, float64) {
	best, highest := 0, math.Inf(-1)
	for i, p := range points {
		if s := score(p); s > highest {
			best, highest = i, s
		}
	}
	return best, highest
}
