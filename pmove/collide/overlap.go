package collide

import "slices"

// Overlap returns the first body of the kinds in mask that a box or point overlaps or exactly touches.
func (v *View) Overlap(at Vec3, box Box, mask Kind) (Surface, bool) {
	if found := v.Find(at, &box, mask); found != nil {
		return *found, true
	}
	return Surface{}, false
}

// Find is Overlap without the copying. The Surface is nil for none, and lasts until the next query.
func (v *View) Find(at Vec3, box *Box, mask Kind) *Surface {
	var p *piece
	if mask&Solid != 0 {
		p = v.overlapSolid(at, box, mask)
	} else if !v.lacks(at, box, mask) {
		p = v.overlap(at, box, mask)
	}
	if p == nil {
		return nil
	}
	return &p.owner.surface
}

// lacks is a quick way to know that there is no water, say, at a place.
func (v *View) lacks(at Vec3, box *Box, mask Kind) bool {
	in := &v.covered
	return v.kinds&mask == 0 && !v.focus.outsideRegion &&
		in.Min.X <= at.X+box.Min.X && in.Min.Y <= at.Y+box.Min.Y && in.Min.Z <= at.Z+box.Min.Z &&
		in.Max.X >= at.X+box.Max.X && in.Max.Y >= at.Y+box.Max.Y && in.Max.Z >= at.Z+box.Max.Z
}

// Peek reports whether a box overlaps a body that counts, of those that are known already. It asks a LazySource nothing,
// and the next query can still reuse the last one's answer.
func (v *View) Peek(at Vec3, box *Box, mask Kind, counts func(*Surface) bool) bool {
	bounds := box.at(at)
	return v.cover(&bounds) && slices.ContainsFunc(v.collect(&bounds, mask), func(p *piece) bool {
		return counts(&p.owner.surface) && p.holds(at, box)
	})
}

func (v *View) overlapSolid(at Vec3, box *Box, mask Kind) *piece {
	for {
		var p *piece
		if !v.memo.free || !v.startsAlike(at, box, mask) {
			v.query.needsFocus = false
			if p = v.overlap(at, box, mask); p == nil {
				v.rememberFree(at, box, mask)
			}
		}
		if v.lazy.source == nil || !v.lazy.changedByOverlap(at, box, p) {
			return p
		}
	}
}

func (v *View) overlap(at Vec3, box *Box, mask Kind) *piece {
	if box.Min == box.Max {
		return v.overlapPoint(at, box, mask)
	}
	var bounds Box
	bounds.Min, bounds.Max = box.Min.Add(at), box.Max.Add(at)
	if !v.cover(&bounds) {
		return nil
	}
	return v.firstHolding(at, box, mask)
}

// firstHolding is overlap for a box that is known to be within the region.
func (v *View) firstHolding(at Vec3, box *Box, mask Kind) *piece {
	var bounds Box
	bounds.Min, bounds.Max = box.Min.Add(at), box.Max.Add(at)
	// A few at a time, or a probe into a dense mesh would place every triangle in it.
	for tried, enough := 0, patchSize; ; enough *= 4 {
		pieces := v.collectSome(&bounds, mask, enough)
		for _, p := range pieces[tried:] {
			if p.holds(at, box) && p.solidFrom(v.viewpoint(box.centre().Add(at))) {
				return p
			}
		}
		if tried = len(pieces); tried < enough {
			return nil
		}
	}
}

// Ladder reports whether a box overlaps a Ladder body. The normal is the one that a point meets on its way from at
// to the centre of that body's bounds, or zero if it starts inside. For a mesh it is that of the triangle overlapped.
func (v *View) Ladder(at Vec3, box Box) (normal Vec3, ok bool) {
	const gap = 1.0 / 32
	if v.lacks(at, &box, Ladder) {
		return Vec3{}, false
	}
	p := v.overlap(at, &box, Ladder)
	if p == nil {
		return Vec3{}, false
	}
	if p.form == triangular {
		return p.sideOf(box.centre().Add(at)), true
	}
	q := &v.query
	v.memo.forget()
	q.set(&Sweep{Start: at, End: p.box.centre(), Gap: gap})
	if q.fraction = 1; q.clip(p) && q.entry.plane >= 0 {
		normal = q.entryNormal(p)
	}
	return normal, true
}
