package collide

import (
	"math"
	"math/bits"
	"slices"
)

// This file decides whether the plane of a hit lies hidden under a neighbour's surface. See seam.go for what follows.

// onFace reports whether p is a triangle that faces the way of the hit.
func (q *query) onFace(p *piece) bool { return p.form == triangular && p.alongFace(q.normal) }

// couldHide reports whether a surface with a given normal could hide the plane that was hit, if that is p's.
// A triangle's face is itself a surface, unless it stands at a sharp angle to one.
func (q *query) couldHide(p *piece, normal Vec3) bool {
	return !normal.sameWay(q.normal) && (normal.Dot(q.normal) < parallelCosine || !q.onFace(p))
}

// edgeReach is a unit farther below the box than nearEdge looks, with any engine's gap.
const edgeReach = 3.25

// nearEdge reports whether the box, at contact, is close to a plane of p other than the one that was hit.
func (q *query) nearEdge(p *piece, contact Vec3) bool {
	// Planes more than this far above the box are not near. It is generous: where only an edge of the piece reaches the
	// surface, the gap stops the box well inside the plane on the other side of that edge.
	far := -2*lip - float32(12*q.Gap)
	if p.form == triangular && !q.onFace(p) {
		far -= 24 * lip // a lip can be met a long way along a bevel that is nearly parallel to the surface
	}
	low, high := p.box.Min.Sub(q.Box.Max).Sub(contact), contact.Sub(p.box.Max.Sub(q.Box.Min))
	bound := func(i int, height float32) bool {
		return boundNormals[i] != q.normal && q.couldBeSeam(p, boundNormals[i], height)
	}
	if low.X > far && bound(0, low.X) || high.X > far && bound(1, high.X) || low.Y > far && bound(2, low.Y) ||
		high.Y > far && bound(3, high.Y) || low.Z > far && bound(4, low.Z) || high.Z > far && bound(5, high.Z) {
		return true
	}
	if len(p.planes) == 0 {
		return false
	}
	var there hull
	box := q.Box.at(contact)
	there.set(&box)
	near := ^uint64(0) >> max(64-len(p.planes), 0)
	if p == q.hit && far > 1-edgeReach {
		near = q.hitNear
	}
	for ; near != 0; near &= near - 1 {
		for i := bits.TrailingZeros64(near); i < len(p.planes); i += 64 {
			plane := &p.planes[i]
			if height := -there.pushed(plane); height > far && plane.Normal != q.normal && q.couldBeSeam(p, plane.Normal, height) {
				return true
			}
		}
	}
	return false
}

// couldBeSeam reports whether another plane of p, at a given height below the box, makes an edge that could be a seam.
func (q *query) couldBeSeam(p *piece, normal Vec3, height float32) bool {
	const square = 0.5
	cosine := normal.Dot(q.normal)
	if height <= -2*lip && cosine >= square || !q.couldHide(p, normal) {
		return false
	}
	if p.onGrid() || q.HitsInGap {
		return true
	}
	// The gap gives no false hit on other pieces. What is left is a box that slides along a surface into a lip.
	path, closing := q.End.Sub(q.Start), q.startHeight-q.endHeight
	if cosine >= parallelCosine {
		return -path.Dot(normal) < 0.9*closing
	}
	return height > -2*lip || !q.onFace(p) && 2*closing < path.Length()
}

