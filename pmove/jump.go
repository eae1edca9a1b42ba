package pmove

// takeOff starts a jump with the given vertical velocity, changed by Stamina and DoubleJump.
func (m *mover) takeOff(upSpeed float32) {
	const doubleJumpBonus, doubleJumpWindow, usualJump = 100, 400, 270
	strength := m.p.JumpSpeed
	if m.p.DoubleJump {
		if m.jumpTimer > 0 {
			upSpeed += m.inProportion(doubleJumpBonus, m.p.JumpSpeed, usualJump)
		}
		m.jumpTimer = doubleJumpWindow
	}
	if m.p.Stamina {
		if upSpeed = float32(upSpeed * m.vigour()); !m.stock().Stamina {
			strength *= m.vigour()
		}
		m.fatigue = jumpFatigue
	}
	m.Velocity.Z, m.jumpLatched, m.events.Jumped = upSpeed, true, true
	m.leaveGround()
	m.noteFall()
	m.aloft = upSpeed >= 0 // a jump that is lost in a fall does not land that fall again
	if m.weakJump(strength) {
		m.lift()
	}
}

// rampRise is what RampJump adds to a jump: the speed at which the floor is taking the player up.
func (m *mover) rampRise() float32 {
	switch {
	case !m.p.RampJump:
		return 0
	case m.engine.family == Quake3:
		return max(m.Velocity.Z, 0)
	case Walkable(m.GroundNormal): // the others keep a walker's velocity level
		return max(-flat(m.Velocity).Dot(m.GroundNormal)/m.GroundNormal.Z, 0)
	}
	return 0
}

// recoverFromJump runs the timers that a jump starts.
func (m *mover) recoverFromJump(ms float32) {
	runDown(&m.fatigue, ms)
	runDown(&m.jumpTimer, ms)
}
