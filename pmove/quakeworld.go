package pmove

import "math"

var quakeWorld = traits{
	name: "QuakeWorld", family: QuakeWorld, fields: keyFields + "LostJump",
	stockSpeed: 320, stockHeight: 56, pitchLimit: 89.9, gap: 1.0 / 32, hullsOnly: true, clipsEntry: true, timerKeepsVelocity: true,
	fallsFirst: true, safeFall: 650, exit: exit{lift: 3, speed: 300, time: 0.7},
	falseStops: falseStops{level: driftSpeed, lowest: -200, highest: driftSpeed},
	stock:      func(p *Params) { p.EdgeFriction, p.LostJump = 2, true },
}

// maxGroundRise is the upward speed above which QuakeWorld, Quake 2 and GoldSrc find no ground: the ramp slide.
const maxGroundRise = 180

// quake1Keys sets the keys of NetQuake and QuakeWorld, with the engine's rounding, and runs their borrowed crouch.
func (m *mover) quake1Keys(inFours bool) {
	m.chooseGait()
	k, scale := keys{trunc(m.cmd.Forward * (400 * m.walkFactor())), trunc(m.cmd.Side * 350), trunc(m.upAxis() * m.p.UpSpeed)}, m.keyScale()
	if inFours {
		k = keys{downToFours(k.forward), downToFours(k.side), downToFours(k.up)}
	}
	m.keys = keys{float32(k.forward * scale), float32(k.side * scale), k.up}
	if m.p.shrinks() && !m.cmd.Noclip {
		if m.duckAtOnce(m.upAxis() < 0 && m.Grounded); m.Ducked && !m.swimming() {
			m.maxSpeed = modified(m.p.MaxSpeed, m.p.CrouchModifier)
		}
	}
}

// endJoltInTime runs the timer that a teleporter starts in NetQuake and QuakeWorld.
func (m *mover) endJoltInTime() {
	if m.jolted {
		m.countDown(m.dt)
	}
}

// downToFours rounds a whole key as QuakeWorld's command does.
func downToFours(key float32) float32 { return float32(4 * math.Floor(float64(key)/4)) }

// quakeWorldCommand runs a command as ticks of at most 50 ms.
func (m *mover) quakeWorldCommand() {
	m.quake1Keys(true)
	if m.p.FixedKeySpeeds {
		m.keys.up = clamp(m.keys.up, 508)
	}
	const slack = 1e-6
	ms, ticks := float64(m.cmd.Dt*1000), 1
	// A command that the original could carry is halved as it would be there, in whole milliseconds.
	whole := math.Abs(ms-math.RoundToEven(ms)) < slack
	for ms > 50+slack {
		if ms, ticks = float64(ms/2), ticks*2; whole {
			ms = math.Floor(ms + slack)
		}
		m.dt = float32(ms * 0.001)
	}
	for left := ticks - 1; left >= 0; left-- {
		m.laterTicks = float32(float32(left) * m.dt)
		m.quakeWorldTick()
	}
}

func (m *mover) quakeWorldTick() {
	if m.cmd.Noclip {
		m.spectate(500 * m.keyScale())
		return
	}
	m.noteFall()
	m.endJoltInTime()
	m.nudge(quakeWorldOffsets)
	m.ride()
	m.quakeWorldGroundTest()
	if m.WaterLevel == 2 && !m.waterJumping && m.Velocity.Z >= -waterJumpMaxFall && m.facesBank(8, 8, 24) {
		m.Velocity = m.heading().Scale(waterJumpPush)
		m.startWaterJump(310, 2)
		m.jumpLatched = true
	}
	if m.Velocity.Z < 0 {
		m.endWaterJump()
	}
	if m.borrowLadder() {
		m.stepMove()
	} else {
		if m.quakeWorldJump(); !m.waterJumping {
			m.quakeWorldFriction()
		}
		m.quakeWorldMove()
	}
	m.quakeWorldGroundTest()
}

func (m *mover) quakeWorldGroundTest() {
	m.leaveGround()
	if m.Velocity.Z <= maxGroundRise && !m.launched {
		if floor := m.castDown(1); Walkable(floor.Normal) {
			m.standOn(floor)
			m.snapTo(floor)
			m.endWaterJump()
		}
	}
	m.measureWater()
}

func (m *mover) quakeWorldJump() {
	switch {
	case !m.held(Jump):
		m.jumpLatched = false
	case m.waterJumping:
		m.countDown(m.dt)
	case m.swimming():
		m.Velocity.Z = m.swimUpSpeed()
		m.leaveGround()
	case m.Grounded && !m.jumpLatched:
		if !m.p.LostJump || !m.stockFall() {
			m.Velocity.Z = max(m.Velocity.Z, 0)
		}
		m.takeOff(m.Velocity.Z + m.p.JumpSpeed)
	}
}

func (m *mover) quakeWorldFriction() {
	switch speed := m.Velocity.Length(); {
	case m.stopCreeping(speed):
	case m.swimming():
		m.slow(speed, m.waterLoss(speed))
	case m.Grounded:
		m.slow(speed, m.groundLoss(speed, m.floorFriction(speed)))
	}
}

func (m *mover) quakeWorldMove() {
	steers := !m.waterJumping
	switch {
	case m.swimming():
		if steers {
			w := m.wishFor(m.swimKeys(), m.maxSpeed)
			w.speed = float32(float64(w.speed) * 0.7)
			m.accelerate(w, m.p.WaterAcceleration, 1)
		}
		m.limitVelocity()
		m.swimOver()
	case m.Grounded:
		m.Velocity.Z = 0
		if m.dragFeet(); steers {
			m.accelerate(m.levelWish(), m.p.Acceleration, 1)
		}
		if m.limitVelocity(); m.Velocity != (Vec3{}) {
			m.walk()
		}
	default:
		if steers {
			m.airAccelerate(m.levelWish(), 1)
		}
		m.Velocity.Z -= float32(m.p.Gravity * m.dt)
		m.limitVelocity()
		m.slide(m.dt)
	}
}
