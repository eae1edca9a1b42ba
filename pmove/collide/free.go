package collide

import (
	"math"
	"slices"
)

// Free returns the nearest position within reach at which a box overlaps nothing, about 1/32 clear of what it left.
// The way there leads through no piece that the box did not start in, and through no triangle at all.
// It reports false if it finds none within a fixed amount of work.
func (v *View) Free(at Vec3, box Box, mask Kind, reach float32) (Vec3, bool) {
	const farthestReach = 4096
	if bounds := box.at(at); !wholeWorld.holds(&bounds) {
		return at, false
	}
	if v.overlap(at, &box, mask) == nil {
		return at, true
	}
	reach = min(reach, farthestReach)
	if bounds := box.at(at).grown(reach); !(reach > 0) || !v.cover(&bounds) {
		return at, false
	}
	e := &v.escape
	e.view, e.at, e.box, e.mask, e.reach = v, at, box, mask, float64(reach)
	e.hull.set(&box)
	e.eye = v.viewpoint(box.centre().Add(at))
	for _, clearance := range [...]float64{1.0 / 32, hair} {
		if free, ok := e.search(clearance); ok {
			return free, true
		}
	}
	return at, false
}

// escape is a best-first search for a way out. To be clear of a convex piece, the box must be outside one of its planes.
// So each shift that fails on a piece gives way to the shortest shifts that also clear each plane of that piece.
type escape struct {
	view *View
	hull
	at, eye Vec3
	box     Box
	mask    Kind
	reach   float64

	shifts []shift // those tried come first
	exits  []widePlane
}

// shift is the shortest move that gets distance along the normal of each of its limits.
type shift struct {
	move   dvec
	limits [3]widePlane
	count  int
}

func (e *escape) search(clearance float64) (Vec3, bool) {
	const mostTries, mostShifts, mostPieceTests = 192, 1024, 20000
	e.shifts = append(e.shifts[:0], shift{})
	for tried, work := 0, 0; tried < min(len(e.shifts), mostTries) && work < mostPieceTests; tried++ {
		nearest := tried
		for i := tried; i < len(e.shifts); i++ {
			if m, n := e.shifts[i].move, e.shifts[nearest].move; m.dot(m) < n.dot(n) {
				nearest = i
			}
		}
		e.shifts[tried], e.shifts[nearest] = e.shifts[nearest], e.shifts[tried]
		current := e.shifts[tried]
		target := e.at.wide().add(current.move).narrow()
		blocker, tests := e.blocker(target)
		if blocker == nil {
			return target, true
		}
		work += tests
		for _, exit := range e.exitsOf(blocker) {
			exit.distance += clearance
			next, ok := current.with(exit)
			known := func(s shift) bool { d := s.move.sub(next.move); return d.dot(d) < 1e-8 }
			if ok && next.move.length() <= e.reach && len(e.shifts) < mostShifts && !slices.ContainsFunc(e.shifts, known) {
				e.shifts = append(e.shifts, next)
			}
		}
	}
	return Vec3{}, false
}

// blocker returns the piece that a move to target is deepest in or farthest through, and how many it looked at.
func (e *escape) blocker(target Vec3) (worst *piece, tests int) {
	q := &e.view.query
	q.set(&Sweep{Start: e.at, End: target, Box: e.box})
	q.fraction = math.MaxFloat32
	bounds := e.box.at(e.at).union(e.box.at(target))
	pieces := e.view.collect(&bounds, e.mask)
	move, centre, deepest := target.wide().sub(e.at.wide()), e.box.centre().Add(target), math.Inf(-1)
	for _, p := range pieces {
		ends := p.holds(target, &e.box)
		if there := p.solidFrom(e.eye) || ends && p.faces(centre); !there || !ends && !q.clip(p) {
			continue
		}
		depth := math.Inf(1)
		for _, exit := range e.exitsOf(p) {
			depth = min(depth, exit.distance-exit.normal.dot(move))
		}
		if (ends || depth > 0) && depth > deepest {
			worst, deepest = p, depth
		}
	}
	return worst, len(pieces)
}

// exitsOf returns the sides by which the box may be clear of a piece, each with how far it starts behind that side.
// It may leave a solid that it starts in by any side. Otherwise it must stay on a side that its centre is on,
// which lets it slide out along a floor of many pieces, but not pass through one.
func (e *escape) exitsOf(p *piece) []widePlane {
	p.finish()
	anySide := p.form != triangular && p.holds(e.at, &e.box)
	centre := e.box.centre().Add(e.at)
	e.exits = e.exits[:0]
	offer := func(plane Plane) {
		if anySide || centre.Dot(plane.Normal) >= plane.Distance-hair {
			e.exits = append(e.exits, widePlane{plane.Normal.wide(), -float64(e.height(plane, e.at))})
		}
	}
	for i := range p.planeCount() {
		offer(p.plane(i))
	}
	if p.form == curved {
		o := p.owner.obstacle(&e.box)
		offer(p.touching(o.shallowest(e.at.wide()).narrow()))
	}
	return e.exits
}

// shallowest returns the normal of the tangent plane that a point is least far behind, by climbing toward it.
func (o *obstacle) shallowest(point dvec) dvec {
	const mostSteps = 64
	height := func(n dvec) float64 { return n.dot(point.sub(o.extreme(n))) }
	axis := o.toView.direction(dvec{y: 1}).unit()
	away := point.sub(o.centre)
	starts := [...]dvec{axis, axis.neg(), axis.perpendicular(), away.unit(), away.without(axis).unit()}
	i, best := farthest(starts[:], height)
	n := starts[i]
	for step, turn := 0, 0.5; step < mostSteps && turn > 1e-3; step++ {
		u := n.perpendicular().scale(turn)
		w := n.cross(u)
		around := [...]dvec{n.add(u).unit(), n.sub(u).unit(), n.add(w).unit(), n.sub(w).unit()}
		if i, higher := farthest(around[:], height); higher > best {
			n, best = around[i], higher
		} else {
			turn /= 2
		}
	}
	return n
}

// with returns the shortest shift that meets a new limit as well as its own, or false if they conflict.
func (s *shift) with(limit widePlane) (best shift, ok bool) {
	for subset := range 1 << s.count {
		next := shift{limits: [3]widePlane{limit}, count: 1}
		for i, old := range s.limits[:s.count] {
			if subset>>i&1 == 1 && next.count < len(next.limits) {
				next.limits[next.count] = old
				next.count++
			}
		}
		unmet := func(l widePlane) bool { return l.normal.dot(next.move) < l.distance-1e-6 }
		if next.solve() && !slices.ContainsFunc(s.limits[:s.count], unmet) && (!ok || next.move.length() < best.move.length()) {
			best, ok = next, true
		}
	}
	return best, ok
}

// solve sets move to meet each limit exactly, adding for each a step that is square to those before.
func (s *shift) solve() bool {
	var axes [3]dvec
	for i, limit := range s.limits[:s.count] {
		axis := limit.normal
		for _, earlier := range axes[:i] {
			axis = axis.without(earlier)
		}
		length := axis.length()
		if length < 1e-6 {
			return false
		}
		axes[i] = axis.scale(1 / length)
		s.move = s.move.add(axes[i].scale((limit.distance - limit.normal.dot(s.move)) / length))
	}
	return true
}
