package player

import (
	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// gap is how far short of a surface the player is left when something else moves it.
const gap = 1.0 / 32

// makeRoom gets the player out of whatever it is inside: a body that has moved into it, or one that it was placed in.
func (p *Player) makeRoom(levelMoved bool) {
	const maxBodies = 6
	var mover *Body
	var moverTravel float32
	for range maxBodies {
		surface, inside := p.scene.view.Overlap(p.Move.Origin, p.Hull(), p.Params.Solids())
		if !inside {
			p.crushed = false
			return
		}
		body := p.scene.body(surface.ID)
		if body != nil && body.Kind == Prop && p.yieldToProp(body) {
			continue
		}
		if body == nil || body.Kind == Prop || !body.moved || body == mover {
			break
		}
		motion, _ := body.motion(p.Feet())
		travel := units.Narrow[pmove.Vec3](p.Frame().EngineVector(motion))
		if !(travel.Length() <= p.Params.StandHeight*float32(p.motionTicks)) {
			break // it was put here, and did not push its way
		}
		if mover, moverTravel = body, travel.Length(); levelMoved {
			p.beShoved(mover, travel)
		}
	}
	if mover == nil {
		p.free(p.Params.StandHeight + p.Params.Width)
		return
	}
	// A wider search would let the player out of every crusher sideways.
	squeezed := !p.free(moverTravel + 1)
	if squeezed && !p.crushed {
		p.Last.Crusher = mover
	}
	p.crushed = squeezed
}

// beShoved moves the player ahead of a body that has travelled into it.
func (p *Player) beShoved(body *Body, travel pmove.Vec3) {
	p.scene.narrow(body, nil)
	// Seen from the body, the player came from the other side of that travel.
	hit := p.sweep(p.Move.Origin.Add(travel), p.Move.Origin)
	target, found := hit.End, !hit.StartSolid && hit.Fraction < 1
	if !found {
		target, found = p.scene.free(p.Move.Origin, p.Hull(), p.Params.Solids(), 2*travel.Length()+1)
	}
	if p.scene.narrow(nil, nil); found {
		p.slidePast(body, target)
	}
}

// yieldToProp deals with a rigid body that has sunk into the hull, as the physics engine lets it by a little.
// Stepping back from it on every tick would let any crate shove the player across the level, so unless the player
// stands on it, the prop is taken to be just outside.
func (p *Player) yieldToProp(body *Body) bool {
	p.scene.narrow(body, nil)
	outside, found := p.scene.free(p.Move.Origin, p.Hull(), p.Params.Solids(), p.Params.Width/2)
	p.scene.narrow(nil, nil)
	if !found {
		return false
	}
	if way := outside.Sub(p.Move.Origin); pmove.Walkable(way.Scale(1/way.Length())) && !p.blockedAt(outside) {
		p.moveTo(outside)
	} else {
		body.shift = body.shift.Add(p.Frame().GodotVector(way.Scale(-1)))
		p.scene.view.Refresh()
	}
	return true
}

func (p *Player) free(reach float32) bool {
	outside, found := p.scene.free(p.Move.Origin, p.Hull(), p.Params.Solids(), reach)
	if found {
		p.moveTo(outside)
	}
	return found
}

// slidePast moves toward target, along whatever is in the way except the body that is doing the moving.
func (p *Player) slidePast(body *Body, target pmove.Vec3) {
	const maxSlides = 3
	p.scene.narrow(nil, body)
	defer p.scene.narrow(nil, nil)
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

func (p *Player) sweep(from, to pmove.Vec3) collide.Hit {
	return p.scene.view.Sweep(collide.Sweep{Start: from, End: to, Box: p.Hull(), Gap: gap, HitsInGap: true, Mask: p.Params.Solids()})
}

func (p *Player) blockedAt(origin pmove.Vec3) bool {
	_, blocked := p.scene.view.Overlap(origin, p.Hull(), p.Params.Solids())
	return blocked
}
