package pmove

import (
	"math"

	"succ/pmove/collide"
)

var source = traits{
	name: "Source", family: Source, fields: keyFields + crouchFields + "JumpBoost JumpTuck Multiplayer SpeedLimit RampJump SteadyLandings",
	stockSpeed: 190, stockHeight: 72, pitchLimit: 89.9, gap: 1.0 / 32, origin: originAtFeet,
	crouches: true, easesEye: true, reusesWetSamples: true, ownArithmetic: true, clipsExactly: true, glances: true,
	exit: exit{lift: 1.0 / 32, keepsVelocity: true}, safeFall: 526.5,
	steps: valveSteps{least: 90, leastLow: 60, running: 220, ladderVolume: 0.5, duckedVolume: 0.65, hardFall: 303, afterHardFall: 400},
	stock: func(p *Params) {
		p.MaxSpeed, p.SprintModifier, p.WalkModifier = 190, 320.0/190, 150.0/190
		p.Gravity, p.MaxVelocity, p.JumpSpeed, p.UpSpeed = 600, 3500, 160, 320
		p.StandHeight, p.CrouchHeight, p.StandEye, p.CrouchEye = 72, 36, 64, 28
		p.JumpBoost, p.JumpTuck = true, true
	},
}

const (
	sourceKeySpeed      = 450
	sourceMaxGroundRise = 140
)

func (m *mover) sourceTick() {
	gait := m.sourceGait()
	m.sourcePush()
	m.sourceKeys(gait)
	ms := float32(1000 * m.dt)
	runDown(&m.duckTimer, ms)
	runDown(&m.tuckTimer, ms)
	runDown(&m.eyeTimer, ms)

	placed := m.placed
	m.placed = false
	if m.sourceStuck() {
		return
	}
	m.OnLadder = m.OnLadder && !m.cmd.Noclip
	if m.OnLadder || m.cmd.Noclip || placed {
		m.sourceGroundTest()
	} else if m.Velocity.Z > 250 {
		m.sourceLeaveGround()
	}
	m.sourceDuck()
	m.startPath()
	if m.cmd.Noclip {
		m.sourceFly()
		return
	}
	if m.sourceGrabLadder(); m.OnLadder {
		m.climb(m.ladderNormal, m.p.LadderSpeed, m.Grounded)
		return
	}

	if m.measureWater(); !m.swimming() {
		m.startGravity()
	} else if m.WaterLevel == 3 {
		m.current = m.waterFlow()
	}
	switch {
	case m.waterJumping:
		m.continueWaterJump(ms)
	case m.swimming():
		m.sourceSwim(gait)
	default:
		m.sourceJump()
		m.sourceMove()
	}
}

// sourceGait chooses between walking, running and sprinting, and returns that gait's speed.
func (m *mover) sourceGait() float32 {
	if m.pressed(Sprint) && !m.walking && m.WaterLevel < 3 && (!m.Ducked || m.ducking) {
		m.sprinting = true
	}
	m.sprinting = m.sprinting && m.held(Sprint)
	m.walking = m.held(Walk) && !m.ducks() && !m.sprinting
	if m.Ducked && m.Grounded {
		m.sprinting = false
	}
	switch {
	case m.sprinting:
		return modified(m.p.MaxSpeed, m.p.SprintModifier)
	case m.walking:
		return modified(m.p.MaxSpeed, m.p.WalkModifier)
	}
	return m.p.MaxSpeed
}

func (m *mover) sourceKeys(gait float32) {
	m.maxSpeed = gait
	if m.p.SpeedLimit > 0 {
		m.maxSpeed = min(gait, m.p.SpeedLimit)
	}
	speed := float32(sourceKeySpeed)
	if !m.p.FixedKeySpeeds {
		speed = max(speed, m.maxSpeed)
	}
	m.keys = keys{float32(speed * m.cmd.Forward), float32(speed * m.cmd.Side), float32(m.p.UpSpeed * m.valveUpAxis())}
	if !m.cmd.Noclip {
		m.keys = m.keys.limit(m.maxSpeed)
	}
}

func (m *mover) sourcePush() {
	push := m.push()
	m.updateBase(push)
	if push.Z > 0 && m.Grounded {
		m.leaveGround()
		if lifted := raised(m.Origin, 1); m.fits(lifted, m.hull) {
			m.Origin = lifted
		}
		m.placed = true
	}
}

// sourceStuck runs the stuck test when it is due, and reports whether the player loses the tick.
func (m *mover) sourceStuck() bool {
	interval := 0.2
	if m.p.Multiplayer {
		interval = 1
	}
	period := uint32(min(max(interval/m.cmd.Dt+1e-6, 1), math.MaxUint16))
	m.stuckClock = uint16((uint32(m.stuckClock) + 1) % period)
	runDown(&m.stuckWait, m.dt)
	if m.cmd.Noclip || m.stuckTries == 0 && uint32(m.stuckClock)+1 != period {
		return false
	}
	if m.fits(m.Origin, m.hull) {
		m.stuckTries = 0
		return false
	}
	if m.stuckWait > 0 {
		return true
	}
	next := int(m.stuckTries) % len(sourceOffsets)
	m.stuckTries, m.stuckWait = uint8(next+1), 0.05+1e-6
	if m.nudge(sourceOffsets[next : next+1]) {
		m.stuckTries = 0
	}
	return m.stuckTries != 0
}

