package player

import (
	"succ/extension/internal/units"
	"succ/pmove"
)

// makeRoom gets the player out of whatever it is inside: a body that has moved into it, or one that it was placed in.
// carried says that a floor has just moved it. The result is false if a body that moves has it stuck.
func (p *Player) makeRoom(carried bool) bool {
	const maxBodies = 8
	var mover, body *Body
	var moverTravel float32
	for range maxBodies {
		hull := p.Hull()
		surface := p.scene.view.Find(p.Move.Origin, &hull, p.Params.Solids())
		if surface == nil {
			p.Crushed = false
			return true
		}
		body = p.scene.body(surface.ID)
		// A character that the player was carried into gets out of the way in its own tick.
		if body != nil && (body.Kind == Prop || body.Kind == Character && carried) && p.yieldTo(body) {
			continue
		}
		_, by, _, pushes := p.bodyMotion(body, p.Feet(), p.Params.StandHeight)
		if !pushes || body.Kind == Prop || body == mover {
			break
		}
		if mover, moverTravel = body, float32(by.Length()); body.moved {
			p.beShoved(mover, units.Narrow[pmove.Vec3](by))
			carried = carried || mover.Kind != Character
		}
	}
	switch {
	case mover == nil && p.free(body, p.Params.StandHeight+p.Params.Width):
		return true
	case body != nil && body.Kind == Character && mover == nil:
		return p.leaveCrowd()
	case mover == nil:
		return body == nil || !body.Moves()
	}
	// A wider search would let the player out of every crusher sideways.
	squeezed := !p.free(mover, moverTravel+1)
	if squeezed && mover.Kind == Character && mover.ID != uint32(p.floor>>32) {
		// Only from below, on a lift, can one character crush another.
		return p.leaveCrowd()
	}
	if squeezed && !p.Crushed {
		p.Last.Crusher = mover
	}
	p.Crushed = squeezed
	return !squeezed
}

// beShoved moves the player ahead of a body that has travelled into it.
func (p *Player) beShoved(body *Body, travel pmove.Vec3) {
	p.scene.narrow(filter{only: body})
	// Seen from the body, the player came from the other side of that travel.
	hit := p.sweep(p.Move.Origin.Add(travel), p.Move.Origin)
	target, found := hit.End, !hit.StartSolid && hit.Fraction < 1
	if !found {
		target, found = p.scene.free(p.Move.Origin, p.Hull(), p.Params.Solids(), 2*travel.Length()+1)
	}
	if p.scene.narrow(filter{}); found {
		p.slidePast(body, target)
	}
}

// yieldTo deals with a loose body that has sunk into the hull, as the physics engine lets a prop by a little.
// Stepping back from it on every tick would let any crate shove the player across the level, so unless the player
// stands on it, the body is taken to be just outside.
func (p *Player) yieldTo(body *Body) bool {
	p.scene.narrow(filter{only: body})
	outside, found := p.scene.free(p.Move.Origin, p.Hull(), p.Params.Solids(), p.Params.Width/2)
	p.scene.narrow(filter{})
	if !found {
		return false
	}
	if way := outside.Sub(p.Move.Origin); pmove.Walkable(way.Scale(1/way.Length())) && !p.blockedAt(outside) {
		p.moveTo(outside)
	} else {
		body.shift(p.Frame().GodotVector(way.Scale(-1)))
		p.scene.regather()
	}
	return true
}

// free moves the player to the nearest open place. Out of a body that moves, the way there must not lead through the level.
func (p *Player) free(inside *Body, reach float32) bool {
	outside, found := p.scene.free(p.Move.Origin, p.Hull(), p.Params.Solids(), reach)
	if found && inside != nil && inside.Moves() {
		p.scene.narrow(filter{except: inside, firm: true})
		hit := p.sweep(p.Move.Origin, outside)
		found = hit.End.Sub(outside).Length() < 1
		p.scene.narrow(filter{})
	}
	if found {
		p.moveTo(outside)
	}
	return found
}

// slidePast moves toward target, along whatever is in the way except the body that is doing the moving.
// Props and characters are not in the way: what moves the player moves them on.
func (p *Player) slidePast(body *Body, target pmove.Vec3) {
	const maxSlides = 3
	p.scene.narrow(filter{except: body, firm: true})
	defer p.scene.narrow(filter{})
	for range maxSlides {
		hit := p.sweep(p.Move.Origin, target)
		if p.moveTo(hit.End); hit.Fraction == 1 || hit.AllSolid {
			return
		}
		target = target.Sub(hit.Normal.Scale(target.Sub(hit.End).Dot(hit.Normal)))
	}
}

func (p *Player) moveTo(origin pmove.Vec3) {
	p.Move.Translate(origin.Sub(p.Move.Origin))
	p.Move.Origin = origin
	p.scene.view.Focus(origin, p.Hull())
}
