package collide

import "math"

// Where pieces meet flush, the planes that end one piece lie hidden under the surface of the next. A compiled map has
// no such planes. Here the gap, or a lip left by rounding, can make a sweep report one, and the player would be jolted.
// So a hit near the edge of its piece is checked, and if its plane is hidden, the surface that hides it takes over.

const (
	// lip is the most by which flush pieces may be out of line.
	lip = 1.0 / 16
	// bent is the cosine of the sharpest turn that still counts as a seam: 12°.
	// Between brushes, whose edges are as the originals had them, it is flush: ½°.
	bent, flush = 0.978, 0.99996
	// liftHeight is how far above a surface a lifted box passes.
	liftHeight = 1.0 / 64
	seamTries  = 4
)

// mendSeams replaces a hit on a hidden plane with what one smooth surface would have given.
func (v *View) mendSeams() {
	q := &v.query
	for try := 0; try < seamTries && q.hit != nil && q.inside == nil; try++ {
		if v.grazes() {
			if !v.passOver(q.normal, q.startA, q.startB) {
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
		if a > 0 && !q.misses(a, b) {
			if q.record(q.hit, min(q.fraction, q.reaches(a, b)), surface.Normal, a, b); !v.grazes() {
				return
			}
		} else if !v.passOver(surface.Normal, q.height(surface, contact), b) {
			return
		}
	}
}

// passOver casts the sweep again so that it clears a surface, given its heights above it at the hit and at the end.
func (v *View) passOver(normal Vec3, atHit, atEnd float32) bool {
	q := &v.query
	q.surfaces[q.surfaceCount] = normal
	q.surfaceCount++
	if atHit > hair && atEnd > hair {
		return v.cast()
	}
	return v.lift(normal, liftHeight-min(atHit, max(atEnd, -lip)))
}

// grazes reports whether the box runs along a slanted plane and meets it only through rounding.
// An engine would take that for a second plane and stop dead.
//
// The originals do just that now and then, and in corners their behaviour rests on it. So a faithful piece is left
// alone, except on an open slope under Quake 2's rule, where it would spoil surfing.
func (v *View) grazes() bool {
	const slope, room = 1.0 / 256, 1
	q := &v.query
	closing := q.startA - q.startB
	if closing > 2*hair || q.hit.verbatim || q.normal.wide().axial() || closing >= slope*q.End.Sub(q.Start).Length() {
		return false
	}
	if !q.hit.faithful() {
		return true
	}
	return q.HitsInGap && v.firstHolding(q.at(q.fraction).Add(q.normal.Scale(room)), &q.Box, q.Mask) == nil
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
	// Cast even if blocked: the overlap test may have moved the region, and the hit's piece with it.
	return v.cast() && !blocked
}

// slidesOver reports whether the piece just clipped lies under a surface that the box stays above.
func (q *query) slidesOver(p *piece) bool {
	contact := q.at(q.enter)
	for _, normal := range q.surfaces[:q.surfaceCount] {
		top := p.touching(normal)
		if q.height(top, contact) > hair && q.height(top, q.End) > hair {
			return true
		}
	}
	return false
}

// mostAlike returns the cosine of the least angle at which another plane could hide the one that was hit, if it is p's.
// A triangle's face lies on a surface, unless it stands at a sharp angle to it.
func (q *query) mostAlike(p *piece) float32 {
	if p.form == triangular && (q.normal.sameWay(p.face.Normal) || q.normal.sameWay(p.face.Normal.neg())) {
		return 0.9
	}
	return 1 - 1e-7
}

// nearEdge reports whether the box, at contact, is close to a plane of p other than the one that was hit.
func (q *query) nearEdge(p *piece, contact Vec3) bool {
	// A piece may touch the surface with a mere edge. Then the gap puts the box well past the plane beyond that edge.
	far := -2*lip - float32(12*q.Gap)
	low, high := p.box.Min.Sub(q.Box.Max).Sub(contact), contact.Sub(p.box.Max.Sub(q.Box.Min))
	for i, height := range [...]float32{low.X, high.X, low.Y, high.Y, low.Z, high.Z} {
		if height > far && boundNormals[i] != q.normal && q.bounding(p, boundNormals[i], height) {
			return true
		}
	}
	for i := range p.planes {
		plane := &p.planes[i]
		if height := contact.Dot(plane.Normal) - q.pushed(plane); height > far && plane.Normal != q.normal && q.bounding(p, plane.Normal, height) {
			return true
		}
	}
	return false
}

// bounding reports whether another plane of p, at a given height below the box, makes an edge that could be a seam.
func (q *query) bounding(p *piece, normal Vec3, height float32) bool {
	const square, alike = 0.5, 0.9
	cosine := normal.Dot(q.normal)
	if height <= -2*lip && cosine >= square || cosine >= q.mostAlike(p) {
		return false
	}
	// Where the true plane is always the one reported, only a lip can mislead, and only a box that slides into it.
	sliding := -2*q.End.Sub(q.Start).Dot(normal) < q.startA-q.startB
	return p.faithful() || q.HitsInGap || height > -2*lip && (cosine < alike || sliding)
}

// coveringSurface looks for a surface that hides the plane that was hit. It returns it moved to touch the hit piece.
// Other hidden planes can pass for one too, so it takes the one that the box is most nearly sliding along.
func (v *View) coveringSurface(contact Vec3) (surface Plane, ok bool) {
	const mostCandidates = 24
	q := &v.query
	touched := v.touchedPieces(contact)
	if len(touched) < 2 {
		return Plane{}, false
	}
	tried := make([]Vec3, 0, mostCandidates)
	path, mostAlike := q.End.Sub(q.Start), q.mostAlike(q.hit)
	gentlest := float32(math.MaxFloat32)
	for _, p := range touched {
		own := p == q.hit
		for i := range p.planeCount() {
			plane := p.plane(i)
			closing := -path.Dot(plane.Normal)
			steeper := closing >= q.startA-q.startB
			if closing = max(closing, -closing); closing >= gentlest || steeper && !p.isFace(i) || len(tried) == mostCandidates ||
				q.height(plane, contact) < -lip || plane.Normal.Dot(q.normal) >= mostAlike || anySameWay(tried, plane.Normal) {
				continue
			}
			top := plane
			if !own {
				if top = q.hit.touching(plane.Normal); top.Distance > plane.Distance+lip {
					continue
				}
			}
			tried = append(tried, plane.Normal)
			bend := float32(bent)
			if steeper || q.hit.verbatim {
				bend = flush
			}
			if q.continues(plane, own, bend, contact, touched) {
				surface, gentlest, ok = top, closing, true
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
	bounds, grown := q.Box.at(contact).grown(reach), q.Box.grown(reach)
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

// continues looks just past the edge where a plane meets the one that was hit. It reports whether another piece's
// surface is level with the plane there, turns from it by no more than bend, and is more like it than like the hit's.
// A plane that is not the hit piece's own must carry on to both sides: the crest of a ramp is no seam.
func (q *query) continues(plane Plane, own bool, bend float32, contact Vec3, touched []*piece) bool {
	const stride, farthestEdge = 1.0 / 8, 3
	n, hit := plane.Normal.wide(), q.normal.wide()
	outward := hit.without(n)
	sine := outward.length()
	if sine < 1e-5 {
		return false
	}
	height := float64(q.height(plane, contact))
	hitHeight := float64(q.startA + float32(q.fraction*(q.startB-q.startA)))
	toEdge := min(max((float64(height*hit.dot(n))-hitHeight)/sine, -farthestEdge), farthestEdge)
	edge, step := contact.wide().sub(n.scale(height)).add(outward.scale(toEdge/sine)), outward.scale(stride/sine)

	before, past := own, false
	for _, p := range touched {
		before = before || q.surfaceAt(p, edge.sub(step), n).Dot(plane.Normal) > bend
		if !past && p != q.hit {
			found := q.surfaceAt(p, edge.add(step), n)
			toPlane, toHit := found.Sub(plane.Normal), found.Sub(q.normal)
			past = found.Dot(plane.Normal) > bend && toPlane.Dot(toPlane) < toHit.Dot(toHit)
		}
	}
	return before && past
}

// surfaceAt returns the normal that the box meets if lowered onto p within a lip or so of spot, or else zero.
func (q *query) surfaceAt(p *piece, spot, up dvec) Vec3 {
	const depth = 1.5 * lip
	probe := query{hull: q.hull, fraction: 1}
	probe.Start, probe.End, probe.Box = spot.add(up.scale(depth)).narrow(), spot.sub(up.scale(depth)).narrow(), q.Box
	if !probe.clip(p) || probe.entry.plane < 0 {
		return Vec3{}
	}
	return probe.entryNormal(p)
}
