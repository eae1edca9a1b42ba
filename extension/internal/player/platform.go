package player

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// maxCarry is the farthest that a body carries the player in one physics tick, in engine units.
// One that goes farther was put somewhere else, and leaves the player behind.
const maxCarry = 36

// Floor is the body that the player stands on, or nil.
func (p *Player) Floor() *level.Neighbour {
	if p.floor == 0 || p.World == nil {
		return nil
	}
	return p.World.Neighbour(p.floor)
}

// floorMotion is how far the floor moved the player's feet, in engine units, and how far it turned, over ticks physics ticks.
func (p *Player) floorMotion() (displacement units.Point, yaw, ticks float64) {
	floor := p.Floor()
	if floor == nil || !floor.Moved() || floor.Layer()&p.Node.PlatformFloorLayers() == 0 {
		return displacement, 0, 1
	}
	displacement, yaw = floor.Motion(p.Feet())
	displacement, ticks = p.Frame().EngineVector(displacement), float64(p.World.MotionTicks())
	if !(displacement.Length() <= maxCarry*ticks) {
		return units.Point{}, 0, 1
	}
	return displacement, yaw, ticks
}

// ride carries the player along with the floor.
func (p *Player) ride(levelMoved, replay bool, dt float64) {
	if floor := p.Floor(); floor == nil || !floor.Moved() && p.Platform == (pmove.Vec3{}) {
		return
	}
	var displacement units.Point
	switch {
	case levelMoved:
		displacement, p.Last.Turned, _ = p.floorMotion()
	case replay:
		// The level is not rewound with the player. The floor is already at its last height, but its sideways motion can be redone.
		displacement = units.Widen(pmove.Vec3{X: p.Platform.X, Y: p.Platform.Y}).Scale(dt)
	}
	if displacement == (units.Point{}) {
		return
	}
	exact := units.Widen(p.Move.Origin).Add(units.Widen(p.Remainder)).Add(displacement)
	target := p.representable(exact)
	p.Remainder = units.Narrow[pmove.Vec3](exact.Sub(units.Widen(target)))
	if short := displacement.Length() < float64(p.Params.Width)/2; short && !p.blockedAt(target) {
		p.moveTo(target)
	} else {
		p.slidePast(p.floor, target)
	}
}

// representable rounds to a position that the next step will not round again, which would add up to a drift.
func (p *Player) representable(position units.Point) pmove.Vec3 {
	if p.Params.Engine == pmove.Quake2 && p.Params.Quantize {
		const grid = 8
		position = units.Point{X: math.Round(position.X*grid) / grid, Y: math.Round(position.Y*grid) / grid, Z: math.Ceil(position.Z*grid) / grid}
	}
	return units.Narrow[pmove.Vec3](position)
}

// changeFloors keeps the player's speed through the world as it leaves a moving floor or lands on one.
// On a floor, the velocity is relative to that floor.
func (p *Player) changeFloors(wasGrounded bool) {
	left := p.Platform
	p.floor, p.Platform = 0, pmove.Vec3{}
	if p.Move.Grounded {
		p.floor = p.Last.Floor.ID
		if floor := p.Floor(); floor != nil && floor.Moved() && p.World.TickLength() > 0 {
			displacement, _, ticks := p.floorMotion()
			p.Platform = units.Narrow[pmove.Vec3](displacement.Scale(1 / (ticks * p.World.TickLength())))
		}
	} else {
		p.Remainder = pmove.Vec3{}
	}
	leaves, lands := !p.Move.Grounded && left != pmove.Vec3{}, !wasGrounded && p.Platform != pmove.Vec3{}
	if !leaves && !lands {
		return
	}
	switch rule := p.Node.PlatformOnLeave(); {
	case rule == gd.AddNothing:
	case lands:
		p.addVelocity(pmove.Vec3{X: -p.Platform.X, Y: -p.Platform.Y})
	case rule == gd.AddUpwardVelocity:
		p.addVelocity(pmove.Vec3{X: left.X, Y: left.Y, Z: max(0, left.Z)})
	default:
		p.addVelocity(left)
	}
}

func (p *Player) addVelocity(change pmove.Vec3) {
	if sum := p.Move.Velocity.Add(change); units.Within(units.Widen(sum), pmove.VelocityLimit) {
		p.Move.Velocity = sum
	}
}

// findFloor looks for the floor of a restored state, which names no body so that it means the same to every peer.
func (p *Player) findFloor() {
	below := p.Move.Origin.Sub(pmove.Vec3{Z: maxCarry})
	hull := p.Move.Hull(&p.Params)
	if surface, inside := p.World.View.Overlap(p.Move.Origin, hull, collide.Solid); inside {
		p.floor = surface.ID
	} else {
		p.floor = p.sweep(p.Move.Origin, below).Surface.ID
	}
}
