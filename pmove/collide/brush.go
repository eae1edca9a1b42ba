package collide

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// NewBrush makes the convex solid that lies inside all the planes.
//
// In a body and a frame that are not transformed, the planes are used bit for bit and in order, after the six bounds
// (−x, +x, −y, +y, −z, +z). Any bound or bevel that is missing is worked out.
func NewBrush(planes []Plane) (Shape, error) {
	const most = 4096
	if len(planes) > most {
		return nil, fmt.Errorf("brush has %d planes: the most is %d, so make it a hull or a mesh", len(planes), most)
	}
	var given []Plane
	var sides []widePlane
	for _, plane := range planes {
		unit, err := plane.unit()
		if err != nil {
			return nil, fmt.Errorf("brush: %w", err)
		}
		if math.Abs(plane.Normal.wide().Length()-1) > 1e-5 {
			plane = unit.narrow()
		}
		given = append(given, plane)
		if i := slices.IndexFunc(sides, func(p widePlane) bool { return p.normal.narrow() == unit.normal.narrow() }); i >= 0 {
			sides[i].distance = min(sides[i].distance, unit.distance)
		} else {
			sides = append(sides, unit)
		}
	}
	corners := cornersOf(sides)
	if corners == nil {
		return nil, errors.New("brush is empty or open: its planes must face outward and enclose a volume")
	}
	// Bevels only touch the solid, but rounding lets them shave off slivers. Leave them out of its geometry.
	if exact := cornersOf(trueFaces(sides, corners)); exact != nil {
		corners = exact
	}
	s, err := hullOf(corners)
	if err != nil {
		return nil, fmt.Errorf("brush: %w", err)
	}
	s.verbatim = s.completed(given)
	return s, nil
}

// completed returns the six bounds, then the other given planes, then the bevels that are not among them.
func (s *polytope) completed(given []Plane) []Plane {
	const sameBevel = 1 - 1e-6
	outline := piece{box: s.box.nearest()}
	var planes []Plane
	for i := range axisPlanes {
		bound := outline.plane(i)
		same := func(p Plane) bool { return p.Normal == bound.Normal && p.Distance <= bound.Distance+lip }
		if j := slices.IndexFunc(given, same); j >= 0 {
			bound = given[j]
		}
		planes = append(planes, bound)
	}
	for _, plane := range given {
		if !plane.Normal.wide().axial() {
			planes = append(planes, plane)
		}
	}
	for _, bevel := range appendBevels(nil, placeFaces(s.faces, &Identity, nil), s.edges) {
		if !slices.ContainsFunc(planes, func(p Plane) bool { return p.Normal.Dot(bevel.Normal) > sameBevel }) {
			planes = append(planes, bevel)
		}
	}
	return planes
}

// trueFaces returns the planes that keep some area when all the others move in a little.
func trueFaces(sides []widePlane, corners []Vec64) (faces []widePlane) {
	_, reach := farthest(corners, Vec64.Length)
	for i, side := range sides {
		if len(polygonOn(i, sides, reach*1e-6)) > 0 {
			faces = append(faces, side)
		}
	}
	return faces
}

// cornersOf returns the corners of the solid inside the planes, with repeats, or nil if it is empty or open.
func cornersOf(sides []widePlane) (corners []Vec64) {
	for i := range sides {
		corners = append(corners, polygonOn(i, sides, 0)...)
	}
	if _, reach := farthest(corners, Vec64.Length); reach > polygonSize/2 {
		return nil
	}
	return corners
}

// polygonSize is larger than any brush, and small enough for float64 to cut it down precisely.
const polygonSize = 1 << 24

// polygonOn returns the part of one plane that is at least inset inside all the others.
func polygonOn(i int, sides []widePlane, inset float64) []Vec64 {
	n := sides[i].normal
	centre, u := n.Scale(sides[i].distance), n.perpendicular().Scale(polygonSize)
	w := n.Cross(u)
	polygon := []Vec64{centre.Add(u), centre.Add(w), centre.Sub(u), centre.Sub(w)}
	var kept []Vec64
	for j, side := range sides {
		if j == i {
			continue
		}
		for k, p := range polygon {
			q := polygon[(k+1)%len(polygon)]
			a, b := side.normal.Dot(p)-side.distance+inset, side.normal.Dot(q)-side.distance+inset
			if a <= 0 {
				kept = append(kept, p)
			}
			if a < 0 && b > 0 || a > 0 && b < 0 {
				kept = append(kept, p.Add(q.Sub(p).Scale(a/(a-b))))
			}
		}
		polygon, kept = kept, polygon[:0]
	}
	return polygon
}
