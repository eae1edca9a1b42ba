package collide

// footing is the last sweep straight down that found a floor. Most engines end a tick with one, and begin the next by
// asking whether that place is free and then sweeping it again.
type footing struct {
	known bool
	start Vec3
	box   Box
	mask  Kind

	endZ, gap float32
	hitsInGap bool
	hit       Hit
}

// at reports whether the footing began there, which means that no body of those kinds overlaps the box.
func (f *footing) at(start Vec3, box *Box, mask Kind) bool {
	return f.known && start == f.start && box.Min == f.box.Min && box.Max == f.box.Max && mask == f.mask
}

func (f *footing) repeats(q *query) bool {
	return f.at(q.Start, &q.Box, q.Mask) && q.End == Vec3{f.start.X, f.start.Y, f.endZ} && q.Gap == f.gap && q.HitsInGap == f.hitsInGap
}

// remember keeps a query that has just hit something, unless asking again could give another answer.
func (f *footing) remember(q *query, start, end Vec3, hit *Hit) {
	if start.X != end.X || start.Y != end.Y || q.point || q.judged || q.inside != nil || q.Start != start {
		return
	}
	f.known, f.start, f.box.Min, f.box.Max, f.mask = true, start, q.Box.Min, q.Box.Max, q.Mask
	f.endZ, f.gap, f.hitsInGap = end.Z, q.Gap, q.HitsInGap
	f.hit.Fraction, f.hit.End, f.hit.Normal, f.hit.Surface = hit.Fraction, hit.End, hit.Normal, q.hit.owner.surface
}
