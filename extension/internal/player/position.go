package player

import (
	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// MaxDistance is how far from the world's origin a player may be, in metres on each axis.
const MaxDistance = 1e6

// Frame relates the player's engine space to Godot's.
func (p *Player) Frame() units.Frame { return units.Frame{PerMeter: p.PerMeter, Anchor: p.Anchor} }

// Hull is the player's box, around its origin in engine space.
func (p *Player) Hull() collide.Box { return p.Move.Hull(&p.Params) }

// Stance is Feet and Size at once.
func (p *Player) Stance() (feet units.Point, width, height float64) {
	hull := p.Hull()
	feet = p.Anchor.GodotPosition(p.Move.Origin, hull.Min.Z, p.PerMeter)
	return feet, float64(hull.Max.X-hull.Min.X) / p.PerMeter, float64(hull.Max.Z-hull.Min.Z) / p.PerMeter
}

// Feet is the player's position in Godot's space.
func (p *Player) Feet() units.Point {
	return p.Anchor.GodotPosition(p.Move.Origin, p.Hull().Min.Z, p.PerMeter)
}

// Size is the hull's width and height in metres.
func (p *Player) Size() (width, height float64) {
	_, width, height = p.Stance()
	return width, height
}

// EyeHeight is in metres above the feet.
func (p *Player) EyeHeight() float64 {
	return float64(p.Move.Eye(&p.Params)-p.Hull().Min.Z) / p.PerMeter
}

// Velocity is in metres a second.
func (p *Player) Velocity() units.Point { return p.Frame().GodotVector(p.ownVelocity()) }

// ShowHull puts the box that other players meet where the player is, and returns the feet.
func (p *Player) ShowHull() units.Point {
	feet, width, height := p.Stance()
	if p.Seated {
		width = 0
	}
	if p.InLevel() {
		p.scene.ShowHull(feet, width, height)
	}
	return feet
}

// Place puts the feet at a position in Godot's space.
func (p *Player) Place(feet units.Point) {
	absolute, was := p.Frame().Recover(feet), p.Anchor.Offset().Add(units.Widen(p.Move.Origin))
	p.Anchor = units.AnchorFor(absolute)
	p.Move.Teleport(&p.Params, units.Narrow[pmove.Vec3](absolute.Sub(p.Anchor.Offset())))
	if !p.Fresh {
		p.Displaced = p.Displaced.Add(units.Narrow[pmove.Vec3](p.Anchor.Offset().Add(units.Widen(p.Move.Origin)).Sub(was)))
	}
	p.leavePlatform()
}

// leavePlatform has the player stand on nothing, and take nothing along.
func (p *Player) leavePlatform() {
	p.Move.Velocity, p.Remainder, p.Platform, p.Belt = p.ownVelocity(), pmove.Vec3{}, pmove.Vec3{}, pmove.Vec3{}
	p.Riding, p.floor, p.base, p.floorUnknown = false, 0, 0, false
}

// Displace is Place for a script that may be nudging the player on every tick: after a short step, its platform still carries it.
func (p *Player) Displace(feet units.Point) {
	if width, _ := p.Size(); feet.Sub(p.Feet()).Length() >= width {
		p.Place(feet)
		return
	}
	was, floor, base, floorUnknown := p.State, p.floor, p.base, p.floorUnknown
	p.Place(feet)
	p.Move.Velocity, p.Platform, p.Belt, p.Riding = was.Move.Velocity, was.Platform, was.Belt, was.Riding
	p.floor, p.base, p.floorUnknown = floor, base, floorUnknown
}

// Tow takes a move of the node's parent, and reports whether the player should go along. It should not if the floor
// moved too, by no more than a floor can: then the floor carries it, as any other does.
func (p *Player) Tow(by units.Point, floorMoved bool) bool {
	p.towed = !floorMoved || by.Length()*p.PerMeter > maxCarry
	return p.towed
}

// SetVelocity takes metres a second. As on any CharacterBody3D, an upward one leaves the ground.
func (p *Player) SetVelocity(velocity units.Point) {
	wanted := units.Narrow[pmove.Vec3](p.Frame().Recover(velocity))
	if !p.Riding {
		wanted = wanted.Sub(p.Platform)
	}
	p.Move.SetVelocity(wanted)
}

// AddImpulse takes metres a second.
func (p *Player) AddImpulse(velocity units.Point) {
	p.Move.AddImpulse(units.Narrow[pmove.Vec3](p.Frame().Recover(velocity)))
}

// rebase moves the anchor after a player that has gone far from it, and stops one that has fallen out of the world.
func (p *Player) rebase() {
	inRange := func(x float32) bool { return -units.Range <= x && x <= units.Range }
	if o := p.Move.Origin; inRange(o.X) && inRange(o.Y) && inRange(o.Z) {
		return
	}
	origin := units.Widen(p.Move.Origin)
	limit := units.Point{X: 1, Y: 1, Z: 1}.Scale(MaxDistance * p.PerMeter)
	kept := origin.Add(p.Anchor.Offset()).Upper(limit.Scale(-1)).Lower(limit)
	p.Anchor = units.AnchorFor(kept)
	by := units.Narrow[pmove.Vec3](kept.Sub(p.Anchor.Offset()).Sub(origin))
	p.Move.Translate(by)
	for i := range p.Touches.Count {
		p.Touches.List[i].Origin = p.Touches.List[i].Origin.Add(by)
	}
}
