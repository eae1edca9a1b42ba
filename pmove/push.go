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

// ride applies conveyors and pushes in the Quakes, which have no base velocity. A conveyor carries the player along,
// and a push sets the velocity as a jump pad does.
func (m *mover) ride() {
	if m.belt != (Vec3{}) && !m.cmd.Noclip {
		own := m.Velocity
		m.Velocity = m.belt
		m.walk()
		m.Velocity = own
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

func (m *mover) addBase()    { m.Velocity = m.Velocity.Add(m.base) }
func (m *mover) removeBase() { m.Velocity = m.Velocity.Sub(m.base) }

// slideWithBase is a slide move that the base velocity takes part in.
func (m *mover) slideWithBase() {
	m.addBase()
	m.slide(m.dt)
	m.removeBase()
}
