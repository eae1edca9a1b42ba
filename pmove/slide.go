package pmove

// maxSweeps bounds a slide move. Time left after them is lost.
const maxSweeps = 4

// obstacles is what a slide move met. Only NetQuake asks.
type obstacles struct {
	floor, wall bool
	wallNormal  Vec3
}

// slideAlong is the loop of [mover.slide].
func (m *mover) slideAlong(time float32) (met obstacles) {
	engine := m.engine
	entry, reference := m.Velocity, m.Velocity
	var planes [maxSweeps]Vec3
	count, moved := 0, false
	var last Vec3
	for range maxSweeps {
		if m.Velocity == (Vec3{}) && !engine.clipsInTurn {
			break
		}
		hit := m.cast(m.Origin, advance(m.Origin, time, m.Velocity), &m.hull)
		if hit.AllSolid || engine.clipsExactly && hit.Fraction == 1 && !m.fits(hit.End, m.hull) {
			m.Velocity.Z = 0
			if !engine.clipsInTurn {
				m.Velocity = Vec3{}
			}
			met.wall = true
			return met
		}
		if hit.Fraction > 0 {
			m.Origin, count, moved = hit.End, 0, true
			if !engine.clipsEntry {
				reference = m.Velocity
			}
		}
		if hit.Fraction == 1 {
			break
		}
		time -= float32(time * hit.Fraction)
		m.touch(hit, time)
		if engine.groundByHits {
			m.netQuakeMeet(hit, &met)
		}
		if hit.Normal == last && m.shortMoves() {
			m.Origin = m.sweep(m.Origin, advance(m.Origin, engine.gap/4, last)).End
			continue
		}
		last, planes[count] = hit.Normal, hit.Normal
		count++

		if count == 1 && m.glances() {
			reference = m.clip(reference, hit.Normal, m.rebound(hit.Normal))
			m.Velocity = reference
			continue
		}
		cornered := !m.deflect(reference, planes[:count])
		if cornered || m.Velocity.Dot(entry) <= 0 {
			m.Velocity, met.wall = Vec3{}, met.wall || cornered
			break
		}
	}
	switch {
	case engine.glances && !moved:
		m.Velocity = Vec3{}
	case engine.timerKeepsVelocity && m.timer > 0:
		m.Velocity = entry
	}
	return met
}

// glances reports whether a lone plane only clips the velocity, with no stop for being turned back.
func (m *mover) glances() bool {
	return m.engine.glances && !m.OnLadder && (!m.Grounded || m.engine.rebounds && m.grip != 1)
}

// rebound is the clip factor of a glancing hit.
func (m *mover) rebound(normal Vec3) float32 {
	if m.engine.rebounds && !Walkable(normal) {
		return 1 + float32(m.p.Bounce*(1-m.grip))
	}
	return 1
}

// deflect sets a velocity that enters none of the planes. It reports false if they leave no way to go.
func (m *mover) deflect(reference Vec3, planes []Vec3) bool {
	v := m.Velocity
	for i, normal := range planes {
		if m.engine.clipsInTurn {
			v = m.clip(v, normal, 1.01)
		} else {
			v = m.clip(reference, normal, 1)
		}
		if !entersOthers(v, planes, i) {
			m.Velocity = v
			return true
		}
	}
	if len(planes) != 2 {
		return false
	}
	// Only Source normalises the crease. The others lose speed along one whose planes are not square.
	crease := planes[0].Cross(planes[1])
	switch {
	case m.engine.clipsExactly:
		crease = m.unit(crease)
	case m.engine.groundByHits:
		v = m.Velocity
	}
	m.Velocity = crease.Scale(crease.Dot(v))
	return true
}

func entersOthers(v Vec3, planes []Vec3, except int) bool {
	for i, normal := range planes {
		if i != except && v.Dot(normal) < 0 {
			return true
		}
	}
	return false
}

// clip removes factor times the part of v along a normal.
func (m *mover) clip(v, normal Vec3, factor float32) Vec3 {
	v = v.Sub(normal.Scale(v.Dot(normal) * factor))
	if !m.engine.clipsExactly {
		return Vec3{X: m.dropTiny(v.X), Y: m.dropTiny(v.Y), Z: m.dropTiny(v.Z)}
	}
	if into := v.Dot(normal); into < 0 {
		v = v.Sub(normal.Scale(into))
	}
	return v
}

func (m *mover) dropTiny(x float32) float32 {
	if abs(x) < 0.1 && (x == 0 || m.brisk()) {
		return 0
	}
	return x
}
