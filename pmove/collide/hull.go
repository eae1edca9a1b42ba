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
	wide := make([]dvec, len(points))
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
type noise dvec

func noiseOf(box Bounds) noise {
	low, high := dvecOf(box.Min), dvecOf(box.Max)
	return noise(low.abs().upper(high.abs()).scale(2.5e-7).add(high.sub(low).scale(2.0 / gridSize)))
}

func (e noise) along(n dvec) float64 { return dvec(e).dot(n.abs()) }

func hullOf(points []dvec) (*polytope, error) {
	if len(points) < 3 {
		return nil, errNoArea
	}
	box := enclosing(points)
	blur := noiseOf(box)
	a, _ := farthest(points, func(p dvec) float64 { return p.sub(points[0]).length() })
	origin := points[a]
	b, length := farthest(points, func(p dvec) float64 { return p.sub(origin).length() })
	if length == 0 {
		return nil, errNoArea
	}
	line := points[b].sub(origin).unit()
	c, width := farthest(points, func(p dvec) float64 { return p.sub(origin).without(line).length() })
	across := points[c].sub(origin).without(line).unit()
	if width <= 1e-12*length || width <= blur.along(across) {
		return nil, errNoArea
	}
	normal := line.cross(across)
	d, depth := farthest(points, func(p dvec) float64 { return math.Abs(p.sub(origin).dot(normal)) })
	if depth > 1e-12*length && depth > 4*blur.along(normal) {
		if facets := wrap(points, box, [4]int{a, b, c, d}); facets != nil {
			return mergeFacets(points, facets, blur), nil
		}
	}
	return plate(points, line, across, blur), nil
}

// faceThrough returns the face that touches the points from outside, level or upright if they allow it.
func faceThrough(points []dvec, normal dvec, blur noise) face {
	const slight = 1e-3
	box := enclosing(points)
	low, high := dvecOf(box.Min), dvecOf(box.Max)
	size, shift := high.sub(low).upper(evenly(1e-30)), blur.along(normal)/4
	normal = normal.snapped(dvec{shift / size.x, shift / size.y, shift / size.z}.lower(evenly(slight)))
	_, distance := farthest(points, normal.dot)
	centre := low.add(high).scale(0.5)
	return face{normal: normal, anchor: centre.add(normal.scale(distance - normal.dot(centre)))}
}

// mergeFacets grows a face from each facet in turn, largest first, over the neighbours that lie in its plane.
func mergeFacets(points []dvec, facets []*facet, blur noise) *polytope {
	slices.SortStableFunc(facets, func(f, g *facet) int { return cmp.Compare(g.area.dot(g.area), f.area.dot(f.area)) })
	var faces []face
	var vertices, corners []dvec
	var members []*facet
	faceOf, used := make(map[*facet]int32, len(facets)), make([]bool, len(points))
	for _, seed := range facets {
		if _, done := faceOf[seed]; done {
			continue
		}
		normal, origin := seed.area.unit(), points[seed.corners[0]]
		tolerance := blur.along(normal)
		strays := func(i int) bool { return math.Abs(points[i].sub(origin).dot(normal)) > tolerance }
		var area dvec
		members, corners, faceOf[seed] = append(members[:0], seed), corners[:0], int32(len(faces))
		for i := 0; i < len(members); i++ {
			f := members[i]
			area = area.add(f.area)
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
		if area.dot(normal) < seed.area.length()/2 {
			area = seed.area
		}
		merged := faceThrough(corners, area.unit(), blur)
		merged.corners = &[3]dvec{corners[0], corners[1], corners[2]}
		faces = append(faces, merged)
	}

	var edges [][2]int32
	for _, f := range facets {
		for k, next := range f.neighbours {
			// An edge no longer than the noise is really a corner.
			along := points[f.corners[(k+1)%3]].sub(points[f.corners[k]])
			if faceOf[f] < faceOf[next] && along.length() > dvec(blur).length() {
				edges = append(edges, [2]int32{faceOf[f], faceOf[next]})
			}
		}
	}
	slices.SortFunc(edges, func(e, f [2]int32) int { return slices.Compare(e[:], f[:]) })
	return newPolytope(vertices, faces, slices.Compact(edges))
}

// plate makes a solid of points that lie in the plane of u and w: two faces, and a rim square to them.
func plate(points []dvec, u, w dvec, blur noise) *polytope {
	normal := u.cross(w)
	sorted := slices.Clone(points)
	slices.SortFunc(sorted, func(p, q dvec) int {
		return cmp.Or(cmp.Compare(p.dot(u), q.dot(u)), cmp.Compare(p.dot(w), q.dot(w)))
	})
	var rim []dvec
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
		faces = append(faces, faceThrough([]dvec{p, rim[next]}, rim[next].sub(p).cross(normal).unit(), blur))
		side := int32(2 + i)
		edges = append(edges, [2]int32{0, side}, [2]int32{1, side}, [2]int32{side, int32(2 + next)})
	}
	return newPolytope(rim, faces, edges)
}

// turnsLeft is false for a step too short, or a turn too slight, to have a direction.
func turnsLeft(a, b, c, up dvec) bool {
	return b.sub(a).cross(c.sub(b)).dot(up) > 1e-12*c.sub(a).dot(c.sub(a))
}
