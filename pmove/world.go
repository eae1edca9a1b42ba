package pmove

import "succ/pmove/collide"

func (m *mover) chooseSweepRules() {
	m.solid, m.gap = collide.Solid, 1.0/32
	switch m.p.Engine {
	case Quake2:
		m.solid, m.hitsInGap = collide.Solid|collide.Ladder, true
	case Quake3:
		m.gap, m.hitsInGap = 1.0/8, true
	case Source:
		m.solid = collide.Solid | collide.Ladder
	}
}

// cast is sweepBox for the sweeps of every tick. Its Hit is not copied, and so lasts only until the next sweep.
func (m *mover) cast(start, end Vec3, box *collide.Box) *collide.Hit {
	var s collide.Sweep
	s.Start, s.End, s.Box.Min, s.Box.Max, s.Gap, s.HitsInGap, s.Mask = start, end, box.Min, box.Max, m.gap, m.hitsInGap, m.solid
	hit := m.world.Cast(&s)
	if hit.StartSolid && (m.p.Engine == QuakeWorld || m.p.Engine == GoldSrc) {
		// These two never sweep out of a solid.
		m.trapped = collide.Hit{End: start, StartSolid: true, AllSolid: true}
		return &m.trapped
	}
	return hit
}

func (m *mover) castDown(depth float32) *collide.Hit {
	return m.cast(m.Origin, raised(m.Origin, -depth), &m.hull)
}

func (m *mover) sweepBox(start, end Vec3, box collide.Box) collide.Hit {
	return *m.cast(start, end, &box)
}

func (m *mover) sweep(start, end Vec3) collide.Hit      { return m.sweepBox(start, end, m.hull) }
func (m *mover) sweepPoint(start, end Vec3) collide.Hit { return m.sweepBox(start, end, collide.Box{}) }

func (m *mover) sweepDown(depth float32) collide.Hit { return *m.castDown(depth) }

// fits reports whether the box is clear of solids at a place.
func (m *mover) fits(at Vec3, box collide.Box) bool {
	return m.world.Find(at, &box, m.solid) == nil
}

func (m *mover) pointIn(at Vec3, mask collide.Kind) bool {
	return m.world.Find(at, &collide.Box{}, mask) != nil
}

// ladderWithin reports whether a sweep of this length could hit a ladder. Most places have none near, which the world
// can tell far faster than it can sweep.
func (m *mover) ladderWithin(reach float32) bool {
	margin := Vec3{X: reach + 1, Y: reach + 1, Z: reach + 1}
	_, near := m.world.Overlap(m.Origin, collide.Box{Min: m.hull.Min.Sub(margin), Max: m.hull.Max.Add(margin)}, collide.Ladder)
	return near
}

// walkable reports whether a surface is level enough to stand on.
func walkable(normal Vec3) bool { return float64(normal.Z) >= 0.7 }
