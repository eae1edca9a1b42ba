package player

import (
	"math"

	"succ/extension/internal/level"
	"succ/extension/internal/units"
	"succ/pmove"
)

// Contact is a touch between the player and a body, in Godot's space.
type Contact struct {
	// Body is nil for a ladder volume.
	Body          *level.Neighbour
	Point, Normal units.Point
}

// Contacts lists what the last tick ran into, and then the floor.
func (p *Player) Contacts() (contacts []Contact) {
	for _, c := range p.Last.Contacts() {
		if c.ID != p.floor || c.Normal != p.Move.GroundNormal {
			contacts = append(contacts, p.contact(c))
		}
	}
	if p.floor != 0 {
		contacts = append(contacts, p.contact(pmove.Contact{ID: p.floor, Origin: p.Move.Origin, Normal: p.Move.GroundNormal}))
	}
	return contacts
}

// contact takes the point to be the middle of the hull's face, edge or corner that leads into the surface.
func (p *Player) contact(c pmove.Contact) Contact {
	hull := p.Move.Hull(&p.Params)
	leading := func(normal, low, high float32) float32 {
		const flat = 1e-3
		switch {
		case normal > flat:
			return low
		case normal < -flat:
			return high
		}
		return (low + high) / 2
	}
	offset := pmove.Vec3{
		X: leading(c.Normal.X, hull.Min.X, hull.Max.X), Y: leading(c.Normal.Y, hull.Min.Y, hull.Max.Y), Z: leading(c.Normal.Z, hull.Min.Z, hull.Max.Z),
	}
	found := Contact{Body: p.World.Neighbour(c.ID), Point: p.Frame().GodotPosition(c.Origin.Add(offset)), Normal: units.GodotAxes(units.Widen(c.Normal))}
	if found.Body != nil {
		found.Point = found.Body.Clamp(c.ID, found.Point)
	}
	return found
}

// Touching reports the normal of the last wall that the tick ran into, or zero, and whether it hit a ceiling.
func (p *Player) Touching() (wall pmove.Vec3, ceiling bool) {
	for _, c := range p.Last.Contacts() {
		switch {
		case c.Normal.Z <= -walkable:
			ceiling = true
		case c.Normal.Z < walkable:
			wall = c.Normal
		}
	}
	return wall, ceiling
}

// pushProps pushes the rigid bodies that the player ran into, sideways only.
func (p *Player) pushProps(dt float64) {
	var pushed *level.Neighbour
	for _, c := range p.Last.Contacts() {
		body := p.World.Neighbour(c.ID)
		if body == nil || body == pushed || !body.Rigid() || math.Abs(float64(c.Normal.Z)) >= walkable {
			continue
		}
		into := pmove.Vec3{X: -c.Normal.X, Y: -c.Normal.Y}
		into = into.Scale(1 / into.Length())
		speed := float64(c.Velocity.Dot(into)) / p.PerMeter
		body.Push(p.contact(c).Point, units.GodotAxes(units.Widen(into)), speed, p.PushForce*dt)
		pushed = body
	}
}
