package pmove

import "succ/pmove/collide"

var quake3 = traits{
	name: "Quake 3", family: Quake3, fields: crouchFields + "Overbounce Quantize RampJump",
	stockSpeed: 320, stockHeight: 56, pitchLimit: 16000 * 360.0 / 65536, gap: 1.0 / 8, crouches: true, hitsInGap: true, wetByEye: true,
	exit: exit{lift: 1, speed: 400, time: 160},
	stock: func(p *Params) {
		p.Friction, p.AirAcceleration, p.MaxAirSpeed = 6, 1, 0
		p.WalkModifier, p.CrouchModifier = 64.0/127, 0.25
		p.Width, p.CrouchHeight, p.StandEye, p.CrouchEye = 30, 40, 50, 36
		p.WaterAcceleration, p.WaterFriction = 4, 1
		p.Quantize, p.Overbounce = true, true
	},
}

const (
	quake3FullKey     = 127
	quake3LongestTick = 66 // ms
	// quake3KickOff is the speed away from a floor above which a rising player has left it.
	quake3KickOff = 10
)

// quake3Command runs a command as ticks of at most 66 ms.
func (m *mover) quake3Command() {
	m.chooseGait()
	m.chooseRounding()
	m.maxSpeed = whole(m.maxSpeed, m.rounds.level)
	strength := modified(quake3FullKey, m.walkFactor())
	m.keys = keys{trunc(strength * m.cmd.Forward), trunc(strength * m.cmd.Side), float32(strength * m.upAxis())}
	for left := m.milliseconds(); left > 0; left -= quake3LongestTick {
		m.laterTicks = float32(max(left-quake3LongestTick, 0) * 0.001)
		m.quake3Tick(min(left, quake3LongestTick))
		if m.jumpLatched {
			m.keys.up = 20
		}
	}
}

func (m *mover) quake3Tick(ms float64) {
	m.dt = float32(ms * 0.001)
	if m.upAxis() <= 0 {
		m.jumpLatched = false
	}
	if m.cmd.Noclip {
		m.countDown(float32(ms))
		m.quake3Fly()
		return
	}
	m.ride()
	m.noteFall()
	fallSpeed := m.Velocity.Z
	m.measureWater()
	m.duckAtOnce(m.upAxis() < 0)
	m.quake3GroundTest(fallSpeed)
	m.countDown(float32(ms))
	m.recoverFromJump(float32(ms))
	switch {
	case m.borrowLadder():
		m.hasGroundPlane = m.Grounded
		m.quake3StepMove(false)
	case m.waterJumping:
		m.quake3WaterJump()
	case m.swimming():
		m.quake3Swim()
	case !m.Grounded:
		m.quake3AirMove()
	case m.upAxis() > 0 && !m.jumpLatched:
		m.takeOff(m.rampRise() + m.p.JumpSpeed)
		m.hasGroundPlane = false
		m.quake3AirMove()
	default:
		m.quake3GroundMove()
	}
	if floor := m.quake3GroundTest(fallSpeed); m.hasGroundPlane && !m.Grounded && !floor.AllSolid {
		m.touch(floor, 0) // a surfer is clipped against the ramp before the move, which then misses it
	}
	m.measureWater()
	m.limitVelocity()
	if m.rounds.any() {
		m.Velocity = m.rounds.apply(m.Velocity, roundToEven)
	}
	if !m.rounds.vertical && m.Grounded && flat(m.Velocity) == (Vec3{}) && within(m.Velocity.Z, 0, quake3KickOff) {
		m.Velocity.Z = 0 // only the rounding would clear what a landing's clip leaves
	}
}

// quake3Scale turns the length of the keys into a speed that is the same along diagonals.
func (m *mover) quake3Scale(k keys) float32 {
	length := k.length()
	if length == 0 {
		return 0
	}
	strongest := max(abs(k.forward), abs(k.side), abs(k.up))
	return float32(float64(m.maxSpeed) * float64(strongest) / (quake3FullKey * float64(length)))
}

func (m *mover) quake3Wish(velocity Vec3, k keys) wish {
	direction, length := m.normalize(velocity)
	return wish{direction, float32(length * m.quake3Scale(k))}
}

