package pmove

// cpm is Quake 3 with steering in the air, higher jumps, and stairs that do not cut a jump short.
var cpm = func() traits {
	t := quake3
	t.name, t.airStop, t.gripsIce, t.stepsWhileRising, t.climbsOutOfDepths = "CPM", 1.5, true, true, true
	t.stock = func(p *Params) {
		quake3.stock(p)
		p.Acceleration, p.AirControl, p.StrafeAcceleration, p.DoubleJump, p.RampJump = 15, 150, 70, true, true
	}
	return t
}()

// strafeSpeed is what a side key alone asks for in the air, with StrafeAcceleration.
const strafeSpeed = 30

// strafe accelerates an airborne player who holds a side key alone, and reports whether that is the case.
func (m *mover) strafe(w wish) bool {
	if m.p.StrafeAcceleration == 0 || m.keys.forward != 0 || m.keys.side == 0 {
		return false
	}
	m.accelerate(wish{w.direction, m.gaitSpeed(strafeSpeed)}, m.p.StrafeAcceleration, 1)
	m.events.Strafed = true
	return true
}

// airRate is the acceleration in the air, which is greater the more a wish opposes the motion.
func (m *mover) airRate(w wish) float32 {
	rate := m.p.AirAcceleration
	if m.engine.airStop > 0 {
		rate += float32(m.engine.airStop * rate * max(0, -m.unit(flat(m.Velocity)).Dot(w.direction)))
	}
	return rate
}

// controlAir turns the velocity of an airborne player who holds forward or back alone toward the wish.
func (m *mover) controlAir(w wish) {
	if m.p.AirControl == 0 || m.keys.forward == 0 || m.keys.side != 0 {
		return
	}
	course, speed := m.normalize(flat(m.Velocity))
	if along := course.Dot(w.direction); along > 0 {
		pull := 32 * min(w.speed/strafeSpeed, 1) * (along * along * m.dt) * m.p.AirControl
		course = m.unit(advance(course.Scale(speed), pull, w.direction))
	}
	m.Velocity.X, m.Velocity.Y = float32(course.X*speed), float32(course.Y*speed)
}

// fastestSteppingRise is the upward speed above which a step needs a floor below.
func (m *mover) fastestSteppingRise() float32 {
	if !m.engine.stepsWhileRising {
		return 0
	}
	tick := m.dt
	if m.slowMotion() {
		tick = 0.008
	}
	return 25 * whole(m.p.Gravity, m.rounds.vertical) * tick
}

// keepsRise reports whether a player who has stepped onto a surface keeps a velocity that leaves it. One whose double
// jump is waiting does not, and so lands on the step to make it.
func (m *mover) keepsRise(normal Vec3) bool {
	waiting := m.upAxis() > 0 && !m.jumpLatched && m.jumpTimer > 0
	return m.engine.stepsWhileRising && !waiting && m.Velocity.Dot(normal) >= 0
}
