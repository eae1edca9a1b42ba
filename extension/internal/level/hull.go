package level

import (
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Hull is a player's box as other players meet it. It comes from Go, since the server's copy is a tick late and rounded.
type Hull struct {
	feet          units.Point
	width, height float64
	version       uint64
	Rewinds       bool

	piece         piece
	placedVersion uint64
}

var unitBox, _ = collide.NewBox(collide.Vec3{X: 1, Y: 1, Z: 1})

// ShowHull moves the player's own box, given in metres. One of no width blocks nobody.
func (s *Surroundings) ShowHull(feet units.Point, width, height float64) {
	h := &s.hull
	if feet == h.feet && width == h.width && height == h.height {
		return
	}
	h.feet, h.width, h.height = feet, width, height
	h.version++
}

// placed returns the box. Most players are near no other, so it is worked out on demand.
func (h *Hull) placed() *piece {
	p := &h.piece
	if h.placedVersion != h.version {
		half := units.Point{X: h.width / 2, Y: h.height / 2, Z: h.width / 2}
		centre := h.feet.Add(units.Point{Y: half.Y})
		p.Transform = collide.Transform{Basis: [3]units.Point{{X: half.X}, {Y: half.Y}, {Z: half.Z}}, Origin: centre}
		p.Shape, p.bounds, h.placedVersion = unitBox, collide.Bounds{Min: centre.Sub(half), Max: centre.Add(half)}, h.version
		if h.width == 0 {
			p.Shape = nil
		}
	}
	return p
}

// pose leaves out the box's size, so that crouching is not taken for turning or stretching.
func (h *Hull) pose() collide.Transform {
	p := h.placed()
	pose := collide.Identity
	pose.Origin = units.Point{X: p.Transform.Origin.X, Y: p.bounds.Max.Y, Z: p.Transform.Origin.Z}
	return pose
}
