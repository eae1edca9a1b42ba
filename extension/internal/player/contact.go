package player

import (
	"succ/extension/internal/units"
	"succ/pmove"
)

// Contact is a touch between the player and a body, in Godot's space.
type Contact struct {
	// Body is nil for a ladder volume.
	Body          *Body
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
	hull := p.Hull()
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
	found := Contact{Body: p.scene.body(c.ID), Point: p.Frame().GodotPosition(c.Origin.Add(offset)), Normal: units.GodotAxes(units.Widen(c.Normal))}
	if found.Body != nil {
		p.scene.region = units.Around(found.Point, float64(p.Params.StandHeight+p.Params.Width)/p.PerMeter)
		p.pieces = found.Body.Pieces(&p.scene.region, p.pieces[:0])
		for _, piece := range p.pieces {
			if piece.Surface.ID == c.ID {
				found.Point = found.Point.Upper(piece.Bounds().Min).Lower(piece.Bounds().Max)
			}
		}
	}
	return found
}

// Touching reports the normal of the last wall that the tick ran into, or zero, and whether it hit a ceiling.
func (p *Player) Touching() (wall pmove.Vec3, ceiling bool) {
	for _, c := range p.Last.Contacts() {
		ceiling = ceiling || pmove.Walkable(c.Normal.Scale(-1))
	}
	return p.Last.Wall.Normal, ceiling
}

// pushProps pushes the rigid bodies that the player ran into, sideways only.
func (p *Player) pushProps(dt float64) {
	var pushed *Body
	for _, c := range p.Last.Contacts() {
		body := p.scene.body(c.ID)
		if body == nil || body == pushed || body.Kind != Prop || pmove.Walkable(c.Normal) || pmove.Walkable(c.Normal.Scale(-1)) {
			continue
		}
		into := pmove.Vec3{X: -c.Normal.X, Y: -c.Normal.Y}
		into = into.Scale(1 / into.Length())
		speed := float64(c.Velocity.Dot(into)) / p.PerMeter
		body.Push(p.contact(c).Point, units.GodotAxes(units.Widen(into)), speed, p.PushForce*dt)
		pushed = body
	}
}
