package pmove

import "succ/pmove/collide"

// netQuakeMeet notes a hit of a slide move. Hitting a floor is NetQuake's only ground test.
func (m *mover) netQuakeMeet(hit *collide.Hit, met *obstacles) {
	// The original wants exactly 0, which a turned or imported wall misses by rounding.
	const vertical = 1e-3
	switch {
	case Walkable(hit.Normal):
		met.floor = true
		if !m.launched {
			m.standOn(hit)
		}
	case abs(hit.Normal.Z) < vertical:
		met.wall, met.wallNormal = true, hit.Normal
	}
}

// netQuakeStepMove steps only over vertical faces, and keeps any high attempt that comes down on a floor.
func (m *mover) netQuakeStepMove() {
	mayStep := (m.Grounded || m.WaterLevel > 0) && !m.waterJumping
	m.leaveGround()
	start := m.save()
	lowMet := m.slide(m.dt)
	m.standIfHeldUp(start.origin.Z)
	if !lowMet.wall || !mayStep {
		return
	}
	low := m.save()

	m.rewind(start)
	m.shove(Vec3{Z: m.p.StepHeight})
	m.Velocity = flat(start.velocity)
	met := m.slide(m.dt)
	if moved := m.Origin.Sub(start.origin); (met.wall || met.floor) && abs(moved.X) < m.engine.gap && abs(moved.Y) < m.engine.gap {
		met.wall = m.roundCorner(flat(start.velocity))
	}
	if met.wall {
		if met.wallNormal == (Vec3{}) {
			met.wallNormal = lowMet.wallNormal
		}
		m.wallFriction(met.wallNormal)
	}
	normal := m.shove(Vec3{Z: m.lessPerSecond(-m.p.StepHeight, -start.velocity.Z, 1)})
	if Walkable(normal) && !m.stepsIntoAStop(low, normal) {
		m.keepHigh(start, low, normal)
	} else {
		m.restore(low)
	}
}

// netQuakeKeepFooting finds the floor for a player whom gravity does not press across the gap in one tick.
func (m *mover) netQuakeKeepFooting() {
	const leaving = 1 // units a second, away from the floor
	floor := m.sweepDown(2 * m.engine.gap)
	if Walkable(floor.Normal) && !m.launched && m.Velocity.Dot(floor.Normal) < leaving {
		m.standOn(&floor)
	}
}

// shove sweeps by an offset and returns the normal that it hit. Staying in solid all the way counts as a miss.
func (m *mover) shove(by Vec3) Vec3 {
	end := m.Origin.Add(by)
	hit := m.cast(m.Origin, end, &m.hull)
	if !hit.AllSolid {
		end = hit.End
	}
	m.Origin = end
	return hit.Normal
}

// roundCorner pops a player who has caught a corner round it, and reports whether a wall is still in the way.
func (m *mover) roundCorner(velocity Vec3) bool {
	const lookAhead, progress = 0.1, 4
	start := m.save()
	for _, offset := range [...]Vec3{{X: 2}, {Y: 2}, {X: -2}, {Y: -2}, {X: 2, Y: 2}, {X: -2, Y: 2}, {X: 2, Y: -2}, {X: -2, Y: -2}} {
		m.shove(offset)
		m.Velocity = velocity
		met := m.slide(lookAhead)
		if moved := m.Origin.Sub(start.origin); abs(moved.X) > progress || abs(moved.Y) > progress {
			return met.wall
		}
		m.restore(start)
	}
	m.Velocity = Vec3{}
	return true
}

// wallFriction brakes a player who looks more than 30° into a wall. It acts per tick, not per second.
func (m *mover) wallFriction(normal Vec3) {
	facing := normal.Dot(m.forward) + 0.5
	if facing >= 0 {
		return
	}
	along := m.Velocity.Sub(normal.Scale(normal.Dot(m.Velocity))).Scale(m.perTick(1 + facing))
	m.Velocity.X, m.Velocity.Y = along.X, along.Y
}
