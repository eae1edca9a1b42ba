package pmove

import "slices"

const eighth = 1.0 / 8

// The offsets that each engine tries on a stuck player, in order. They are never written to.
var (
	netQuakeOffsets = lattice("zxy",
		[]float32{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17}, []float32{-1, 0, 1}, []float32{-1, 0, 1})
	quakeWorldOffsets = cube("zxy", 0, -eighth, eighth)
	quake2Offsets     = cube("zyx", 0, -eighth, eighth)
	quake3Offsets     = cube("xyz", -1, 0, 1)
	goldSrcOffsets    = valveOffsets([]float32{-eighth, eighth}, []float32{1, 6}, []float32{-2, 2})
	sourceOffsets     = append(valveOffsets([]float32{-eighth, 0, eighth}, []float32{0, 1, 6}, []float32{-2, 0, 2}), Vec3{})
)

// lattice returns every combination of the values given for the named axes. The first axis changes slowest.
func lattice(axes string, values ...[]float32) []Vec3 {
	if axes == "" {
		return []Vec3{{}}
	}
	axis := [...]Vec3{{X: 1}, {Y: 1}, {Z: 1}}[axes[0]-'x']
	var offsets []Vec3
	for _, value := range values[0] {
		for _, rest := range lattice(axes[1:], values[1:]...) {
			offsets = append(offsets, advance(rest, value, axis))
		}
	}
	return offsets
}

func cube(axes string, values ...float32) []Vec3 { return lattice(axes, values, values, values) }

func valveOffsets(small, up, aside []float32) []Vec3 {
	return slices.Concat(
		lattice("z", small), lattice("y", small), lattice("x", small), cube("xyz", -eighth, eighth),
		lattice("z", up), lattice("y", aside), lattice("x", aside),
		lattice("zxy", []float32{0, 1, 6}, []float32{-2, 0, 2}, []float32{-2, 0, 2}),
	)
}

// firstFree returns the first of the offsets from the origin at which the hull fits, as a position.
func (m *mover) firstFree(offsets []Vec3) (Vec3, bool) {
	for _, offset := range offsets {
		if at := m.Origin.Add(offset); m.fits(at, m.hull) {
			return at, true
		}
	}
	return m.Origin, false
}

// nudge moves the player by the first offset that frees it, and reports whether one did.
func (m *mover) nudge(offsets []Vec3) (free bool) {
	m.Origin, free = m.firstFree(offsets)
	return free
}
