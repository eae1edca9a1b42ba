package pmove

// attempt is where a try at a move ended.
type attempt struct {
	origin, velocity Vec3
	contacts         int
}

func (m *mover) save() attempt { return attempt{m.Origin, m.Velocity, m.events.count} }

// restore goes back to an attempt, forgetting the contacts made since.
func (m *mover) restore(a attempt) {
	m.rewind(a)
	m.events.count = a.contacts
}

// rewind goes back to an attempt, keeping the contacts made since.
func (m *mover) rewind(a attempt) { m.Origin, m.Velocity = a.origin, a.velocity }

// keepHigh settles a step move in favour of the attempt just made, which came down on a surface with this normal.
func (m *mover) keepHigh(start, low attempt, normal Vec3) {
	m.events.dropContacts(start.contacts, low.contacts)
	m.slantPath(start)
	m.noteStepUp(low.origin, normal)
}

// walk moves level for a tick, and tries a step if something is in the way.
func (m *mover) walk() {
	if hit := m.cast(m.Origin, advance(m.Origin, m.dt, flat(m.Velocity)), &m.hull); hit.Fraction == 1 {
		m.Origin = hit.End
		return
	}
	m.stepMove()
}

// stepMove slides once from where the player is and once from a step higher, and keeps whichever gets farther.
// NetQuake and Quake 3 have their own.
func (m *mover) stepMove() {
	start := m.save()
	m.slide(m.dt)
	low := m.save()

	height := m.p.StepHeight
	if m.engine.clipsExactly {
		height += m.engine.gap
	}
	m.rewind(start)
	if !m.rise(height) {
		m.restore(low)
		return
	}
	m.slide(m.dt)
	if m.engine.hitsInGap && low.contacts > start.contacts && m.Grounded && !m.OnLadder && !m.brisk() {
		height += groundReach // a move shorter than the gap gets onto a step only by first coming down beside it
	}
	down := m.castDown(height)
	if !down.StartSolid || m.engine.stepsWithoutSweep {
		m.Origin = down.End
	}

	lowMove, highMove := flat(low.origin.Sub(start.origin)), flat(m.Origin.Sub(start.origin))
	if !Walkable(down.Normal) || lowMove.Dot(lowMove) > highMove.Dot(highMove) {
		m.restore(low)
		return
	}
	m.Velocity.Z = low.velocity.Z
	m.keepHigh(start, low, down.Normal)
}

// rise lifts the player for the high attempt, and reports whether that attempt is to be made.
func (m *mover) rise(height float32) bool {
	top := raised(m.Origin, height)
	// Quake 2 only tests the place, which with a step taller than the hull would pass through ceilings.
	if m.engine.stepsWithoutSweep && height < m.p.height(m.Ducked) {
		m.Origin = top
		return m.fits(top, m.hull)
	}
	if hit := m.cast(m.Origin, top, &m.hull); !hit.StartSolid {
		m.Origin = hit.End
	}
	return true
}
