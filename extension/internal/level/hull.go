package level

import (
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Hull is a player's box as other players meet it. It comes from Go, since the server's copy is a tick late and rounded.
type Hull struct {
	feet          units.Point
	width, height float64
	Rewinds       bool
	// piece is as of the version placed: most hulls are never near another.
	version, placed uint64
	piece           piece
}

var unitBox, _ = collide.NewBox(collide.Vec3{X: 1, Y: 1, Z: 1})

// ShowHull moves the player's own box, given in metres. One of no width blocks nobody.
func (s *Surroundings) ShowHull(feet units.Point, width, height float64) {
	if h := &s.hull; feet != h.feet || width != h.width || height != h.height {
		h.feet, h.width, h.height = feet, width, height
		h.version++
	}
}

func (h *Hull) centre() units.Point { return h.feet.Add(units.Point{Y: h.height / 2}) }

func (h *Hull) box() *piece {
	if h.placed != h.version {
		h.place()
	}
	return &h.piece
}

func (h *Hull) place() {
	h.placed = h.version
	p, half, centre := &h.piece, units.Point{X: h.width / 2, Y: h.height / 2, Z: h.width / 2}, h.centre()
	p.Transform = collide.Transform{Basis: [3]units.Point{{X: half.X}, {Y: half.Y}, {Z: half.Z}}, Origin: centre}
	if p.Shape, p.bounds = unitBox, (collide.Bounds{Min: centre.Sub(half), Max: centre.Add(half)}); h.width == 0 {
		p.Shape = nil
	}
}

// pose leaves out the box's size, so that crouching is not taken for turning or stretching.
func (h *Hull) pose() collide.Transform {
	p := h.box()
	pose := collide.Identity
	pose.Origin = units.Point{X: p.Transform.Origin.X, Y: p.bounds.Max.Y, Z: p.Transform.Origin.Z}
	return pose
}
