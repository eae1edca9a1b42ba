package player

import (
	"cmp"
	"slices"

	"succ/extension/internal/units"
	"succ/pmove"
)

// Override is Area3D.SpaceOverride: how an area's gravity goes with that of areas of higher and lower priority.
type Override uint8

// The first word is for those above, and a second for those below.
const (
	NoOverride Override = iota
	Combine
	CombineReplace
	Replace
	ReplaceCombine
)

// Gravity is an area's, in Godot's space.
type Gravity struct {
	Override Override
	Priority int64
	// Strength is relative to the gravity outside every area.
	Strength float64
	// Vector is the direction, or with Point the centre. A point has Strength at UnitDistance, or with 0 everywhere.
	Vector       units.Point
	Point        bool
	UnitDistance float64
}

// downward is the vertical part of the pull at a place.
func (g *Gravity) downward(at units.Point) float64 {
	if !g.Point {
		return float64(g.Strength * -g.Vector.Y)
	}
	toward := g.Vector.Sub(at)
	distance := toward.Length()
	if distance == 0 {
		return 0
	}
	pull := float64(g.Strength * (-toward.Y / distance))
	if ratio := g.UnitDistance / distance; ratio > 0 {
		return float64(pull * float64(ratio*ratio))
	}
	return pull
}

// areaGravity is what the areas that the player is in multiply its gravity by. It is negative where they pull up.
func (p *Player) areaGravity() float32 {
	v := &p.visits
	v.areas = v.areas[:0]
	for _, volume := range v.inside {
		if form := volume.At(v.edition); form != nil && form.Gravity.Override != NoOverride {
			v.areas = append(v.areas, volume)
		}
	}
	if len(v.areas) == 0 {
		return 1
	}
	slices.SortFunc(v.areas, func(a, b *Volume) int {
		return cmp.Or(cmp.Compare(b.At(v.edition).Gravity.Priority, a.At(v.edition).Gravity.Priority), cmp.Compare(a.ID, b.ID))
	})
	sum, outside := 0.0, 1.0
	for _, area := range v.areas {
		g := &area.At(v.edition).Gravity
		if g.Override == Replace || g.Override == ReplaceCombine {
			sum = 0
		}
		if sum += g.downward(p.Feet()); g.Override == Replace || g.Override == CombineReplace {
			outside = 0
			break
		}
	}
	if !units.Finite(sum) {
		return 1
	}
	return float32(max(min(sum+outside, MaxScale), -MaxScale))
}

// weigh returns the rules of a step under those scales and the areas' gravity.
func (p *Player) weigh(s Scales) (params *pmove.Params, lift float32) {
	if len(p.visits.inside) > 0 {
		gravity := float32(s.Gravity * p.areaGravity())
		s.Gravity, lift = min(max(gravity, 0), MaxScale), float32(p.Params.Gravity*min(max(-gravity, 0), MaxScale))
	}
	if s == Unscaled {
		return &p.Params, lift
	}
	p.scaled = p.Params.Scaled(s.Speed, s.Gravity, s.Friction)
	return &p.scaled, lift
}
