package pmove

// fall is the measure of a landing that decides its damage and its sound.
type fall struct {
	speed float32 // downward, as the tick began
	force float32 // the Quakes' measure: the square of the speed of impact, over 10,000
}

func (m *mover) noteLanding() {
	e := m.events
	e.Landed, e.FallSpeed = true, max(min(e.FallSpeed, m.impact, m.fallSpeed, m.Velocity.Z), -VelocityLimit)
	m.aloft, m.impact = false, 0

	squared := float32(e.FallSpeed * e.FallSpeed)
	if m.engine.family == Quake3 {
		squared = float32(m.fallSpeed*m.fallSpeed) - float32(2*m.p.Gravity*(m.Origin.Z-m.fallFrom))
		if m.Ducked {
			squared = float32(2 * squared)
		}
	}
	m.landing = fall{max(m.landing.speed, -m.fallSpeed), max(m.landing.force, squared/10000)}
}

// noteFall starts a tick, of which QuakeWorld and Quake 3 may run several in a step.
func (m *mover) noteFall() { m.aloft, m.fallSpeed, m.fallFrom = !m.Grounded, m.Velocity.Z, m.Origin.Z }

func (m *mover) forgetImpact() {
	// Quake 2 rebounds at 1% of a long fall's speed and lands some ticks later. Only so small a hop keeps the impact.
	hop := float32(m.impact*-0.02) + float32(m.p.Gravity*m.dt)
	if m.Grounded || abs(m.Velocity.Z) > hop {
		m.impact = 0
	}
}

// landingForce is the force of this step's landing, less what water took.
func (m *mover) landingForce() float32 {
	return float32(m.landing.force * [...]float32{1, 0.5, 0.25, 0}[min(m.WaterLevel, 3)])
}

func (m *mover) fallDamage() float32 {
	force, over := m.landingForce(), m.landing.speed-m.engine.safeFall
	switch family := m.engine.family; {
	case family == Quake2 && force > 30:
		return max(1, trunc((force-30)/2))
	case family == Quake3 && force > 60:
		return 10
	case family == Quake3 && force > 40:
		return 5
	case family == Quake2, family == Quake3, over <= 0, m.WaterLevel > 0:
		return 0
	case family == GoldSrc:
		return trunc(over * 100 / 444)
	case family == Source && m.p.Multiplayer:
		return 10
	case family == Source:
		return over * 100 / 396
	}
	return 5
}
