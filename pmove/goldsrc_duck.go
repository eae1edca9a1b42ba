package pmove

// goldSrcDuckEnd is the timer's value after the 400 ms that ducking takes, with slack for ticks such as 1/60 s.
const goldSrcDuckEnd = 600.01

func (m *mover) goldSrcDucked(speed float32) float32 {
	return float32(float64(speed) * widen(m.p.CrouchModifier))
}

func (m *mover) goldSrcDuck() {
	if m.engine.duckSlowsAtOnce {
		if m.Ducked || m.ducking || m.ducks() {
			m.keys = m.keys.scale(m.p.CrouchModifier)
		}
	} else if m.Ducked {
		m.keys = keys{m.goldSrcDucked(m.keys.forward), m.goldSrcDucked(m.keys.side), m.goldSrcDucked(m.keys.up)}
	}
	if m.pressed(Duck) && m.p.CanCrouch && !m.Ducked {
		m.ducking, m.duckTimer = true, duckTimerStart
	}
	m.lastButtons |= m.cmd.Buttons & Duck // a stuck player runs this twice, and a press counts once

	// The origin is the hull's centre. On the ground it moves so that the feet stay; in the air the feet move.
	var shift float32
	if m.Grounded {
		shift = float32(m.p.duckDepth() / 2)
	}
	switch {
	case !m.ducks():
		if m.Ducked || m.ducking {
			m.goldSrcStand(raised(m.Origin, shift))
		}
	case !m.ducking:
	case m.duckTimer <= goldSrcDuckEnd || !m.Grounded:
		m.finishDuck(true)
		if m.Grounded {
			m.Origin.Z -= shift
			m.goldSrcGroundTest()
		}
	default:
		m.easeEye(m.p.eye(true)-shift, 2.5*float32(1-float64(m.duckTimer)/1000))
	}
}

func (m *mover) goldSrcStand(at Vec3) {
	if m.fits(at, m.hull) && m.fits(at, m.p.hull(false)) {
		m.Origin, m.duckTimer = at, 0
		m.finishDuck(false)
		m.goldSrcGroundTest()
	}
}
