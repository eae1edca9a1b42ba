package collide

// Overlap returns the first body of the kinds in mask that a box or point overlaps or exactly touches.
func (v *View) Overlap(at Vec3, box Box, mask Kind) (Surface, bool) {
	if p := v.overlap(at, &box, mask); p != nil {
		return p.owner.surface, true
	}
	return Surface{}, false
}

func (v *View) overlap(at Vec3, box *Box, mask Kind) *piece {
	bounds := box.at(at)
	if v.kinds&mask == 0 && !v.focus.astray && v.covered.holds(&bounds) {
		return nil
	}
	if v.footing.at(at, box, mask) {
		return nil
	}
	if box.Min == box.Max {
		return v.overlapPoint(at, box, mask)
	}
	if !v.cover(&bounds) {
		return nil
	}
	return v.firstHolding(at, box, mask)
}

// firstHolding is overlap for a box that is known to be within the region.
func (v *View) firstHolding(at Vec3, box *Box, mask Kind) *piece {
	bounds := box.at(at)
	for _, p := range v.collect(&bounds, mask) {
		if p.holds(at, box) && p.solidFrom(v.viewpoint(box.centre().Add(at))) {
			return p
		}
	}
	return nil
}

// Ladder reports whether a box overlaps a Ladder body. The normal is the one that a point meets on its way from at
// to the centre of that body's bounds, or zero if it starts inside. For a mesh it is that of the triangle overlapped.
func (v *View) Ladder(at Vec3, box Box) (normal Vec3, ok bool) {
	const gap = 1.0 / 32
	p := v.overlap(at, &box, Ladder)
	if p == nil {
		return Vec3{}, false
	}
	if p.form == triangular {
		return p.sideOf(box.centre().Add(at)), true
	}
	q := &v.query
	q.set(&Sweep{Start: at, End: p.box.centre(), Gap: gap})
	if q.fraction = 1; q.clip(p) && q.entry.plane >= 0 {
		normal = q.entryNormal(p)
	}
	return normal, true
}
