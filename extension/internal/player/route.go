package player

import (
	"cmp"
	"slices"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// route is a way that the origin took, in engine space.
type route []pmove.Waypoint

// at is the place that is so many legs along.
func (r route) at(along float64) pmove.Waypoint {
	leg := int(along)
	if leg >= len(r)-1 {
		return r[len(r)-1]
	}
	from, to, share := r[leg], r[leg+1], float32(along-float64(leg))
	return pmove.Waypoint{Origin: from.Origin.Add(to.Origin.Sub(from.Origin).Scale(share)), Share: from.Share + float32((to.Share-from.Share)*share)}
}

// lag moves the start, and each later point by as much of that as the tick has left.
func (r route) lag(by pmove.Vec3) {
	for i := range r {
		r[i].Origin = r[i].Origin.Add(by.Scale(1 - r[i].Share))
	}
}

// bounds holds a hull all along the route, in Godot's space.
func (r route) bounds(frame units.Frame, hull collide.Box) collide.Bounds {
	low, high := units.Widen(r[0].Origin), units.Widen(r[0].Origin)
	for _, point := range r[1:] {
		low, high = low.Lower(units.Widen(point.Origin)), high.Upper(units.Widen(point.Origin))
	}
	margin := units.Point{X: 1, Y: 1, Z: 1}
	a := frame.GodotPosition(units.Narrow[pmove.Vec3](low.Add(units.Widen(hull.Min)).Sub(margin)))
	b := frame.GodotPosition(units.Narrow[pmove.Vec3](high.Add(units.Widen(hull.Max)).Add(margin)))
	return collide.Bounds{Min: a.Lower(b), Max: a.Upper(b)}
}

// probe sweeps a hull against one convex piece at a time. It keeps the piece placed for the next tick.
type probe struct {
	piece collide.Body
	frame units.Frame
	view  *collide.View
}

func (b *probe) Gather(_ collide.Bounds, into []*collide.Body) []*collide.Body {
	return append(into, &b.piece)
}

func (b *probe) hold(piece *collide.Body, frame units.Frame) {
	if b.view == nil {
		b.view = collide.NewView(b)
	}
	if piece.Shape != b.piece.Shape || piece.Transform != b.piece.Transform {
		b.piece = collide.Body{Shape: piece.Shape, Transform: piece.Transform, Surface: collide.Surface{Kind: collide.Solid}}
		b.view.Refresh()
	}
	if frame != b.frame {
		b.frame = frame
		b.view.SetFrame(frame.Transform())
	}
}

// span is a stretch of a route, in legs. One that holds the start or the end reaches past it.
type span struct{ from, to float64 }

// spans appends the stretches on which a hull touches the piece.
func (b *probe) spans(r route, hull collide.Box, into []span) []span {
	touches := func(at pmove.Vec3) bool { return b.view.Find(at, &hull, collide.Solid) != nil }
	reach := func(from, to pmove.Vec3) float64 {
		return float64(b.view.Cast(&collide.Sweep{Start: from, End: to, Box: hull, Mask: collide.Solid}).Fraction)
	}
	inside, since := touches(r[0].Origin), -1.0
	for leg := range len(r) - 1 {
		from, to := r[leg].Origin, r[leg+1].Origin
		if from == to {
			continue
		}
		ends := touches(to)
		if !inside {
			share := reach(from, to)
			inside, since = ends || share < 1, float64(leg)+share
		}
		if inside && !ends {
			inside, into = false, append(into, span{since, max(since, float64(leg+1)-reach(to, from))})
		}
	}
	if inside {
		into = append(into, span{since, float64(len(r))})
	}
	return into
}

// joined sorts spans, and makes one of those that overlap.
func joined(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	last := 0
	for _, s := range spans {
		if s.from > spans[last].to {
			last++
			spans[last] = s
		}
		spans[last].to = max(spans[last].to, s.to)
	}
	return spans[:min(last+1, len(spans))]
}
