package pmove

import "succ/pmove/collide"

// sourceGrabLadder decides whether the player is on a ladder, and jumps off one.
func (m *mover) sourceGrabLadder() {
	const reach = 2
	toward := m.ladderNormal.Scale(-1)
	wasOn := m.OnLadder
	m.OnLadder, m.ladderNormal = false, Vec3{}
	if !wasOn && m.keys.forward == 0 && m.keys.side == 0 || !m.ladderWithin(reach) {
		return
	}
	if !wasOn {
		toward = m.unit(m.keys.along(m.forward, m.right))
	}
	switch hit := m.sweep(m.Origin, advance(m.Origin, reach, toward)); {
	case hit.Fraction == 1 || hit.Surface.Kind&collide.Ladder == 0:
	case m.held(Jump):
		m.Velocity = hit.Normal.Scale(ladderJumpSpeed)
	default:
		m.OnLadder, m.ladderNormal = true, hit.Normal
	}
}

func (m *mover) sourceSwim(gait float32) {
	if m.mayWaterJump() {
		m.sourceWaterJump()
	}
	if m.swimUp(m.dt) {
		m.sourceLeaveGround()
	}

	wished := m.keys.along(m.forward, m.right)
	switch {
	case m.held(Jump):
		wished.Z += gait
	case m.keys == keys{}:
		wished.Z -= m.sinkSpeed()
	default:
		wished.Z += m.keys.up + min(max(2*float32(m.keys.forward*m.forward.Z), 0), gait)
	}
	speed := m.Velocity.Length()
	left := speed - m.swimLoss(speed)
	if left < 0.1 && m.creeps(left) {
		left = 0
	}
	m.rescale(speed, left)
	if w := m.swimWish(wished, 0.8); w.speed >= 0.1 {
		m.stroke(w, left)
	}

	m.addBase()
	switch {
	case m.sweep(m.Origin, advance(m.Origin, m.dt, m.Velocity)).Fraction == 1:
		m.swimOver()
	case m.Grounded:
		m.stepMove()
	default:
		m.slide(m.dt)
	}
	m.removeBase()
	m.sourceGroundTest()
}

// sourceWaterJump starts a water jump if the hull meets a wall ahead that has room and a floor on top.
func (m *mover) sourceWaterJump() {
	const reach, depth = 24, 1024
	ahead := m.heading().Scale(reach)
	waist := raised(m.Origin, float32(m.hull.Max.Z/2))
	wall := m.sweep(waist, waist.Add(ahead))
	if wall.Fraction == 1 {
		return
	}
	head := raised(raised(m.Origin, m.eye), m.p.tall(8))
	over := head.Add(ahead)
	if m.sweep(head, over).Fraction == 1 && Walkable(m.sweep(over, raised(over, -depth)).Normal) {
		m.waterPush = wall.Normal.Scale(-waterJumpPush)
		m.startWaterJump(256, valveWaterJump)
	}
}
