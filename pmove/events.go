package pmove

import "succ/pmove/collide"

// Events is what happened during a step.
type Events struct {
	Jumped bool
	// Landed is set when an airborne player finds a floor, even if the same step jumps off it.
	Landed bool
	// FallSpeed is, when Landed, the vertical velocity before the impact. It is never positive.
	FallSpeed float32
	// FallDamage is, when Landed, the health that the engine would take, of 100.
	FallDamage float32
	// Footstep is the volume, up to 1, of a step that the engine would sound, or 0. NetQuake and QuakeWorld have none of
	// their own, and borrow Quake 3's.
	Footstep float32
	// Floor is what the player stands on, when the new state is Grounded, or else what it Landed on.
	Floor collide.Surface
	// Stepped is the height gained or lost at once on stairs or by snapping to the floor, for a camera to smooth.
	// Slopes and falls do not count.
	Stepped float32
	// Wish is the wish direction times the wish speed.
	Wish Vec3
	// Strafed is set when StrafeAcceleration took the place of AirAcceleration.
	Strafed bool
	// Wall is the wall that the hull touches and moves or steers into. Its Normal is zero if there is none.
	Wall Contact
	// Err says why the step was refused. The state is then unchanged.
	Err error

	count    int
	contacts [2 * maxSweeps]Contact    // room for both attempts at a stair
	path     [2*maxSweeps + 2]Waypoint // the start, one for each contact, and the end
}

// Contact is a surface that the player ran into.
type Contact struct {
	ID uint64
	// Origin is where the player's origin was, and Velocity its velocity before the hit.
	Origin, Normal, Velocity Vec3
}

// Contacts returns what the player ran into, in order, up to eight. A floor that is only stood on is not among them,
// except in NetQuake, where gravity presses the player into it on every tick.
func (e *Events) Contacts() []Contact { return e.contacts[:e.count] }

// touch records a hit of a slide move, before the velocity is clipped.
func (m *mover) touch(hit *collide.Hit, timeLeft float32) {
	if m.hitBrush = hit.Brush; Walkable(hit.Normal) {
		m.hitFloor, m.impact = true, min(m.impact, max(m.Velocity.Z, -VelocityLimit))
	}
	if e := m.events; e.count < len(e.contacts) {
		c := &e.contacts[e.count]
		c.ID, c.Origin, c.Normal, c.Velocity = hit.Surface.ID, m.Origin, hit.Normal, m.Velocity
		e.count++
		m.bend(timeLeft)
	}
}

// dropContacts forgets the contacts from index from up to index to: those of an attempt that did not count.
func (e *Events) dropContacts(from, to int) {
	copy(e.path[from+1:], e.path[to+1:e.count+1])
	e.count = from + copy(e.contacts[from:], e.contacts[to:e.count])
}

// leastStep is above the gaps that a sweep leaves, which are not worth smoothing.
const leastStep = 0.2

// noteStepUp records the height that a step onto a floor gained over the attempt without one, which ended at low.
// On a slope both end on the same plane, and nothing is recorded.
func (m *mover) noteStepUp(low, normal Vec3) {
	if !Walkable(normal) {
		return
	}
	moved := m.Origin.Sub(low)
	if rise := min(moved.Z, moved.Dot(normal)/normal.Z); rise > leastStep {
		m.events.Stepped += rise
	}
}

// snapTo moves the player vertically onto a floor. That counts as a step if the player was walking, and the floor is
// below both the plane that the tick began on and its own plane's extension back to there.
func (m *mover) snapTo(floor *collide.Hit) {
	if drop := floor.End.Z - m.Origin.Z; drop < -leastStep && Walkable(m.startNormal) {
		moved := raised(floor.End, m.hull.Min.Z).Sub(m.startFeet)
		drop = max(drop, moved.Dot(floor.Normal)/floor.Normal.Z, moved.Dot(m.startNormal)/m.startNormal.Z)
		if drop < -leastStep {
			m.events.Stepped += drop
		}
	}
	m.Origin = floor.End
}
