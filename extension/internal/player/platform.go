package player

import (
	"cmp"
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
	if !p.InLevel() || !p.Riding || (p.floorUnknown || p.scene.body(p.floor) == nil) && !p.findFloor(true) {
		return nil
	}
	return p.scene.body(p.floor)
}

// Base is the last floor that could carry the player, also while it is in the air, or nil.
func (p *Player) Base() *Body {
	if p.floorUnknown {
		p.Floor()
	}
	if !p.InLevel() || p.base == 0 {
		return nil
	}
	return p.scene.body(p.base)
}

// FloorVelocity is that of a platform or a conveyor underfoot, in metres a second.
func (p *Player) FloorVelocity() units.Point {
	if !p.Riding {
		return units.Point{}
	}
	return p.Frame().GodotVector(p.Platform.Add(p.Belt))
}

// carries reports whether a floor that is not inert takes the player along.
func (p *Player) carries(floor *Body) bool {
	if floor == nil {
		return false
	}
	layers, _ := p.scene.PlatformRules()
	return floor.Layer&layers != 0 && (floor.Kind != Prop || floor.Mass() >= p.Mass)
}

// bodyMotion is how a moving body last moved a point that was fixed to it: as a transform, and in engine units, and how fast.
// It is false for a body that was put somewhere else.
func (p *Player) bodyMotion(b *Body, point units.Point, limit float32) (move collide.Transform, displacement, velocity units.Point, ok bool) {
	if b == nil || !b.moving {
		return move, displacement, velocity, false
	}
	move, placed := b.lastMove()
	if displacement = move.Origin; move.Basis != collide.Identity.Basis {
		displacement = move.Apply(point).Sub(point)
	}
	displacement = p.Frame().EngineVector(displacement)
	if velocity = displacement.Scale(1 / float64(placed.seconds)); !(displacement.Length() <= float64(limit*placed.frames)) {
		return move, units.Point{}, units.Point{}, false
	}
	return move, displacement, velocity, true
}

// velocityOf is how fast a body moves the player's feet, in engine units.
func (p *Player) velocityOf(b *Body) pmove.Vec3 {
	if b == nil || !b.moving && b.Spin == (units.Point{}) {
		return pmove.Vec3{}
	}
	feet := p.Feet()
	_, _, velocity, _ := p.bodyMotion(b, feet, maxCarry)
	velocity = velocity.Add(p.Frame().EngineVector(b.Spin.Cross(feet.Sub(b.SeenPose().Origin))))
	if !units.Within(velocity, pmove.VelocityLimit) {
		return pmove.Vec3{}
	}
	return units.Narrow[pmove.Vec3](velocity)
}

// ride moves the player along with its floor, or in the air with the floor that it left. It reports whether it did.
func (p *Player) ride(feet units.Point, dt float64) bool {
	if p.Riding && !p.Move.Grounded {
		p.leaveFloor()
	}
	if !p.Riding {
		return p.Platform != pmove.Vec3{} && p.drift(dt)
	}
	floor := p.scene.body(p.floor)
	if floor == nil || floor.inert() || !p.carries(floor) {
		return false
	}
	if floor.Kind != Character {
		// Never 0, which means no such floor.
		p.Last.FloorYaw = float64(float32(YawOf(floor.SeenPose()) + 2*math.Pi))
	}
	feet = feet.Add(p.Frame().GodotVector(p.Remainder))
	displacement := p.spin(floor, feet, dt)
	if move, by, _, ok := p.bodyMotion(floor, feet, maxCarry); ok && floor.moved {
		displacement = displacement.Add(by)
		p.turnWith(yawParts(&move))
	}
	if displacement != (units.Point{}) {
		p.carry(displacement, floor)
	}
	return displacement != units.Point{}
}

// spin is how far a floor's Spin takes the feet in a tick, in engine units.
func (p *Player) spin(floor *Body, feet units.Point, dt float64) units.Point {
	if floor.Spin == (units.Point{}) {
		return units.Point{}
	}
	// Cayley's form of a rotation keeps the radius with no sine, whose last bits differ between CPUs.
	half, arm := floor.Spin.Scale(dt/2), feet.Sub(floor.SeenPose().Origin)
	half = half.Scale(1 + half.Dot(half)/3)
	across := half.Cross(arm)
	by := p.Frame().EngineVector(across.Add(half.Cross(across)).Scale(2 / (1 + half.Dot(half))))
	normal := units.Widen(p.Move.GroundNormal)
	if by = by.Sub(normal.Scale(by.Dot(normal))); !(by.Length() <= maxCarry) {
		return units.Point{}
	}
	p.turnWith(2*half.Y, 1-float64(half.Y*half.Y))
	return by
}

// turnWith turns the velocity, which is relative to the floor, by an angle whose sine and cosine are in that proportion.
func (p *Player) turnWith(sin, cos float64) {
	if sin != 0 {
		p.Last.FloorTurn += math.Atan2(sin, cos)
		p.Move.Velocity = units.Narrow[pmove.Vec3](Turned(units.Widen(p.Move.Velocity), sin, cos))
	}
}

