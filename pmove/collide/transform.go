package collide

// Transform is any affine map: turned, scaled, sheared or mirrored. Basis holds rows.
// In a Body or as a View's frame, the zero Transform stands for Identity.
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
	var product Transform
	product.compose(&t, &u)
	return product
}

func (t *Transform) compose(second, first *Transform) {
	for i := range 3 {
		row := first.transposed(second.row(i))
		t.Basis[i][0], t.Basis[i][1], t.Basis[i][2] = row.x, row.y, row.z
	}
	t.Origin = second.point(dvecOf(first.Origin)).array()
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

// invertible reports whether t is finite and keeps space three-dimensional.
func (t *Transform) invertible() bool {
	det := t.determinant()
	return det != 0 && finite(det) && finite(t.Origin[0]+t.Origin[1]+t.Origin[2])
}
