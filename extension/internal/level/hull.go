package level

import (
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Hull is a player's box as other players meet it. It comes from Go, since the server's copy is a tick late and rounded.
type Hull struct {
	piece   piece
	version uint64
}

var unitBox, _ = collide.NewBox(collide.Vec3{X: 1, Y: 1, Z: 1})

// PlaceHull moves the player's own box, given in metres.
func (s *Surroundings) PlaceHull(feet units.Point, width, height float64) {
	half := units.Point{X: width / 2, Y: height / 2, Z: width / 2}
	centre := feet.Add(units.Point{Y: half.Y})
	p := &s.hull.piece
	p.Transform = collide.Transform{Basis: [3]units.Point{{X: half.X}, {Y: half.Y}, {Z: half.Z}}, Origin: centre}
	if bounds := (collide.Bounds{Min: centre.Sub(half), Max: centre.Add(half)}); bounds != p.bounds {
		p.Shape, p.bounds = unitBox, bounds
		s.hull.version++
	}
}

// pose leaves out the box's size, so that crouching is not taken for turning or stretching.
func (h *Hull) pose() collide.Transform {
	p := &h.piece
	pose := collide.Identity
	pose.Origin = units.Point{X: p.Transform.Origin.X, Y: p.bounds.Max.Y, Z: p.Transform.Origin.Z}
	return pose
}
