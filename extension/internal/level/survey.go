package level

import (
	"math"
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// surveyor asks Godot which bodies are inside a sphere around the player. It must be a sphere, and centred on the hull:
// both physics engines leave out a one-sided triangle that faces away from the centre of the query.
type surveyor struct {
	query *gd.ShapeQuery
	// excluded is what the query leaves out, and unwanted what it should.
	excluded, unwanted []gd.Body
	results            []gd.Overlap

	// focus is the hull's centre, expected the radius that a plain tick needs and wanted that of the next survey, in engine space.
	focus            collide.Vec3
	expected, wanted float32
	// Every body within covered of surveyed is known.
	surveyed collide.Vec3
	covered  float32
	// centre is focus in Godot's space, and radius that of the query's sphere.
	centre units.Point
	radius float64
	// widened is a radius that a tick had to widen its survey to. Ticks start with it until the physics tick widenedUntil.
	widened      float32
	widenedUntil uint64
	// roamed holds this moment's spheres after the first.
	roamed collide.Bounds
}

// aim takes the box in which a tick's queries are expected to stay.
func (s *Surroundings) aim(expected *collide.Box) {
	s.focus, s.wanted = expected.Min.Add(expected.Max).Scale(0.5), expected.Max.Sub(expected.Min).Scale(0.5).Length()
	s.centre, s.expected = s.frame.GodotPosition(s.focus), s.wanted
	if s.at.physics < s.widenedUntil {
		s.wanted = max(s.wanted, s.widened)
	}
}

func newSurveyor() surveyor { return surveyor{query: gd.NewShapeQuery(), roamed: nowhere} }

func (s *surveyor) forgetSurvey() { s.covered = 0 }

// surveyHolds is false once the player is far enough from the sphere's centre to have crossed a one-sided face.
func (s *surveyor) surveyHolds() bool {
	const climb = 12
	moved := s.focus.Sub(s.surveyed)
	return moved.Length() < s.covered/2 && larger(moved.Z, -moved.Z) < climb
}

// seamMargin covers what a sweep looks at beyond its box.
const seamMargin = 2

// farthest is the squared distance from a point to the far corner of a box.
func farthest(from, at collide.Vec3, box *collide.Box) float32 {
	low, high := from.Sub(at).Sub(box.Min), at.Add(box.Max).Sub(from)
	corner := collide.Vec3{X: larger(low.X, high.X), Y: larger(low.Y, high.Y), Z: larger(low.Z, high.Z)}
	return corner.Dot(corner)
}

// larger is max without its costly care for NaN.
func larger(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func (s *surveyor) covers(at collide.Vec3, box *collide.Box) bool {
	return farthest(s.surveyed, at, box) <= s.covered*s.covered
}

// Reached widens the survey for a query that gets beyond it, so that far probes see what is there.
func (s *Surroundings) Reached(from, to collide.Vec3, box collide.Box) bool {
	if s.covers(from, &box) && s.covers(to, &box) {
		return false
	}
	s.wanted = max(s.wanted, float32(math.Sqrt(float64(max(farthest(s.focus, from, &box), farthest(s.focus, to, &box))))))
	// Beside a wall or on stairs the next ticks will probe as far, and one wide survey costs less than two.
	// A long trace is not likely to come again.
	const ticks = 16
	if s.wanted < 1.5*s.expected {
		s.widened, s.widenedUntil = s.wanted, s.at.physics+ticks
	}
	s.survey()
	return s.takeChange()
}

func (s *Surroundings) survey() {
	radius := sphereRadius(float64(s.wanted+seamMargin) / s.frame.PerMeter)
	if radius != s.radius {
		s.query.SetShape(sphereOf(radius))
		gd.AwaitPhysics(s.level.space)
	}
	if s.covered > 0 {
		s.roamed = union(s.roamed, units.Around(s.centre, radius))
	}
	s.surveyed, s.covered = s.focus, float32(radius*s.frame.PerMeter)-seamMargin
	s.radius = radius

	// Jolt returns a result for every triangle, so one mesh can fill any limit. Leave out what is known, and ask again.
	// Each result is costly, so the limit starts just above the last count.
	const lastLimit = 1 << 17
	s.exclude()
	for limit := len(s.results)*5/4 + 2; ; {
		s.results = s.query.Run(s.level.state, units.Narrow[gd.Vector3](s.centre), limit, s.results[:0])
		for _, found := range s.results {
			s.admit(found)
		}
		if len(s.results) < limit || limit >= lastLimit {
			break
		}
		if !s.exclude() {
			limit = min(4*limit, lastLimit)
		}
	}
	for _, n := range s.neighbours {
		if len(n.found) > 0 && n.forgetUnseen(s.at) {
			s.changed = true
		}
	}
}

// exclude leaves out of the query every body that it can tell nothing new about, and reports whether that is a change.
func (s *Surroundings) exclude() bool {
	unwanted := append(s.unwanted[:0], s.self)
	for _, n := range s.neighbours {
		if n.body.watched || n.foundAt(s.at) == n.body.count {
			unwanted = append(unwanted, n.body.rid)
		}
	}
	if s.unwanted = unwanted; slices.Equal(unwanted, s.excluded) {
		return false
	}
	s.excluded = append(s.excluded[:0], unwanted...)
	s.query.SetExcluded(unwanted)
	return true
}

func (s *Surroundings) admit(found gd.Overlap) {
	n := s.neighbour(pieceID(gd.RID(found.Body), 0))
	if n == nil {
		b := s.level.acquire(found.Body, found.Object)
		b.refresh(s.level.space, s.at)
		n = s.add(b)
	}
	// A soft body has no state, and no shapes to read.
	if n.body.state != 0 && !n.body.watched && n.noteFound(found.Shape, s.at) {
		s.changed = true
	}
}
