package collide

import (
	"cmp"
	"math"
	"slices"
)

// View answers one player's queries from a Source. It keeps what is near, placed in the engine's space, and asks the
// Source again when a query leaves that region. Answers never depend on what happens to be kept.
//
// A View is for one goroutine at a time.
type View struct {
	source Source
	frame  Transform // from the Source's space
	back   Transform // and to it
	focus  focus

	region       Box       // everything that touches it is kept
	covered      Box       // where queries may be: region less its margin
	sourceRegion Bounds    // region, as the Source was asked for it
	slack        float32   // widens a query's bounds so that rounding, anywhere in the region, cannot hide a piece from it
	kinds        Kind      // of all the bodies
	bodies       []*placed // by ID
	asGathered   []*placed // the same, in the Source's order

	query query
	hit   Hit
	memo  memo
	lazy  lazyState

	// Memory to reuse.
	gathered       []*Body
	order          []int32
	previous       []*placed
	solids, sheets pool // separate, so that a solid never takes over the memory of a mesh
	found          []*piece
	spareVertices  [3 * patchSize]Vec3
	spareFaces     []widePlane
	escape         escape
}

// NewView returns a View of source, with the identity as its frame.
func NewView(source Source) *View {
	const room = 32 // for a cluttered place, so that slices seldom grow in play
	v := &View{source: source, frame: Identity, back: Identity, region: nowhere, covered: nowhere, focus: noFocus}
	v.bodies, v.previous = make([]*placed, 0, room), make([]*placed, 0, room)
	v.gathered, v.asGathered, v.order = make([]*Body, 0, room), make([]*placed, 0, room), make([]int32, 0, room)
	v.found, v.query.skims = make([]*piece, 0, room), make([]*piece, 0, room)
	v.lazy.source, _ = source.(LazySource)
	return v
}

// SetFrame sets the map from the Source's space to the engine's, in which all queries and answers are.
// Its basis also applies to each Surface.Velocity. A new frame clears the focus. A flat or non-finite one is ignored.
func (v *View) SetFrame(frame Transform) {
	if next := frame.orIdentity(); *next != v.frame && next.invertible() {
		v.frame, v.back, v.focus = *next, next.Inverse(), noFocus
		v.region, v.covered = nowhere, nowhere
		v.gathered, v.lazy.trusted = v.gathered[:0], Ball{}
		v.reconcile(false)
	}
}

// Refresh tells the View that bodies were added, removed or changed. It gathers the same region again and places
// anew those that differ. Afterwards it has no hold on any Shape that the Source no longer returns.
func (v *View) Refresh() {
	v.memo.forget() // its sweep may have gone beyond the region, where no change would be noticed below
	if v.region == nowhere {
		return
	}
	v.gathered = v.source.Gather(v.sourceRegion, v.gathered[:0])
	same := slices.EqualFunc(v.gathered, v.asGathered, func(body *Body, b *placed) bool {
		return body == b.from && body.Surface.ID == b.surface.ID
	})
	if !same {
		v.reconcile(false)
		return
	}
	changed := false
	for i, b := range v.asGathered {
		if body := v.gathered[i]; *body != b.body {
			b.set(body)
			changed = true
		}
	}
	if changed {
		v.noteChange()
	}
}

// gather moves the View to a new region.
func (v *View) gather(covered Box) {
	v.covered, v.region = covered, covered.grown(regionMargin)
	v.slack = 2*roundoff + float32(max(covered.Max.largest(), covered.Min.neg().largest())*4e-7)
	v.sourceRegion = v.back.enclose(v.region.wide())
	v.gathered = v.source.Gather(v.sourceRegion, v.gathered[:0])
	v.reconcile(true)
}

// reconcile makes the placed bodies those that were gathered, keeping the work done on any that are unchanged.
func (v *View) reconcile(moved bool) {
	clear(v.gathered[len(v.gathered):cap(v.gathered)])
	v.order = v.order[:0]
	for i := range v.gathered {
		v.order = append(v.order, int32(i))
	}
	slices.SortFunc(v.order, func(i, j int32) int {
		return cmp.Or(cmp.Compare(v.gathered[i].Surface.ID, v.gathered[j].Surface.ID), int(i-j))
	})

	v.previous, v.bodies = v.bodies, v.previous[:0]
	v.asGathered = slices.Grow(v.asGathered[:0], len(v.gathered))[:len(v.gathered)]
	rest := v.previous
	for _, i := range v.order {
		body := v.gathered[i]
		var b *placed
		b, rest = v.reclaim(body, rest)
		if b.from != body || *body != b.body {
			b.set(body)
		} else if moved && b.sheet != nil {
			b.findInRegion()
		}
		v.asGathered[i], v.bodies = b, append(v.bodies, b)
	}
	v.retire(rest)
	v.noteChange()
}

// reclaim finds a body among the previous ones, retiring those before it, or else returns an idle place for it.
func (v *View) reclaim(body *Body, previous []*placed) (*placed, []*placed) {
	for i := 0; i < len(previous) && previous[i].surface.ID <= body.Surface.ID; i++ {
		if b := previous[i]; b.from == body {
			v.retire(previous[:i])
			return b, previous[i+1:]
		}
	}
	if _, large := body.Shape.(sheet); large {
		return v.sheets.take(v), previous
	}
	return v.solids.take(v), previous
}

func (v *View) retire(bodies []*placed) {
	for _, b := range bodies {
		b.release()
	}
}

// noteChange updates what depends on the set of bodies.
func (v *View) noteChange() {
	v.kinds = 0
	v.memo.forget()
	for _, b := range v.bodies {
		v.kinds |= b.surface.Kind
	}
}

// collect returns the pieces whose bounds touch a box within the region, in the order that settles ties.
// The slice is good until the next call.
func (v *View) collect(bounds *Box, mask Kind) []*piece {
	return v.collectSome(bounds, mask, math.MaxInt)
}

// collectSome is collect, but may stop once it has enough.
func (v *View) collectSome(bounds *Box, mask Kind, enough int) []*piece {
	slack := Vec3{v.slack, v.slack, v.slack}
	low, high, found := bounds.Min.Sub(slack), bounds.Max.Add(slack), v.found[:0]
	for _, b := range v.bodies {
		if b.box.misses(low, high) || b.surface.Kind&mask == 0 {
			continue
		}
		if b.solid == nil {
			if found = b.collect(low, high, found, enough); len(found) >= enough {
				break
			}
			continue
		}
		if b.whole.owner == nil {
			if b.outline(); b.box.misses(low, high) {
				continue
			}
		}
		found = append(found, &b.whole)
	}
	if cap(found) != cap(v.found) {
		v.found = found
	}
	return found
}
