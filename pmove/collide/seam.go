package collide

// Where pieces meet flush, the planes that end one piece lie hidden under the surface of the next. A compiled map has
// no such planes. Here the gap, or a lip left by rounding, can make a sweep report one, and the player would be jolted.
// So a hit near the edge of its piece is checked, and if its plane is hidden, the surface that hides it takes over.

const (
	// lip is the most by which flush pieces may be out of line.
	lip = 1.0 / 16
	// seamCosine is for the sharpest turn that still counts as a seam: 12°. Between brushes it is flushCosine: ½°.
	seamCosine, flushCosine = 0.978, 0.99996
	// parallelCosine is for the sharpest angle at which two planes count as roughly parallel.
	parallelCosine = 0.9
	// liftHeight is how far above a surface a lifted box passes.
	liftHeight = 1.0 / 64
	seamTries  = 4
)

// mendSeams replaces a hit on a hidden plane with what one smooth surface would have given.
func (v *View) mendSeams() {
	q := &v.query
	for try := 0; try < seamTries && q.hit != nil && q.inside == nil; try++ {
		if v.grazes() {
			if !v.passOver(q.normal, q.startHeight, q.endHeight) {
				return
			}
			continue
		}
		contact := q.at(q.fraction)
		if q.hit.form == curved || !q.nearEdge(q.hit, contact) {
			return
		}
		touched := v.touchedPieces(contact)
		surface, ok := q.coveringSurface(contact, touched)
		if !ok {
			if q.hit.verbatim || q.KeepStops && q.HitsInGap || !v.clearLip(contact, touched) {
				return
			}
			continue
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
	if atHit > 2*roundoff && atEnd > 2*roundoff {
		return v.cast()
	}
	return v.lift(normal, liftHeight-min(atHit, max(atEnd, -lip)))
}

// grazes reports whether the box runs along a slanted plane and meets it only through rounding.
// An engine would take that for a second plane and stop dead.
//
// A piece on the grid keeps such a hit where the engine gets past it, so as to match the originals: when the box closes
// in by more than rounding, and under HitsInGap, whose engines push off a plane. On an open slope it would spoil surfing.
func (v *View) grazes() bool {
	const slope, room = 1.0 / 256, 1
	q := &v.query
	closing := q.startHeight - q.endHeight
	if closing > 2*roundoff || q.hit.verbatim || q.normal.wide().axial() {
		return false
	}
	// What is left of a move can be so short that rounding gives it any direction.
	if length := q.End.Sub(q.Start).Length(); closing >= slope*length && (length > 2*roundoff || q.endHeight <= roundoff) {
		return false
	}
	if !q.hit.onGrid() || !q.HitsInGap && !q.KeepStops && closing < q.rounding() {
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
		if q.height(top, contact) > roundoff && q.height(top, q.End) > roundoff {
			return true
		}
	}
	return false
}
