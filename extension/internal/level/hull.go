package level

import (
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Hull is a player's box as other players meet it. It comes from Go, since the server's copy is a tick late and rounded.
type Hull struct {
	piece   [1]piece
	version uint64
}

var unitBox, _ = collide.NewBox(collide.Vec3{X: 1, Y: 1, Z: 1})

// PlaceHull moves the player's own box, given in metres.
func (s *Surroundings) PlaceHull(feet units.Point, width, height float64) {
	half := units.Point{width / 2, height / 2, width / 2}
	centre := units.Add(feet, units.Point{0, half[1], 0})
	p := &s.hull.piece[0]
	p.Transform = collide.Transform{Basis: [3][3]float64{{half[0], 0, 0}, {0, half[1], 0}, {0, 0, half[2]}}, Origin: centre}
	if bounds := (collide.Bounds{Min: units.Sub(centre, half), Max: units.Add(centre, half)}); bounds != p.bounds {
		p.Shape, p.bounds = unitBox, bounds
		s.hull.version++
	}
}

// pose leaves out the box's size, so that crouching is not taken for turning or stretching.
func (h *Hull) pose() collide.Transform {
	p := &h.piece[0]
	pose := collide.Identity
	pose.Origin = units.Point{p.Transform.Origin[0], p.bounds.Max[1], p.Transform.Origin[2]}
	return pose
}
