package collide

import "math"

// roundoff is a distance that float32 rounding might close.
const roundoff = 1.0 / 256

// hull is a query's box, arranged so that a normal's sign bits pick its deepest corner.
type hull struct{ x, y, z [2]float32 }

func (h *hull) set(box *Box) {
	h.x[0], h.y[0], h.z[0] = box.Min.X, box.Min.Y, box.Min.Z
	h.x[1], h.y[1], h.z[1] = box.Max.X, box.Max.Y, box.Max.Z
}

// pushed returns the distance of a plane that has been pushed out by the box.
func (h *hull) pushed(p *Plane) float32 {
	return p.Distance - (float32(h.x[math.Float32bits(p.Normal.X)>>31]*p.Normal.X) +
		float32(h.y[math.Float32bits(p.Normal.Y)>>31]*p.Normal.Y) +
		float32(h.z[math.Float32bits(p.Normal.Z)>>31]*p.Normal.Z))
}

// height returns how far the box is outside a plane when its origin is at a point.
func (h *hull) height(p Plane, at Vec3) float32 { return at.Dot(p.Normal) - h.pushed(&p) }

// crossing is a plane of a piece, or −1 for none, with the heights of a sweep's start and end above it.
type crossing struct {
	plane int
	a, b  float32
}

// query is a sweep in progress.
type query struct {
	Sweep
	hull
	point bool
	// needsFocus is set once the answer depends on the focus or on a curved piece, which limits what the memo may reuse.
	needsFocus bool
	// clearance is how far outside a plane a sweep must end to miss it, unless it is moving away.
	clearance float32

	// The piece being clipped: the latest entry and the earliest exit, with their planes.
	enter, leave float32
	entry        crossing
	exit         int
	touch        crossing // the entry as it would be with no gap
	skimmed      bool     // it was missed by less than roundoff
	near         uint64   // a bit for each plane, of every 64, that the box may come within edgeReach of
	tangent      Vec3     // the normal of a curved piece's plane

	// The nearest hit so far.
	fraction               float32
	hit                    *piece
	normal                 Vec3
	startHeight, endHeight float32  // above its plane
	hitNear                uint64   // near, for that piece
	inside                 *placed  // the first body that the sweep starts in
	trapped                bool     // and it never leaves
	skims                  []*piece // those that were missed by less than roundoff

	// Surfaces that the box is known to slide along, from seams met so far.
	surfaces     [seamTries]Vec3
	surfaceCount int
}

func (q *query) set(s *Sweep) {
	// Field by field: a block copy of what the caller has only just written would stall the CPU.
	q.Start, q.End, q.Box.Min, q.Box.Max = s.Start, s.End, s.Box.Min, s.Box.Max
	q.Gap, q.HitsInGap, q.KeepStops, q.Mask = s.Gap, s.HitsInGap, s.KeepStops, s.Mask
	q.hull.set(&s.Box)
	q.point, q.needsFocus, q.surfaceCount = s.Box.Min == s.Box.Max, false, 0
	q.clearance = 1e-30 // anything above zero
	if s.HitsInGap {
		q.clearance = s.Gap
	}
}

func (q *query) at(fraction float32) Vec3 { return q.Start.Add(q.End.Sub(q.Start).Scale(fraction)) }

// centre returns where the box's centre starts.
func (q *query) centre() Vec3 { return q.Box.centre().Add(q.Start) }

// heights returns how far outside a plane the box starts and ends.
func (q *query) heights(p *Plane) (a, b float32) {
	d := q.pushed(p)
	return q.Start.Dot(p.Normal) - d, q.End.Dot(p.Normal) - d
}

// misses reports whether a box that starts outside a plane stays clear of it.
func (q *query) misses(a, b float32) bool { return b >= q.clearance || b >= a }

// reaches returns the fraction at which a closing box is one gap from a plane.
func (q *query) reaches(a, b float32) float32 {
	if a <= q.Gap {
		return 0
	}
	return (a - q.Gap) / (a - b)
}

// cross takes in a plane that the box starts or ends outside of. It reports whether that rules the piece out.
func (q *query) cross(plane int, a, b float32) bool {
	if a <= 0 {
		if f := a / (a - b); f < q.leave || q.exit < 0 {
			q.leave, q.exit = f, plane
		}
		return false
	}
	if q.misses(a, b) {
		q.skimmed = a < roundoff || b < roundoff
		return true
	}
	f := q.reaches(a, b)
	if f > q.enter {
		q.enter, q.entry = f, crossing{plane, a, b}
	}
	if float32(a*(q.touch.a-q.touch.b)) > float32(q.touch.a*(a-b)) {
		q.touch = crossing{plane, a, b}
	}
	return f >= q.fraction
}

