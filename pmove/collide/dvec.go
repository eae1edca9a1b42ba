package collide

import "math"

// dvec is a float64 vector, for building and placing geometry. Like Vec3, it converts each product to prevent fusing.
type dvec struct{ x, y, z float64 }

func dvecOf(a [3]float64) dvec { return dvec{a[0], a[1], a[2]} }

func (v Vec3) wide() dvec { return dvec{float64(v.X), float64(v.Y), float64(v.Z)} }

func (v dvec) narrow() Vec3      { return Vec3{float32(v.x), float32(v.y), float32(v.z)} }
func (v dvec) array() [3]float64 { return [3]float64{v.x, v.y, v.z} }
func (v dvec) add(w dvec) dvec   { return dvec{v.x + w.x, v.y + w.y, v.z + w.z} }
func (v dvec) sub(w dvec) dvec   { return dvec{v.x - w.x, v.y - w.y, v.z - w.z} }
func (v dvec) neg() dvec         { return dvec{0 - v.x, 0 - v.y, 0 - v.z} }
func (v dvec) abs() dvec         { return dvec{math.Abs(v.x), math.Abs(v.y), math.Abs(v.z)} }
func (v dvec) length() float64   { return math.Sqrt(v.dot(v)) }

func (v dvec) scale(k float64) dvec {
	return dvec{float64(v.x * k), float64(v.y * k), float64(v.z * k)}
}

func (v dvec) dot(w dvec) float64 { return float64(v.x*w.x) + float64(v.y*w.y) + float64(v.z*w.z) }

func (v dvec) cross(w dvec) dvec {
	return dvec{
		float64(v.y*w.z) - float64(v.z*w.y),
		float64(v.z*w.x) - float64(v.x*w.z),
		float64(v.x*w.y) - float64(v.y*w.x),
	}
}

func (v dvec) unit() dvec { return v.scale(1 / v.length()) }

func (v dvec) lower(w dvec) dvec { return dvec{min(v.x, w.x), min(v.y, w.y), min(v.z, w.z)} }
func (v dvec) upper(w dvec) dvec { return dvec{max(v.x, w.x), max(v.y, w.y), max(v.z, w.z)} }

// without returns the part of v that is square to the unit vector n.
func (v dvec) without(n dvec) dvec { return v.sub(n.scale(v.dot(n))) }

// perpendicular returns some unit vector that is square to v.
func (v dvec) perpendicular() dvec {
	if math.Abs(v.x) > math.Abs(v.z) {
		return dvec{-v.y, v.x, 0}.unit()
	}
	return dvec{0, -v.z, v.y}.unit()
}

// turnNoise is how far a normal strays from an axis after a few right-angled turns in float32.
const turnNoise = 2e-6

// snapped zeroes each component of a unit vector that is within its limit, so that level and upright are exact.
func (v dvec) snapped(limit dvec) dvec {
	w := v
	if math.Abs(w.x) <= limit.x {
		w.x = 0
	}
	if math.Abs(w.y) <= limit.y {
		w.y = 0
	}
	if math.Abs(w.z) <= limit.z {
		w.z = 0
	}
	if w == v {
		return w
	}
	length := w.length()
	return dvec{w.x / length, w.y / length, w.z / length}
}

func (v dvec) axial() bool { return v.x == 0 && (v.y == 0 || v.z == 0) || v.y == 0 && v.z == 0 }

func evenly(k float64) dvec { return dvec{k, k, k} }

func enclosing(points []dvec) Bounds {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low, high = low.lower(p), high.upper(p)
	}
	return Bounds{low.array(), high.array()}
}

// farthest returns the point with the highest score, and that score.
func farthest(points []dvec, score func(dvec) float64) (int, float64) {
	best, highest := 0, math.Inf(-1)
	for i, p := range points {
		if s := score(p); s > highest {
			best, highest = i, s
		}
	}
	return best, highest
}
