package collide

// steep is the upward part of a normal below which no engine stands on it.
const steep = 0.7

// preferFloor is for a sweep straight down that a steep face stops at once. If there is a floor at the foot of the face,
// the floor wins. Otherwise a player who pressed into the face would never be found to be on the ground.
func (v *View) preferFloor() {
	q := &v.query
	length := q.Start.Z - q.End.Z
	if q.normal.Z >= steep || q.End.X != q.Start.X || q.End.Y != q.Start.Y || length <= 0 || q.hit.verbatim || q.fraction*length > roundoff {
		return
	}
	// Quake 2 and 3 stand 1/8 above a floor. Beyond that, going down must not take the box more than a lip into the face.
	const standing, deepest = 1.0/8 + liftHeight, 2
	floor, normal, depth := v.floorWithin(max(standing, min(lip/max(q.normal.Z, roundoff), length, deepest)))
	switch {
	case floor == nil:
	case q.HitsInGap || depth <= q.Gap+roundoff:
		q.hit, q.normal = floor, normal
	default:
		v.lift(q.normal, float32(depth*q.normal.Z)+q.Gap+roundoff)
	}
}

// floorWithin returns a floor that is no more than reach below the query's start, at the foot of the face that was hit.
func (v *View) floorWithin(reach float32) (floor *piece, normal Vec3, depth float32) {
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
			return p, n, min(q.height(p.touching(n), q.Start)/n.Z, reach)
		}
	}
	return nil, Vec3{}, 0
}
