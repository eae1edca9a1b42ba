package netplay

import (
	"math"
	"slices"

	"succ/extension/internal/units"
)

// Sending every player to every other would cost a server the square of their number. So a client gets the poses of
// the characters nearest its own at the full rate, and only one in farEvery of the rest.
const (
	nearest  = 12
	farEvery = 3
)

// viewpoint is where a served character is, and how far it is to the last of those that are near it.
type viewpoint struct {
	feet units.Point
	// reach is squared.
	reach float64
}

func (v *viewpoint) distanceTo(other *viewpoint) float64 {
	between := other.feet.Sub(v.feet)
	return between.Dot(between)
}

// crowd is the viewpoints of all the characters that a server runs.
type crowd struct {
	all       []*viewpoint
	distances []float64
}

// measure sets the reach of one of them.
func (c *crowd) measure(v *viewpoint) {
	if v.reach = math.Inf(1); len(c.all) <= nearest+1 {
		return
	}
	c.distances = c.distances[:0]
	for _, other := range c.all {
		c.distances = append(c.distances, v.distanceTo(other))
	}
	slices.Sort(c.distances)
	// Halfway to the next, so that the last does not leave with its first step.
	v.reach = (c.distances[nearest] + c.distances[nearest+1]) / 2
}

// far reports whether a character is far from all of a client's own. To a client that has none, no character is.
func far(character *viewpoint, own []*viewpoint) bool {
	return len(own) > 0 && !slices.ContainsFunc(own, func(v *viewpoint) bool { return v.distanceTo(character) <= v.reach })
}
