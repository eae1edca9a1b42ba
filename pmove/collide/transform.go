package collide

// Transform is any affine map: turned, scaled, sheared or mirrored. Basis holds rows.
// In a Body or as a View's frame, the zero Transform stands for Identity.
type Transform struct {
	Basis  [3]Vec64
	Origin Vec64
}

// Identity is the Transform that changes nothing.
var Identity = Transform{Basis: [3]Vec64{{X: 1}, {Y: 1}, {Z: 1}}}

// Apply returns the image of the point p.
func (t Transform) Apply(p Vec64) Vec64 { return t.point(p) }

// Mul returns the map that applies u first and then t.
func (t Transform) Mul(u Transform) Transform {
	var product Transform
	product.compose(&t, &u)
	return product
}

func (t *Transform) compose(second, first *Transform) {
	for i := range t.Basis {
		t.Basis[i] = first.transposed(second.Basis[i])
	}
	t.Origin = second.point(first.Origin)
}

// Inverse returns the map that undoes t. If t flattens space, the result is not finite.
func (t Transform) Inverse() Transform {
	x, y, z := t.Basis[0], t.Basis[1], t.Basis[2]
	a, b, c := y.Cross(z), z.Cross(x), x.Cross(y)
	det := x.Dot(a)
	inverse := Transform{Basis: [3]Vec64{
		{a.X / det, b.X / det, c.X / det},
		{a.Y / det, b.Y / det, c.Y / det},
		{a.Z / det, b.Z / det, c.Z / det},
	}}
	inverse.Origin = inverse.direction(t.Origin).neg()
	return inverse
}

func (t *Transform) orIdentity() *Transform {
	if t.Basis[0].X == 0 && *t == (Transform{}) {
		return &Identity
	}
	return t
}

func (t *Transform) direction(v Vec64) Vec64 {
	return Vec64{t.Basis[0].Dot(v), t.Basis[1].Dot(v), t.Basis[2].Dot(v)}
}

func (t *Transform) point(p Vec64) Vec64 {
	return Vec64{t.Basis[0].Dot(p) + t.Origin.X, t.Basis[1].Dot(p) + t.Origin.Y, t.Basis[2].Dot(p) + t.Origin.Z}
}

// transposed applies the transposed basis. That of an inverse carries normals.
func (t *Transform) transposed(v Vec64) Vec64 {
	return t.Basis[0].Scale(v.X).Add(t.Basis[1].Scale(v.Y)).Add(t.Basis[2].Scale(v.Z))
}

func (t *Transform) determinant() float64 { return t.Basis[0].Dot(t.Basis[1].Cross(t.Basis[2])) }

// enclose returns bounds that hold the image of b.
func (t *Transform) enclose(b Bounds) Bounds {
	centre, half := t.point(b.Min.Add(b.Max).Scale(0.5)), b.Max.Sub(b.Min).Scale(0.5)
	half = Vec64{t.Basis[0].abs().Dot(half), t.Basis[1].abs().Dot(half), t.Basis[2].abs().Dot(half)}
	return Bounds{centre.Sub(half), centre.Add(half)}
}

// invertible reports whether t is finite and keeps space three-dimensional.
func (t *Transform) invertible() bool {
	det := t.determinant()
	return det != 0 && finite(det) && finite(t.Origin.X+t.Origin.Y+t.Origin.Z)
}
