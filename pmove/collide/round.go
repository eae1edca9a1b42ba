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
	half := dvec{s.disc, s.halfHeight, s.disc}.add(evenly(s.ball))
	return Bounds{half.neg().array(), half.array()}
}

// extreme returns the point of the cylinder, swollen by a given ball, that is farthest in a direction.
func (s *round) extreme(direction dvec, ball float64) dvec {
	p := dvec{y: math.Copysign(s.halfHeight, direction.y)}
	if flat := (dvec{direction.x, 0, direction.z}); s.disc > 0 && flat.dot(flat) > 0 {
		p = p.add(flat.scale(s.disc / flat.length()))
	}
	if ball > 0 {
		p = p.add(direction.scale(ball / direction.length()))
	}
	return p
}

func (s *round) support(direction dvec) float64 { return direction.dot(s.extreme(direction, s.ball)) }

func (s *round) outline(p *piece) {
	t := &p.owner.toView
	centre, half := dvecOf(t.Origin), dvec{s.support(t.row(0)), s.support(t.row(1)), s.support(t.row(2))}
	p.box, p.form, p.finished = Box{centre.sub(half).narrow(), centre.add(half).narrow()}, curved, true
}

func (*round) finish(*piece) {}

// obstacle is the region that a box's origin cannot enter because of a round body: a core, swollen by margin.
type obstacle struct {
	shape        *round
	toView       *Transform
	centre, half dvec // of the box, with the body's origin
	// The shape's ball is the margin if it is still a ball when placed. Otherwise it is part of the core.
	ball, margin float64
}

func (b *placed) obstacle(box *Box) obstacle {
	s, t := b.solid.(*round), &b.toView
	o := obstacle{shape: s, toView: t, ball: s.ball}
	low, high := box.Min.wide(), box.Max.wide()
	o.centre, o.half = dvecOf(t.Origin).sub(low.add(high).scale(0.5)), high.sub(low).scale(0.5)
	x, y, z := t.row(0), t.row(1), t.row(2)
	square := x.dot(x)
	scale := math.Sqrt(square)
	distortion := dvec{x.dot(y), y.dot(z), z.dot(x)}.length() + math.Abs(y.dot(y)-square) + math.Abs(z.dot(z)-square)
	if distortion < turnNoise*square {
		o.ball, o.margin = 0, float64(s.ball*scale)
	}
	return o
}

// extreme returns the point of the core that is farthest in a direction.
func (o *obstacle) extreme(n dvec) dvec {
	corner := dvec{math.Copysign(o.half.x, n.x), math.Copysign(o.half.y, n.y), math.Copysign(o.half.z, n.z)}
	return o.toView.direction(o.shape.extreme(o.toView.transposed(n), o.ball)).add(o.centre).add(corner)
}

// heights returns how far two points are outside the tangent plane with a given normal.
func (o *obstacle) heights(n, start, end dvec) (a, b float64) {
	distance := n.dot(o.extreme(n)) + o.margin
	return n.dot(start) - distance, n.dot(end) - distance
}

// guess returns the direction from the body's axis to the nearest part of a box at p. It is often the true normal.
func (o *obstacle) guess(p dvec) dvec {
	away := p.sub(o.centre)
	nearest := away.sub(away.upper(o.half.neg()).lower(o.half))
	axis := o.toView.direction(dvec{y: 1})
	along := min(max(nearest.dot(axis)/axis.dot(axis), -o.shape.halfHeight), o.shape.halfHeight)
	if n := nearest.sub(axis.scale(along)); n.dot(n) > 1e-12 {
		return n.unit()
	}
	return axis.unit()
}

func (o obstacle) holds(p dvec) bool {
	_, outside := o.separate(p, o.guess(p), 0)
	return !outside
}

// findTangent picks the plane that stands for a round body in this sweep: the one that the box first touches,
// or one that shows that it never does. It returns the heights of the start and the end above it.
func (q *query) findTangent(body *placed) (a, b float32) {
	const mostSteps, flat = 24, 1e-4
	o := body.obstacle(&q.Box)
	start, end := q.Start.wide(), q.End.wide()
	path := end.sub(start)
	guess, clearance := o.guess(start), max(float64(q.clear), curvePrecision)
	if from, to := o.heights(guess, start, end); from > hair && to > clearance {
		return float32(from), float32(to)
	}
	n, outside := o.separate(start, guess, path.length()+float64(q.Gap)+hair)
	if !outside {
		if o.holds(end) {
			return -1, -1
		}
		return -1, 1
	}
	// Advance to each tangent plane in turn. The surface curves away behind it, so this never overshoots.
	from, to := o.heights(n, start, end)
	for t, step := 0.0, 0; step < mostSteps && to < from && to < clearance; step++ {
		next := min((from-hair)/(from-to), 1)
		if (next-t)*(from-to) < hair/4 {
			break
		}
		closer, outside := o.separate(start.add(path.scale(next)), n, math.Inf(1))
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
		to = 0 // too close for the next query to be sure that it is outside
	}
	return max(float32(from), 1e-20), float32(to)
}

// shallowest returns the normal of the tangent plane that a point is least far behind, by climbing toward it.
func (o *obstacle) shallowest(point dvec) dvec {
	const mostSteps = 64
	height := func(n dvec) float64 { return n.dot(point.sub(o.extreme(n))) }
	axis := o.toView.direction(dvec{y: 1}).unit()
	away := point.sub(o.centre)
	starts := append(make([]dvec, 0, 6+axisPlanes), axis, axis.neg(), axis.perpendicular(), o.guess(point), away.without(axis).unit())
	for _, n := range boundNormals {
		starts = append(starts, axis.cross(n.wide()).unit())
	}
	slim := *o
	slim.half = o.half.sub(evenly(min(o.half.x, o.half.y, o.half.z)).scale(0.5))
	if n, outside := slim.separate(point, o.guess(point), math.Inf(1)); outside {
		starts = append(starts, n)
	}
	i, best := farthest(starts, height)
	n := starts[i]
	for step, turn := 0, 0.5; step < mostSteps && turn > 1e-3; step++ {
		// The height has ridges square to the box's axes and to the shape's. Turning about one of them follows its ridge.
		var around [8]dvec
		for i, about := range [...]dvec{{x: 1}, {y: 1}, {z: 1}, axis} {
			side := about.cross(n).scale(turn)
			around[2*i], around[2*i+1] = n.add(side).unit(), n.sub(side).unit()
		}
		if i, higher := farthest(around[:], height); higher > best {
			n, best = around[i], higher
		} else {
			turn /= 2
		}
	}
	return n
}
