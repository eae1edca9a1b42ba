package collide

import "slices"

// World is a Source whose bodies never change. Any number of goroutines may use it, each through its own View.
type World struct {
	bodies []Body
	tree   tree
}

// NewWorld copies the bodies into a World. Of those with equal IDs, the one given first wins a tie.
func NewWorld(bodies ...Body) *World {
	w := &World{bodies: make([]Body, 0, len(bodies))}
	boxes := make([]Box, 0, len(bodies))
	limit := everywhere.nearest()
	for _, body := range bodies {
		if body.Shape == nil || !body.Transform.orIdentity().invertible() {
			continue
		}
		if box := body.Bounds().outer(); box.touches(&limit) {
			w.bodies = append(w.bodies, body)
			boxes = append(boxes, Box{box.Min.upper(limit.Min), box.Max.lower(limit.Max)})
		}
	}
	w.tree = newTree(boxes)
	return w
}

// Gather appends the bodies whose bounds touch region, in the order that they were given. Do not change them.
func (w *World) Gather(region Bounds, into []*Body) []*Body {
	var room [256]int32
	found, box := room[:0], region.outer()
	w.tree.visit(&box, func(item int, _ *Box) { found = append(found, int32(item)) })
	slices.Sort(found)
	for _, item := range found {
		into = append(into, &w.bodies[item])
	}
	return into
}
