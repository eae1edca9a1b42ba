package pmove

// isWall reports whether a surface is neither a floor nor a ceiling.
func isWall(normal Vec3) bool {
	return !Walkable(normal) && !Walkable(normal.Scale(-1)) && normal != Vec3{}
}

// findWall fills in Events.Wall. A player who is held against a wall does not hit it on every tick, since clipping
// and rounding leave a little room. So once one has been hit, a short sweep looks for it until it is gone.
func (m *mover) findWall() {
	const reach = 0.25
	for i := m.events.count - 1; i >= 0; i-- {
		if contact := &m.events.contacts[i]; isWall(contact.Normal) {
			m.events.Wall, m.nearWall = *contact, true
			return
		}
	}
	if m.nearWall = m.nearWall && !m.cmd.Noclip; !m.nearWall || flat(m.events.Wish) == (Vec3{}) {
		return
	}
	// Along the wish and then along each axis, so that a wall that is only grazed is found too.
	m.nearWall = false
	for _, way := range [...]Vec3{m.unit(flat(m.events.Wish)), {X: sign(m.events.Wish.X)}, {Y: sign(m.events.Wish.Y)}} {
		hit := m.cast(m.Origin, advance(m.Origin, reach, way), &m.hull)
		if !isWall(hit.Normal) {
			continue
		}
		if m.nearWall = true; flat(m.events.Wish).Dot(hit.Normal) < -1e-3*m.maxSpeed {
			m.events.Wall = Contact{hit.Surface.ID, m.Origin, hit.Normal, m.Velocity}
			return
		}
	}
}
