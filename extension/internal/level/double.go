package level

import (
	"succ/extension/internal/player"
)

// Double is a second view of a player's level, for ticks that must leave no trace on the first. It has no other
// characters in it, no one meets its hull, and a replay sees each body where it is now.
type Double struct {
	*Surroundings
	bodies []*player.Body
}

// Double returns one, which the caller must Release.
func (s *Surroundings) Double() *Double {
	d := &Surroundings{level: join(s.level.space), node: s.node, self: s.self, surveyor: newSurveyor()}
	d.query.SetMask(d.mask)
	return &Double{Surroundings: d}
}

func (d *Double) Bodies() []*player.Body {
	d.bodies = d.bodies[:0]
	for _, b := range d.Surroundings.Bodies() {
		if b.Rewinds = true; b.Kind != player.Character {
			d.bodies = append(d.bodies, b)
		}
	}
	return d.bodies
}

// MoveOn lets go of the bodies that the player has left behind, as a new frame would.
func (d *Double) MoveOn() { rereading.count++ }

// Release is Exit, but leaves the hull that other players meet.
func (s *Surroundings) Release() {
	hull := s.level.hulls[s.self]
	s.Exit()
	if hull != nil && hull != &s.hull {
		s.level.setHull(s.self, hull)
	}
}