// Turned turns a vector of the engines' about the vertical, by an angle whose sine and cosine are in that proportion.
func Turned(v units.Point, sin, cos float64) units.Point {
	turn := units.Point{X: cos, Y: sin}
	turn = turn.Scale(1 / turn.Length())
	return units.Point{X: v.Dot(units.Point{X: turn.X, Y: -turn.Y}), Y: v.Dot(units.Point{X: turn.Y, Y: turn.X}), Z: v.Z}
}

// drift keeps a player in the air moving with the floor that it left, until it meets something that moves otherwise.
// So a jump inside a moving cabin is as in one at rest.
func (p *Player) drift(dt float64) bool {
	by := p.Platform.Scale(float32(dt))
	if target := p.Move.Origin.Add(by); !p.hopsTo(target) {
		if hit := p.sweep(p.Move.Origin, target); hit.Fraction < 1 && !hit.AllSolid {
			p.moveWith(p.velocityOf(p.scene.body(hit.Surface.ID)))
		}
	}
	p.carry(units.Widen(p.Platform).Scale(dt), nil)
	return true
}

var gridSteps = [...]pmove.Vec3{{Z: 1}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}}

// carry moves the player along whatever is in the way, except the floor that does it.
func (p *Player) carry(displacement units.Point, floor *Body) {
	exact := units.Widen(p.Move.Origin).Add(units.Widen(p.Remainder)).Add(displacement)
	target := p.representable(exact)
	// Rounding to a grid must not take the player into a wall that it is pressed against.
	for i, grid := 0, p.Params.Grid(); grid > 0 && i < len(gridSteps) && p.blockedAt(target); i++ {
		if beside := target.Add(gridSteps[i].Scale(grid)); !p.blockedAt(beside) {
			target = beside
		}
	}
	if p.Remainder = units.Narrow[pmove.Vec3](exact.Sub(units.Widen(target))); p.hopsTo(target) {
		p.moveTo(target)
	} else {
		p.slidePast(floor, target)
	}
}

// hopsTo reports whether a place is free, and too near for anything to lie between.
func (p *Player) hopsTo(target pmove.Vec3) bool {
	return target.Sub(p.Move.Origin).Length() < p.Params.Width/2 && !p.blockedAt(target)
}

// representable rounds to a position that the next step will not round again, which would add up to a drift.
func (p *Player) representable(position units.Point) pmove.Vec3 {
	if grid := float64(p.Params.Grid()); grid > 0 {
		// Not the height: that could lift the player off the floor, and a step along one leaves it alone.
		position.X, position.Y = math.Round(position.X/grid)*grid, math.Round(position.Y/grid)*grid
	}
	return units.Narrow[pmove.Vec3](position)
}

// moveWith changes what the velocity is relative to, and keeps the player's speed through the world.
func (p *Player) moveWith(platform pmove.Vec3) {
	// A velocity that is worked out from two poses is never quite steady.
	const noise = 0.25
	if change := p.Platform.Sub(platform); change.Length() > noise || platform == (pmove.Vec3{}) {
		if sum := p.Move.Velocity.Add(change); units.Within(units.Widen(sum), pmove.VelocityLimit) {
			p.Move.Velocity = sum
		}
		p.Platform = platform
	}
}

// changeFloors follows a step that may have left a floor, landed on one, or met something in the air.
func (p *Player) changeFloors() {
	m, last := &p.Move, &p.Last
	if m.Grounded || last.Landed {
		floor := p.scene.body(cmp.Or(last.Floor.ID, p.floor))
		var velocity pmove.Vec3
		if p.floor, p.base = cmp.Or(last.Floor.ID, p.floor), 0; floor != nil && floor.inert() {
			p.base = p.floor
		} else if p.carries(floor) {
			p.base, velocity = p.floor, p.velocityOf(floor)
		}
		if last.Landed && velocity != p.Platform {
			p.land(velocity)
		}
		p.Riding, p.Platform, p.Belt = true, velocity, last.Floor.Velocity
	}
	if m.Grounded {
		return
	}
	if p.Riding {
		p.leaveFloor()
	}
	switch contacts := last.Contacts(); {
	case p.Platform == (pmove.Vec3{}):
		p.Remainder = pmove.Vec3{}
	case p.Noclip || m.OnLadder || m.WaterLevel >= swimming:
		p.moveWith(pmove.Vec3{})
	case len(contacts) > 0:
		p.moveWith(p.velocityOf(p.scene.body(contacts[len(contacts)-1].ID)))
	}
}

// land keeps the player's speed across the world as it comes onto a floor that moves otherwise than the last.
func (p *Player) land(floor pmove.Vec3) {
	if _, rule := p.scene.PlatformRules(); rule != AddNothing && !p.towed {
		rising := p.Move.Velocity.Z
		p.Last.FallSpeed = min(p.Last.FallSpeed+p.Platform.Z-floor.Z, 0)
		p.moveWith(floor)
		p.Move.Velocity.Z = rising
	}
}

func (p *Player) leaveFloor() {
	if p.Riding, p.floor, p.Belt = false, 0, (pmove.Vec3{}); p.Platform == (pmove.Vec3{}) {
		return
	}
	switch _, rule := p.scene.PlatformRules(); rule {
	case AddNothing:
		p.Platform = pmove.Vec3{}
	case AddUpwardVelocity:
		p.Platform.Z = max(p.Platform.Z, 0)
	}
}
