package player

import (
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// scene is a Level as the player's sweeps see it: with some bodies left out or displaced. It is the view's collide.LazySource.
type scene struct {
	Level
	view  *collide.View
	frame units.Frame
	// only and except narrow the queries to one body, or to all but one.
	only, except *Body
	// region is here so that passing it makes no garbage. displaced holds the moved copies of pieces.
	region    collide.Bounds
	displaced []collide.Body
}

func (s *scene) setFrame(frame units.Frame) {
	if frame != s.frame {
		s.frame = frame
		s.view.SetFrame(frame.Transform())
	}
}

func (s *scene) Gather(region collide.Bounds, into []*collide.Body) []*collide.Body {
	s.displaced, s.region = s.displaced[:0], region
	for _, b := range s.Bodies() {
		if b == s.except || s.only != nil && b != s.only {
			continue
		}
		first := len(into)
		into = b.Pieces(&s.region, into)
		for i := first; i < len(into) && b.shift != (units.Point{}); i++ {
			s.displaced = append(s.displaced, *into[i])
			into[i] = &s.displaced[len(s.displaced)-1]
			into[i].Transform.Origin = into[i].Transform.Origin.Add(b.shift)
		}
	}
	if s.only != nil {
		return into
	}
	return s.Volumes(&s.region, into)
}

func (s *scene) Reached(from, to collide.Vec3, box collide.Box) bool {
	return s.refresh(s.Level.Reached(from, to, box))
}

func (s *scene) Met(id uint64) bool { return s.refresh(s.Level.Met(id)) }
func (s *scene) MetAny() bool       { return s.refresh(s.Level.MetAny()) }

func (s *scene) refresh(changed bool) bool {
	if changed {
		s.view.Refresh()
	}
	return changed
}

// narrow sets only and except.
func (s *scene) narrow(only, except *Body) {
	s.only, s.except = only, except
	s.view.Refresh()
}

// body returns the one that a Surface ID belongs to, or nil.
func (s *scene) body(id uint64) *Body {
	for _, b := range s.Bodies() {
		if b.ID == uint32(id>>32) {
			return b
		}
	}
	return nil
}

// free is collide.View.Free.
func (s *scene) free(at collide.Vec3, box collide.Box, mask collide.Kind, reach float32) (collide.Vec3, bool) {
	margin := collide.Vec3{X: reach, Y: reach, Z: reach}
	s.Reached(at, at, collide.Box{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)})
	s.MetAny()
	return s.view.Free(at, box, mask, reach)
}
