package collide

// Where pieces meet flush, the planes that end one piece lie hidden under the surface of the next. A compiled map has
// no such planes. Here the gap, or a lip left by rounding, can make a sweep report one, and the player would be jolted.
// So a hit near the edge of its piece is checked, and if its plane is hidden, the surface that hides it takes over.

const (
	// lip is the most by which flush pieces may be out of line.
	lip = 1.0 / 16
	// liftHeight is how far above a surface a lifted box passes.
	liftHeight = 1.0 / 64
	seamTries  = 4
)

// mendSeams replaces a hit on a hidden plane with what one smooth surface would have given.
func (v *View) mendSeams() {
	q := &v.query
	for try := 0; try < seamTries && q.hit != nil && q.inside == nil; try++ {
		if q.grazes() {
			if !v.lift(q.normal, liftHeight-q.startB) {
				return
			}
			continue
		}
		contact := q.at(q.fraction)
		if q.hit.form == curved || !q.nearEdge(q.hit, contact) {
			return
		}
		surface, ok := v.coveringSurface(contact)
		if !ok {
			return
		}
		a, b := q.heights(&surface)
		switch height := q.height(surface, contact); {
		case a > 0 && !q.misses(a, b):
			q.record(q.hit, min(q.fraction, q.reaches(a, b)), surface.Normal, a, b)
			if !q.grazes() {
				return
			}
		case height > hair && b > hair:
			q.surfaces[q.surfaceCount] = surface.Normal
			q.surfaceCount++
			v.cast()
		case !v.lift(surface.Normal, liftHeight-min(height, max(b, -lip))):
			return
		}
	}
}

// grazes reports whether the box runs along a slanted plane and meets it only through rounding.
// An engine would take that for a second plane and stop dead.
func (q *query) grazes() bool {
	const slope = 1.0 / 256
	closing := q.startA - q.startB
	return closing <= 2*hair && q.startB <= 0 && !q.hit.verbatim && !q.normal.wide().axial() &&
		closing < slope*q.End.Sub(q.Start).Length()
}

// lift moves the whole sweep along a normal and casts it again, if there is room.
func (v *View) lift(normal Vec3, by float32) bool {
	q := &v.query
	offset := normal.Scale(by)
	start := q.Start.Add(offset)
	blocked := v.overlap(start, &q.Box, q.Mask) != nil
	if !blocked {
		q.Start, q.End = start, q.End.Add(offset)
	}
	// The overlap test may have moved the region, and the hit's piece with it.
	return v.cast() && !blocked
}

// slidesOver reports whether the piece just clipped lies under a surface that the box stays above.
func (q *query) slidesOver(p *piece) bool {
	contact := q.at(q.enter)
	for _, normal := range q.surfaces[:q.surfaceCount] {
		top := p.touching(normal)
		if a, b := q.height(top, contact), q.height(top, q.End); a > hair && b > hair && q.misses(a, b) {
			return true
		}
	}
	return false
}

// nearEdge reports whether the box, at contact, is close to a plane of p other than the one that was hit.
func (q *query) nearEdge(p *piece, contact Vec3) bool {
	const near, alike = -2 * lip, 0.9
	low, high := p.box.Min.Sub(q.Box.Max).Sub(contact), contact.Sub(p.box.Max.Sub(q.Box.Min))
	n := q.normal
	// A triangle's face is hidden only by a surface that stands at a sharp angle to it.
	limit := float32(1 - 1e-7)
	if p.form == triangular && (n == p.face.Normal || n == p.face.Normal.neg()) {
		limit = alike
	}
	if low.X > near && -n.X < limit || low.Y > near && -n.Y < limit || low.Z > near && -n.Z < limit ||
		high.X > near && n.X < limit || high.Y > near && n.Y < limit || high.Z > near && n.Z < limit {
		return true
	}
	for i := range p.planes {
		plane := &p.planes[i]
		if contact.Dot(plane.Normal)-q.pushed(plane) > near && plane.Normal != n && plane.Normal.Dot(n) < limit {
			return true
		}
	}
	return false
}

