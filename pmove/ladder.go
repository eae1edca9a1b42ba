package pmove

import "succ/pmove/collide"

// Quake 2's ladders, which the other Quakes borrow.

func (m *mover) facesLadder() bool {
	if !m.ladderWithin(1) {
		return false
	}
	hit := m.sweep(m.Origin, m.Origin.Add(m.heading()))
	return hit.Fraction < 1 && hit.Surface.Kind&collide.Ladder != 0
}

// alongLadder turns a wished velocity along the ladder, if the player is on one.
func (m *mover) alongLadder(wished Vec3) Vec3 {
	const sideways, leastPitch = 25, 15
	if !m.OnLadder || abs(m.Velocity.Z) > m.p.LadderSpeed {
		return wished
	}
	up := m.upAxis()
	if m.keys.forward > 0 && abs(m.cmd.Pitch) >= leastPitch {
		up = -sign(m.cmd.Pitch)
	}
	limit := m.slowedWith(sideways, m.p.LadderSpeed, m.stock().LadderSpeed)
	return Vec3{X: clamp(wished.X, limit), Y: clamp(wished.Y, limit), Z: float32(up * m.p.LadderSpeed)}
}

// steerOnLadder accelerates a climber. Gravity only ever slows one.
func (m *mover) steerOnLadder(w wish) {
	if m.accelerate(w, m.p.Acceleration, 1); w.direction.Z == 0 {
		m.Velocity.Z -= clamp(m.Velocity.Z, m.fall())
	}
}

// borrowLadder reports whether the player is on a ladder, and if so sets the velocity of the tick's move.
func (m *mover) borrowLadder() bool {
	// A ladder is met as a wall, which spares the search on most ticks.
	if m.OnLadder = (m.OnLadder || m.nearWall) && !m.waterJumping && m.facesLadder(); !m.OnLadder {
		return false
	}
	if speed := m.Velocity.Length(); !m.stopCreeping(speed) {
		m.slow(speed, m.groundLoss(speed, m.p.Friction))
	}
	wished := keys{forward: m.cmd.Forward, side: m.cmd.Side}.scale(m.maxSpeed).along(m.heading(), m.right)
	m.steerOnLadder(m.wishFor(m.alongLadder(wished), m.maxSpeed))
	m.limitVelocity()
	m.lift()
	return true
}
