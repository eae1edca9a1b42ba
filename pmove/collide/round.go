package collide

import (
	"fmt"
	"math"
)

// round is a curved solid: a cylinder about the Y axis, swollen by a ball. It is never cut into facets.
// A query finds the one tangent plane that matters to it, so size costs nothing, and neither does moving.
type round struct {
	disc, halfHeight, ball float64
}

// curvePrecision is how close to a curved surface a search must come, in engine units.
const curvePrecision = 1.0 / 4096

// NewSphere makes a ball. Queries meet its true surface, not facets.
func NewSphere(radius float32) (Shape, error) {
	return newRound("sphere", radius, 2*radius, round{ball: float64(radius)})
}

// NewCapsule makes a capsule along the Y axis. The height includes both caps; if it is too short for them,
// the capsule is a sphere.
func NewCapsule(radius, height float32) (Shape, error) {
	shaft := max(0, float64(height/2)-float64(radius))
	return newRound("capsule", radius, height, round{halfHeight: shaft, ball: float64(radius)})
}

// NewCylinder makes a cylinder along the Y axis.
func NewCylinder(radius, height float32) (Shape, error) {
	return newRound("cylinder", radius, height, round{disc: float64(radius), halfHeight: float64(height / 2)})
}

func newRound(name string, radius, height float32, s round) (Shape, error) {
	if radius > 0 && height >= 0 && wholeWorld.holdsPoint(Vec3{X: radius, Y: height}) {
		return &s, nil
	}
	return nil, fmt.Errorf("%s has radius %v and height %v: they must be positive and finite", name, radius, height)
}

func (s *round) bounds() Bounds {
	half := Vec64{s.disc, s.halfHeight, s.disc}.Add(evenly(s.ball))
	return Bounds{half.neg(), half}
}

// extreme returns the point of the cylinder, swollen by a given ball, that is farthest in a direction.
func (s *round) extreme(direction Vec64, ball float64) Vec64 {
	p := Vec64{Y: math.Copysign(s.halfHeight, direction.Y)}
	if flat := (Vec64{direction.X, 0, direction.Z}); s.disc > 0 && flat.Dot(flat) > 0 {
		p = p.Add(flat.Scale(s.disc / flat.Length()))
	}
	if ball > 0 {
		p = p.Add(direction.Scale(ball / direction.Length()))
	}
	return p
}

func (s *round) support(direction Vec64) float64 { return direction.Dot(s.extreme(direction, s.ball)) }

func (s *round) outline(p *piece) {
	t := &p.owner.toView
	centre, half := t.Origin, Vec64{s.support(t.Basis[0]), s.support(t.Basis[1]), s.support(t.Basis[2])}
	p.box, p.form, p.finished = Box{centre.Sub(half).narrow(), centre.Add(half).narrow()}, curved, true
}

func (*round) finish(*piece) {}

// obstacle is the region that a box's origin cannot enter because of a round body: a core, swollen by margin.
type obstacle struct {
	shape        *round
	toView       *Transform
	centre, half Vec64 // of the box, with the body's origin
	// The shape's ball is the margin if it is still a ball when placed. Otherwise it is part of the core.
	ball, margin float64
}

func (b *placed) obstacle(box *Box) obstacle {
	s, t := b.solid.(*round), &b.toView
	o := obstacle{shape: s, toView: t, ball: s.ball}
	low, high := box.Min.wide(), box.Max.wide()
	o.centre, o.half = t.Origin.Sub(low.Add(high).Scale(0.5)), high.Sub(low).Scale(0.5)
	x, y, z := t.Basis[0], t.Basis[1], t.Basis[2]
	square := x.Dot(x)
	scale := math.Sqrt(square)
	distortion := Vec64{x.Dot(y), y.Dot(z), z.Dot(x)}.Length() + math.Abs(y.Dot(y)-square) + math.Abs(z.Dot(z)-square)
	if distortion < turnNoise*square {
		o.ball, o.margin = 0, float64(s.ball*scale)
	}
	return o
}

// extreme returns the point of the core that is farthest in a direction.
func (o *obstacle) extreme(n Vec64) Vec64 {
	corner := Vec64{math.Copysign(o.half.X, n.X), math.Copysign(o.half.Y, n.Y), math.Copysign(o.half.Z, n.Z)}
	return o.toView.direction(o.shape.extreme(o.toView.transposed(n), o.ball)).Add(o.centre).Add(corner)
}

