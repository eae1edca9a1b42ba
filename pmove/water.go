package pmove

import "succ/pmove/collide"

const (
	waterJumpPush    = 50  // toward the bank
	waterJumpMaxFall = 180 // no water jump starts in a faster fall
)

// wetSample is an answer that Source reuses, within a tick, for any point less than a unit away.
type wetSample struct {
	at         Vec3
	wet, taken bool
}

func (m *mover) swimming() bool { return m.WaterLevel >= 2 }

// measureWater counts the wet points among the feet, the waist and the eye, from the bottom until one is dry.
func (m *mover) measureWater() {
	m.WaterLevel = 0
	feet := m.Origin.Z + m.hull.Min.Z
	if !m.wet(0, feet+1) {
		return
	}
	waist, eye := m.Origin.Z+float32((m.hull.Min.Z+m.hull.Max.Z)/2), m.Origin.Z+m.Eye(m.p)
	if m.engine.wetByEye {
		height := m.p.eyeHeight(m.Ducked)
		waist, eye = feet+float32(height/2), feet+height
	}
	switch {
	case !m.wet(1, waist):
		m.WaterLevel = 1
	case !m.wet(2, eye):
		m.WaterLevel = 2
	default:
		m.WaterLevel = 3
	}
}

func (m *mover) wet(sample int, z float32) bool {
	at := Vec3{X: m.Origin.X, Y: m.Origin.Y, Z: z}
	if !m.engine.reusesWetSamples {
		return m.inWater(at)
	}
	last := &m.wetSamples[sample]
	if moved := at.Sub(last.at); !last.taken || moved.Dot(moved) > 1 {
		*last = wetSample{at, m.inWater(at), true}
	}
	return last.wet
}

func (m *mover) inWater(at Vec3) bool {
	if !m.pointIn(at, collide.Water) {
		return false
	}
	// Outside Quake 2 and 3 solid wins over water. The point is within the hull, so it takes a stuck player.
	return m.engine.wetByEye || m.fits(m.Origin, m.hull) || !m.pointIn(at, m.probe.Mask)
}

func (m *mover) startWaterJump(upSpeed, time float32) {
	m.Velocity.Z, m.timer, m.waterJumping, m.jolted = m.bankSpeed(upSpeed), time, true, false
}

// swimUpSpeed is the speed that the jump key sets in water.
func (m *mover) swimUpSpeed() float32 { return m.inProportion(100, m.p.UpSpeed, m.stock().UpSpeed) }

// sinkSpeed is what a swimmer wishes for with no key held.
func (m *mover) sinkSpeed() float32 { return m.slowedWith(60, m.p.MaxSpeed, m.stock().MaxSpeed) }

// swimKeys is the velocity that the keys ask for in water.
func (m *mover) swimKeys() Vec3 {
	if m.keys == (keys{}) {
		return Vec3{Z: -m.sinkSpeed()}
	}
	return raised(m.keys.along(m.forward, m.right), m.keys.up)
}

// swimWish is the wish of NetQuake, GoldSrc and Source, which shorten the velocity before they normalise it.
func (m *mover) swimWish(velocity Vec3, share float64) wish {
	velocity, speed := shorten(velocity, m.maxSpeed)
	return wish{m.unit(velocity), float32(float64(speed) * share)}
}

// shorten returns v at no more than the given length, and its length.
func shorten(v Vec3, limit float32) (Vec3, float32) {
	length := v.Length()
	if length > limit {
		return v.Scale(limit / length), limit
	}
	return v, length
}

// swimOver moves a swimmer by dropping onto the destination from a step above it, which rides up steps and slopes
// without clipping the velocity. Where there is no room above, it slides.
func (m *mover) swimOver() {
	move, height := m.Velocity.Scale(m.dt), m.p.height(m.Ducked)
	end := m.Origin.Add(move)
	above := raised(end, min(m.p.StepHeight+1, height))
	// The originals do not look at the way there, so a move longer than the hull could pass through a wall.
	leaps := max(abs(move.X), abs(move.Y)) > m.p.Width || abs(above.Z-m.Origin.Z) > height
	hit := m.sweep(above, end)
	if hit.StartSolid || leaps && m.sweep(m.Origin, above).Fraction < 1 {
		m.slide(m.dt)
		return
	}
	m.Origin = hit.End
	m.noteStepUp(end, hit.Normal)
}

// facesBank reports whether the point that lies reach beyond the hull is solid at one height above the origin and
// open air a clearance higher. It is the water-jump test of QuakeWorld, Quake 2 and Quake 3.
func (m *mover) facesBank(reach, height, clearance float32) bool {
	spot := raised(advance(m.Origin, m.hull.Max.X+reach, m.heading()), m.p.tall(height))
	filled := m.probe.Mask | collide.Water
	if m.engine.climbsOutOfDepths {
		filled = m.probe.Mask
	}
	return m.pointIn(spot, m.probe.Mask) && !m.pointIn(raised(spot, m.p.tall(clearance)), filled)
}

// probeBank sweeps a point ahead from above the waist and, if that hits, from the top of the hull. It is the
// water-jump test of NetQuake and GoldSrc.
func (m *mover) probeBank(ahead Vec3) (normal Vec3, found, clearAbove bool) {
	reach, height := m.hull.Max.X+8, m.p.tall(8)
	start := raised(m.Origin, height)
	wall := m.sweepPoint(start, advance(start, reach, ahead))
	if wall.Fraction == 1 {
		return Vec3{}, false, false
	}
	start = raised(start, m.hull.Max.Z-height)
	return wall.Normal, true, m.sweepPoint(start, advance(start, reach, ahead)).Fraction == 1
}
