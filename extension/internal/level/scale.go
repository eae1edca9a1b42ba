package level

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Neither physics engine can give every shape an uneven scale, and each collides with a stand-in of its own.
// A body's pieces are the same stand-ins, so that the player is held wherever a plain body is.

func underJolt() bool { return canarySpace() == 0 }

// scaleOf returns the length of each of a transform's axes.
func scaleOf(t *collide.Transform) units.Point {
	x, y, z := t.Basis[0], t.Basis[1], t.Basis[2]
	return units.Point{
		X: units.Point{X: x.X, Y: y.X, Z: z.X}.Length(),
		Y: units.Point{X: x.Y, Y: y.Y, Z: z.Y}.Length(),
		Z: units.Point{X: x.Z, Y: y.Z, Z: z.Z}.Length(),
	}
}

// withScale returns a transform with axes of other lengths. A flat one stays as it is.
func withScale(t *collide.Transform, scale units.Point) collide.Transform {
	old := scaleOf(t)
	if alike(old, scale) || min(old.X, old.Y, old.Z) == 0 {
		return *t
	}
	return t.Mul(collide.Transform{Basis: [3]units.Point{{X: scale.X / old.X}, {Y: scale.Y / old.Y}, {Z: scale.Z / old.Z}}})
}

func alike(a, b units.Point) bool { return a.Sub(b).Length() <= 1e-5*a.Length() }

func meanScale(s units.Point) units.Point {
	return units.Point{X: 1, Y: 1, Z: 1}.Scale((s.X + s.Y + s.Z) / 3)
}

// joltScale returns the scale that Jolt gives a type of shape in place of s.
func joltScale(shapeType int64, s units.Point) units.Point {
	switch shapeType {
	case sphereShape, capsuleShape:
		return meanScale(s)
	case cylinderShape:
		across := float64((s.X + s.Z) / 2)
		return units.Point{X: across, Y: s.Y, Z: across}
	}
	return s
}

// joltBodyScale returns the scale that Jolt gives a body in place of s, if this piece is all that it has.
func (p *piece) joltBodyScale(s units.Point) units.Point {
	turn := withScale(&p.local, units.Point{X: 1, Y: 1, Z: 1})
	turn.Origin = units.Point{}
	back := turn.Inverse()
	stretch := func(by units.Point) collide.Transform { return withScale(&collide.Identity, by) }
	own := back.Mul(stretch(s)).Mul(turn)
	x, y, z := own.Basis[0], own.Basis[1], own.Basis[2]
	if shear := (units.Point{X: x.Y, Y: x.Z, Z: y.Z}); shear.Length() > 1e-6*s.Length() {
		return meanScale(s)
	}
	valid := turn.Mul(stretch(joltScale(p.source.shapeType, units.Point{X: x.X, Y: y.Y, Z: z.Z}))).Mul(back)
	return scaleOf(&valid)
}

// shapesTransform returns the body's transform as the physics engine applies it to the shapes.
func (b *body) shapesTransform() collide.Transform {
	scale := scaleOf(&b.transform)
	if alike(scale, meanScale(scale)) || !underJolt() {
		return b.transform
	}
	valid, count := scale, 0
	for index := range b.count {
		if p := b.enabledPiece(index); p.source != nil {
			if count++; alike(valid, scale) {
				valid = p.joltBodyScale(scale)
			}
		}
	}
	if count > 1 && !alike(valid, scale) {
		valid = meanScale(scale)
	}
	return withScale(&b.transform, valid)
}

// enabledPiece returns a piece with no source if the shape is known to be disabled.
func (b *body) enabledPiece(index int) piece {
	switch {
	case b.watched:
		return b.pieces[index]
	case b.nodeOwnsShapes && b.node.ShapeDisabled(nil, index):
		return piece{}
	}
	return b.readPiece(index, nil)
}

// localTransform returns a shape's transform within its body as the physics engine applies it.
func localTransform(shapeType int64, local gd.Transform) collide.Transform {
	t := widen(local)
	if underJolt() {
		return withScale(&t, joltScale(shapeType, scaleOf(&t)))
	}
	return t
}

// godotPhysicsSphere returns a sphere's transform as Godot Physics applies it: the scale along the world's X counts for
// all three axes, though nothing collides outside the bounds that the other two give.
func godotPhysicsSphere(t *collide.Transform) collide.Transform {
	if scale := scaleOf(t); alike(scale, meanScale(scale)) {
		return *t
	}
	x, y, z := t.Basis[0].Length(), t.Basis[1].Length(), t.Basis[2].Length()
	return collide.Transform{Basis: [3]units.Point{{X: x}, {Y: min(x, y)}, {Z: min(x, z)}}, Origin: t.Origin}
}
