package level

import (
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Focus is part of pmove.World.
func (s *Surroundings) Focus(origin collide.Vec3, hull collide.Box) {
	s.free.known = s.free.known && origin == s.free.at && hull == s.free.box
	s.view.Focus(origin, hull)
}

// freePlace is the last box that overlapped no solid. Both the player and most engines begin a tick by asking that.
type freePlace struct {
	known bool
	at    collide.Vec3
	box   collide.Box
	mask  collide.Kind
}

// Cast is part of pmove.World. A sweep that gets beyond the survey widens it, so far probes see what is there.
func (s *Surroundings) Cast(sweep collide.Sweep) *collide.Hit {
	for {
		hit := s.view.Cast(sweep)
		known := hit.AllSolid || s.covers(sweep.Start, &sweep.Box) && s.covers(hit.End, &sweep.Box)
		if !known && s.extend(sweep.Start, hit.End, &sweep.Box) {
			continue
		}
		// A sweep does not say which body it started in.
		if hit.StartSolid && !hit.AllSolid && s.reviewExceptions() || hit.Fraction < 1 && s.unwanted(hit.Surface.ID) {
			continue
		}
		return hit
	}
}

// Overlap is part of pmove.World.
func (s *Surroundings) Overlap(at collide.Vec3, box collide.Box, mask collide.Kind) (collide.Surface, bool) {
	if mask&collide.Solid == 0 {
		if len(s.level.volumes) == 0 {
			return collide.Surface{}, false
		}
		return s.view.Overlap(at, box, mask)
	}
	for f := &s.free; !f.known || at != f.at || box != f.box || mask != f.mask; {
		switch surface, found := s.view.Overlap(at, box, mask); {
		case found && !s.unwanted(surface.ID):
			return surface, true
		case !found && (s.covers(at, &box) || !s.extend(at, at, &box)):
			f.known, f.at, f.box.Min, f.box.Max, f.mask = true, at, box.Min, box.Max, mask
			return collide.Surface{}, false
		}
	}
	return collide.Surface{}, false
}

// Ladder is part of pmove.World.
func (s *Surroundings) Ladder(at collide.Vec3, box collide.Box) (collide.Vec3, bool) {
	if len(s.level.volumes) == 0 {
		return collide.Vec3{}, false
	}
	return s.view.Ladder(at, box)
}

// Free is collide.View.Free.
func (s *Surroundings) Free(at collide.Vec3, box collide.Box, mask collide.Kind, reach float32) (collide.Vec3, bool) {
	margin := collide.Vec3{X: reach, Y: reach, Z: reach}
	if grown := (collide.Box{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}); !s.covers(at, &grown) {
		s.extend(at, at, &grown)
	}
	s.reviewExceptions()
	return s.view.Free(at, box, mask, reach)
}

// filter narrows the queries to one body, or to all but one.
type filter struct {
	id           uint64
	only, except bool
}

// Only makes queries see just the body of that Surface ID, until All.
func (s *Surroundings) Only(id uint64) { s.setFilter(filter{id: id, only: true}) }

// Except makes queries see all but the body of that Surface ID, until All.
func (s *Surroundings) Except(id uint64) { s.setFilter(filter{id: id, except: true}) }

// All makes queries see everything again.
func (s *Surroundings) All() { s.setFilter(filter{}) }

func (s *Surroundings) setFilter(f filter) {
	s.filter, s.stale = f, true
	s.sync()
}

// Shift displaces a body for this player alone, until the next Update.
func (s *Surroundings) Shift(id uint64, by units.Point) {
	if n := s.Neighbour(id); n != nil {
		n.shift, s.stale = units.Add(n.shift, by), true
		s.sync()
	}
}

// sync reports whether the view had to gather again.
func (s *Surroundings) sync() bool {
	if !s.stale {
		return false
	}
	s.stale, s.free.known = false, false
	s.view.Refresh()
	return true
}

// source feeds the view.
type source struct{ *Surroundings }

func (s source) Gather(region collide.Bounds, into []*collide.Body) []*collide.Body {
	s.shifted = s.shifted[:0]
	for i := range s.neighbours {
		n := &s.neighbours[i]
		if chosen := n.owns(s.filter.id); n.excepted || n.body.layer&s.mask == 0 || s.filter.only && !chosen || s.filter.except && chosen {
			continue
		}
		first := len(into)
		into = gather(n.pieces(), &region, into)
		for j := first; j < len(into) && n.shift != (units.Point{}); j++ {
			s.shifted = append(s.shifted, *into[j])
			into[j] = &s.shifted[len(s.shifted)-1]
			into[j].Transform.Origin = units.Add(into[j].Transform.Origin, n.shift)
		}
	}
	for _, v := range s.level.volumes {
		// Either side may ask for the other: the player as it does for a wall, or the volume as any Area3D does.
		if !s.filter.only && (v.layer&s.mask != 0 || v.mask&s.layer != 0) && overlaps(&v.bounds, &region) {
			into = gather(v.pieces, &region, into)
		}
	}
	return into
}

func gather(pieces []piece, region *collide.Bounds, into []*collide.Body) []*collide.Body {
	for i := range pieces {
		if p := &pieces[i]; p.touches(region) {
			into = append(into, &p.Body)
		}
	}
	return into
}