// clip runs the box through a piece's planes. It reports whether the box starts inside, leaving no entry,
// or else hits the piece before the nearest hit so far.
func (q *query) clip(p *piece) bool {
	q.skimmed = false
	if p.form == triangular {
		// Most triangles are settled by a face alone, and never need bevels.
		d := q.pushed(&p.face)
		a, b := q.Start.Dot(p.face.Normal)-d, q.End.Dot(p.face.Normal)-d
		if a <= 0 && !p.finished {
			back := p.backFace()
			a, b = q.heights(&back)
		}
		if a > 0 {
			if missed := q.misses(a, b); missed && a >= roundoff && b >= roundoff || !missed && q.reaches(a, b) >= q.fraction {
				return false
			}
		}
	}
	q.enter, q.leave, q.entry.plane, q.exit, q.touch.a, q.touch.b = -1, 1, -1, -1, 0, -1

	d := p.box.Min.X - q.Box.Max.X
	if a, b := d-q.Start.X, d-q.End.X; (a > 0 || b > 0) && q.cross(0, a, b) {
		return false
	}
	d = p.box.Max.X - q.Box.Min.X
	if a, b := q.Start.X-d, q.End.X-d; (a > 0 || b > 0) && q.cross(1, a, b) {
		return false
	}
	d = p.box.Min.Y - q.Box.Max.Y
	if a, b := d-q.Start.Y, d-q.End.Y; (a > 0 || b > 0) && q.cross(2, a, b) {
		return false
	}
	d = p.box.Max.Y - q.Box.Min.Y
	if a, b := q.Start.Y-d, q.End.Y-d; (a > 0 || b > 0) && q.cross(3, a, b) {
		return false
	}
	d = p.box.Min.Z - q.Box.Max.Z
	if a, b := d-q.Start.Z, d-q.End.Z; (a > 0 || b > 0) && q.cross(4, a, b) {
		return false
	}
	d = p.box.Max.Z - q.Box.Min.Z
	if a, b := q.Start.Z-d, q.End.Z-d; (a > 0 || b > 0) && q.cross(5, a, b) {
		return false
	}

	if !p.finished {
		p.finish()
	}
	if i := int(p.lastClearOf); i > 0 {
		if a, b := q.heights(&p.planes[i]); a >= roundoff && b >= roundoff && q.misses(a, b) {
			return false
		}
	}
	if q.near = 0; len(p.planes) == 0 && p.form != curved {
		return q.enter < q.leave
	}
	beyondReach := -edgeReach - q.End.Sub(q.Start).Length()
	for i, planes := 0, p.planes; i < len(planes); i++ {
		plane := &planes[i]
		d := q.pushed(plane)
		a := q.Start.Dot(plane.Normal) - d
		if a < beyondReach {
			continue
		}
		b := q.End.Dot(plane.Normal) - d
		if q.near |= 1 << (i & 63); (a > 0 || b > 0) && q.cross(axisPlanes+i, a, b) {
			p.lastClearOf = int32(i)
			return false
		}
	}
	if p.form == curved {
		q.needsFocus = true
		if a, b := q.findTangent(p.owner); (a > 0 || b > 0) && q.cross(axisPlanes, a, b) {
			return false
		}
	}
	return q.enter < q.leave
}

// entryNormal returns the normal of the plane by which the box enters the piece that was just clipped.
func (q *query) entryNormal(p *piece) Vec3 {
	if p.form == curved && q.entry.plane == axisPlanes {
		return q.tangent
	}
	if q.entry.plane < axisPlanes {
		return boundNormals[q.entry.plane]
	}
	return p.planes[q.entry.plane-axisPlanes].Normal
}

// holds reports whether no plane of the piece has a box outside it. The arithmetic is that of clip.
func (p *piece) holds(at Vec3, box *Box) bool {
	if at.Z > p.box.Max.Z-box.Min.Z || at.Z < p.box.Min.Z-box.Max.Z ||
		at.X > p.box.Max.X-box.Min.X || at.X < p.box.Min.X-box.Max.X ||
		at.Y > p.box.Max.Y-box.Min.Y || at.Y < p.box.Min.Y-box.Max.Y {
		return false
	}
	var h hull
	h.set(box)
	switch p.form {
	case curved:
		return p.owner.obstacle(box).holds(at.wide())
	case triangular:
		if at.Dot(p.face.Normal) > h.pushed(&p.face) || h.height(p.backFace(), at) > 0 {
			return false
		}
	}
	p.finish()
	if i := p.lastClearOf; i > 0 && at.Dot(p.planes[i].Normal) > h.pushed(&p.planes[i]) {
		return false
	}
	for i := range p.planes {
		if plane := &p.planes[i]; at.Dot(plane.Normal) > h.pushed(plane) {
			p.lastClearOf = int32(i)
			return false
		}
	}
	return true
}

// rounding returns the most that float32 rounding changes a height by, where the box starts.
func (q *query) rounding() float32 {
	const fewSteps = 1.0 / (1 << 21)
	return float32((q.Start.upper(q.Start.neg()).largest() + q.Box.size().largest()) * fewSteps)
}
