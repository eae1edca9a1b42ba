package level

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Surroundings is the part of a level that is near one player.
type Surroundings struct {
	// View answers queries, in that player's frame.
	View *collide.View

	level       *level
	node        gd.Object
	self        gd.Body
	layer, mask uint32
	hull        Hull
	exceptions  exceptions

	frame units.Frame
	// stale means that the view must gather again.
	stale          bool
	volumesVersion uint64
	filter         filter
	shifted        []collide.Body

	physicsFrames uint64
	tickLength    float64
	at            moment
	// ticks is how many physics ticks the neighbours' motion spans.
	ticks      uint64
	neighbours []Neighbour
	surveyor
}

// Enter puts a player's body node into a physics space. The caller must Exit.
func Enter(space gd.RID, node gd.Object) *Surroundings {
	s := &Surroundings{level: join(space), node: node, self: node.BodyRID(), surveyor: newSurveyor()}
	s.query.SetMask(s.mask)
	s.View = collide.NewView(source{s})
	s.hull.piece.Surface = collide.Surface{ID: pieceID(gd.RID(s.self), 0), Kind: collide.Solid}
	s.level.setHull(s.self, &s.hull)
	return s
}

// Exit releases everything that the player held.
func (s *Surroundings) Exit() {
	for len(s.neighbours) > 0 {
		s.drop(0)
	}
	s.query.Free()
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

// SetLayers passes on the player's collision layer and mask. Like SetClock, it shares nothing and needs no Lock.
func (s *Surroundings) SetLayers(layer, mask uint32) {
	if layer == s.layer && mask == s.mask {
		return
	}
	s.layer, s.mask, s.stale = layer, mask, true
	s.query.SetMask(mask)
	s.forgetSurvey()
}

// SetClock passes on Godot's count of physics ticks and their length, before each Update.
func (s *Surroundings) SetClock(physicsFrames uint64, tickLength float64) {
	s.physicsFrames, s.tickLength = physicsFrames, tickLength
}

// SetFrame sets the engine space in which queries are made.
func (s *Surroundings) SetFrame(frame units.Frame) {
	if frame != s.frame {
		s.frame = frame
		s.View.SetFrame(frame.Transform())
		s.forgetSurvey()
	}
}

// Update must come before any query, each time the caller has taken the Lock. reach is how far from the hull
// the queries are expected to go. It is false, and nothing may be asked, while another thread steps the physics space.
func (s *Surroundings) Update(origin collide.Vec3, hull collide.Box, reach collide.Vec3) bool {
	at := moment{s.physicsFrames + 1, gd.RenderedFrames()}
	newMoment, newTick := at != s.at, at.physics != s.at.physics
	if !s.level.begin(at) {
		return false
	}
	if newMoment {
		s.forgetSurvey()
	}
	if newTick {
		const longGap = 60
		s.ticks = min(at.physics-s.at.physics, longGap)
	}
	s.at = at
	expected := collide.Box{Min: hull.Min.Sub(reach), Max: hull.Max.Add(reach)}
	s.aim(origin, &expected)
	s.centre = s.frame.Anchor.GodotPosition(s.focus, 0, s.frame.PerMeter)
	if s.volumesVersion != s.level.volumesVersion {
		s.volumesVersion, s.stale = s.level.volumesVersion, true
	}
	s.review(newMoment, newTick)
	if !s.surveyHolds() {
		s.survey()
	}
	s.sync()
	s.trust(origin, &expected)
	return true
}

// review checks the known neighbours, and forgets those that are gone or well out of reach.
func (s *Surroundings) review(newMoment, newTick bool) {
	var region collide.Bounds
	if newMoment {
		const hysteresis = 1.15
		region = around(s.centre, float64(s.wanted)/s.frame.PerMeter*hysteresis)
		// What the last moment needed stays too: a game that replays ticks comes back for it in every frame.
		if s.visited != nowhere {
			region, s.visited = union(region, s.visited), nowhere
		}
	}
	for i := len(s.neighbours) - 1; i >= 0; i-- {
		n := &s.neighbours[i]
		// Within a moment nothing is dropped, since the last survey may still be relied on.
		if newMoment && !s.stillNear(n, &region) {
			s.drop(i)
			continue
		}
		if version := n.currentVersion(); version != n.version || n.shift != (units.Point{}) {
			n.version, n.shift, s.stale = version, units.Point{}, true
		}
		if newTick {
			n.track()
		}
		if n.excepted {
			s.reviewException(n)
		}
	}
}

func (s *Surroundings) stillNear(n *Neighbour, region *collide.Bounds) bool {
	n.body.refresh(s.level.space, s.at)
	return n.body.state != 0 && n.body.layer&s.mask != 0 && n.near(region)
}

func (s *Surroundings) add(b *body) *Neighbour {
	// Growing by hand keeps the buffer of whichever neighbour last had this slot.
	s.neighbours = slices.Grow(s.neighbours, 1)[:len(s.neighbours)+1]
	n := &s.neighbours[len(s.neighbours)-1]
	*n = Neighbour{body: b, sightings: n.sightings}
	n.version, n.tracked, n.after = n.currentVersion(), n.currentVersion(), n.pose()
	n.guessMotion(s.centre, s.tickLength*float64(s.ticks))
	s.stale = true
	return n
}

func (s *Surroundings) drop(index int) {
	last := len(s.neighbours) - 1
	s.neighbours[index], s.neighbours[last] = s.neighbours[last], s.neighbours[index]
	dropped := &s.neighbours[last]
	s.level.release(dropped.body)
	dropped.forgetUnseen(moment{})
	dropped.body, s.neighbours = nil, s.neighbours[:last]
	s.stale = true
}

// Neighbour returns the body that a Surface's ID belongs to, or nil.
func (s *Surroundings) Neighbour(id uint64) *Neighbour {
	for i := range s.neighbours {
		if n := &s.neighbours[i]; n.owns(id) {
			return n
		}
	}
	return nil
}

func (n *Neighbour) owns(id uint64) bool { return sameOwner(id, pieceID(gd.RID(n.body.rid), 0)) }

// PhysicsTick numbers the physics tick of the last Update. The neighbours' motion is new whenever it changes.
func (s *Surroundings) PhysicsTick() uint64 { return s.at.physics }

// MotionTicks is how many physics ticks a Neighbour's motion took.
func (s *Surroundings) MotionTicks() uint64 { return s.ticks }

// TickLength is the length of a physics tick, in seconds.
func (s *Surroundings) TickLength() float64 { return s.tickLength }
