package pmove

import "succ/pmove/collide"

// The originals sometimes stop a player with nothing in the way. On a world of brushes they still do. Elsewhere those
// false stops are left out, unless a trace shows the engine making one. collide does most of that; this file does the rest.

// falseStops is the range of velocities in which an engine keeps the false stops of its sweep: a drift along a slanted
// wall that rounding blocks, or in Quake 2 a flight over the crest of a ramp. The zero value is none.
type falseStops struct {
	level           float32 // the most horizontal speed
	lowest, highest float32 // vertical velocity
	onGround        bool    // as well as in the air
}

const (
	// driftSpeed is about what air control gives along a wall, or a first tick of running.
	driftSpeed = 70
	// longestFalseStop is a little longer than any in the traces. The originals' lasts for as long as the keys are held.
	longestFalseStop = 0.25 // seconds
)

// slide moves along the velocity for the given time, sliding along what it hits. Quake 3 has its own.
func (m *mover) slide(time float32) obstacles {
	stops := &m.engine.falseStops
	if stops.level == 0 || m.stuckWait == 0 && (abs(m.Velocity.X) >= stops.level || abs(m.Velocity.Y) >= stops.level) {
		return m.slideAlong(time)
	}
	from, v := m.Origin, m.Velocity
	m.probe.KeepStops = v.Z > stops.lowest && v.Z < stops.highest && flat(v).Length() < stops.level &&
		(stops.onGround || !m.Grounded) && m.stuckWait < longestFalseStop
	met := m.slideAlong(time)
	if m.Origin != from {
		m.stuckWait = 0
	} else if m.probe.KeepStops && !m.hitBrush && flat(v) != (Vec3{}) {
		m.stuckWait = min(m.stuckWait+m.dt, longestFalseStop)
	}
	m.probe.KeepStops = false
	return met
}

// leavesFace reports whether the player is heading away from a face below it, as after rounding its corner, so squarely
// that Quake 3, which clips against such a face either way, would take most of the speed.
func (m *mover) leavesFace(face *collide.Hit) bool {
	return m.Velocity.Dot(face.Normal) > driftSpeed && !face.Brush && losesMost(m.Velocity, quake3Clip(m.Velocity, face.Normal))
}

// losesMost is false of NetQuake's wall friction, which leaves at least half.
func losesMost(before, after Vec3) bool { return flat(after).Length() < 0.45*flat(before).Length() }

// stepsIntoAStop reports whether a step move's high attempt, which came down on a normal, found no higher floor and ran
// into something that the low one passed, such as a lintel. NetQuake and Quake 3 would keep it all the same.
func (m *mover) stepsIntoAStop(low attempt, normal Vec3) bool {
	climbed := Walkable(normal) && m.Origin.Z > low.origin.Z+leastStep
	return !climbed && !m.hitBrush && losesMost(low.velocity, m.Velocity)
}

// keepHeight is for a Quake 2 move that has no free grid point near its end, as in a narrow corner. The original
// undoes all of it, and so leaves a falling player hanging.
func (m *mover) keepHeight(z float32) {
	if at := (Vec3{X: m.Origin.X, Y: m.Origin.Y, Z: z}); !m.hitBrush && m.fits(at, m.hull) {
		m.Origin = at
	}
}

// standIfHeldUp finds NetQuake's ground for a player whom a steep face has held at a height, just short of the floor.
func (m *mover) standIfHeldUp(height float32) {
	if m.Grounded || m.Origin.Z != height || m.hitBrush || m.launched || m.events.count == 0 || m.Velocity.Z > 0 {
		return
	}
	if floor := m.castDown(groundReach); Walkable(floor.Normal) {
		m.standOn(floor)
	}
}
