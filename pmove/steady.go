package pmove

// steadyLanding follows an air move of GoldSrc or Source that began at start. A fall that strikes a floor is clipped
// by it, and one that ends just above is not, so the originals keep a speed that depends on where the tick falls.
// This puts the player on the floor either way, with the better of the two speeds. A player whom the clip would send up
// faster than mostRise slides on instead.
func (m *mover) steadyLanding(start Vec3, mostRise float32) {
	if !m.p.SteadyLandings || m.launched {
		return
	}
	var floor Contact
	contacts := m.events.Contacts()
	struck := len(contacts) > 0 && Walkable(contacts[len(contacts)-1].Normal)
	if struck {
		floor = contacts[len(contacts)-1]
	} else {
		hit := m.castDown(valveGroundReach)
		if !Walkable(hit.Normal) || m.Velocity.Z > mostRise || m.Velocity.Dot(hit.Normal) >= 0 {
			return
		}
		m.Origin, floor = hit.End, Contact{Origin: hit.End, Normal: hit.Normal, Velocity: m.Velocity}
	}

	// The velocity at which the unbroken arc meets the floor's plane.
	normal, level := floor.Normal, flat(floor.Velocity)
	closing := raised(floor.Velocity, float32(m.p.Gravity*m.dt/2)).Dot(normal)
	into := sqrt(float32(closing*closing) + float32(2*m.p.Gravity*normal.Z*max(start.Sub(floor.Origin).Dot(normal), 0)))
	clipped := advance(raised(level, (-into-level.Dot(normal))/normal.Z), into, normal)

	switch {
	case clipped.Z <= mostRise && flat(clipped).Length() > level.Length():
		m.Velocity = raised(flat(clipped), min(clipped.Z, 0))
	case clipped.Z <= mostRise:
		m.Velocity = level
	case !struck:
		m.Velocity = clipped
	}
}