// coveringSurface looks for a surface that hides the plane that was hit. It returns it moved to touch the hit piece.
func (v *View) coveringSurface(contact Vec3) (surface Plane, ok bool) {
	const mostCandidates = 24
	q := &v.query
	touched := v.touchedPieces(contact)
	if len(touched) < 2 {
		return Plane{}, false
	}
	tried := make([]Vec3, 0, mostCandidates)
	best := q.bend()
	for _, p := range touched {
		for i := range p.planeCount() {
			plane := p.plane(i)
			if q.height(plane, contact) < -lip || plane.Normal.sameWay(q.normal) || len(tried) == mostCandidates ||
				anySameWay(tried, plane.Normal) {
				continue
			}
			top := plane
			if p != q.hit {
				if top = q.hit.touching(plane.Normal); top.Distance > plane.Distance+lip {
					continue
				}
			}
			tried = append(tried, plane.Normal)
			if match := q.continuation(plane, p == q.hit, contact, touched); match > best {
				surface, best, ok = top, match, true
			}
		}
	}
	return surface, ok
}

func anySameWay(normals []Vec3, n Vec3) bool {
	for _, other := range normals {
		if other.sameWay(n) {
			return true
		}
	}
	return false
}

// touchedPieces returns the flat-sided pieces that the box all but touches at contact.
// It returns none if one of them squarely meets the box with the hit's normal, for then the hit is real.
func (v *View) touchedPieces(contact Vec3) []*piece {
	q := &v.query
	reach := q.Gap + 4*lip
	bounds, grown := q.Box.at(contact).grown(reach+cullSlack), q.Box.grown(reach)
	near := v.collect(&bounds, q.Mask)
	touched := near[:0]
	for _, p := range near {
		if p.form == curved || !p.holds(contact, &grown) || p != q.hit && !p.solidFrom(q.centre()) {
			continue
		}
		if p != q.hit && !q.nearEdge(p, contact) && q.height(p.touching(q.normal), contact) <= q.Gap+hair {
			return nil
		}
		touched = append(touched, p)
	}
	return touched
}

// continuation looks just past the edge where a plane meets the one that was hit. If another piece's surface is level
// with the plane there, and is more like it than like the hit's, it returns the cosine between the two. Otherwise 0.
// A plane that is not the hit piece's own must carry on to both sides: the crest of a ramp is no seam.
func (q *query) continuation(plane Plane, own bool, contact Vec3, touched []*piece) float32 {
	const past, farthestEdge = 1.0 / 8, 3
	n, hit := plane.Normal.wide(), q.normal.wide()
	outward := hit.without(n)
	sine := outward.length()
	if sine < 1e-5 {
		return 0
	}
	height := float64(q.height(plane, contact))
	hitHeight := float64(q.startA + float32(q.fraction*(q.startB-q.startA)))
	toEdge := min(max((float64(height*hit.dot(n))-hitHeight)/sine, -farthestEdge), farthestEdge)
	edge, step := contact.wide().sub(n.scale(height)).add(outward.scale(toEdge/sine)), outward.scale(past/sine)

	match, carriesOn := float32(0), own
	for _, p := range touched {
		carriesOn = carriesOn || q.surfaceAt(p, edge.sub(step), n).Dot(plane.Normal) > q.bend()
		if p == q.hit {
			continue
		}
		beyond := q.surfaceAt(p, edge.add(step), n)
		if toPlane, toHit := beyond.Sub(plane.Normal), beyond.Sub(q.normal); toPlane.Dot(toPlane) < toHit.Dot(toHit) {
			match = max(match, beyond.Dot(plane.Normal))
		}
	}
	if !carriesOn {
		return 0
	}
	return match
}

// surfaceAt returns the normal that the box meets if lowered onto p within a lip or so of spot, or else zero.
func (q *query) surfaceAt(p *piece, spot, up dvec) Vec3 {
	const depth = 1.5 * lip
	probe := query{hull: q.hull, fraction: 1}
	probe.Start, probe.End, probe.Box = spot.add(up.scale(depth)).narrow(), spot.sub(up.scale(depth)).narrow(), q.Box
	if !probe.clip(p) || probe.entry < 0 {
		return Vec3{}
	}
	return probe.entryNormal(p)
}

// bend returns the cosine of the sharpest turn that counts as a seam: 12°, but ½° for a brush, whose edges are as meant.
func (q *query) bend() float32 {
	if q.hit.verbatim {
		return 0.99996
	}
	return 0.978
}
