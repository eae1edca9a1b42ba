package pmove

import (
	"math"

	"succ/pmove/collide"
)

// Vec3 is a point or direction in engine units, Z up.
type Vec3 = collide.Vec3

// Throughout this package, a product that feeds a sum is converted where it is made, as in float32(a*b) + c. That
// stops the compiler from fusing the two, which would give different bits on different CPUs.

func flat(v Vec3) Vec3               { return Vec3{X: v.X, Y: v.Y} }
func raised(v Vec3, by float32) Vec3 { return Vec3{X: v.X, Y: v.Y, Z: v.Z + by} }

// advance returns from + k · along.
func advance(from Vec3, k float32, along Vec3) Vec3 { return from.Add(along.Scale(k)) }

// normalize returns the direction and the length of v, rounded as the engine rounds them. Zero stays zero.
func (m *mover) normalize(v Vec3) (Vec3, float32) {
	length := v.Length()
	if m.engine.ownArithmetic {
		return v.Scale(1 / (length + 0x1p-23)), length
	}
	if length == 0 {
		return Vec3{}, 0
	}
	return v.Scale(1 / length), length
}

func (m *mover) unit(v Vec3) Vec3 {
	direction, _ := m.normalize(v)
	return direction
}

func abs(x float32) float32   { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
func trunc(x float32) float32 { return float32(math.Trunc(float64(x))) }

func ceil(x float32) float32 { return float32(math.Ceil(float64(x))) }
func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func sign(x float32) float32 {
	switch {
	case x > 0:
		return 1
	case x < 0:
		return -1
	}
	return 0
}

// clamp limits x to ±limit.
func clamp(x, limit float32) float32 {
	switch {
	case x > limit:
		return limit
	case x < -limit:
		return -limit
	}
	return x
}

func clampVec(v Vec3, limit float32) Vec3 {
	return Vec3{X: clamp(v.X, limit), Y: clamp(v.Y, limit), Z: clamp(v.Z, limit)}
}

// slower reports whether a velocity is so far below a limit that clampVec would leave it alone, and takes less time.
func slower(v Vec3, limit float32) bool { return v.Dot(v) < limit*limit/2 }

// within is false for NaN.
func within(x, lo, hi float32) bool { return x >= lo && x <= hi }
func finite(x float32) bool         { return abs(x) <= math.MaxFloat32 }
func finiteVec(v Vec3) bool         { return finite(v.X) && finite(v.Y) && finite(v.Z) }

// tame makes a velocity that the world supplied safe to use.
func tame(v Vec3) Vec3 {
	switch {
	case slower(v, VelocityLimit):
		return v
	case !finiteVec(v):
		return Vec3{}
	}
	return clampVec(v, VelocityLimit)
}
