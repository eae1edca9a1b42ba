package collide

// LazySource is a Source that finds out about its solids only as far as the queries need. A View tells it where each
// went and what it ran into. Every method reports whether it called [View.Refresh], and then the query is run again.
type LazySource interface {
	Source
	// Reached is told of a box that went from one place to another, unless it kept within the trusted region.
	Reached(from, to Vec3, box Box) bool
	// Met is told the Surface ID of what a query ran into, unless that was the last one told.
	Met(id uint64) bool
	// MetAny is Met for a query that does not know which of the near bodies it touched.
	MetAny() bool
}

// Ball is a round region. The zero Ball holds no box.
type Ball struct {
	Centre Vec3
	Radius float32
}

// Farthest returns the squared distance from the centre to the far corner of a box.
func (b *Ball) Farthest(low, high Vec3) float32 {
	low, high = b.Centre.Sub(low), high.Sub(b.Centre)
	// Branches are cheaper than max, with its care for NaN.
	if low.X > high.X {
		high.X = low.X
	}
	if low.Y > high.Y {
		high.Y = low.Y
	}
	if low.Z > high.Z {
		high.Z = low.Z
	}
	return high.Dot(high)
}

func (b *Ball) holds(low, high Vec3) bool { return b.Farthest(low, high) < b.Radius*b.Radius }

// lazyState is what a LazySource knows already, and so need not be told.
type lazyState struct {
	source  LazySource
	trusted Ball
	met     uint64
	hasMet  bool
}

// Trust sets the region in which a LazySource already knows every solid, and forgets what it has been told.
func (v *View) Trust(region Ball) { v.lazy.trusted, v.lazy.hasMet = region, false }

// changedByMeeting and the like report whether the query must be run again.
func (l *lazyState) changedByMeeting(id uint64) bool {
	return (!l.hasMet || id != l.met) && l.meet(id)
}

func (l *lazyState) meet(id uint64) bool {
	changed := l.source.Met(id)
	l.met, l.hasMet = id, !changed
	return changed
}

func (l *lazyState) changedBySweep(s *Sweep, bounds *Box, hit *Hit) bool {
	return !hit.AllSolid && !l.trusted.holds(bounds.Min, bounds.Max) && l.source.Reached(s.Start, hit.End, s.Box) ||
		hit.StartSolid && !hit.AllSolid && l.source.MetAny() ||
		hit.Fraction < 1 && l.changedByMeeting(hit.Surface.ID)
}

func (l *lazyState) changedByOverlap(at Vec3, box *Box, found *piece) bool {
	if found != nil {
		return l.changedByMeeting(found.owner.surface.ID)
	}
	return !l.trusted.holds(box.Min.Add(at), box.Max.Add(at)) && l.source.Reached(at, at, *box)
}
