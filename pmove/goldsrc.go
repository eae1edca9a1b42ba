package pmove

import "succ/pmove/collide"

var goldSrc = traits{
	name: "GoldSrc", family: GoldSrc, fields: keyFields + crouchFields + "BhopCap LongJump Bounce SurfaceFriction RampJump SteadyLandings",
	stockSpeed: 320, stockHeight: 72, pitchLimit: 89.9, gap: 1.0 / 32, origin: originAtCentre,
	crouches: true, easesEye: true, openLadders: true, hullsOnly: true, glances: true, rebounds: true, cropAbove: 1.7, cropTo: 0.65,
	exit: exit{lift: 1}, safeFall: 580, steps: valveSteps{running: 210, ladderVolume: 0.35, duckedVolume: 0.35, hardFall: 350},
	falseStops: falseStops{level: driftSpeed, lowest: -250, highest: 0},
	stock: func(p *Params) {
		p.EdgeFriction, p.MaxVelocity, p.JumpSpeed, p.UpSpeed = 2, 2000, jumpSpeed(800, 45), 320
		p.WalkModifier, p.CrouchModifier, p.BhopCap = 0.3, 0.333, true
		p.StandHeight, p.CrouchHeight, p.StandEye, p.CrouchEye = 72, 36, 64, 30
	},
}

func (m *mover) goldSrcTick() {
	ms, swam := float32(m.cmd.Dt*1000), m.swimming()
	m.goldSrcPush()
	m.grip = m.goldSrcGrip(m.p)
	m.goldSrcKeys()
	runDown(&m.duckTimer, ms)
	m.OnLadder = false
	if !m.cmd.Noclip && !m.goldSrcUnstick() {
		return
	}
	m.goldSrcGroundTest()
	ladder, atLadder := m.goldSrcDuckAtLadder()
	m.startPath()
	m.current = m.carryingCurrent()

	switch {
	case m.cmd.Noclip:
		m.events.Wish = m.flightKeys()
		m.Origin, m.Velocity = advance(m.Origin, m.dt, m.events.Wish), Vec3{}
		return
	case atLadder && m.held(Jump):
		m.Velocity = ladder.Scale(ladderJumpSpeed)
	case atLadder:
		speed := min(m.p.LadderSpeed, m.maxSpeed)
		if m.Ducked {
			speed = m.goldSrcDucked(speed)
		}
		m.OnLadder = true
		m.climb(ladder, speed, false)
		return
	}

	switch {
	case m.waterJumping:
		m.continueWaterJump(ms)
	case m.swimming():
		if swam {
			// Water friction acts on the current too. That is given back between ticks, or the drift would die away.
			m.Velocity = advance(m.Velocity, min(m.swimLoss(1), 1), m.current)
		}
		m.goldSrcSwim(ms)
	default:
		m.startGravity()
		if m.Grounded && m.pressed(Jump) && !atLadder {
			m.goldSrcJump()
		}
		m.goldSrcMove()
	}
}

// goldSrcPush also throws a grounded player up. The original takes the upward part as an acceleration, and the floor
// undoes that on every tick.
func (m *mover) goldSrcPush() {
	push := m.push()
	if m.updateBase(push); push.Z > 0 && m.Grounded && !m.swimming() && !m.p.LiteralNumbers {
		m.Velocity.Z = push.Z
		m.lift()
	}
}

func (s *State) goldSrcGrip(p *Params) float32 { return float32(p.SurfaceFriction * (1 - s.slip)) }

func (m *mover) goldSrcKeys() {
	if m.chooseGait(); m.engine.limitsKeysFirst {
		m.counterStrikeKeys()
		return
	}
	walk, scale := m.walkFactor(), m.keyScale()
	m.keys = keys{
		forward: float32(trunc(400*m.cmd.Forward*walk) * scale),
		side:    float32(trunc(400*m.cmd.Side*walk) * scale),
		up:      trunc(m.p.UpSpeed * m.valveUpAxis() * walk),
	}.limit(m.maxSpeed)
}

func (m *mover) goldSrcUnstick() bool {
	if m.fits(m.Origin, m.hull) || m.nudge(goldSrcOffsets) {
		return true
	}
	if m.engine.staysStuck {
		return false
	}
	m.goldSrcDuck()
	return m.fits(m.Origin, m.hull) || m.nudge(goldSrcOffsets)
}

func (m *mover) goldSrcGroundTest() {
	m.measureWater()
	m.leaveGround()
	if m.Velocity.Z > maxGroundRise || m.launched {
		return
	}
	if floor := m.castDown(valveGroundReach); Walkable(floor.Normal) {
		m.standOn(floor)
		m.endWaterJump()
		if !m.swimming() {
			m.snapTo(floor)
		}
	}
}

// goldSrcDuckAtLadder runs the duck step. It returns the ladder that the hull overlapped before that, with its
// normal as seen from where the origin is after.
func (m *mover) goldSrcDuckAtLadder() (normal Vec3, found bool) {
	origin, hull := m.Origin, m.hull
	normal, found = m.world.Ladder(origin, hull)
	m.goldSrcDuck()
	if found && m.Origin != origin {
		back := origin.Sub(m.Origin)
		if moved, ok := m.world.Ladder(m.Origin, collide.Box{Min: hull.Min.Add(back), Max: hull.Max.Add(back)}); ok {
			normal = moved
		}
	}
	return normal, found
}

func (m *mover) goldSrcJump() {
	if threshold, speed := m.engine.cropAbove*m.maxSpeed, m.Velocity.Length(); m.p.BhopCap && threshold > 0 && speed > threshold {
		m.Velocity = m.Velocity.Scale(float32(float64(threshold/speed) * m.engine.cropTo))
	}
	if m.p.LongJump && (m.Ducked || m.ducking) && m.held(Duck) && m.duckTimer > 0 && m.Velocity.Length() > 50*m.keyScale() {
		ahead := m.forward.Scale(350 * m.keyScale())
		m.Velocity.X, m.Velocity.Y = float32(float64(ahead.X)*1.6), float32(float64(ahead.Y)*1.6)
		m.takeOff(m.inProportion(jumpSpeed(800, 56), m.p.JumpSpeed, m.stock().JumpSpeed))
	} else {
		m.takeOff(m.rampRise() + m.p.JumpSpeed)
	}
	m.finishGravity()
}

func (m *mover) goldSrcMove() {
	m.valveFriction()
	if m.Grounded {
		m.valveWalk(m.levelWish())
	} else {
		m.valveAirMove(maxGroundRise)
	}
	m.goldSrcGroundTest()
	m.removeBase()
	m.finishMove()
}

func (m *mover) goldSrcSwim(ms float32) {
	if m.mayWaterJump() {
		if normal, _, clearAbove := m.probeBank(m.heading()); clearAbove && abs(normal.Z) < 0.1 {
			m.waterPush = normal.Scale(-waterJumpPush)
			m.startWaterJump(225, valveWaterJump)
		}
	}
	if m.swimUp(ms) {
		m.leaveGround()
	}
	w := m.swimWish(m.swimKeys(), 0.8)
	m.addBase()
	speed := m.Velocity.Length()
	if speed = m.slow(speed, m.swimLoss(speed)); w.speed >= 0.1 {
		m.stroke(w, speed)
		m.swimOver()
	}
	m.removeBase()
	m.goldSrcGroundTest()
}
