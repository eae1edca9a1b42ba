package pmove

import "succ/pmove/collide"

// push is the velocity of the push volume that the player is in, if any.
func (m *mover) push() Vec3 {
	if m.cmd.Noclip {
		return Vec3{}
	}
	if volume := m.world.Find(m.Origin, &m.hull, collide.Push); volume != nil {
		return tame(volume.Velocity)
	}
	return Vec3{}
}

// waterFlow is the velocity of the water at the feet.
func (m *mover) waterFlow() Vec3 {
	if m.WaterLevel > 0 {
		if water := m.world.Find(raised(m.Origin, m.hull.Min.Z+1), &collide.Box{}, collide.Water); water != nil {
			return tame(water.Velocity)
		}
	}
	return Vec3{}
}

// carryingCurrent is GoldSrc's current: a third of the water's velocity for each level of it.
func (m *mover) carryingCurrent() Vec3 { return m.waterFlow().Scale(float32(m.WaterLevel) / 3) }

// ride applies conveyors and pushes in the Quakes, which have no base velocity. A conveyor carries the player along,
// and a push sets the velocity as a jump pad does. Those with no currents of their own borrow GoldSrc's.
func (m *mover) ride() {
	if m.belt != (Vec3{}) && !m.cmd.Noclip {
		own := m.Velocity
		m.Velocity = m.belt
		m.walk()
		m.Velocity = own
	}
	if m.WaterLevel > 0 && m.engine.family != Quake2 {
		if own, current := m.Velocity, m.carryingCurrent(); current != (Vec3{}) {
			m.Velocity = current
			m.slide(m.dt)
			m.Velocity = own
		}
	}
	if push := m.push(); push != (Vec3{}) {
		m.Velocity = Vec3{}
		m.AddImpulse(push)
	}
}

// updateBase applies conveyors and pushes in GoldSrc and Source. Either is base velocity, which moves the player
// without being part of the velocity until the player leaves it.
func (m *mover) updateBase(push Vec3) {
	if !m.cmd.Noclip {
		push = clampVec(push.Add(m.belt), VelocityLimit)
	}
	if push == (Vec3{}) && m.base != (Vec3{}) {
		m.Velocity = advance(m.Velocity, 1+float32(m.dt/2), m.base)
	}
	m.base = push
}

func (m *mover) addBase()    { m.Velocity = m.Velocity.Add(m.base).Add(m.current) }
func (m *mover) removeBase() { m.Velocity = m.Velocity.Sub(m.base).Sub(m.current) }

// slideWithBase is a slide move that the base velocity takes part in.
func (m *mover) slideWithBase() {
	m.addBase()
	m.slide(m.dt)
	m.removeBase()
}
