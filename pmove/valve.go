package pmove

import "succ/pmove/collide"

// What GoldSrc and Source share.

const (
	valveGroundReach = 2
	ladderJumpSpeed  = 270
	duckTimerStart   = 1000 // ms
	valveWaterJump   = 2000 // ms
)

// valveUpAxis is 1 to rise and −1 to sink. The jump key swims up by a rule of its own.
func (m *mover) valveUpAxis() float32 {
	switch {
	case m.cmd.Noclip:
		return m.upAxis()
	case m.held(Duck) && m.swimming():
		return -1
	}
	return 0
}

// startGravity applies the first half of the tick's gravity. An upward base velocity acts as an acceleration.
func (m *mover) startGravity() {
	half := float64(float64(m.p.Gravity) * 0.5 * float64(m.dt))
	if m.engine.regroups {
		half = float64(float32(half))
	}
	m.Velocity.Z = float32(float64(m.Velocity.Z) - half)
	m.Velocity.Z += float32(m.base.Z * m.dt)
	m.base.Z = 0
	m.limitVelocity()
}

func (m *mover) finishGravity() {
	m.Velocity.Z -= float32(m.p.Gravity * m.dt / 2)
	m.limitVelocity()
}

// valveFriction holds a grounded player to the floor and applies friction.
func (m *mover) valveFriction() {
	if m.Grounded {
		m.Velocity.Z = 0
		if speed := m.Velocity.Length(); speed >= 0.1 {
			m.slow(speed, m.groundLoss(speed, m.floorFriction(speed)*m.grip))
		}
	}
	m.limitVelocity()
}

// valveWalk accelerates and moves on the ground, and reports whether the player was fast enough to move. It leaves
// the base velocity added.
func (m *mover) valveWalk(w wish) bool {
	m.dragFeet()
	m.accelerate(w, m.p.Acceleration, m.grip)
	if m.addBase(); m.creeps(m.Velocity.Length()) {
		m.Velocity = Vec3{}
		return false
	}
	m.walk()
	return true
}

// valveAirMove accelerates and moves in the air, and leaves the base velocity added. A player who rises faster than
// mostRise finds no ground.
func (m *mover) valveAirMove(mostRise float32) {
	m.airAccelerate(m.levelWish(), m.grip)
	m.addBase()
	start := m.Origin
	m.slide(m.dt)
	m.steadyLanding(start, mostRise)
}

// finishMove follows the closing ground test of a move on land or in the air.
func (m *mover) finishMove() {
	m.limitVelocity()
	if !m.swimming() {
		m.finishGravity()
	}
	if m.Grounded {
		m.Velocity.Z = 0
	}
}

// swimUp reads the jump key in water. On the tick that a water jump starts, it only takes some time off that.
// It reports whether the player leaves the ground.
func (m *mover) swimUp(time float32) (leaves bool) {
	switch {
	case !m.held(Jump):
	case m.waterJumping:
		m.countDown(time)
	default:
		m.Velocity.Z = m.swimUpSpeed()
		return true
	}
	return false
}

// stroke is the swimmer's acceleration. The room is measured against the whole speed, so strafing gains nothing.
func (m *mover) stroke(w wish, speed float32) {
	push := m.p.WaterAcceleration * w.speed * m.dt * m.grip
	if m.engine.regroups {
		push = m.p.WaterAcceleration * m.grip * m.dt * w.speed
	}
	m.gain(w, w.speed-speed, push)
}

func (m *mover) swimLoss(speed float32) float32 {
	if m.engine.regroups {
		return float32(m.p.WaterFriction * m.grip * m.dt * speed)
	}
	return float32(m.dt * speed * m.p.WaterFriction * m.grip)
}

// mayWaterJump reports whether the water and the velocity allow a water jump.
func (m *mover) mayWaterJump() bool {
	return m.WaterLevel == 2 && m.Velocity.Z >= -waterJumpMaxFall && m.Velocity.Dot(m.heading()) >= 0
}

func (m *mover) continueWaterJump(ms float32) {
	if m.countDown(ms); m.WaterLevel == 0 {
		m.endTimer()
	}
	m.Velocity.X, m.Velocity.Y = m.waterPush.X, m.waterPush.Y
	m.slide(m.dt)
	m.measureWater()
}

// climb moves on a ladder. What the keys push into the ladder becomes movement up it. A player who has footing, or
// whose feet are just above a solid, may walk away from it.
func (m *mover) climb(normal Vec3, speed float32, footing bool) {
	wished := keys{forward: speed * sign(m.cmd.Forward), side: speed * sign(m.cmd.Side)}.along(m.forward, m.right)
	away := wished.Dot(normal)
	up := normal.Cross(m.unit(Vec3{Z: 1}.Cross(normal)))
	m.Velocity = advance(wished.Sub(normal.Scale(away)), -away, up)
	if away > 0 && (footing || m.pointIn(raised(m.Origin, m.hull.Min.Z-1), collide.Solid)) {
		m.Velocity = advance(m.Velocity, m.p.LadderSpeed, normal)
	}
	if min(m.p.LadderSpeed, m.p.MaxSpeed) < min(m.stock().LadderSpeed, m.stock().MaxSpeed) && !m.p.LiteralNumbers {
		m.lift() // or the ground test would hold a slow climber to the floor
	}
	m.events.Wish = m.Velocity
	m.measureWater()
	m.slideWithBase()
}

// easeEye puts the eye part of the way from standing to the given height above the origin.
func (m *mover) easeEye(ducked, progress float32) {
	squared := float32(progress * progress)
	eased := float32(3*squared) - float32(2*squared*progress)
	m.eye = float32(ducked*eased) + float32(m.p.eye(false)*(1-eased))
}

// finishDuck ends a change of hull.
func (m *mover) finishDuck(ducked bool) {
	m.setDucked(ducked)
	m.ducking, m.eye = false, m.p.eye(ducked)
}

func runDown(timer *float32, by float32) {
	if *timer > 0 {
		*timer = max(*timer-by, 0)
	}
}
