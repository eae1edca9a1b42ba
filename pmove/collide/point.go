package collide

// Points need their own rules for triangles. A point never touches one, could slip between the planes of two,
// and is "in solid" only by having passed in through a surface.

// overlapPoint returns a piece of the first body that holds a point.
func (v *View) overlapPoint(at Vec3, box *Box, mask Kind) *piece {
	point := at.Add(box.Min)
	eye := v.viewpoint(point)
	bounds := between(eye, point)
	if !v.cover(&bounds) {
		return nil
	}
	for pieces := v.collect(&bounds, mask); len(pieces) > 0; {
		var body []*piece
		body, pieces = firstBody(pieces)
		if p := body[0]; p.form == triangular && encloses(body, eye, point) || p.form != triangular && p.holds(at, box) {
			return p
		}
	}
	return nil
}

// castPoint is castWithin for a point.
func (v *View) castPoint(bounds Box) bool {
	q := &v.query
	start, end := q.Start.Add(q.Box.Min), q.End.Add(q.Box.Min)
	eye := v.viewpoint(start)
	first := bounds.holdsPoint(start) // stage of a long sweep
	if first {
		bounds = bounds.union(Box{eye, eye})
	}
	if !v.cover(&bounds) {
		return false
	}
	for pieces := v.collect(&bounds, q.Mask); len(pieces) > 0 && !q.trapped; {
		var body []*piece
		if body, pieces = firstBody(pieces); body[0].form != triangular {
			v.try(body[0])
			continue
		}
		buried := first && encloses(body, eye, start)
		if buried {
			q.startIn(body[0].owner, bounds.holdsPoint(end) && encloses(body, eye, end))
		}
		for _, p := range body {
			// A point that starts behind the surface is not stopped on its way out.
			if !q.trapped && p.solidFrom(start) && (!buried || p.faces(start) == p.faces(eye)) {
				q.tryRay(p, start, end)
			}
		}
	}
	return true
}

func (q *query) tryRay(p *piece, start, end Vec3) {
	face := p.face
	if !p.faces(start) {
		face = Plane{face.Normal.neg(), -face.Distance}
	}
	a, b := start.Dot(face.Normal)-face.Distance, end.Dot(face.Normal)-face.Distance
	if q.misses(a, b) {
		return
	}
	if f := q.reaches(a, b); f < q.fraction && p.pierced(start, end) {
		q.record(p, f, face.Normal, a, b)
	}
}

// firstBody splits off the pieces that belong to the same body as the first.
func firstBody(pieces []*piece) (body, rest []*piece) {
	n := 1
	for n < len(pieces) && pieces[n].owner == pieces[0].owner {
		n++
	}
	return pieces[:n], pieces[n:]
}

// encloses reports whether the way from eye to point goes in through one body's triangles more often than out.
// A two-sided surface may be wound either way, so there any imbalance counts.
func encloses(triangles []*piece, eye, point Vec3) bool {
	depth := 0
	for _, p := range triangles {
		// A point that is exactly on the surface is inside.
		before, after := p.faces(eye), point.Dot(p.face.Normal) > p.face.Distance
		switch {
		case before == after || !p.pierced(eye, point):
		case before:
			depth++
		default:
			depth--
		}
	}
	return depth > 0 || depth < 0 && !triangles[0].owner.oneSided
}

// pierced reports whether the line through two points passes through a triangle.
// A line through a shared edge passes through exactly one of the triangles that share it.
func (p *piece) pierced(from, to Vec3) bool {
	origin := from.wide()
	line := to.wide().Sub(origin)
	a, b, c := p.corners[0].wide().Sub(origin), p.corners[1].wide().Sub(origin), p.corners[2].wide().Sub(origin)
	side := passesLeft(line, a, b)
	return side == passesLeft(line, b, c) && side == passesLeft(line, c, a)
}

// passesLeft always gives the opposite answer when a and b are swapped.
func passesLeft(line, a, b Vec64) bool {
	if turn := line.Dot(a.Cross(b)); turn != 0 {
		return turn > 0
	}
	arbitrary := Vec64{0.5772156649, 0.3183098862, 0.7548776662}
	return line.Cross(arbitrary).Dot(b.Sub(a)) > 0
}
