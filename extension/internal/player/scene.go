package player

import (
	"cmp"

	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// scene is a Level as the player's sweeps see it: with moving bodies where they were at some tick, and perhaps with some
// left out. It is the view's collide.LazySource.
type scene struct {
	Level
	view   *collide.View
	frame  units.Frame
	time   sceneTime
	filter filter
	rest   rest
	// edition is that of the volumes in the view.
	edition uint64
	// region is here so that passing it makes no garbage. copies holds the pieces of displaced bodies.
	region collide.Bounds
	copies []collide.Body
}

// sceneTime is the tick that a scene shows.
type sceneTime struct {
	tick uint32
	// frame is the level's clock when the tick first ran, which was seconds and frames after the one before. dt is its own length.
	frame               uint64
	seconds, frames, dt float64
	// past shows bodies where they were, and not where they are. ticking is false for a question that is no tick.
	past, ticking bool
	// retracing is set when the player is where it was when the tick first ran, so that what it did not meet then was not there.
	retracing bool
	// keeps is set if the player may be rewound.
	keeps bool
	feet  units.Point
	// base is the ID of the last floor.
	base uint32
	// edition is that of the volumes in a replay, or else 0.
	edition uint64
}

// filter narrows the queries to one body, or leaves one out, or leaves out props and characters.
type filter struct {
	only, except *Body
	firm         bool
}

func newScene(level Level) *scene {
	s := &scene{Level: level}
	s.view = collide.NewView(s)
	return s
}

// look brings the scene up to date around a hull, for s.time. It is false while the level is busy.
func (s *scene) look(frame units.Frame, origin collide.Vec3, hull collide.Box, reach collide.Vec3) bool {
	if frame != s.frame {
		s.frame, s.rest.holds = frame, false
		s.view.SetFrame(frame.Transform())
	}
	half := hull.Max.Sub(hull.Min).Scale(0.5)
	known, changed, ok := s.Look(frame, collide.Ball{Centre: origin.Add(hull.Min).Add(half), Radius: half.Add(reach).Length()})
	if !ok {
		return false
	}
	if edition := cmp.Or(s.time.edition, Now); edition != s.edition {
		s.edition, changed = edition, changed || s.HasVolumes()
	}
	partial := false
	for _, b := range s.Bodies() {
		if !b.staysPut(&s.time) {
			changed = b.arrange(&s.time) || changed
			partial = partial || b.displaced && b.Partial
		}
	}
	if partial {
		s.reachDisplaced(origin, collide.Box{Min: hull.Min.Sub(reach).Scale(2), Max: hull.Max.Add(reach).Scale(2)})
	}
	if changed {
		s.refresh(true)
	}
	s.view.Trust(known)
	s.view.Focus(origin, hull)
	return true
}

// reachDisplaced has the level find a large body's shapes where they are now.
func (s *scene) reachDisplaced(origin collide.Vec3, box collide.Box) {
	var farthest collide.Vec3
	for _, b := range s.Bodies() {
		if b.displaced && b.Partial {
			away := units.Narrow[collide.Vec3](s.frame.EngineVector(b.offset.Inverse().Apply(s.time.feet).Sub(s.time.feet)))
			if length := away.Length(); length > farthest.Length() && length < 1024 {
				farthest = away
			}
		}
	}
	if farthest != (collide.Vec3{}) {
		s.Level.Reached(origin, origin.Add(farthest), box)
	}
}

func (s *scene) Gather(region collide.Bounds, into []*collide.Body) []*collide.Body {
	s.copies = s.copies[:0]
	for _, b := range s.Bodies() {
		switch f := &s.filter; {
		case b.hidden, b == f.except, f.only != nil && b != f.only, f.firm && b.loose():
		case b.displaced:
			into = s.gatherDisplaced(b, region, into)
		default:
			s.region = region
			into = b.Pieces(&s.region, into)
		}
	}
	if s.region = region; s.filter.only != nil {
		return into
	}
	return s.Volumes(&s.region, s.edition, into)
}

func (s *scene) gatherDisplaced(b *Body, region collide.Bounds, into []*collide.Body) []*collide.Body {
	s.region = units.Around(b.offset.Inverse().Apply(region.Min.Add(region.Max).Scale(0.5)), region.Max.Sub(region.Min).Length()/2)
	first := len(into)
	into = b.Pieces(&s.region, into)
	for i := first; i < len(into); i++ {
		s.copies = append(s.copies, *into[i])
		into[i] = &s.copies[len(s.copies)-1]
		into[i].Transform = b.offset.Mul(into[i].Transform)
	}
	return into
}

func (s *scene) Reached(from, to collide.Vec3, box collide.Box) bool {
	if s.rest.holds {
		s.rest.reach(from, to, &box)
	}
	return s.refresh(s.Level.Reached(from, to, box))
}

func (s *scene) Met(id uint64) bool { return s.refresh(s.Level.Met(id)) }
func (s *scene) MetAny() bool       { return s.refresh(s.Level.MetAny()) }

func (s *scene) refresh(changed bool) bool {
	if changed {
		for _, b := range s.Bodies() {
			if len(b.trail) == 0 {
				b.arrange(&s.time)
			}
		}
		s.regather()
	}
	return changed
}

// regather follows any change to what the sweeps should see.
func (s *scene) regather() {
	s.rest.holds = false
	s.view.Refresh()
}

// narrow sets the filter.
func (s *scene) narrow(f filter) {
	s.filter = f
	s.regather()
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
