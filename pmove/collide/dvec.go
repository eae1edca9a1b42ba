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