// quake3GroundTest finds the ground in a tick that began with the given vertical velocity.
func (m *mover) quake3GroundTest(fallSpeed float32) *collide.Hit {
	wasGrounded := m.Grounded
	m.leaveGround()
	m.probe.KeepStops = true // a probe stops nobody, so it finds what the original finds
	floor := m.castDown(groundReach)
	m.probe.KeepStops = false
	m.groundPlane, m.hasGroundPlane = floor.Normal, false
	into := m.Velocity.Dot(floor.Normal)
	switch {
	case floor.AllSolid:
		_, m.hasGroundPlane = m.firstFree(quake3Offsets)
	case floor.Fraction == 1, m.Velocity.Z > 0 && into > quake3KickOff, m.launched, m.leavesFace(floor):
	case !Walkable(floor.Normal):
		m.hasGroundPlane = true
	default:
		m.hasGroundPlane = true
		m.standOn(floor)
		m.endWaterJump()
		if !wasGrounded && fallSpeed < -200 {
			m.timer = 250
		}
		if !wasGrounded && into < 0 && (!m.p.Overbounce || !m.stockFall()) {
			m.Velocity = m.Velocity.Sub(floor.Normal.Scale(into))
		}
	}
	return floor
}

// slick reports whether the floor is ice, or acts like it after a blast or a teleporter.
func (s *State) slick() bool { return s.slip > 0 || s.jolted }

func (p *Params) iceAcceleration() float32 {
	if p.traits().gripsIce {
		return p.Acceleration
	}
	return p.AirAcceleration
}

func (m *mover) quake3Friction() {
	speed := m.Velocity.Length()
	if m.Grounded {
		speed = flat(m.Velocity).Length()
	}
	switch {
	case m.stopCreeping(speed):
	case m.Grounded && !m.swimming() && !m.slick():
		m.slow(speed, m.groundLoss(speed, m.floorFriction(speed))+m.waterLoss(speed))
	default:
		m.slow(speed, m.waterLoss(speed))
	}
}

func (m *mover) quake3GroundMove() {
	m.quake3Friction()
	m.dragFeet()
	k := m.keys
	k.up = min(k.up, 0) // a jump key that is only being held does not slow running
	if !m.p.CanCrouch || m.p.CrouchModifier > m.stock().CrouchModifier && !m.p.LiteralNumbers {
		k.up = 0 // nor may the duck key slow it more than CrouchModifier says
	}
	forward, right := m.unit(quake3Clip(flat(m.forward), m.groundPlane)), m.unit(quake3Clip(m.right, m.groundPlane))
	w := m.quake3Wish(k.along(forward, right), k)
	if m.Ducked {
		w.speed = min(w.speed, modified(m.maxSpeed, m.p.CrouchModifier))
	}
	if m.WaterLevel > 0 {
		w.speed = min(w.speed, float32(m.maxSpeed*(5.0/6)))
	}
	if m.slick() {
		m.accelerate(w, m.p.iceAcceleration(), 1)
		m.Velocity.Z -= m.fall()
	} else {
		m.accelerate(w, m.p.Acceleration, 1)
	}
	if m.redirect(); flat(m.Velocity) != (Vec3{}) {
		m.quake3StepMove(false)
	}
}

// redirect turns the velocity along the ground plane and keeps its length. After a fall that the floor has not
// stopped, this is the overbounce.
func (m *mover) redirect() {
	m.Velocity = m.unit(quake3Clip(m.Velocity, m.groundPlane)).Scale(m.Velocity.Length())
}

func (m *mover) quake3AirMove() {
	m.quake3Friction()
	w := m.quake3Wish(m.keys.along(m.heading(), m.unit(m.right)), m.keys)
	if !m.strafe(w) {
		m.gain(w, m.airRoom(w), m.airRate(w)*m.dt*w.speed)
	}
	m.controlAir(w)
	if m.hasGroundPlane {
		m.Velocity = quake3Clip(m.Velocity, m.groundPlane)
	}
	m.quake3StepMove(true)
}

func (m *mover) quake3Swim() {
	if m.WaterLevel == 2 && m.timer == 0 && m.facesBank(15, 4, 16) {
		m.Velocity = m.forward.Scale(200)
		m.startWaterJump(350, 2000)
		m.quake3WaterJump()
		return
	}
	m.quake3Friction()
	wished := Vec3{Z: -m.sinkSpeed()}
	if scale := m.quake3Scale(m.keys); scale != 0 {
		wished = raised(m.keys.along(m.forward.Scale(scale), m.right.Scale(scale)), float32(scale*m.keys.up))
	}
	m.accelerate(m.wishFor(wished, float32(m.maxSpeed/2)), m.p.WaterAcceleration, 1)
	if m.hasGroundPlane && m.Velocity.Dot(m.groundPlane) < 0 {
		m.redirect()
	}
	m.quake3Slide(false)
}

func (m *mover) quake3WaterJump() {
	m.quake3StepMove(true)
	if m.Velocity.Z -= m.fall(); m.Velocity.Z < 0 {
		m.endTimer()
	}
}

func (m *mover) quake3Fly() {
	m.float()
	m.flightFriction()
	m.accelerate(m.quake3Wish(raised(m.keys.along(m.forward, m.right), m.keys.up), m.keys), m.p.Acceleration, 1)
	m.drift()
}
