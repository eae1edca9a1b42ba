package pmove

import (
	"math"

	"succ/pmove/collide"
)

var quake2 = traits{
	name: "Quake 2", family: Quake2, fields: keyFields + crouchFields + "LandingLock Quantize",
	stockSpeed: 300, stockHeight: 56, pitchLimit: 16201 * 360.0 / 65536, gap: 1.0 / 32, grid: eighth,
	crouches: true, hitsInGap: true, wetByEye: true,
	clipsInTurn: true, timerKeepsVelocity: true, stepsWithoutSweep: true,
	fallsFirst: true, exit: exit{lift: 10, time: 20},
	falseStops: falseStops{level: 1000, lowest: 450, highest: 600},
	stock: func(p *Params) {
		p.MaxSpeed, p.Friction, p.AirAcceleration, p.MaxAirSpeed = 300, 6, 1, 0
		p.WaterFriction, p.UpSpeed = 1, 400
		p.Quantize, p.LandingLock = true, true
	},
}

// groundReach is how far down Quake 2 and 3 look for the ground.
const groundReach = 0.25

// Quake 2's timer counts in steps of 8 ms.
const (
	quake2Count        = 8
	softLandingCounts  = 18
	hardLandingCounts  = 25
	quake2WaterJumpEnd = 255
)

func (m *mover) quake2Tick() {
	m.chooseRounding()
	ms := m.milliseconds()
	if ms == 0 {
		return
	}
	m.dt = float32(ms * 0.001)
	if m.Velocity = m.rounds.apply(m.Velocity, toEighths); m.placed {
		m.Origin = m.gridOrigin()
	}
	m.quake2Keys()
	start := m.Origin
	if m.cmd.Noclip {
		m.spectate(m.maxSpeed)
	} else {
		m.duckAtOnce(m.upAxis() < 0 && m.Grounded)
		if m.placed {
			m.nudge(quake2Offsets)
			start = m.Origin
		}
		m.ride()
		m.quake2Move(ms)
	}
	m.placed = false
	if m.rounds.any() {
		m.quake2Quantize(start)
	}
}

func (m *mover) quake2Keys() {
	m.chooseGait()
	scale := 2 * m.walkFactor() * m.keyScale()
	m.keys = keys{
		forward: float32(trunc(200*m.cmd.Forward) * scale),
		side:    float32(trunc(200*m.cmd.Side) * scale),
		up:      float32(m.upAxis() * m.p.UpSpeed * m.walkFactor()),
	}
}

// duckAtOnce is the crouch of the Quakes, which moves only the top of the hull.
func (m *mover) duckAtOnce(down bool) {
	if down = down && m.p.CanCrouch; down != m.Ducked && (down || m.fits(m.Origin, m.p.hull(false))) {
		m.setDucked(down)
	}
}

func (m *mover) quake2Move(ms float64) {
	m.quake2GroundTest()
	m.OnLadder = m.timer == 0 && m.facesLadder()
	if m.timer == 0 && m.WaterLevel == 2 && m.facesBank(14, 4, 16) {
		m.Velocity = m.heading().Scale(waterJumpPush)
		m.startWaterJump(350, quake2WaterJumpEnd)
	}
	counts := ms / quake2Count
	if m.rounds.any() {
		counts = max(1, math.Floor(counts))
	}
	m.countDown(float32(counts))

	moves := !m.jolted
	if m.waterJumping {
		if m.Velocity.Z -= m.fall(); m.Velocity.Z < 0 {
			m.endTimer()
		}
	} else if moves {
		footing := m.quake2Jump()
		m.quake2Friction(footing)
		moves = m.quake2Steer(footing)
	}
	if m.limitVelocity(); moves {
		m.stepMove()
	}
	m.quake2GroundTest()
}

func (m *mover) quake2GroundTest() {
	wasGrounded := m.Grounded
	m.leaveGround()
	if m.Velocity.Z <= maxGroundRise && !m.launched {
		floor := m.castDown(groundReach)
		if floor.StartSolid && !Walkable(floor.Normal) {
			floor = &collide.Hit{Normal: Vec3{Z: 1}, Surface: floor.Surface}
		}
		if Walkable(floor.Normal) {
			m.standOn(floor)
			m.endWaterJump()
		}
	}
	if m.Grounded && !wasGrounded && m.p.LandingLock && m.Velocity.Z < -200 && m.stockFall() {
		m.timer = softLandingCounts
		if m.Velocity.Z < -400 {
			m.timer = hardLandingCounts
		}
	}
	m.measureWater()
}

// quake2Jump reads the jump key, and reports whether the player counts as on the ground for the rest of the tick.
func (m *mover) quake2Jump() (footing bool) {
	switch {
	case m.timer > 0: // the landing lock
	case m.upAxis() <= 0:
		m.jumpLatched = false
	case m.jumpLatched:
	case m.swimming():
		if m.Velocity.Z > -300 {
			m.Velocity.Z = m.swimUpSpeed()
		}
		return false
	case m.Grounded:
		m.takeOff(max(m.Velocity.Z+m.p.JumpSpeed, m.p.JumpSpeed))
	}
	return m.Grounded
}

func (m *mover) quake2Friction(footing bool) {
	switch speed := m.Velocity.Length(); {
	case m.stopCreeping(speed):
	case m.OnLadder:
		m.slow(speed, m.groundLoss(speed, m.p.Friction))
	case footing && m.slip == 0:
		m.slow(speed, m.groundLoss(speed, m.floorFriction(speed))+m.waterLoss(speed))
	default:
		m.slow(speed, m.waterLoss(speed))
	}
}

// quake2Steer accelerates and applies gravity, and reports whether there is a move to make.
func (m *mover) quake2Steer(footing bool) bool {
	if m.swimming() {
		w := m.wishFor(m.alongLadder(m.swimKeys()).Add(m.waterFlow()), m.maxSpeed)
		w.speed = float32(w.speed / 2)
		m.accelerate(w, m.p.WaterAcceleration, 1)
		return true
	}
	limit := m.maxSpeed
	if m.Ducked {
		limit = modified(m.p.MaxSpeed, m.p.CrouchModifier)
	}
	wished := m.alongLadder(flat(m.keys.along(m.pitched(m.sinCos(m.cmd.Pitch/3)), m.right)))
	if m.WaterLevel > 0 {
		share := float32(1)
		if footing {
			share = 0.5
		}
		wished = advance(wished, share, flat(m.waterFlow()))
	}
	w := m.wishFor(wished, limit)
	switch {
	case m.OnLadder:
		m.steerOnLadder(w)
	case footing:
		m.Velocity.Z = 0
		m.dragFeet()
		m.accelerate(w, m.p.Acceleration, 1)
		return m.Velocity != Vec3{}
	default:
		// The two are one formula, but the original multiplies them in different orders.
		if m.p.MaxAirSpeed > 0 {
			m.airAccelerate(w, 1)
		} else if !m.strafe(w) {
			m.accelerate(w, m.p.AirAcceleration, 1)
			m.controlAir(w)
		}
		m.Velocity.Z -= m.fall()
	}
	return true
}
