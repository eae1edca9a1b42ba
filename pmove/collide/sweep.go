package collide

// Sweep moves a box along a line and reports the nearest hit. Take positions from Hit.End: at a seam between
// flush pieces it may lie a few hundredths of a unit off the line. A sweep that is not finite does not move.
func (v *View) Sweep(s Sweep) Hit { return *v.Cast(&s) }

// Cast is Sweep without the copying, which with Find's is 5 to 10% of a step. The Hit lasts until the next sweep.
func (v *View) Cast(s *Sweep) *Hit {
	for {
		valid := v.repeats(s) || v.answer(s)
		if !valid || v.lazy.source == nil || !v.lazy.changedBySweep(s, &v.memo.bounds, &v.hit) {
			return &v.hit
		}
	}
}

// answer fills in the View's hit. It reports false if the sweep is not finite, or is out of range.
func (v *View) answer(s *Sweep) bool {
	q, hit := &v.query, &v.hit
	q.set(s)
	v.memo.forget()
	*hit = Hit{}
	if !v.cast() {
		hit.End = s.Start
		return false
	}
	if q.hit != nil && !q.point && (q.normal.Z >= steep || !v.preferFloor()) {
		v.mendSeams()
	}
	hit.StartSolid = q.inside != nil
	switch {
	case q.trapped:
		hit.End, hit.AllSolid, hit.Surface = q.Start, true, q.inside.surface
	case q.hit != nil:
		if len(q.skims) > 0 {
			v.backOff()
		}
		hit.Fraction, hit.End, hit.Normal, hit.Surface = q.fraction, q.at(q.fraction), q.normal, q.hit.owner.surface
		hit.Brush = q.hit.verbatim
		if hit.Fraction == 0 && q.Start != s.Start {
			hit.Fraction = leastFraction
		}
	default:
		hit.Fraction, hit.End = 1, q.End
	}
	v.memo.rememberSweep(s, q)
	return true
}

// leastFraction is reported when the box was only lifted, since engines ignore the end of a sweep that made no progress.
const leastFraction = 1.0 / (1 << 24)

// cast finds the query's nearest hit. It reports false if the query is not finite, or is out of range.
func (v *View) cast() bool {
	// A long slanting sweep is taken in stages, or its bounds could hold a whole level.
	const stageLength, mostStages = 512, 512
	q := &v.query
	q.inside, q.trapped = nil, false
	low, high := q.Start.lower(q.End), q.Start.upper(q.End)
	v.memo.bounds.Min, v.memo.bounds.Max = low.Add(q.Box.Min), high.Add(q.Box.Max)
	size := high.Sub(low)
	if size.X+size.Y <= stageLength {
		return v.castWithin(low, high, q.clearance)
	}
	if !wholeWorld.holds(&Box{low, high}) {
		return false
	}
	stages := float32(int(min((size.X+size.Y)/stageLength, mostStages)) + 1)
	for stage := range int(stages) {
		from, to := float32(stage)/stages, float32(stage+1)/stages
		if path := between(q.at(from), q.at(to)); !v.castWithin(path.Min, path.Max, q.Gap) {
			return false
		}
		if q.trapped || q.hit != nil && q.fraction <= to {
			break
		}
	}
	return true
}

// castWithin tries the query against the pieces within reach of the part of its path that has those bounds.
func (v *View) castWithin(low, high Vec3, reach float32) bool {
	q := &v.query
	q.fraction, q.hit, q.skims = 1, nil, q.skims[:0]
	var bounds Box
	bounds.Min, bounds.Max = low.Add(q.Box.Min).Sub(Vec3{reach, reach, reach}), high.Add(q.Box.Max).Add(Vec3{reach, reach, reach})
	if q.point {
		return v.castPoint(bounds)
	}
	if !v.cover(&bounds) {
		return false
	}
	for _, p := range v.collect(&bounds, q.Mask) {
		if v.try(p); q.trapped {
			break
		}
	}
	return true
}

// try clips the query against one piece and records what comes of it.
func (v *View) try(p *piece) {
	q := &v.query
	switch {
	case !q.clip(p):
		if q.skimmed {
			q.skims = append(q.skims, p)
		}
	case q.entry.plane >= 0:
		if !q.reallyTouches(p) {
			q.skims = append(q.skims, p)
		} else if normal := q.entryNormal(p); q.blockedBy(p, normal) && (q.surfaceCount == 0 || !q.slidesOver(p)) {
			q.record(p, q.enter, normal, q.entry.a, q.entry.b)
			q.hitNear = q.near
		}
	case p.form != triangular:
		q.startIn(p.owner, q.exit < 0)
	default:
		// The box starts across a triangle. There may be a solid behind it, so leaving by the far side is no way out.
		const farSide = -0.1
		if eye := v.viewpoint(q.centre()); p.solidFrom(eye) {
			q.startIn(p.owner, q.exit < 0 || p.plane(q.exit).Normal.Dot(p.sideOf(eye)) < farSide)
		}
	}
}

// reallyTouches undoes two side effects of the gap near an edge: a hit on a piece that the box would pass by,
// and a hit on one plane when it would meet another. It reports whether there is still a hit.
func (q *query) reallyTouches(p *piece) bool {
	t := q.touch
	passes := q.exit >= 0 && t.a >= q.leave*(t.a-t.b) || t.b > 0 && (!p.isFace(t.plane) || q.veersOff(p, t))
	if !passes && t.plane == q.entry.plane || q.keepsFalseHit(p) {
		return true
	}
	q.entry = t
	return !passes
}

// keepsFalseHit reports whether the piece just clipped is to be hit as in the originals, though the gap is the cause.
func (q *query) keepsFalseHit(p *piece) bool {
	return p.verbatim || p.onGrid() && (q.KeepStops && q.HitsInGap || q.glances(q.entry))
}

// veersOff reports whether a box that ends in the gap of a plane would pass the piece by, if it went on to that plane.
func (q *query) veersOff(p *piece, c crossing) bool {
	if p.verbatim || q.glances(c) {
		return false
	}
	box := q.Box.grown(roundoff)
	return !p.holds(q.at(c.a/(c.a-c.b)), &box)
}

// glances reports whether the box meets a plane at so slight an angle that it loses next to no speed.
func (q *query) glances(c crossing) bool {
	const sine = 0.15
	return c.a-c.b < sine*q.End.Sub(q.Start).Length()
}

func (q *query) record(p *piece, fraction float32, normal Vec3, a, b float32) {
	q.hit, q.fraction, q.normal, q.startHeight, q.endHeight = p, fraction, normal, a, b
}

func (q *query) startIn(body *placed, trapped bool) {
	q.inside = body
	if trapped {
		q.trapped, q.hit = true, nil
	}
}

// blockedBy lets a box through a one-sided triangle from behind. One that comes down on its edge is still held up.
func (q *query) blockedBy(p *piece, normal Vec3) bool {
	const edgeOn = 1e-3
	return !p.owner.oneSided || p.faces(q.centre()) ||
		normal.Dot(p.face.Normal) > edgeOn && q.End.Sub(q.Start).Dot(p.face.Normal) < 0
}

// backOff shortens a hit whose end would round into a piece that the box only skimmed on its way.
func (v *View) backOff() {
	q := &v.query
	for step := float32(1.0 / 256); q.fraction > 0; step *= 2 {
		end, sunk := q.at(q.fraction), false
		for _, p := range q.skims {
			sunk = sunk || p.holds(end, &q.Box) && p.solidFrom(q.centre())
		}
		if !sunk {
			return
		}
		q.fraction *= 1 - step
	}
}
