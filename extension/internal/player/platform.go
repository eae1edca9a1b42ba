package player

import (
	"math"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// maxCarry is the farthest that a body carries the player in one physics tick, in engine units.
// One that goes farther was put somewhere else, and leaves the player behind.
const maxCarry = 36

// Floor is the body that the player stands on, or nil.
func (p *Player) Floor() *Body {
	if p.floor == 0 || !p.InLevel() {
		return nil
	}
	return p.scene.body(p.floor)
}

// floorMotion is how far the floor moved the player's feet, in engine units, and how far it turned, over ticks physics ticks.
func (p *Player) floorMotion() (displacement units.Point, yaw, ticks float64) {
	floor := p.Floor()
	if layers, _ := p.scene.PlatformRules(); floor == nil || !floor.moved || floor.Layer&layers == 0 {
		return displacement, 0, 1
	}
	displacement, yaw = floor.motion(p.Feet())
	displacement, ticks = p.Frame().EngineVector(displacement), float64(p.motionTicks)
	if !(displacement.Length() <= maxCarry*ticks) {
		return units.Point{}, 0, 1
	}
	return displacement, yaw, ticks
}

// ride carries the player along with the floor.
func (p *Player) ride(levelMoved, replay bool, dt float64) {
	if floor := p.Floor(); floor == nil || !floor.moved && p.Platform == (pmove.Vec3{}) {
		return
	}
	var displacement units.Point
	switch {
	case levelMoved:
		displacement, p.Last.FloorTurn, _ = p.floorMotion()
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
		p.slidePast(p.Floor(), target)
	}
}

// representable rounds to a position that the next step will not round again, which would add up to a drift.
func (p *Player) representable(position units.Point) pmove.Vec3 {
	if grid := float64(p.Params.Grid()); grid > 0 {
		position = units.Point{X: math.Round(position.X/grid) * grid, Y: math.Round(position.Y/grid) * grid, Z: math.Ceil(position.Z/grid) * grid}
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
		_, seconds := p.scene.Clock()
		floor := p.Floor()
		if floor != nil && floor.tracked == 0 {
			floor.track(p.Feet(), seconds*float64(p.motionTicks))
		}
		if floor != nil && floor.moved && seconds > 0 {
			displacement, _, ticks := p.floorMotion()
			p.Platform = units.Narrow[pmove.Vec3](displacement.Scale(1 / (ticks * seconds)))
		}
	} else {
		p.Remainder = pmove.Vec3{}
	}
	leaves, lands := !p.Move.Grounded && left != pmove.Vec3{}, !wasGrounded && p.Platform != pmove.Vec3{}
	if !leaves && !lands {
		return
	}
	switch _, rule := p.scene.PlatformRules(); {
	case rule == AddNothing:
	case lands:
		p.addVelocity(pmove.Vec3{X: -p.Platform.X, Y: -p.Platform.Y})
	case rule == AddUpwardVelocity:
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
	hull := p.Hull()
	if surface, inside := p.scene.view.Overlap(p.Move.Origin, hull, collide.Solid); inside {
		p.floor = surface.ID
	} else {
		p.floor = p.sweep(p.Move.Origin, below).Surface.ID
	}
}

// FloorVelocity is that of a platform or a conveyor underfoot, in metres a second.
func (p *Player) FloorVelocity() units.Point {
	if !p.Move.Grounded {
		return units.Point{}
	}
	return p.Frame().GodotVector(p.Platform.Add(p.Last.Floor.Velocity))
}
