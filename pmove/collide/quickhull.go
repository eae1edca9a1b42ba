package collide

import (
	"math"
	"slices"
)

// gridSize is the finest grid on which the volume of four points fits an int64.
// Wrapping points on that grid is exact, so no input can tangle the facets.
const gridSize = 1 << 20

type gridPoint [3]int64

// facet is a triangle of a hull, anticlockwise from outside. Neighbour k lies across the edge from corner k.
type facet struct {
	corners    [3]int
	neighbours [3]*facet
	normal     gridPoint
	area       Vec64 // twice the area, along the normal
	outside    []int // points that can see it
	buried     bool
}

type wrapping struct {
	grid   []gridPoint
	facets []*facet
}

// wrap returns the facets of the points' convex hull by Quickhull, or nil if the four to start from have no volume.
func wrap(points []Vec64, box Bounds, start [4]int) []*facet {
	low := box.Min
	cell := box.Max.Sub(low).Scale(1.0 / gridSize)
	w := wrapping{grid: make([]gridPoint, len(points))}
	all := make([]int, len(points))
	for i, p := range points {
		p = p.Sub(low)
		w.grid[i] = gridPoint{int64(math.Round(p.X / cell.X)), int64(math.Round(p.Y / cell.Y)), int64(math.Round(p.Z / cell.Z))}
		all[i] = i
	}
	// Start from a triangle with two sides, and grow it to the fourth point.
	front, back := w.add(start[0], start[1], start[2]), w.add(start[0], start[2], start[1])
	front.neighbours, back.neighbours = [3]*facet{back, back, back}, [3]*facet{front, front, front}
	if w.height(front, start[3]) == 0 {
		return nil
	}
	if w.height(front, start[3]) < 0 {
		front = back
	}
	w.grow(front, start[3])
	w.share(all, w.facets)
	for i := 0; i < len(w.facets); i++ {
		if f := w.facets[i]; !f.buried && len(f.outside) > 0 {
			w.grow(f, slices.MaxFunc(f.outside, func(p, q int) int { return sign(w.height(f, p) - w.height(f, q)) }))
		}
	}

	facets := slices.DeleteFunc(w.facets, func(f *facet) bool { return f.buried })
	for _, f := range facets {
		// The true corners give a finer normal than the grid does, except on a sliver, where they may give any.
		a, b, c := points[f.corners[0]], points[f.corners[1]], points[f.corners[2]]
		f.area = b.Sub(a).Cross(c.Sub(a))
		coarse := Vec64{float64(f.normal[0]) * cell.Y * cell.Z, float64(f.normal[1]) * cell.X * cell.Z, float64(f.normal[2]) * cell.X * cell.Y}
		if !f.area.unit().narrow().sameWay(coarse.unit().narrow()) {
			f.area = coarse
		}
	}
	return facets
}

func sign(x int64) int { return int(min(max(x, -1), 1)) }

func (w *wrapping) add(a, b, c int) *facet {
	p, q, r := w.grid[a], w.grid[b], w.grid[c]
	f := &facet{corners: [3]int{a, b, c}}
	for k := range 3 {
		i, j := (k+1)%3, (k+2)%3
		f.normal[k] = (q[i]-p[i])*(r[j]-p[j]) - (q[j]-p[j])*(r[i]-p[i])
	}
	w.facets = append(w.facets, f)
	return f
}

func (w *wrapping) height(f *facet, point int) int64 {
	p, origin := w.grid[point], w.grid[f.corners[0]]
	return f.normal[0]*(p[0]-origin[0]) + f.normal[1]*(p[1]-origin[1]) + f.normal[2]*(p[2]-origin[2])
}

// share gives each point to a facet that it can see, if there is one.
func (w *wrapping) share(points []int, facets []*facet) {
	for _, point := range points {
		for _, f := range facets {
			if !f.buried && w.height(f, point) > 0 {
				f.outside = append(f.outside, point)
				break
			}
		}
	}
}

// grow replaces the facets that apex can see, of which seen is one, with a cone from their outline to apex.
func (w *wrapping) grow(seen *facet, apex int) {
	first := len(w.facets)
	startingAt := map[int]*facet{}
	seen.buried = true
	buried := []*facet{seen}
	for i := 0; i < len(buried); i++ {
		f := buried[i]
		for k, next := range f.neighbours {
			switch {
			case next.buried:
			case w.height(next, apex) > 0:
				next.buried, buried = true, append(buried, next)
			default:
				from, to := f.corners[k], f.corners[(k+1)%3]
				side := w.add(from, to, apex)
				side.neighbours[0], startingAt[from] = next, side
				next.neighbours[slices.Index(next.corners[:], to)] = side
			}
		}
	}
	cone := w.facets[first:]
	for _, side := range cone {
		next := startingAt[side.corners[1]]
		side.neighbours[1], next.neighbours[2] = next, side
	}
	for _, f := range buried {
		w.share(f.outside, cone)
		f.outside = nil
	}
}
