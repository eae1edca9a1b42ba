package collide

import (
	"math"
	"slices"
)

// Free returns the nearest position within reach at which a box overlaps nothing, about 1/32 clear of what it left.
// The way there leads through no piece that the box did not start in. It keeps to its centre's side of a triangle,
// unless there is no room nearby on that side, and there is a floor on the other.
// Out of a curved body, or deep in a dense mesh, it may be a little farther than the nearest.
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
	e.set(&box)
	e.eye = v.viewpoint(box.centre().Add(at))
	e.crosses, e.straddles = false, false
	free, ok := e.find()
	distance := free.Sub(at).Length()
	if !e.straddles || ok && distance <= box.size().Length()/2 {
		return free, ok
	}
	if e.crosses = true; ok {
		e.reach = float64(distance)
	}
	if across, found := e.find(); found && v.hasFloor(across, box, mask) {
		return across, true
	}
	return free, ok
}

// hasFloor reports whether a box would land on something. Behind a level's outer skin, or inside a mesh, it would not.
func (v *View) hasFloor(at Vec3, box Box, mask Kind) bool {
	const depth = 2048
	focus := v.focus
	v.Focus(at, box)
	v.memo.forget()
	hit := v.Sweep(Sweep{Start: at, End: at.Sub(Vec3{Z: depth}), Box: box, Mask: mask})
	floor := v.query.hit
	v.focus = focus
	v.focus.outsideRegion = true // perhaps, after so long a sweep
	v.memo.forget()
	return hit.Fraction < 1 && floor != nil && (floor.form != triangular || floor.owner.oneSided || floor.face.Normal.Z >= 0)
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

	// straddles is set once the box is found to start in a triangle, and crosses lets it leave those by any side.
	straddles, crosses bool

	shifts []shift // those tried come first
	exits  []widePlane
	gaveUp bool // the search hit its limit of work, with places left to try
}

func (e *escape) find() (Vec3, bool) {
	for _, clearance := range [...]float64{1.0 / 32, roundoff} {
		if free, ok := e.search(clearance); ok {
			return free, true
		}
		if e.gaveUp {
			return e.searchStraight(clearance)
		}
	}
	return e.at, false
}

func (e *escape) search(clearance float64) (Vec3, bool) {
	const mostTries, mostShifts, mostPieceTests = 192, 1024, 4000
	e.shifts = append(e.shifts[:0], shift{})
	e.gaveUp = false
	for tried, work := 0, 0; tried < len(e.shifts); tried++ {
		if e.gaveUp = tried == mostTries || work > mostPieceTests; e.gaveUp {
			break
		}
		nearest := tried
		for i := tried; i < len(e.shifts); i++ {
			if m, n := e.shifts[i].move, e.shifts[nearest].move; m.Dot(m) < n.Dot(n) {
				nearest = i
			}
		}
		e.shifts[tried], e.shifts[nearest] = e.shifts[nearest], e.shifts[tried]
		current := e.shifts[tried]
		target := e.at.wide().Add(current.move).narrow()
		blocker, tests := e.blocker(target)
		if blocker == nil {
			return target, true
		}
		work += tests
		for _, exit := range e.exitsOf(blocker) {
			exit.distance += clearance
			next, ok := current.with(exit)
			known := func(s shift) bool { d := s.move.Sub(next.move); return d.Dot(d) < 1e-8 }
			if ok && next.move.Length() <= e.reach && len(e.shifts) < mostShifts && !slices.ContainsFunc(e.shifts, known) {
				e.shifts = append(e.shifts, next)
			}
		}
	}
	return Vec3{}, false
}

// searchStraight is for a box deep in a dense mesh, where search has too many sides to try.
// It takes the shortest way along an axis or along the normal of the worst triangle.
func (e *escape) searchStraight(clearance float64) (free Vec3, ok bool) {
	const mostSteps = 12
	directions := append(make([]Vec3, 0, 1+axisPlanes), boundNormals[:]...)
	if p, _ := e.blocker(e.at); p != nil && p.form == triangular {
		directions = append(directions, p.sideOf(e.box.centre().Add(e.at)))
	}
	free = e.at
	// The likeliest ways come first, so that they cut the others short.
	for _, direction := range slices.Backward(directions) {
		way := direction.wide()
		for step, length := 0, 0.0; step < mostSteps && length <= e.reach; step++ {
			target := e.at.wide().Add(way.Scale(length)).narrow()
			blocker, _ := e.blocker(target)
			if blocker == nil {
				free, ok, e.reach = target, true, length
				break
			}
			length = math.Inf(1)
			for _, exit := range e.exitsOf(blocker) {
				if rate := exit.normal.Dot(way); rate > 0 {
					length = min(length, (exit.distance+clearance)/rate)
				}
			}
		}
	}
	return free, ok
}

// blocker returns the piece that a move to target is deepest in or farthest through, and how many were in the way.
func (e *escape) blocker(target Vec3) (worst *piece, tests int) {
	q := &e.view.query
	q.set(&Sweep{Start: e.at, End: target, Box: e.box})
	q.fraction = math.MaxFloat32
	bounds := e.box.at(e.at).union(e.box.at(target))
	move, centre, deepest := target.wide().Sub(e.at.wide()), e.box.centre().Add(target), math.Inf(-1)
	for _, p := range e.view.collect(&bounds, e.mask) {
		ends := p.holds(target, &e.box)
		there := p.solidFrom(e.eye) || ends && p.faces(centre)
		if e.crosses && p.holds(e.at, &e.box) {
			there = ends && p.solidFrom(centre)
		}
		if !there || !ends && !q.clip(p) {
			continue
		}
		tests++
		depth := math.Inf(1)
		for _, exit := range e.exitsOf(p) {
			depth = min(depth, exit.distance-exit.normal.Dot(move))
		}
		if (ends || depth > 0) && depth > deepest {
			worst, deepest = p, depth
		}
	}
	return worst, tests
}

// exitsOf returns the sides by which the box may be clear of a piece, each with how far it starts behind that side.
// It may leave a solid that it starts in by any side. Otherwise it must stay on a side that its centre is on,
// which lets it slide out along a floor of many pieces, but not pass through one.
func (e *escape) exitsOf(p *piece) []widePlane {
	p.finish()
	startsIn := p.holds(e.at, &e.box)
	e.straddles = e.straddles || startsIn && p.form == triangular
	anySide := startsIn && (p.form != triangular || e.crosses)
	centre := e.box.centre().Add(e.at)
	e.exits = e.exits[:0]
	offer := func(plane Plane) {
		if anySide || centre.Dot(plane.Normal) >= plane.Distance-roundoff {
			e.exits = append(e.exits, widePlane{plane.Normal.wide(), -float64(e.height(plane, e.at))})
		}
	}
	for i := range p.planeCount() {
		offer(p.plane(i))
	}
	if anySide && p.owner.oneSided && p.faces(centre) {
		// It is enough to get the centre behind the face.
		e.exits = append(e.exits, widePlane{p.face.Normal.neg().wide(), float64(centre.Dot(p.face.Normal) - p.face.Distance)})
	}
	if p.form == curved {
		o := p.owner.obstacle(&e.box)
		offer(p.touching(o.shallowest(e.at.wide()).narrow()))
	}
	return e.exits
}