func (m *mover) sourceLeaveGround() {
	if m.Grounded {
		m.base.Z = 0
	}
	m.leaveGround()
}

func (m *mover) sourceGroundTest() {
	m.grip = 1
	m.measureWater()
	if m.Velocity.Z > sourceMaxGroundRise || m.Velocity.Z > 0 && m.OnLadder {
		m.sourceLeaveGround()
		return
	}
	floor := m.castDown(valveGroundReach)
	if floor.Fraction < 1 && !Walkable(floor.Normal) {
		quarter := m.floorUnderQuarter()
		floor = &quarter
	}
	if !Walkable(floor.Normal) || m.launched {
		if m.sourceLeaveGround(); m.Velocity.Z > 0 && !m.cmd.Noclip {
			m.grip = 0.25
		}
		return
	}
	if !m.Grounded {
		m.base.Z = 0
	}
	m.standOn(floor)
	m.endWaterJump()
	m.Velocity.Z, m.grip = 0, min(1, float32(1.25*(1-m.slip)))
}

// floorUnderQuarter looks for a floor under each quarter of the hull, for when a steep face is hit first.
func (m *mover) floorUnderQuarter() (floor collide.Hit) {
	for _, side := range [...]Vec3{{X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}} {
		corner := side.Scale(m.hull.Max.X)
		quarter := collide.Box{
			Min: Vec3{X: min(corner.X, 0), Y: min(corner.Y, 0), Z: m.hull.Min.Z},
			Max: Vec3{X: max(corner.X, 0), Y: max(corner.Y, 0), Z: m.hull.Max.Z},
		}
		if floor = m.sweepBox(m.Origin, raised(m.Origin, -valveGroundReach), quarter); Walkable(floor.Normal) {
			break
		}
	}
	return floor
}

func (m *mover) sourceJump() {
	if !m.pressed(Jump) || !m.Grounded || m.eyeTimer > 0 || m.Ducked && m.ducking {
		return
	}
	rise := m.rampRise()
	m.sourceLeaveGround()
	if m.Ducked || m.ducking {
		m.Velocity.Z = 0
	}
	m.takeOff(m.Velocity.Z + rise + m.p.JumpSpeed)
	if m.p.JumpBoost {
		m.boost()
	}
	m.finishGravity()
	if m.p.JumpTuck {
		m.tuckTimer, m.jumped = tuckTime, true
	}
}

// boost pushes along the view at take-off. Above its limit it pushes against the view, whichever way the player is
// going, so hopping backward gains speed.
func (m *mover) boost() {
	share := float32(0.5)
	if m.sprinting || m.Ducked {
		share = 0.1
	}
	push := abs(m.keys.forward * share)
	if total, limit := push+flat(m.Velocity).Length(), m.maxSpeed+float32(m.maxSpeed*share); total > limit {
		push -= total - limit
	}
	if m.keys.forward < 0 {
		push = -push
	}
	m.Velocity = advance(m.Velocity, push, m.heading())
}

func (m *mover) sourceMove() {
	m.valveFriction()
	if m.Grounded {
		forward := m.forward
		if forward.Z != 0 {
			forward = m.heading()
		}
		moved := m.valveWalk(m.wishFor(m.keys.along(forward, m.right), m.maxSpeed))
		if m.removeBase(); moved {
			m.stayOnGround()
		}
	} else {
		m.valveAirMove(sourceMaxGroundRise)
		m.removeBase()
	}
	m.sourceGroundTest()
	m.finishMove()
}

// stayOnGround holds a walking player to stairs and slopes that go down.
func (m *mover) stayOnGround() {
	above := m.castDown(-valveGroundReach).End
	floor := m.cast(above, raised(m.Origin, -m.p.StepHeight), &m.hull)
	if floor.Fraction > 0 && !floor.StartSolid && Walkable(floor.Normal) && abs(m.Origin.Z-floor.End.Z) > 1.0/64 {
		m.snapTo(floor)
	}
}

func (m *mover) sourceFly() {
	const factor, acceleration, stockLimit = 5, 5, 320
	limit := m.p.SpeedLimit
	if limit == 0 {
		limit = max(stockLimit, m.maxSpeed)
	}
	limit *= factor
	if m.held(Sprint) {
		m.keys = m.keys.scale(factor / 2.0)
	} else {
		m.keys = m.keys.scale(factor)
	}
	m.accelerate(m.wishFor(m.flightKeys(), limit), acceleration, m.grip)
	if speed := m.Velocity.Length(); m.creeps(speed) {
		m.Velocity = Vec3{}
	} else {
		m.slow(speed, float32(max(speed, limit/4)*(m.p.Friction*m.grip)*m.dt))
		m.drift()
	}
}
