package collide

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// NewHull makes the smallest convex solid that holds the points. Points in one plane make a plate with no thickness.
// Faces that are coplanar but for float32 rounding become one.
func NewHull(points []Vec3) (Shape, error) {
	wide := make([]Vec64, len(points))
	for i, p := range points {
		if !wholeWorld.holdsPoint(p) {
			return nil, fmt.Errorf("hull has the point %v: each must be finite and within %g", p, worldLimit)
		}
		wide[i] = p.wide()
	}
	s, err := hullOf(wide)
	if err != nil {
		return nil, fmt.Errorf("hull of %d points: %w", len(points), err)
	}
	return s, nil
}

var errNoArea = errors.New("it needs at least three points that are not in a line")

// noise is how far rounding may have moved a set of points along each axis.
type noise Vec64

func noiseOf(box Bounds) noise {
	low, high := box.Min, box.Max
	return noise(low.abs().Upper(high.abs()).Scale(2.5e-7).Add(high.Sub(low).Scale(2.0 / gridSize)))
}

func (e noise) along(n Vec64) float64 { return Vec64(e).Dot(n.abs()) }

func hullOf(points []Vec64) (*polytope, error) {
	if len(points) < 3 {
		return nil, errNoArea
	}
	box := enclosing(points)
	blur := noiseOf(box)
	a, _ := farthest(points, func(p Vec64) float64 { return p.Sub(points[0]).Length() })
	origin := points[a]
	b, length := farthest(points, func(p Vec64) float64 { return p.Sub(origin).Length() })
	if length == 0 {
		return nil, errNoArea
	}
	line := points[b].Sub(origin).unit()
	c, width := farthest(points, func(p Vec64) float64 { return p.Sub(origin).without(line).Length() })
	across := points[c].Sub(origin).without(line).unit()
	if width <= 1e-12*length || width <= blur.along(across) {
		return nil, errNoArea
	}
	normal := line.Cross(across)
	d, depth := farthest(points, func(p Vec64) float64 { return math.Abs(p.Sub(origin).Dot(normal)) })
	if depth > 1e-12*length && depth > 4*blur.along(normal) {
		if facets := wrap(points, box, [4]int{a, b, c, d}); facets != nil {
			return mergeFacets(points, facets, blur), nil
		}
	}
	return plate(points, line, across, blur), nil
}

// faceThrough returns the face that touches the points from outside, level or upright if they allow it.
func faceThrough(points []Vec64, normal Vec64, blur noise) face {
	const slight = 1e-3
	box := enclosing(points)
	low, high := box.Min, box.Max
	size, shift := high.Sub(low).Upper(evenly(1e-30)), blur.along(normal)/4
	normal = normal.snapped(Vec64{shift / size.X, shift / size.Y, shift / size.Z}.Lower(evenly(slight)))
	_, distance := farthest(points, normal.Dot)
	centre := low.Add(high).Scale(0.5)
	return face{normal: normal, anchor: centre.Add(normal.Scale(distance - normal.Dot(centre)))}
}

// mergeFacets grows a face from each facet in turn, largest first, over the neighbours that lie in its plane.
func mergeFacets(points []Vec64, facets []*facet, blur noise) *polytope {
	slices.SortStableFunc(facets, func(f, g *facet) int { return cmp.Compare(g.area.Dot(g.area), f.area.Dot(f.area)) })
	var faces []face
	var vertices, corners []Vec64
	var members []*facet
	faceOf, used := make(map[*facet]int32, len(facets)), make([]bool, len(points))
	for _, seed := range facets {
		if _, done := faceOf[seed]; done {
			continue
		}
		normal, origin := seed.area.unit(), points[seed.corners[0]]
		tolerance := blur.along(normal)
		strays := func(i int) bool { return math.Abs(points[i].Sub(origin).Dot(normal)) > tolerance }
		var area Vec64
		members, corners, faceOf[seed] = append(members[:0], seed), corners[:0], int32(len(faces))
		for i := 0; i < len(members); i++ {
			f := members[i]
			area = area.Add(f.area)
			for k, next := range f.neighbours {
				if _, done := faceOf[next]; !done && !slices.ContainsFunc(next.corners[:], strays) {
					members, faceOf[next] = append(members, next), int32(len(faces))
				}
				corner := f.corners[k]
				if corners = append(corners, points[corner]); !used[corner] {
					vertices, used[corner] = append(vertices, points[corner]), true
				}
			}
		}
		if area.Dot(normal) < seed.area.Length()/2 {
			area = seed.area
		}
		merged := faceThrough(corners, area.unit(), blur)
		merged.corners = &[3]Vec64{corners[0], corners[1], corners[2]}
		faces = append(faces, merged)
	}

	var edges [][2]int32
	for _, f := range facets {
		for k, next := range f.neighbours {
			// An edge no longer than the noise is really a corner.
			along := points[f.corners[(k+1)%3]].Sub(points[f.corners[k]])
			if faceOf[f] < faceOf[next] && along.Length() > Vec64(blur).Length() {
				edges = append(edges, [2]int32{faceOf[f], faceOf[next]})
			}
		}
	}
	slices.SortFunc(edges, func(e, f [2]int32) int { return slices.Compare(e[:], f[:]) })
	return newPolytope(vertices, faces, slices.Compact(edges))
}

// plate makes a solid of points that lie in the plane of u and w: two faces, and a rim square to them.
func plate(points []Vec64, u, w Vec64, blur noise) *polytope {
	normal := u.Cross(w)
	sorted := slices.Clone(points)
	slices.SortFunc(sorted, func(p, q Vec64) int {
		return cmp.Or(cmp.Compare(p.Dot(u), q.Dot(u)), cmp.Compare(p.Dot(w), q.Dot(w)))
	})
	var rim []Vec64
	for range 2 {
		first := len(rim)
		for _, p := range sorted {
			for n := len(rim); n >= first+2 && !turnsLeft(rim[n-2], rim[n-1], p, normal); n-- {
				rim = rim[:n-1]
			}
			rim = append(rim, p)
		}
		rim = rim[:len(rim)-1]
		slices.Reverse(sorted)
	}
	faces := []face{faceThrough(points, normal, blur), faceThrough(points, normal.neg(), blur)}
	var edges [][2]int32
	for i, p := range rim {
		next := (i + 1) % len(rim)
		faces = append(faces, faceThrough([]Vec64{p, rim[next]}, rim[next].Sub(p).Cross(normal).unit(), blur))
		side := int32(2 + i)
		edges = append(edges, [2]int32{0, side}, [2]int32{1, side}, [2]int32{side, int32(2 + next)})
	}
	return newPolytope(rim, faces, edges)
}

// turnsLeft is false for a step too short, or a turn too slight, to have a direction.
func turnsLeft(a, b, c, up Vec64) bool {
	return b.Sub(a).Cross(c.Sub(b)).Dot(up) > 1e-12*c.Sub(a).Dot(c.Sub(a))
}
