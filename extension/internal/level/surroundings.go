package level

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Surroundings is the part of a level that is near one player. It is a player.Level.
type Surroundings struct {
	level       *level
	node        gd.Object
	self        gd.Body
	layer, mask uint32
	hull        Hull
	exceptions  exceptions

	frame units.Frame
	// changed is set until the player has been told of a change.
	changed bool
	nearVolumes

	physicsFrames uint64
	tickLength    float64
	at            moment
	// looked is the last physics tick in which the player itself asked.
	looked uint64
	// bodies are the neighbours as the player sees them, in the same order.
	neighbours []*neighbour
	bodies     []*player.Body
	surveyor
}

// Enter puts a player's body node into a physics space. The caller must Exit.
func Enter(space gd.RID, node gd.Object) *Surroundings {
	s := &Surroundings{level: join(space), node: node, self: node.BodyRID(), surveyor: newSurveyor()}
	s.query.SetMask(s.mask)
	s.hull.piece.Surface = collide.Surface{ID: pieceID(gd.RID(s.self), 0), Kind: collide.Solid}
	s.level.setHull(s.self, &s.hull)
	s.level.players = append(s.level.players, s)
	return s
}

// Exit releases everything that the player held.
func (s *Surroundings) Exit() {
	for len(s.neighbours) > 0 {
		s.drop(0)
	}
	s.query.Free()
	s.level.players = slices.DeleteFunc(s.level.players, func(other *Surroundings) bool { return other == s })
	s.level.setHull(s.self, nil)
	s.level.leave()
}

func (l *level) setHull(rid gd.Body, hull *Hull) {
	if l.hulls[rid] = hull; hull == nil {
		delete(l.hulls, rid)
	}
	if b := l.bodies[rid]; b != nil {
		b.hull, b.checked = hull, moment{}
		b.watch.Reset()
	}
}

// Follow takes the clock, layer and mask from a link that has just been read. It shares nothing, and needs no Lock.
func (s *Surroundings) Follow(link *gd.Link) {
	s.physicsFrames, s.tickLength = link.PhysicsFrames, link.PhysicsDelta
	if layer, mask := uint32(link.Layer), uint32(link.Mask); layer != s.layer || mask != s.mask {
		s.layer, s.mask, s.changed = layer, mask, true
		s.query.SetMask(mask)
		s.forgetSurvey()
	}
}

func (s *Surroundings) Clock() (tick uint64, seconds float64) {
	return s.physicsFrames + 1, s.tickLength
}

// SetRewinds says whether the game is rewinding this player, so that another's replay must see it where it is.
func (s *Surroundings) SetRewinds(rewinds bool) { s.hull.Rewinds = rewinds }

func (s *Surroundings) Bodies() []*player.Body { return s.bodies }

func (s *Surroundings) PlatformRules() (layers uint32, onLeave player.OnLeave) {
	return s.node.PlatformFloorLayers(), player.OnLeave(s.node.PlatformOnLeave())
}

// Look must come first, each time the caller has taken the Lock.
func (s *Surroundings) Look(frame units.Frame, expected collide.Ball) (known collide.Ball, changed, ok bool) {
	at := moment{s.physicsFrames + 1, gd.RenderedFrames(), rereading.count}
	if !s.level.begin(at) {
		return known, false, false
	}
	if s.looked = at.physics; frame != s.frame {
		s.frame = frame
		s.forgetSurvey()
	}
	if s.reviewVolumes() {
		s.changed = true
	}
	if at != s.at {
		s.beginMoment(at, expected)
	} else {
		s.aim(expected)
	}
	for _, n := range s.neighbours {
		if n.update(s.mask) {
			s.changed = true
		}
		if n.excepted {
			s.reviewException(n)
		}
	}
	if !s.surveyHolds() {
		s.survey()
	}
	return s.known, s.takeChange(), true
}

func (s *Surroundings) takeChange() (changed bool) {
	changed, s.changed = s.changed, false
	return changed
}

// beginMoment checks the known neighbours, and forgets those that are gone or out of reach.
// Within a moment none is dropped, since the last survey may still be relied on.
func (s *Surroundings) beginMoment(at moment, expected collide.Ball) {
	s.at = at
	s.aim(expected)
	s.forgetSurvey()
	region := units.Around(s.centre(), s.wantedRadius())
	// A game that replays ticks comes back for the same bodies in every frame.
	if s.roamed.Min.X != nowhere.Min.X {
		region, s.roamed = union(region, s.roamed), nowhere
	}
	for i, n := range slices.Backward(s.neighbours) {
		n.body.refresh(s.level.space, at)
		if n.Near = n.near(&region); n.body.state == 0 || n.body.layer&s.mask == 0 || !n.Near && !n.Needed() {
			s.drop(i)
		}
	}
	s.admitRewound()
}

func (s *Surroundings) add(b *body) *neighbour {
	n := spareNeighbours.take()
	n.body, n.Solid, n.ID, n.Near = b, n, gd.RID(b.rid).Serial(), true
	n.update(s.mask)
	s.neighbours, s.bodies, s.changed = append(s.neighbours, n), append(s.bodies, &n.Body), true
	return n
}

func (s *Surroundings) drop(index int) {
	n := s.neighbours[index]
	s.neighbours, s.bodies, s.changed = slices.Delete(s.neighbours, index, index+1), slices.Delete(s.bodies, index, index+1), true
	s.level.release(n.body)
	n.forgetUnseen(moment{})
	n.Reset()
	clear(n.entries[:cap(n.entries)])
	*n = neighbour{Body: n.Body, found: n.found, entries: n.entries[:0]}
	spareNeighbours.put(n)
}

// neighbour returns the one that a Surface's ID belongs to, or nil.
func (s *Surroundings) neighbour(id uint64) *neighbour {
	for _, n := range s.neighbours {
		if n.ID == uint32(id>>32) {
			return n
		}
	}
	return nil
}
