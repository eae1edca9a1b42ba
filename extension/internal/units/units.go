// Package units converts between Godot's space (metres, Y up, radians) and the engines' (units, Z up, degrees).
package units

import (
	"math"

	"succ/pmove/collide"
)

// PerMeter is how many engine units make a metre, in a config and by default in a level.
const PerMeter = 39.37

// Point is a position or direction with all the precision that a far-flung level needs.
type Point = [3]float64

// Vector is any of the float32 vector types.
type Vector interface{ ~struct{ X, Y, Z float32 } }

// Widen converts a float32 vector.
func Widen[V Vector](v V) Point {
	w := collide.Vec3(v)
	return Point{float64(w.X), float64(w.Y), float64(w.Z)}
}

// Narrow rounds to a float32 vector.
func Narrow[V Vector](p Point) V {
	return V(collide.Vec3{X: float32(p[0]), Y: float32(p[1]), Z: float32(p[2])})
}

// Add returns a + b.
func Add(a, b Point) Point { return Point{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }

// Sub returns a − b.
func Sub(a, b Point) Point { return Point{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }

// Scale returns p · k. The conversions keep it from fusing with a later addition.
func Scale(p Point, k float64) Point {
	return Point{float64(p[0] * k), float64(p[1] * k), float64(p[2] * k)}
}

// Dot returns the dot product.
func Dot(a, b Point) float64 { return float64(a[0]*b[0]) + float64(a[1]*b[1]) + float64(a[2]*b[2]) }

// Length returns |p|.
func Length(p Point) float64 { return math.Sqrt(Dot(p, p)) }

// Within reports whether every component is a number no larger than limit.
func Within(p Point, limit float64) bool {
	return math.Abs(p[0]) <= limit && math.Abs(p[1]) <= limit && math.Abs(p[2]) <= limit
}

// EngineAxes turns a direction in Godot's axes into the engines'.
func EngineAxes(p Point) Point { return Point{0 - p[2], 0 - p[0], p[1]} }

// GodotAxes is the inverse of EngineAxes.
func GodotAxes(p Point) Point { return Point{0 - p[1], p[2], 0 - p[0]} }

// Degrees converts a yaw, which turns left in both spaces. Negate a pitch: the engines' looks down.
func Degrees(radians float64) float32 {
	if math.Abs(radians) > 4*math.Pi {
		radians = math.Remainder(radians, 2*math.Pi)
	}
	return float32(radians * (180 / math.Pi))
}

// Anchor is a floating origin, in cells. Movement is float32, which 4 km out could not hold the gap that the hull keeps
// from a wall, so positions are measured from an anchor near the player.
type Anchor [3]int32

const (
	cell = 1024
	// Range is how far a player goes from its anchor before it gets a new one.
	Range = 8 * cell
)

// AnchorFor returns the anchor for an absolute engine position. Near the world's origin it is the origin.
func AnchorFor(p Point) (a Anchor) {
	for i, x := range p {
		if math.Abs(x) > Range/2 {
			a[i] = int32(math.Round(x / cell))
		}
	}
	return a
}

// Offset is the anchor's absolute engine position.
func (a Anchor) Offset() Point {
	return Point{float64(a[0]) * cell, float64(a[1]) * cell, float64(a[2]) * cell}
}

// Frame relates one player's engine space to Godot's.
type Frame struct {
	PerMeter float64
	Anchor   Anchor
}

// EngineVector converts a velocity or a displacement.
func (f Frame) EngineVector(p Point) Point { return Scale(EngineAxes(p), f.PerMeter) }

// GodotVector converts a velocity or a displacement.
func (f Frame) GodotVector(v collide.Vec3) Point {
	return toGodot(float64(v.X), float64(v.Y), float64(v.Z), f.PerMeter)
}

// GodotPosition converts a position.
func (f Frame) GodotPosition(v collide.Vec3) Point { return f.Anchor.GodotPosition(v, 0, f.PerMeter) }

// GodotPosition converts a position that is rise above v, without rounding the sum.
func (a *Anchor) GodotPosition(v collide.Vec3, rise float32, perMeter float64) Point {
	cells := func(axis int) float64 { return float64(int64(a[axis]) * cell) }
	return toGodot(float64(v.X)+cells(0), float64(v.Y)+cells(1), float64(v.Z)+float64(rise)+cells(2), perMeter)
}

// toGodot takes plain numbers, which unlike a Point stay in registers.
func toGodot(x, y, z, perMeter float64) Point {
	k := 1 / perMeter
	return Point{float64((0 - y) * k), float64(z * k), float64((0 - x) * k)}
}

// Transform maps Godot's space to engine space.
func (f Frame) Transform() collide.Transform {
	k := f.PerMeter
	return collide.Transform{Basis: [3][3]float64{{0, 0, -k}, {-k, 0, 0}, {0, k, 0}}, Origin: Sub(Point{}, f.Anchor.Offset())}
}

// Recover is EngineVector for a value that went through float32 metres. Where a round number of units would have given
// the same metres, it returns that: Quake 2 would truncate 899.99997 to 899.875.
func (f Frame) Recover(p Point) Point {
	const grid, float32Error = 32, 1.0 / (1 << 22)
	v := f.EngineVector(p)
	for i, x := range v {
		if round := math.Round(x*grid) / grid; math.Abs(round-x) <= math.Abs(x)*float32Error {
			v[i] = round
		}
	}
	return v
}
