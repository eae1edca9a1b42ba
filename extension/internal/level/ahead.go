package level

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// A tick runs more code than a CPU's first caches hold, so each player's finds them cold. Asking Godot on behalf of a
// whole crowd at once is faster. No script can count on a change being seen before the next physics tick anyway.

// leastCrowd leaves a few players, who would gain little, to ask for themselves.
const leastCrowd = 8

// lookAhead surveys for each player that did so in the last physics tick, where it stands now and as far as it looked then.
func (l *level) lookAhead(at moment) {
	if len(l.players) < leastCrowd || at.physics <= l.lookedAhead || !gd.InPhysicsFrame() {
		return
	}
	l.lookedAhead = at.physics
	for _, s := range l.players {
		if s.looked+1 != at.physics || s.hull.width == 0 {
			continue
		}
		centre := s.frame.EngineVector(s.hull.centre()).Sub(s.frame.Anchor.Offset())
		s.beginMoment(at, collide.Ball{Centre: units.Narrow[collide.Vec3](centre), Radius: s.expected.Radius})
		s.survey()
		if s.exceptions.checked.physics == s.looked {
			s.exceptions.refresh(s.node, s.self, at)
		}
	}
}
