package level

import (
	"slices"

	"succ/extension/internal/gd"
)

// rereading is what the game has said of this frame: how often the level has changed under it, and which bodies it moved.
var rereading struct {
	count  uint64
	bodies []gd.ID
}

// Reread has the next tick read the level again, and take these Node3Ds to be where their nodes are.
func Reread(moved []gd.Object) {
	rereading.count++
	for _, node := range moved {
		if id := node.ID(); !slices.Contains(rereading.bodies, id) {
			rereading.bodies = append(rereading.bodies, id)
		}
	}
}

// admitRewound lists the moved bodies that a query would miss, since the server moves a kinematic body only at its next step.
func (s *Surroundings) admitRewound() {
	for _, id := range rereading.bodies {
		node := id.Object()
		if !node.Is("PhysicsBody3D") || node == s.node || s.neighbour(pieceID(gd.RID(node.BodyRID()), 0)) != nil {
			continue
		}
		b := s.level.acquire(node.BodyRID(), id)
		if b.refresh(s.level.space, s.at); b.state != 0 && b.watched {
			s.add(b)
		} else {
			s.level.release(b)
		}
	}
}
