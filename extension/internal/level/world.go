package level

import (
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Free is collide.View.Free.
func (s *Surroundings) Free(at collide.Vec3, box collide.Box, mask collide.Kind, reach float32) (collide.Vec3, bool) {
	margin := collide.Vec3{X: reach, Y: reach, Z: reach}
	source{s}.Reached(at, at, collide.Box{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)})
	source{s}.MetAny()
	return s.View.Free(at, box, mask, reach)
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
		n.shift, s.stale = n.shift.Add(by), true
		s.sync()
	}
}

// sync reports whether the view had to gather again.
func (s *Surroundings) sync() bool {
	if !s.stale {
		return false
	}
	s.stale = false
	s.View.Refresh()
	return true
}

// source feeds the View. It is a collide.LazySource.
type source struct{ *Surroundings }

func (s source) Gather(region collide.Bounds, into []*collide.Body) []*collide.Body {
	s.shifted = s.shifted[:0]
	for i := range s.neighbours {
		n := &s.neighbours[i]
		if chosen := n.owns(s.filter.id); n.excepted || n.body.layer&s.mask == 0 || s.filter.only && !chosen || s.filter.except && chosen {
			continue
		}
		for p := range n.pieces {
			if !p.touches(&region) {
				continue
			}
			body := &p.Body
			if n.shift != (units.Point{}) {
				s.shifted = append(s.shifted, p.Body)
				body = &s.shifted[len(s.shifted)-1]
				body.Transform.Origin = body.Transform.Origin.Add(n.shift)
			}
			into = append(into, body)
		}
	}
	for _, v := range s.level.volumes {
		// Either side may ask for the other: the player as it does for a wall, or the volume as any Area3D does.
		if !s.filter.only && (v.layer&s.mask != 0 || v.mask&s.layer != 0) && overlaps(&v.bounds, &region) {
			for i := range v.pieces {
				if p := &v.pieces[i]; p.touches(&region) {
					into = append(into, &p.Body)
				}
			}
		}
	}
	return into
}
