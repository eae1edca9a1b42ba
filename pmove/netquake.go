package pmove

var netQuake = traits{
	name: "NetQuake", family: NetQuake, fields: keyFields,
	stockSpeed: 320, stockHeight: 56, pitchLimit: 89.9, gap: 1.0 / 32, groundByHits: true,
	fallsFirst: true, safeFall: 650, exit: exit{lift: 3, speed: 300, time: 0.7},
	falseStops: falseStops{level: driftSpeed, lowest: -120, highest: driftSpeed, onGround: true},
	stock:      func(p *Params) { p.EdgeFriction, p.MaxVelocity = 2, 2000 },
}

// NetQuake keeps the tick length as a float64, so its friction, acceleration and gravity round once, at the end.

func (m *mover) netQuakeTick() {
	m.quake1Keys(false)
	if m.endJoltInTime(); m.jolted && !m.swimming() {
		m.keys.forward = max(m.keys.forward, 0)
	}
	bodyForward := m.lean()
	if m.cmd.Noclip {
		m.netQuakeFly(bodyForward)
		return
	}
	m.ride()
	if !m.borrowLadder() {
		m.netQuakeSteer(bodyForward)
		m.netQuakeGameRules(bodyForward)
	}
	m.limitVelocity()
	m.measureWater()
	if !m.swimming() && !m.waterJumping && !m.OnLadder {
		m.Velocity.Z = m.lessPerSecond(m.Velocity.Z, m.p.Gravity, 1)
	}
	m.netQuakeUnstick()
	stood := m.Grounded
	if m.netQuakeStepMove(); !m.Grounded && (m.OnLadder || stood && !m.stockFall()) {
		m.netQuakeKeepFooting()
	}
}

// lessPerSecond returns from − T · a · b.
func (m *mover) lessPerSecond(from, a, b float32) float32 {
	return float32(float64(from) - float64(m.cmd.Dt*float64(a)*float64(b)))
}

// lean turns the body, which steers out of deep water, and returns its forward axis. It pitches against the view
// and rolls into sideways motion.
func (m *mover) lean() Vec3 {
	const fullLeanSpeed, fullLean = 200, 2
	sideways := m.Velocity.Dot(m.bodyRight)
	sinRoll, cosRoll := m.sinCos(clamp(sideways*fullLean/fullLeanSpeed, fullLean) * 4)
	sinPitch, cosPitch := m.sinCos(-m.cmd.Pitch / 3)
	sinYaw, cosYaw := m.right.X, -m.right.Y
	m.bodyRight = Vec3{
		X: float32(-sinRoll*sinPitch*cosYaw) + float32(cosRoll*sinYaw),
		Y: float32(-sinRoll*sinPitch*sinYaw) - float32(cosRoll*cosYaw),
		Z: float32(-sinRoll * cosPitch),
	}
	return m.pitched(sinPitch, cosPitch)
}

func (m *mover) netQuakeSteer(bodyForward Vec3) {
	wished := flat(m.keys.along(bodyForward, m.bodyRight))
	switch {
	case m.waterJumping:
		m.Velocity.X, m.Velocity.Y = m.waterPush.X, m.waterPush.Y
		if m.timer -= m.dt; m.timer < 0 || m.WaterLevel == 0 {
			m.endTimer()
		}
	case m.swimming():
		w, speed := m.swimWish(m.swimKeys(), 0.7), m.Velocity.Length()
		speed = m.rescale(speed, m.lessPerSecond(speed, speed, m.p.WaterFriction))
		m.gain(w, w.speed-speed, float32(float64(m.p.WaterAcceleration*w.speed)*m.cmd.Dt))
	case m.Grounded:
		if speed := flat(m.Velocity).Length(); speed > 0 {
			m.rescale(speed, m.lessPerSecond(speed, max(speed, m.p.StopSpeed), m.floorFriction(speed)))
		}
		m.dragFeet()
		w := m.wishFor(wished, m.maxSpeed)
		m.gain(w, w.speed-m.Velocity.Dot(w.direction), float32(float64(m.p.Acceleration)*m.cmd.Dt*float64(w.speed)))
	default:
		wished, speed := shorten(wished, m.maxSpeed)
		direction, length := m.normalize(wished)
		w := wish{direction, speed}
		if !m.strafe(w) {
			m.gain(w, m.airRoom(wish{direction, length}), float32(float64(m.p.AirAcceleration*speed)*m.cmd.Dt))
		}
		m.controlAir(w)
	}
}

// netQuakeGameRules is the part that the original leaves to QuakeC: water drag, the water jump and the jump.
func (m *mover) netQuakeGameRules(bodyForward Vec3) {
	if m.WaterLevel > 0 && !m.waterJumping {
		drag := min(0.8*float32(m.WaterLevel)*m.dt, 1)
		m.Velocity = m.Velocity.Sub(m.Velocity.Scale(drag))
	}
	if m.WaterLevel == 2 {
		if normal, found, clearAbove := m.probeBank(flat(bodyForward)); found {
			m.waterPush = normal.Scale(-waterJumpPush)
			if clearAbove {
				m.startWaterJump(225, 2)
				m.jumpLatched = true
			}
		}
	}
	switch {
	case !m.held(Jump):
		m.jumpLatched = false
	case m.waterJumping:
	case m.swimming():
		m.Velocity.Z = m.swimUpSpeed()
	case m.Grounded && !m.jumpLatched:
		m.takeOff(m.Velocity.Z + m.p.JumpSpeed)
	}
}

func (m *mover) netQuakeFly(bodyForward Vec3) {
	m.float()
	m.endWaterJump()
	m.jumpLatched = m.jumpLatched && m.held(Jump)
	m.Velocity, _ = shorten(raised(flat(m.keys.along(bodyForward, m.bodyRight)), m.keys.up), m.maxSpeed)
	m.events.Wish = m.Velocity
	m.drift()
	m.lastFree = m.Origin // or ending noclip in a wall would undo the whole flight
}

func (m *mover) netQuakeUnstick() {
	switch {
	case m.fits(m.Origin, m.hull):
		m.lastFree = m.Origin
	case m.fits(m.lastFree, m.hull):
		m.Origin = m.lastFree
	default:
		m.nudge(netQuakeOffsets)
	}
}