// heights returns how far two points are outside the tangent plane with a given normal.
func (o *obstacle) heights(n, start, end Vec64) (a, b float64) {
	distance := n.Dot(o.extreme(n)) + o.margin
	return n.Dot(start) - distance, n.Dot(end) - distance
}

// guess returns the direction from the body's axis to the nearest part of a box at p. It is often the true normal.
func (o *obstacle) guess(p Vec64) Vec64 {
	away := p.Sub(o.centre)
	nearest := away.Sub(away.Upper(o.half.neg()).Lower(o.half))
	axis := o.toView.direction(Vec64{Y: 1})
	along := min(max(nearest.Dot(axis)/axis.Dot(axis), -o.shape.halfHeight), o.shape.halfHeight)
	if n := nearest.Sub(axis.Scale(along)); n.Dot(n) > 1e-12 {
		return n.unit()
	}
	return axis.unit()
}

func (o obstacle) holds(p Vec64) bool {
	_, outside := o.separate(p, o.guess(p), 0)
	return !outside
}

// findTangent picks the plane that stands for a round body in this sweep: the one that the box first touches,
// or one that shows that it never does. It returns the heights of the start and the end above it.
func (q *query) findTangent(body *placed) (a, b float32) {
	const mostSteps, flat = 24, 1e-4
	o := body.obstacle(&q.Box)
	start, end := q.Start.wide(), q.End.wide()
	path := end.Sub(start)
	guess, clearance := o.guess(start), max(float64(q.clearance), curvePrecision)
	if from, to := o.heights(guess, start, end); from > roundoff && to > clearance {
		return float32(from), float32(to)
	}
	n, outside := o.separate(start, guess, path.Length()+float64(q.Gap)+roundoff)
	if !outside {
		if o.holds(end) {
			return -1, -1
		}
		return -1, 1
	}
	// Advance to each tangent plane in turn. The surface curves away behind it, so this never overshoots.
	from, to := o.heights(n, start, end)
	for t, step := 0.0, 0; step < mostSteps && to < from && to < clearance; step++ {
		next := min((from-roundoff)/(from-to), 1)
		if (next-t)*(from-to) < roundoff/4 {
			break
		}
		closer, outside := o.separate(start.Add(path.Scale(next)), n, math.Inf(1))
		if !outside {
			break
		}
		t, n = next, closer
		if from, to = o.heights(n, start, end); to >= from {
			return 1, 1
		}
	}
	if level := n.snapped(evenly(flat)); level != n {
		if levelFrom, levelTo := o.heights(level, start, end); levelFrom > 0 && (levelTo > 0) == (to > 0) {
			n, from, to = level, levelFrom, levelTo
		}
	}
	q.tangent = n.narrow()
	if to < from && to > 0 && to < curvePrecision {
		to = 0 // count it as a hit: from that close, the next query could find the box inside
	}
	return max(float32(from), 1e-20), float32(to)
}

// shallowest returns the normal of the tangent plane that a point is least far behind, by climbing toward it.
func (o *obstacle) shallowest(point Vec64) Vec64 {
	const mostSteps = 64
	height := func(n Vec64) float64 { return n.Dot(point.Sub(o.extreme(n))) }
	axis := o.toView.direction(Vec64{Y: 1}).unit()
	away := point.Sub(o.centre)
	starts := append(make([]Vec64, 0, 6+axisPlanes), axis, axis.neg(), axis.perpendicular(), o.guess(point), away.without(axis).unit())
	for _, n := range boundNormals {
		starts = append(starts, axis.Cross(n.wide()).unit())
	}
	slim := *o
	slim.half = o.half.Sub(evenly(min(o.half.X, o.half.Y, o.half.Z)).Scale(0.5))
	if n, outside := slim.separate(point, o.guess(point), math.Inf(1)); outside {
		starts = append(starts, n)
	}
	i, best := farthest(starts, height)
	n := starts[i]
	for step, turn := 0, 0.5; step < mostSteps && turn > 1e-3; step++ {
		// The height has ridges square to the box's axes and to the shape's. Turning about one of them follows its ridge.
		var around [8]Vec64
		for i, about := range [...]Vec64{{X: 1}, {Y: 1}, {Z: 1}, axis} {
			side := about.Cross(n).Scale(turn)
			around[2*i], around[2*i+1] = n.Add(side).unit(), n.Sub(side).unit()
		}
		if i, higher := farthest(around[:], height); higher > best {
			n, best = around[i], higher
		} else {
			turn /= 2
		}
	}
	return n
}
