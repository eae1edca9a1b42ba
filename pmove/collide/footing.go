package collide

// steep is the upward part of a normal below which no engine stands on it.
const steep = 0.7

// preferFloor is for a sweep straight down that a steep face stops at once. If there is a floor at the foot of the face,
// the floor wins. Otherwise a player who pressed into the face would never be found to be on the ground.
// It reports whether the floor won.
func (v *View) preferFloor() bool {
	q := &v.query
	length := q.Start.Z - q.End.Z
	if q.End.X != q.Start.X || q.End.Y != q.Start.Y || length <= 0 || q.hit.verbatim || q.fraction*length > roundoff {
		return false
	}
	// Quake 2 and 3 stand 1/8 above a floor. A lower one counts if the box could reach it by backing off the face by a lip.
	const standing, deepest = 1.0/8 + liftHeight, 2
	floor, normal := v.floorWithin(max(standing, min(lip/max(q.normal.Z, roundoff), length, deepest)))
	if floor == nil {
		return false
	}
	top := floor.touching(normal)
	if height := q.height(top, q.Start); !q.HitsInGap && height > q.Gap+roundoff {
		// The engine will put the player where the sweep ends, so back off from the face and come down.
		back := q.normal.Scale(min(float32(height*q.normal.Z), lip) + roundoff)
		start, end := q.Start.Add(back), q.End.Add(back)
		a, b := q.height(top, start), q.height(top, end)
		fraction := q.reaches(a, b)
		if b > 0 || v.firstHolding(start.Add(end.Sub(start).Scale(fraction)), &q.Box, q.Mask) != nil {
			return false
		}
		q.Start, q.End, q.fraction, q.skims = start, end, fraction, q.skims[:0]
	}
	q.hit, q.normal = floor, normal
	return true
}

// floorWithin returns a floor that is no more than reach below the query's start, at the foot of the face that was hit.
func (v *View) floorWithin(reach float32) (floor *piece, normal Vec3) {
	q := &v.query
	below, span := q.Start.Sub(Vec3{Z: reach}), Vec3{Z: reach + 1}
	aside := q.Start.Add(Vec3{X: q.normal.X, Y: q.normal.Y}.Scale(0.5))
	bounds := q.Box.at(q.Start).union(q.Box.at(below))
	for _, p := range v.collect(&bounds, q.Mask) {
		if p == q.hit {
			continue
		}
		// A floor carries on away from the face. The top of a piece that is buried in the face does not.
		if n := q.firstNormal(p, q.Start, below); n.Z >= steep && q.blockedBy(p, n) && q.firstNormal(p, aside.Add(span), aside.Sub(span)) == n {
			return p, n
		}
	}
	return nil, Vec3{}
}
