// Package units converts between Godot's space (metres, Y up, radians) and the engines' (units, Z up, degrees).
package units

import (
	"math"

	"succ/pmove/collide"
)

// PerMeter is how many engine units make a metre, in a config and by default in a level.
const PerMeter = 39.37

// Point is a position or direction with all the precision that a far-flung level needs.
type Point = collide.Vec64

// Vector is any of the float32 vector types.
type Vector interface{ ~struct{ X, Y, Z float32 } }

// Widen converts a float32 vector.
func Widen[V Vector](v V) Point {
	w := collide.Vec3(v)
	return Point{X: float64(w.X), Y: float64(w.Y), Z: float64(w.Z)}
}

// WidenBasis converts the rows of a basis.
func WidenBasis[V Vector](rows [3]V) [3]Point {
	return [3]Point{Widen(rows[0]), Widen(rows[1]), Widen(rows[2])}
}

// Narrow rounds to a float32 vector.
func Narrow[V Vector](p Point) V {
	return V(collide.Vec3{X: float32(p.X), Y: float32(p.Y), Z: float32(p.Z)})
}

// Within reports whether every component is a number no larger than limit.
func Within(p Point, limit float64) bool {
	return math.Abs(p.X) <= limit && math.Abs(p.Y) <= limit && math.Abs(p.Z) <= limit
}

// EngineAxes turns a direction in Godot's axes into the engines'.
func EngineAxes(p Point) Point { return Point{X: 0 - p.Z, Y: 0 - p.X, Z: p.Y} }

// GodotAxes is the inverse of EngineAxes.
func GodotAxes(p Point) Point { return Point{X: 0 - p.Y, Y: p.Z, Z: 0 - p.X} }

// Degrees converts a yaw, which turns left in both spaces. Negate a pitch: the engines' looks down.
func Degrees(radians float64) float32 {
	if math.Abs(radians) > 4*math.Pi {
		radians = withinHalfTurn(radians)
	}
	return float32(radians * (180 / math.Pi))
}

// withinHalfTurn is math.Remainder of a whole turn, bit for bit, but quick for a yaw that a script keeps adding to.
func withinHalfTurn(radians float64) float64 {
	const turn = 2 * math.Pi
	if rest := math.FMA(-math.RoundToEven(radians/turn), turn, radians); rest != 0 && math.Abs(rest) < turn/2 {
		return rest
	}
	return math.Remainder(radians, turn)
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
	for i, x := range [...]float64{p.X, p.Y, p.Z} {
		if math.Abs(x) > Range/2 {
			a[i] = int32(math.Round(x / cell))
		}
	}
	return a
}

// Offset is the anchor's absolute engine position.
func (a *Anchor) Offset() Point {
	return Point{X: float64(a[0]), Y: float64(a[1]), Z: float64(a[2])}.Scale(cell)
}

// Frame relates one player's engine space to Godot's.
type Frame struct {
	PerMeter float64
	Anchor   Anchor
}

// EngineVector converts a velocity or a displacement.
func (f Frame) EngineVector(p Point) Point { return EngineAxes(p).Scale(f.PerMeter) }

// EnginePosition converts a position.
func (f Frame) EnginePosition(p Point) collide.Vec3 {
	return Narrow[collide.Vec3](f.Recover(p).Sub(f.Anchor.Offset()))
}

// GodotVector converts a velocity or a displacement.
func (f Frame) GodotVector(v collide.Vec3) Point { return GodotAxes(Widen(v)).Scale(1 / f.PerMeter) }

// GodotPosition converts a position.
func (f Frame) GodotPosition(v collide.Vec3) Point { return f.Anchor.GodotPosition(v, 0, f.PerMeter) }

// GodotPosition converts a position that is rise above v, without rounding the sum.
func (a *Anchor) GodotPosition(v collide.Vec3, rise float32, perMeter float64) Point {
	p := Widen(v)
	p.Z += float64(rise)
	return GodotAxes(p.Add(a.Offset())).Scale(1 / perMeter)
}

// Transform maps Godot's space to engine space.
func (f Frame) Transform() collide.Transform {
	k := f.PerMeter
	return collide.Transform{Basis: [3]Point{{Z: -k}, {X: -k}, {Y: k}}, Origin: Point{}.Sub(f.Anchor.Offset())}
}

// Recover is EngineVector for a value that went through float32 metres. Where a round number of units would have given
// the same metres, it returns that: Quake 2 would truncate 899.99997 to 899.875.
func (f Frame) Recover(p Point) Point {
	exact := func(x float64) float64 {
		const grid, float32Error = 32, 1.0 / (1 << 22)
		if round := math.Round(x*grid) / grid; math.Abs(round-x) <= math.Abs(x)*float32Error {
			return round
		}
		return x
	}
	v := f.EngineVector(p)
	return Point{X: exact(v.X), Y: exact(v.Y), Z: exact(v.Z)}
}

// Finite reports whether x is a number, and not infinite.
func Finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// Yawed turns a basis, given as rows, about the world's vertical.
func Yawed[V Vector](basis [3]V, yaw float64) [3]V {
	sin, cos := math.Sincos(yaw)
	x, z := Widen(basis[0]), Widen(basis[2])
	return [3]V{Narrow[V](x.Scale(cos).Add(z.Scale(sin))), basis[1], Narrow[V](z.Scale(cos).Sub(x.Scale(sin)))}
}

// Overlap reports whether two regions touch.
func Overlap(a, b *collide.Bounds) bool {
	return a.Min.X <= b.Max.X && a.Max.X >= b.Min.X && a.Min.Z <= b.Max.Z && a.Max.Z >= b.Min.Z &&
		a.Min.Y <= b.Max.Y && a.Max.Y >= b.Min.Y
}

// Around is the cube that reaches that far from a point.
func Around(centre Point, radius float64) collide.Bounds {
	reach := Point{X: radius, Y: radius, Z: radius}
	return collide.Bounds{Min: centre.Sub(reach), Max: centre.Add(reach)}
}
