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
	stops, from, v := &m.engine.falseStops, m.Origin, m.Velocity
	if stops.level == 0 {
		return m.slideAlong(time)
	}
	m.keepStops = v.Z > stops.lowest && v.Z < stops.highest && flat(v).Length() < stops.level &&
		(stops.onGround || !m.Grounded) && m.stuckWait < longestFalseStop
	met := m.slideAlong(time)
	if m.Origin != from {
		m.stuckWait = 0
	} else if m.keepStops && !m.hitBrush && flat(v) != (Vec3{}) {
		m.stuckWait = min(m.stuckWait+m.dt, longestFalseStop)
	}
	m.keepStops = false
	return met
}

// leavesWall reports whether the player is heading away from a face too steep to stand on, as after rounding its corner.
// Quake 3 would take the face for the ground, and clip all of that speed.
func (m *mover) leavesWall(face *collide.Hit) bool {
	away := m.Velocity.Dot(face.Normal)
	return away > driftSpeed && !face.Brush && !Walkable(face.Normal) && 2*away > m.Velocity.Length()
}

// stoppedOverhead reports whether a step move's high attempt gained no height, and ran into something that the low one
// passed under, such as a lintel. NetQuake and Quake 3 would keep it all the same.
func (m *mover) stoppedOverhead(low attempt) bool {
	const share = 0.45 // wall friction alone leaves half
	return m.Origin.Z < low.origin.Z+leastStep && !m.hitBrush && flat(m.Velocity).Length() < share*flat(low.velocity).Length()
}
