package collide

import "math"

// patchSize is the most triangles in a patch.
const patchSize = 8

// patch is a few neighbouring triangles of a sheet. They are placed when a query first touches its box.
type patch struct {
	box    Box
	opened bool
	id     int
	pieces []piece
}

// open places those of a patch's triangles that touch the View's region, and shrinks its box to them.
func (b *placed) open(patch *patch) {
	if cap(b.pieces)-len(b.pieces) < patchSize {
		// A new slice, since append would move pieces that are pointed to.
		b.pieces = make([]piece, 0, 2*cap(b.pieces)+2*patchSize)
	}
	first, all := len(b.pieces), nowhere
	for v := b.sheet.triangles(patch.id, &b.view.spareVertices); len(v) >= 3; v = v[3:] {
		p, q, r := b.toView.point(v[0].wide()), b.toView.point(v[1].wide()), b.toView.point(v[2].wide())
		p, q, r = p.gridSnapped(), q.gridSnapped(), r.gridSnapped()
		if b.mirrored {
			q, r = r, q
		}
		p32, q32, r32 := p.narrow(), q.narrow(), r.narrow()
		box := Box{p32.lower(q32).lower(r32), p32.upper(q32).upper(r32)}
		if !box.touches(&b.view.region) ||
			!wholeWorld.holdsPoint(v[0]) || !wholeWorld.holdsPoint(v[1]) || !wholeWorld.holdsPoint(v[2]) {
			continue
		}
		face, back, ok := facePlanes(p, q, r, box.size().wide())
		if !ok {
			continue
		}
		b.pieces = append(b.pieces, piece{})
		t := &b.pieces[len(b.pieces)-1]
		t.box, t.face, t.back, t.form, t.owner = box, face, back, triangular, b
		t.corners[0], t.corners[1], t.corners[2] = p32, q32, r32
		all.Min, all.Max = all.Min.lower(box.Min), all.Max.upper(box.Max)
	}
	patch.box, patch.pieces, patch.opened = all, b.pieces[first:], true
}

// facePlanes returns the front of a clockwise triangle and the distance of its back, or false if it has no area.
func facePlanes(p, q, r, size Vec64) (face Plane, back float32, ok bool) {
	// A tilt is taken for rounding if it is slight and moves no corner by more than shift.
	const slight, shift = 1e-4, 1.0 / 512
	u, w := r.Sub(p), q.Sub(p)
	n := u.Cross(w)
	area := n.Dot(n)
	if area <= 1e-18*u.Dot(u)*w.Dot(w) || !finite(area) {
		return Plane{}, 0, false
	}
	n = n.Scale(1 / math.Sqrt(area))
	if tilt := n.abs(); tilt.X < slight || tilt.Y < slight || tilt.Z < slight {
		n = n.snapped(Vec64{shift / size.X, shift / size.Y, shift / size.Z}.Lower(evenly(slight)).Upper(evenly(turnNoise)))
	}
	a, b, c := n.Dot(p), n.Dot(q), n.Dot(r)
	return Plane{n.narrow(), float32(max(a, b, c))}, float32(-min(a, b, c)), true
}

func (p *piece) backFace() Plane { return Plane{p.face.Normal.neg(), p.back} }

// appendTrianglePlanes appends both faces, then each edge crossed with each axis, less those that are bounds.
func (p *piece) appendTrianglePlanes(planes []Plane) []Plane {
	if !p.face.Normal.wide().axial() {
		planes = append(planes, p.face, p.backFace())
	}
	a, b, c := p.corners[0].wide(), p.corners[1].wide(), p.corners[2].wide()
	for range 3 {
		edge := b.Sub(a)
		size := edge.abs()
		if slanted(size.X, size.Y) {
			planes = p.appendBevel(planes, Vec64{edge.Y, -edge.X, 0}, a, c)
		}
		if slanted(size.Y, size.Z) {
			planes = p.appendBevel(planes, Vec64{0, edge.Z, -edge.Y}, a, c)
		}
		if slanted(size.Z, size.X) {
			planes = p.appendBevel(planes, Vec64{-edge.Z, 0, edge.X}, a, c)
		}
		a, b, c = b, c, a
	}
	return planes
}

func slanted(u, v float64) bool { return u > turnNoise*v && v > turnNoise*u }

func (p *piece) appendBevel(planes []Plane, n, onEdge, opposite Vec64) []Plane {
	if n.Dot(opposite.Sub(onEdge)) > 0 {
		n = n.neg()
	}
	n = n.unit()
	normal := n.narrow()
	if p.alongFace(normal) {
		return planes
	}
	return append(planes, Plane{normal, float32(n.Dot(onEdge))})
}

// alongFace reports whether a normal is that of a triangle's front or back.
func (p *piece) alongFace(n Vec3) bool {
	return n.sameWay(p.face.Normal) || n.sameWay(p.face.Normal.neg())
}

// faces reports whether a point is on a triangle's front side.
func (p *piece) faces(point Vec3) bool { return point.Dot(p.face.Normal) >= p.face.Distance }

// solidFrom reports whether the piece is there for a player whose centre is at a point.
func (p *piece) solidFrom(point Vec3) bool { return !p.owner.oneSided || p.faces(point) }

// sideOf returns a triangle's normal on the side of a point.
func (p *piece) sideOf(point Vec3) Vec3 {
	if p.faces(point) {
		return p.face.Normal
	}
	return p.face.Normal.neg()
}
