package player

import (
	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

const (
	// gap is how far short of a surface the player is left when something else moves it.
	gap = 1.0 / 32
	// walkable is the least upward part of a floor's normal, in every engine.
	walkable = 0.7
)

// makeRoom gets the player out of whatever it is inside: a body that has moved into it, or one that it was placed in.
func (p *Player) makeRoom(levelMoved bool) {
	const maxBodies = 6
	var mover uint64
	var moverTravel float32
	for range maxBodies {
		surface, inside := p.World.View.Overlap(p.Move.Origin, p.Move.Hull(&p.Params), p.solid())
		if !inside {
			p.crushed = false
			return
		}
		body := p.World.Neighbour(surface.ID)
		if body != nil && body.Rigid() && p.yieldToProp(surface.ID) {
			continue
		}
		if body == nil || body.Rigid() || !body.Moved() || surface.ID == mover {
			break
		}
		motion, _ := body.Motion(p.Feet())
		travel := units.Narrow[pmove.Vec3](p.Frame().EngineVector(motion))
		if !(travel.Length() <= p.Params.StandHeight*float32(p.World.MotionTicks())) {
			break // it was put here, and did not push its way
		}
		if mover, moverTravel = surface.ID, travel.Length(); levelMoved {
			p.beShoved(mover, travel)
		}
	}
	if mover == 0 {
		p.free(p.Params.StandHeight + p.Params.Width)
		return
	}
	// A wider search would let the player out of every crusher sideways.
	squeezed := !p.free(moverTravel + 1)
	p.Last.Crushed, p.Last.Crusher, p.crushed = squeezed && !p.crushed, mover, squeezed
}

// beShoved moves the player ahead of a body that has travelled into it.
func (p *Player) beShoved(id uint64, travel pmove.Vec3) {
	p.World.Only(id)
	// Seen from the body, the player came from the other side of that travel.
	hit := p.sweep(p.Move.Origin.Add(travel), p.Move.Origin)
	target, found := hit.End, !hit.StartSolid && hit.Fraction < 1
	if !found {
		target, found = p.World.Free(p.Move.Origin, p.Move.Hull(&p.Params), p.solid(), 2*travel.Length()+1)
	}
	if p.World.All(); found {
		p.slidePast(id, target)
	}
}

// yieldToProp deals with a rigid body that has sunk into the hull, as the physics engine lets it by a little.
// Stepping back from it on every tick would let any crate shove the player across the level, so unless the player
// stands on it, the prop is taken to be just outside.
func (p *Player) yieldToProp(id uint64) bool {
	p.World.Only(id)
	outside, found := p.World.Free(p.Move.Origin, p.Move.Hull(&p.Params), p.solid(), p.Params.Width/2)
	p.World.All()
	if !found {
		return false
	}
	if way := outside.Sub(p.Move.Origin); way.Z > walkable*way.Length() && !p.blockedAt(outside) {
		p.moveTo(outside)
	} else {
		p.World.Shift(id, p.Frame().GodotVector(way.Scale(-1)))
	}
	return true
}

func (p *Player) free(reach float32) bool {
	outside, found := p.World.Free(p.Move.Origin, p.Move.Hull(&p.Params), p.solid(), reach)
	if found {
		p.moveTo(outside)
	}
	return found
}

// slidePast moves toward target, along whatever is in the way except the body that is doing the moving.
func (p *Player) slidePast(id uint64, target pmove.Vec3) {
	const maxSlides = 3
	p.World.Except(id)
	defer p.World.All()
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
	p.World.View.Focus(origin, p.Move.Hull(&p.Params))
}

func (p *Player) sweep(from, to pmove.Vec3) collide.Hit {
	return p.World.View.Sweep(collide.Sweep{Start: from, End: to, Box: p.Move.Hull(&p.Params), Gap: gap, HitsInGap: true, Mask: p.solid()})
}

func (p *Player) blockedAt(origin pmove.Vec3) bool {
	_, blocked := p.World.View.Overlap(origin, p.Move.Hull(&p.Params), p.solid())
	return blocked
}

func (p *Player) solid() collide.Kind {
	if p.Params.Engine == pmove.Quake2 || p.Params.Engine == pmove.Source {
		return collide.Solid | collide.Ladder
	}
	return collide.Solid
}
