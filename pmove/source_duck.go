package pmove

const (
	duckSeconds  = 0.4
	standSeconds = 0.2
	tuckTime     = 510 // ms
	// standTimerEnd is what a timer that started at duckTimerStart reads once standing up is over.
	standTimerEnd = duckTimerStart - 1000*standSeconds
)

func (m *mover) sourceDuck() {
	if m.eyeTimer > 0 {
		if seconds := float64((duckTimerStart - m.eyeTimer) / 1000); seconds > standSeconds {
			m.eyeTimer, m.eye = 0, m.p.eye(false)
		} else {
			m.easeEye(m.p.eye(true), float32(1-seconds/standSeconds))
		}
	}
	if m.Ducked && m.Grounded {
		m.keys = m.keys.scale(m.p.CrouchModifier)
	}
	switch {
	case m.tuckTimer > 0 && !m.Ducked:
		m.crouch(true)
	case m.tuckTimer > 0:
		if !m.ducks() {
			m.touchDown()
		}
	case m.ducks():
		if m.eyeTimer == 0 {
			m.duckKeyDown()
		}
	case m.Ducked || m.ducking:
		m.duckKeyUp()
	case m.eyeTimer == 0 && abs(m.eye-m.p.eye(false)) > 0.1:
		m.eye = m.p.eye(false)
	}
}

// duckElapsed is how many seconds the duck timer has run.
func (m *mover) duckElapsed() float64 { return float64(max(0, duckTimerStart-m.duckTimer) * 0.001) }

func (m *mover) duckKeyDown() {
	if m.pressed(Duck) && !m.Ducked {
		m.ducking, m.duckTimer = true, duckTimerStart
	}
	switch seconds := m.duckElapsed(); {
	case !m.ducking, m.Ducked: // ducking again half-way up freezes the eye
	case seconds > duckSeconds || !m.Grounded:
		m.crouch(!m.Grounded)
	default:
		m.easeEye(m.p.eye(true), float32(seconds/duckSeconds))
	}
}

func (m *mover) duckKeyUp() {
	wasDucked, wasGrounded, eyeWasMoving := m.Ducked, m.Grounded, m.eyeTimer > 0
	if m.jumped {
		m.touchDown()
	}
	if eyeWasMoving {
		return
	}
	if m.released(Duck) && m.p.CanCrouch {
		if wasDucked {
			m.duckTimer = duckTimerStart
		} else {
			// Standing up starts from however far the duck had got.
			m.duckTimer = standTimerEnd + float32((duckTimerStart-m.duckTimer)/(1000*duckSeconds)*(1000*standSeconds))
		}
	}
	feet := m.Origin
	if !m.Grounded {
		feet.Z -= m.p.duckDepth()
	}
	room := m.sweepBox(m.Origin, feet, m.p.hull(false))
	switch seconds := m.duckElapsed(); {
	case room.StartSolid || room.Fraction < 1:
		if m.duckTimer != duckTimerStart {
			m.finishDuck(true)
			m.duckTimer = duckTimerStart
		}
	case !m.Ducked && !m.ducking:
	case seconds > standSeconds || !wasGrounded:
		m.Origin, m.jumped, m.duckTimer = room.End, false, 0
		m.finishDuck(false)
		m.sourceGroundTest()
	default:
		m.easeEye(m.p.eye(true), float32(1-seconds/standSeconds))
		m.ducking = true
	}
}

// crouch shrinks the hull, from below if the feet are to be lifted.
func (m *mover) crouch(liftFeet bool) {
	depth := m.p.duckDepth()
	m.finishDuck(true)
	if liftFeet {
		m.Origin.Z += depth
	}
	for lift := float32(0); lift <= depth; lift++ {
		if at := raised(m.Origin, lift); m.fits(at, m.hull) {
			m.Origin = at
			break
		}
	}
	m.sourceGroundTest()
}

// touchDown puts tucked feet on a floor within their reach. The eye stays where it is, and then catches up.
func (m *mover) touchDown() {
	depth := m.p.duckDepth()
	floor := m.sweepDown(depth)
	if floor.Fraction == 1 || !m.fits(floor.End, m.p.hull(false)) {
		return
	}
	m.Origin = floor.End
	m.finishDuck(false)
	m.eye = max(m.eye-(depth-float32(depth*floor.Fraction)), 0)
	m.jumped, m.duckTimer, m.tuckTimer = false, 0, 0
	m.eyeTimer = standTimerEnd + float32(1000*standSeconds*(1-floor.Fraction))
	m.sourceGroundTest()
}
