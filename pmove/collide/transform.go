package collide

import "math"

// Transform is any affine map: turned, scaled, sheared or mirrored. Basis holds rows.
// Wherever one is given to this package, the zero Transform stands for Identity.
type Transform struct {
	Basis  [3][3]float64
	Origin [3]float64
}

// Identity is the Transform that changes nothing.
var Identity = Transform{Basis: [3][3]float64{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}

// Apply returns the image of the point p.
func (t Transform) Apply(p [3]float64) [3]float64 { return t.point(dvecOf(p)).array() }

// Mul returns the map that applies u first and then t.
func (t Transform) Mul(u Transform) Transform {
	product := Transform{Origin: t.Apply(u.Origin)}
	for i := range 3 {
		product.Basis[i] = u.transposed(t.row(i)).array()
	}
	return product
}

// Inverse returns the map that undoes t. If t flattens space, the result is not finite.
func (t Transform) Inverse() Transform {
	x, y, z := t.row(0), t.row(1), t.row(2)
	a, b, c := y.cross(z), z.cross(x), x.cross(y)
	det := x.dot(a)
	inverse := Transform{Basis: [3][3]float64{
		{a.x / det, b.x / det, c.x / det},
		{a.y / det, b.y / det, c.y / det},
		{a.z / det, b.z / det, c.z / det},
	}}
	inverse.Origin = inverse.direction(dvecOf(t.Origin)).neg().array()
	return inverse
}

func (t *Transform) orIdentity() *Transform {
	if t.Basis[0][0] == 0 && *t == (Transform{}) {
		return &Identity
	}
	return t
}

func (t *Transform) row(i int) dvec { return dvec{t.Basis[i][0], t.Basis[i][1], t.Basis[i][2]} }

func (t *Transform) direction(v dvec) dvec {
	return dvec{t.row(0).dot(v), t.row(1).dot(v), t.row(2).dot(v)}
}

func (t *Transform) point(p dvec) dvec { return t.direction(p).add(dvecOf(t.Origin)) }

// transposed applies the transposed basis. That of an inverse carries normals.
func (t *Transform) transposed(v dvec) dvec {
	return t.row(0).scale(v.x).add(t.row(1).scale(v.y)).add(t.row(2).scale(v.z))
}

func (t *Transform) determinant() float64 { return t.row(0).dot(t.row(1).cross(t.row(2))) }

// enclose returns bounds that hold the image of b.
func (t *Transform) enclose(b Bounds) Bounds {
	low, high := dvecOf(b.Min), dvecOf(b.Max)
	centre, half := t.point(low.add(high).scale(0.5)), high.sub(low).scale(0.5)
	half = dvec{t.row(0).abs().dot(half), t.row(1).abs().dot(half), t.row(2).abs().dot(half)}
	return Bounds{centre.sub(half).array(), centre.add(half).array()}
}

// Bounds is an axis-aligned region of a Source's space.
type Bounds struct{ Min, Max [3]float64 }

// everywhere is finite, so that it can be transformed.
var everywhere = Bounds{[3]float64{-1e30, -1e30, -1e30}, [3]float64{1e30, 1e30, 1e30}}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
