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

	// expected is what a plain tick needs, around the hull's centre, and wanted the radius of the next survey, in engine space.
	expected collide.Ball
	wanted   float32
	// known is the sphere in which every body has been found.
	known collide.Ball
	// radius is that of the query's sphere, in metres.
	radius float64
	// widened is a radius that a tick had to widen its survey to. Ticks start with it until the physics tick widenedUntil.
	widened      float32
	widenedUntil uint64
	// roamed holds this moment's spheres after the first.
	roamed collide.Bounds
}

// aim takes the sphere in which a tick's queries are expected to stay.
func (s *Surroundings) aim(expected collide.Ball) {
	s.expected, s.wanted = expected, expected.Radius
	if s.at.physics < s.widenedUntil && s.widened > s.wanted {
		s.wanted = s.widened
	}
}

// centre is that of the hull, in Godot's space.
func (s *Surroundings) centre() units.Point { return s.frame.GodotPosition(s.expected.Centre) }

func newSurveyor() surveyor { return surveyor{query: gd.NewShapeQuery(), roamed: nowhere} }

func (s *surveyor) forgetSurvey() { s.known.Radius = 0 }

// surveyHolds is false once the player is far enough from the sphere's centre to have crossed a one-sided face.
func (s *surveyor) surveyHolds() bool {
	const climb = 12
	moved := s.expected.Centre.Sub(s.known.Centre)
	return moved.Length() < s.known.Radius/2 && moved.Z < climb && moved.Z > -climb
}

// seamMargin covers what a sweep looks at beyond its box.
const seamMargin = 2

// farthest is the squared distance from a ball's centre to the far corner of a box, at either end of its move.
func farthest(ball *collide.Ball, from, to collide.Vec3, box *collide.Box) float32 {
	return max(ball.Farthest(from.Add(box.Min), from.Add(box.Max)), ball.Farthest(to.Add(box.Min), to.Add(box.Max)))
}

// Reached widens the survey for a query that gets beyond it, so that far probes see what is there.
func (s *Surroundings) Reached(from, to collide.Vec3, box collide.Box) bool {
	if farthest(&s.known, from, to, &box) <= s.known.Radius*s.known.Radius {
		return false
	}
	s.wanted = max(s.wanted, float32(math.Sqrt(float64(farthest(&s.expected, from, to, &box)))))
	// Beside a wall or on stairs the next ticks will probe as far, and one wide survey costs less than two.
	// A long trace is not likely to come again.
	const ticks = 16
	if s.wanted < 1.5*s.expected.Radius {
		s.widened, s.widenedUntil = s.wanted, s.at.physics+ticks
	}
	s.survey()
	return s.takeChange()
}

// wantedRadius is that of the next query's sphere, in metres.
func (s *Surroundings) wantedRadius() float64 {
	return sphereRadius(float64(s.wanted+seamMargin) / s.frame.PerMeter)
}

func (s *Surroundings) survey() {
	const stride = 1.5
	// A player that has moved on within one moment is running ticks in a row, and will go farther yet.
	if s.known.Radius > 0 && s.expected.Centre.Sub(s.known.Centre).Length() > 1 {
		s.wanted = max(s.wanted, stride*s.expected.Radius)
	}
	radius := s.wantedRadius()
	if radius != s.radius {
		s.query.SetShape(sphereOf(radius))
		gd.AwaitPhysics(s.level.space)
	}
	centre := s.centre()
	if s.known.Radius > 0 {
		s.roamed = union(s.roamed, units.Around(centre, radius))
	}
	s.known = collide.Ball{Centre: s.expected.Centre, Radius: float32(radius*s.frame.PerMeter) - seamMargin}
	s.radius = radius

	// Jolt returns a result for every triangle, so one mesh can fill any limit. Leave out what is known, and ask again.
	// Each result is costly, so the limit starts just above the last count.
	const lastLimit = 1 << 17
	s.exclude()
	for limit := len(s.results)*5/4 + 2; ; {
		s.results = s.query.Run(s.level.state, units.Narrow[gd.Vector3](centre), limit, s.results[:0])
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
		if n.body.known() || n.foundAt(s.at) == n.body.count {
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
		// A script may have made the body and excepted it since the player's exceptions were read.
		s.exceptions.checked = moment{}
	}
	// A soft body has no state, and no shapes to read.
	if n.body.state != 0 && !n.body.known() && n.noteFound(found.Shape, s.at) {
		s.changed = true
	}
}
