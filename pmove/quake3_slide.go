package pmove

import "slices"

// quake3Clip removes a little more than the part of v that goes into a plane, or a little less than the part leaving it.
func quake3Clip(v, normal Vec3) Vec3 {
	const overclip = 1.001
	along := v.Dot(normal)
	if along < 0 {
		along *= overclip
	} else {
		along /= overclip
	}
	return v.Sub(normal.Scale(along))
}

// quake3Slide moves for a tick, sliding along what it hits, and reports whether anything was in the way. With
// gravity it travels at the tick's mean velocity, and clips the final velocity alongside.
func (m *mover) quake3Slide(gravity bool) (blocked bool) {
	m.limitVelocity()
	final := m.Velocity
	var room [5]Vec3
	planes := room[:0]
	if gravity {
		final.Z -= m.fall()
		m.Velocity.Z = float32((m.Velocity.Z + final.Z) / 2)
	}
	if m.hasGroundPlane {
		planes = append(planes, m.groundPlane)
		if gravity {
			m.Velocity = quake3Clip(m.Velocity, m.groundPlane)
		}
	}
	planes = append(planes, m.unit(m.Velocity)) // never turn back
	unclipped, time := final, m.dt
	var nudgedOff Vec3

	for range maxSweeps {
		hit := m.cast(m.Origin, advance(m.Origin, time, m.Velocity), &m.hull)
		if hit.AllSolid {
			m.Velocity.Z = 0
			return true
		}
		if m.Origin = hit.End; hit.Fraction == 1 {
			break
		}
		blocked = true
		time -= float32(time * hit.Fraction)
		m.touch(hit, time)
		if len(planes) == len(room) {
			m.Velocity = Vec3{}
			return true
		}
		// The original takes a plane within 8° of a known one for the same, and so never gets past a slight bend.
		stalled := !hit.Brush && hit.Fraction == 0 && hit.Normal == nudgedOff && !slices.Contains(planes, hit.Normal)
		if !stalled && slices.ContainsFunc(planes, func(known Vec3) bool { return float64(hit.Normal.Dot(known)) > 0.99 }) {
			m.Velocity, nudgedOff = m.Velocity.Add(hit.Normal), hit.Normal
			continue
		}
		planes = append(planes, hit.Normal)
		if !m.quake3Deflect(planes, &final) {
			m.Velocity = Vec3{}
			return true
		}
	}
	if m.timer > 0 {
		m.Velocity = unclipped
	} else if gravity {
		m.Velocity = final
	}
	return blocked
}

func quake3Enters(v, normal Vec3) bool { return v.Dot(normal) < 0.1 }

// quake3Deflect clips the velocity, and final with it, so that it enters no plane. It reports false if the planes
// leave no way to go.
func (m *mover) quake3Deflect(planes []Vec3, final *Vec3) bool {
	first := slices.IndexFunc(planes, func(normal Vec3) bool { return quake3Enters(m.Velocity, normal) })
	if first < 0 {
		return true
	}
	v, end := quake3Clip(m.Velocity, planes[first]), quake3Clip(*final, planes[first])
	for second, normal := range planes {
		if second == first || !quake3Enters(v, normal) {
			continue
		}
		v, end = quake3Clip(v, normal), quake3Clip(end, normal)
		if v.Dot(planes[first]) >= 0 {
			continue
		}
		crease := m.unit(planes[first].Cross(normal))
		v, end = crease.Scale(crease.Dot(m.Velocity)), crease.Scale(crease.Dot(*final))
		for third, normal := range planes {
			if third != first && third != second && quake3Enters(v, normal) {
				return false
			}
		}
	}
	m.Velocity, *final = v, end
	return true
}

// quake3StepMove makes a blocked move again from a step higher, and keeps that however far it gets.
func (m *mover) quake3StepMove(gravity bool) {
	start := m.save()
	if !m.quake3Slide(gravity) {
		return
	}
	if m.Velocity.Z > m.fastestSteppingRise() && !Walkable(m.sweep(start.origin, raised(start.origin, -m.p.StepHeight)).Normal) {
		return
	}
	up := m.sweep(start.origin, raised(start.origin, m.p.StepHeight))
	if up.AllSolid {
		return
	}
	low := m.save()
	m.Origin, m.Velocity = up.End, start.velocity
	m.quake3Slide(gravity)
	down := m.sweepDown(up.End.Z - start.origin.Z)
	if m.Origin = down.End; down.Fraction < 1 && !m.leavesFace(&down) && !m.keepsRise(down.Normal) {
		m.Velocity = quake3Clip(m.Velocity, down.Normal)
	}
	if m.stepsIntoAStop(low, down.Normal) {
		m.restore(low)
		return
	}
	m.keepHigh(start, low, down.Normal)
}
