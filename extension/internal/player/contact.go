package player

import (
	"slices"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// MaxTouches is how many contacts a State holds.
const MaxTouches = 6

// Touch is a surface that a tick ran into, and where the player's origin was.
type Touch struct{ Origin, Normal pmove.Vec3 }

// Touches is what the last tick ran into, apart from the floor. Those past Count are zero.
type Touches struct {
	// Wall is the normal of the wall that the hull presses into, or zero.
	Wall  pmove.Vec3
	Count uint8
	List  [MaxTouches]Touch
}

// Ceiling reports whether one of them is a ceiling.
func (t *Touches) Ceiling() bool {
	return slices.ContainsFunc(t.List[:t.Count], func(touch Touch) bool { return pmove.Walkable(touch.Normal.Scale(-1)) })
}

func (p *Player) noteContacts() {
	t := &p.Touches
	clear(t.List[:t.Count])
	t.Count, t.Wall = 0, p.Last.Wall.Normal
	add := func(c *pmove.Contact) {
		if t.Count < MaxTouches && (c.ID != p.floor || c.Normal != p.Move.GroundNormal) {
			t.List[t.Count], p.Last.touchedIDs[t.Count] = Touch{c.Origin, c.Normal}, c.ID
			t.Count++
		}
	}
	wallListed, contacts := t.Wall == pmove.Vec3{}, p.Last.Contacts()
	for i := range contacts {
		add(&contacts[i])
		wallListed = wallListed || contacts[i].Normal == t.Wall
	}
	if !wallListed {
		add(&p.Last.Wall)
	}
}

// Contact is a touch between the player and a body, in Godot's space.
type Contact struct {
	// Body is nil for a ladder volume.
	Body          *Body
	Point, Normal units.Point
}

// Contacts lists what the last tick ran into, and then the floor.
func (p *Player) Contacts() (contacts []Contact) {
	for i, touch := range p.Touches.List[:p.Touches.Count] {
		id := p.Last.touchedIDs[i]
		// A restored State names no body.
		if id == 0 && p.lookAround(touch.Origin, p.Hull(), groundProbe, true) {
			id = p.touched(touch.Origin, touch.Normal)
		}
		contacts = append(contacts, p.contact(id, touch, p.Hull()))
	}
	if p.Floor() != nil {
		contacts = append(contacts, p.contact(p.floor, Touch{p.Move.Origin, p.Move.GroundNormal}, p.Hull()))
	}
	return contacts
}

// contact takes the point to be the middle of the box's face, edge or corner that leads into the surface.
func (p *Player) contact(id uint64, touch Touch, box collide.Box) Contact {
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
	n := touch.Normal
	offset := pmove.Vec3{X: leading(n.X, box.Min.X, box.Max.X), Y: leading(n.Y, box.Min.Y, box.Max.Y), Z: leading(n.Z, box.Min.Z, box.Max.Z)}
	found := Contact{Body: p.scene.body(id), Point: p.Frame().GodotPosition(touch.Origin.Add(offset)), Normal: units.GodotAxes(units.Widen(n))}
	if found.Body != nil {
		found.Point = p.withinPiece(found.Body, id, found.Point)
	}
	return found
}

// withinPiece moves a point into the bounds of one of a body's pieces.
func (p *Player) withinPiece(b *Body, id uint64, point units.Point) units.Point {
	offset := collide.Identity
	if b.displaced {
		offset = b.offset
	}
	p.scene.region = units.Around(offset.Inverse().Apply(point), float64(p.Params.StandHeight+p.Params.Width)/p.PerMeter)
	p.pieces = b.Pieces(&p.scene.region, p.pieces[:0])
	for _, piece := range p.pieces {
		if seen := (collide.Body{Shape: piece.Shape, Transform: offset.Mul(piece.Transform)}); piece.Surface.ID == id {
			return point.Upper(seen.Bounds().Min).Lower(seen.Bounds().Max)
		}
	}
	return point
}

// pushProps pushes the props that the player ran into, sideways only.
func (p *Player) pushProps(dt float64) {
	var pushed *Body
	for _, c := range p.Last.Contacts() {
		body := p.scene.body(c.ID)
		if body == nil || body == pushed || body.Kind != Prop || pmove.Walkable(c.Normal) || pmove.Walkable(c.Normal.Scale(-1)) {
			continue
		}
		into := pmove.Vec3{X: -c.Normal.X, Y: -c.Normal.Y}
		into = into.Scale(1 / into.Length())
		speed := float64(c.Velocity.Add(p.Platform).Dot(into)) / p.PerMeter
		body.Push(p.contact(c.ID, Touch{c.Origin, c.Normal}, p.Hull()).Point, units.GodotAxes(units.Widen(into)), speed, p.PushForce*dt)
		pushed = body
	}
}
