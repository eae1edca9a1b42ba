package player

import "succ/pmove"

// leaveCrowd takes a player that is inside others to the nearest open place that it could walk to. Where there is none,
// as in a full room, it passes through those that it is inside. It reports whether the player can move.
func (p *Player) leaveCrowd() bool {
	const rings = 8
	for ring := 1; ring <= rings; ring++ {
		for i := range 8 * ring {
			// Along the four sides of a square in turn.
			x, y := float32(ring), float32(i/4-ring)
			way := [...]pmove.Vec3{{X: x, Y: y}, {X: -x, Y: -y}, {X: -y, Y: x}, {X: y, Y: -x}}[i%4].Scale(p.Params.Width + 1)
			if place := p.Move.Origin.Add(way); !p.blockedAt(place) && p.couldWalkTo(place) {
				p.moveTo(place)
				return true
			}
		}
	}
	for range p.scene.Bodies() {
		surface, inside := p.scene.view.Overlap(p.Move.Origin, p.Hull(), p.Params.Solids())
		body := p.scene.body(surface.ID)
		if !inside || body == nil || body.Kind != Character {
			return !inside || body == nil || !body.Moves()
		}
		body.hidden = true
		p.scene.regather()
	}
	return true
}

// couldWalkTo reports whether nothing of the level is in the way, and no drop either if there is none here.
func (p *Player) couldWalkTo(place pmove.Vec3) bool {
	p.scene.narrow(filter{firm: true})
	defer p.scene.narrow(filter{})
	overFloor := func(at pmove.Vec3) bool { return p.sweep(at, at.Sub(pmove.Vec3{Z: p.Params.StandHeight})).Fraction < 1 }
	return p.sweep(p.Move.Origin, place).Fraction == 1 && (overFloor(place) || !overFloor(p.Move.Origin))
}
