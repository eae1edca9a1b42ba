package pmove

import "succ/pmove/collide"

// Blast is an explosion. A stock rocket has Damage and Radius 120 and 160 in NetQuake and QuakeWorld, 120 and 120 in
// Quake 2, 100 and 120 in Quake 3, 120 and 300 in GoldSrc, and 200 and 200 in Source.
type Blast struct {
	Centre         Vec3
	Damage, Radius float32
	// Own is set for the player's own weapon.
	Own bool
	// Normal is that of the surface that was struck, or zero. GoldSrc measures from a point out along it.
	Normal Vec3
}

// Explode pushes the player as the engine would, and returns the damage that it would deal. Call it between steps. A
// blast that is out of reach, behind cover or not finite does nothing.
//
// As in the games, the next step decides whether the player leaves the ground. Under Source one who stands only slides.
func (s *State) Explode(p *Params, world *collide.View, b Blast) (damage float32) {
	if !finiteVec(b.Centre) || !finiteVec(b.Normal) || !finite(b.Damage) || !finite(b.Radius) || b.Damage <= 0 || b.Radius <= 0 {
		return 0
	}
	m := mover{State: *s, p: p, engine: p.traits(), world: &heldView{world}, hull: s.Hull(p)}
	world.Focus(m.Origin, m.hull)
	switch m.engine.family {
	case NetQuake, QuakeWorld, Quake2:
		damage = m.quakeBlast(&b)
	case Quake3:
		damage = m.quake3Blast(&b)
	case GoldSrc, Source:
		damage = m.valveBlast(&b)
	}
	*s = m.State
	return damage
}

func (m *mover) centre() Vec3 { return raised(m.Origin, float32((m.hull.Min.Z+m.hull.Max.Z)/2)) }

func (m *mover) kick(direction Vec3, speed float32) Vec3 {
	return m.unit(direction).Scale(min(speed, VelocityLimit))
}

func (m *mover) addKick(kick Vec3) { m.Velocity = clampVec(m.Velocity.Add(tame(kick)), VelocityLimit) }

func (m *mover) quakeBlast(b *Blast) float32 {
	distance := m.centre().Sub(b.Centre).Length()
	points := b.Damage - float32(distance/2)
	if distance > b.Radius || points <= 0 || !m.exposed(b.Centre, m.Origin) {
		return 0
	}
	if b.Own {
		points = float32(points / 2)
	}
	push, damage := 8*points, ceil(points)
	if m.engine.family == Quake2 {
		if damage = trunc(points); b.Own {
			push = 8 * damage
		} else {
			push = 2.5 * damage
		}
	}
	m.addKick(m.kick(m.Origin.Sub(b.Centre), push))
	return damage
}

func (m *mover) quake3Blast(b *Blast) float32 {
	const mostPoints, shortestKnock, longestKnock = 200, 50, 200
	at, one := Vec3{X: trunc(m.Origin.X), Y: trunc(m.Origin.Y), Z: trunc(m.Origin.Z)}, Vec3{X: 1, Y: 1, Z: 1}
	below, above := at.Add(m.hull.Min).Sub(one).Sub(b.Centre), b.Centre.Sub(at.Add(m.hull.Max).Add(one))
	distance := Vec3{X: max(below.X, above.X, 0), Y: max(below.Y, above.Y, 0), Z: max(below.Z, above.Z, 0)}.Length()
	points := trunc(b.Damage * (1 - distance/b.Radius))
	if points <= 0 || !m.exposed(b.Centre, m.centre()) {
		return 0
	}
	knock := min(points, mostPoints)
	m.addKick(m.kick(raised(m.Origin.Sub(b.Centre), 24), 5*knock))
	if m.timer == 0 {
		m.timer, m.jolted = min(max(2*knock, shortestKnock), longestKnock), true
	}
	if b.Own {
		return max(1, trunc(points/2))
	}
	return points
}

func (m *mover) valveBlast(b *Blast) float32 {
	const hardestPush, hardestLift = 1000, 250
	source := m.engine.family == Source
	from, aim := raised(b.Centre, 1), raised(m.Origin, m.eye)
	if !source {
		// The original aims at a random share of the eye's height, from 0.5 to 1.1.
		from, aim = advance(from, 0.6*max(b.Damage-24, 0), m.unit(b.Normal)), raised(m.Origin, float32(0.8*m.eye))
	}
	distance := m.distanceToHull(from, aim)
	points := b.Damage - distance*b.Damage/b.Radius
	if !source {
		points = trunc(points)
	}
	if !(points > 0) || !m.inSight(from, aim) {
		return 0
	}
	if wet := m.pointIn(from, collide.Water); wet && m.WaterLevel == 0 || !wet && m.WaterLevel == 3 {
		return 0
	}
	kick := m.kick(raised(m.centre().Sub(b.Centre), 10), min(5*points*(m.p.StandHeight/m.p.height(m.Ducked)), hardestPush))
	if source {
		kick.Z = min(kick.Z, hardestLift)
	}
	m.addKick(kick)
	return points
}

// distanceToHull is how far a line goes before it enters the hull, which holds its aim.
func (m *mover) distanceToHull(from, aim Vec3) float32 {
	low, high, line := m.Origin.Add(m.hull.Min).Sub(from), m.Origin.Add(m.hull.Max).Sub(from), aim.Sub(from)
	entry := func(low, high, line float32) float32 {
		if low <= 0 && high >= 0 {
			return 0
		}
		return min(low/line, high/line)
	}
	return float32(line.Length() * max(entry(low.X, high.X, line.X), entry(low.Y, high.Y, line.Y), entry(low.Z, high.Z, line.Z)))
}

// exposed is the Quakes' test of cover: a blast must see a point, or one of the four corners around it.
func (m *mover) exposed(blast, point Vec3) bool {
	reach := min(15, m.hull.Max.X)
	for _, corner := range [...]Vec3{{}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		if m.inSight(blast, advance(point, reach, corner)) {
			return true
		}
	}
	return false
}

// inSight reports whether no solid lies between a blast and a point of the hull. A surface that the blast lies on
// hides it only from behind, and a body that holds it, such as its barrel, not at all.
func (m *mover) inSight(blast, point Vec3) bool {
	const margin = 0.5
	if hit := m.world.Sweep(collide.Sweep{Start: point, End: blast, Mask: collide.Solid}); hit.End.Sub(blast).Length() < margin {
		return true
	}
	hit := m.world.Sweep(collide.Sweep{Start: advance(blast, margin, m.unit(blast.Sub(point))), End: point, Mask: collide.Solid})
	return hit.StartSolid && hit.Fraction == 1
}
