package pmove

import "succ/pmove/collide"

// Solids returns the kinds of body that block the hull.
func (p *Params) Solids() collide.Kind {
	if p.traits().openLadders {
		return collide.Solid
	}
	return collide.Solid | collide.Ladder
}

// Gap returns how far short of a surface the hull stops.
func (p *Params) Gap() float32 { return p.traits().gap }

// Grid returns the spacing that a step rounds positions to, or 0.
func (p *Params) Grid() float32 {
	if !p.Quantize {
		return 0
	}
	return p.traits().grid
}

// cast is sweepBox for the sweeps of every tick. Its Hit is not copied, and so lasts only until the next sweep.
func (m *mover) cast(start, end Vec3, box *collide.Box) *collide.Hit {
	s := &m.probe
	s.Start, s.End, s.Box.Min, s.Box.Max = start, end, box.Min, box.Max
	hit := m.world.Cast(s)
	if hit.StartSolid && m.engine.hullsOnly {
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
	return m.world.Find(at, &box, m.probe.Mask) == nil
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

// Walkable reports whether a surface is level enough to stand on.
func Walkable(normal Vec3) bool { return float64(normal.Z) >= 0.7 }