// coveringSurface looks for a surface that hides the plane that was hit, and returns it moved to touch the hit piece.
// Several planes may qualify, some of them hidden too. It takes the one that is most nearly parallel to the move.
func (q *query) coveringSurface(contact Vec3, touched []*piece) (surface Plane, ok bool) {
	const mostCandidates = 24
	if len(touched) < 2 {
		return Plane{}, false
	}
	tried := make([]Vec3, 0, mostCandidates)
	path, onFace := q.End.Sub(q.Start), q.onFace(q.hit)
	gentlest := float32(math.MaxFloat32)
	for _, p := range touched {
		own := p == q.hit
		for i := range p.planeCount() {
			plane := p.plane(i)
			closing := -path.Dot(plane.Normal)
			steeper := closing >= q.startHeight-q.endHeight
			if closing = max(closing, -closing); closing >= gentlest || q.height(plane, contact) < -lip ||
				!q.couldHide(q.hit, plane.Normal) || (steeper || onFace) && !p.isFace(i) {
				continue
			}
			if len(tried) == mostCandidates || slices.ContainsFunc(tried, plane.Normal.sameWay) {
				continue
			}
			top := plane
			if !own {
				if top = q.hit.touching(plane.Normal); top.Distance > plane.Distance+lip {
					continue
				}
			}
			tried = append(tried, plane.Normal)
			bend := float32(seamCosine)
			if steeper || q.hit.verbatim {
				bend = flushCosine
			}
			if q.continues(plane, own, bend, contact, touched) {
				surface, gentlest, ok = top, closing, true
			}
		}
	}
	return surface, ok
}

// touchedPieces returns the flat-sided pieces that the box nearly touches at contact.
// It returns none if one of them squarely meets the box with the hit's normal, for then the hit is real.
func (v *View) touchedPieces(contact Vec3) []*piece {
	q := &v.query
	reach := q.Gap + 4*lip
	bounds, grown := q.Box.at(contact).grown(reach), q.Box.grown(reach)
	near := v.collect(&bounds, q.Mask)
	touched := near[:0]
	for _, p := range near {
		if p.form == curved || !p.holds(contact, &grown) || p != q.hit && !p.solidFrom(q.centre()) {
			continue
		}
		if p != q.hit && !q.nearEdge(p, contact) && q.height(p.touching(q.normal), contact) <= q.Gap+roundoff {
			return nil
		}
		touched = append(touched, p)
	}
	return touched
}

// continues looks just past the edge where a plane meets the one that was hit. It reports whether another piece's
// surface is level with the plane there, turns from it by no more than bend, and is more like it than like the hit's.
// Unless the plane is the hit piece's own, there must be such a surface before the edge too, or the crest of a ramp would count.
func (q *query) continues(plane Plane, own bool, bend float32, contact Vec3, touched []*piece) bool {
	const stride, farthestEdge = 1.0 / 8, 3
	n, hit := plane.Normal.wide(), q.normal.wide()
	outward := hit.without(n)
	sine := outward.Length()
	if sine < 1e-5 {
		return false
	}
	height := float64(q.height(plane, contact))
	hitHeight := float64(q.startHeight + float32(q.fraction*(q.endHeight-q.startHeight)))
	toEdge := min(max((float64(height*hit.Dot(n))-hitHeight)/sine, -farthestEdge), farthestEdge)
	edge, step := contact.wide().Sub(n.Scale(height)).Add(outward.Scale(toEdge/sine)), outward.Scale(stride/sine)

	before, past := own, false
	for _, p := range touched {
		before = before || q.surfaceAt(p, edge.Sub(step), n).Dot(plane.Normal) > bend
		if !past && p != q.hit {
			found := q.surfaceAt(p, edge.Add(step), n)
			toPlane, toHit := found.Sub(plane.Normal), found.Sub(q.normal)
			past = found.Dot(plane.Normal) > bend && toPlane.Dot(toPlane) < toHit.Dot(toHit)
		}
	}
	return before && past
}

// surfaceAt returns the normal that the box meets if lowered onto p within a lip or so of spot, or else zero.
func (q *query) surfaceAt(p *piece, spot, up Vec64) Vec3 {
	const depth = 1.5 * lip
	return q.firstNormal(p, spot.Add(up.Scale(depth)).narrow(), spot.Sub(up.Scale(depth)).narrow())
}

// firstNormal returns the normal that the box meets on p between two places, with no gap, or else zero.
func (q *query) firstNormal(p *piece, from, to Vec3) Vec3 {
	probe := query{hull: q.hull, fraction: 1}
	probe.Start, probe.End, probe.Box = from, to, q.Box
	if !probe.clip(p) || probe.entry.plane < 0 {
		return Vec3{}
	}
	return probe.entryNormal(p)
}
