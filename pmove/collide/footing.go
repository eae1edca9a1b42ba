package collide

// preferFloor is for a sweep straight down that a steep face stops at once. If the box also stands on a floor, the two
// tie within the gap, and the floor wins: a ground test that got the steep face would never find the ground.
func (v *View) preferFloor() {
	const steep, reach = 0.7, 1.0/8 + liftHeight // Quake 2 and 3 stand 1/8 above a floor
	q := &v.query
	if q.fraction > 0 || q.normal.Z >= steep || q.End.X != q.Start.X || q.End.Y != q.Start.Y || q.End.Z >= q.Start.Z || q.hit.verbatim {
		return
	}
	below := q.Start.Sub(Vec3{Z: reach})
	bounds := q.Box.at(q.Start).union(q.Box.at(below))
	for _, p := range v.collect(&bounds, q.Mask) {
		if p == q.hit {
			continue
		}
		// A floor carries on away from the face. The top of a piece that is buried in the face does not.
		aside, span := q.Start.Add(Vec3{X: q.normal.X, Y: q.normal.Y}.Scale(0.5)), Vec3{Z: 1}
		if n := q.firstNormal(p, q.Start, below); n.Z >= steep && q.blockedBy(p, n) && q.firstNormal(p, aside.Add(span), aside.Sub(span)) == n {
			q.hit, q.normal = p, n
			return
		}
	}
}
