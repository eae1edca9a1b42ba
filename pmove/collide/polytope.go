package collide

import (
	"fmt"
	"math"
	"slices"
)

// polytope is a flat-sided convex solid. Bevels lie along the world's axes, so they are worked out when it is placed.
type polytope struct {
	vertices []Vec64
	faces    []face
	edges    [][2]int32 // the faces that meet at each
	box      Bounds
	// fillsBox means that it is its own bounding box.
	fillsBox bool
	// sharp means that two faces meet at a very small angle, where rounding in the faces moves their meeting line a long way.
	sharp bool
	// verbatim holds a brush's planes, bounds first, for use as they are where it is not transformed.
	verbatim []Plane
}

type face struct {
	normal, anchor Vec64
	corners        *[3]Vec64 // three of them, far apart, if they are known
}

type widePlane struct {
	normal   Vec64
	distance float64
}

func (p widePlane) narrow() Plane { return Plane{p.normal.narrow(), float32(p.distance)} }

// NewBox makes a box that is centred on its origin. One half extent may be zero.
func NewBox(halfExtents Vec3) (Shape, error) {
	h := halfExtents.wide()
	if limits := (Box{Max: wholeWorld.Max}); !limits.holdsPoint(halfExtents) || h.axial() {
		return nil, fmt.Errorf("box has half extents %v: they must be positive and finite", halfExtents)
	}
	var faces []face
	for _, n := range [...]Vec64{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}, {Z: -1}, {Z: 1}} {
		faces = append(faces, face{normal: n, anchor: n.Scale(n.abs().Dot(h))})
	}
	return &polytope{
		faces:    faces,
		edges:    boxEdges,
		box:      Bounds{h.neg(), h},
		fillsBox: true,
	}, nil
}

var boxEdges = [][2]int32{{0, 2}, {0, 3}, {0, 4}, {0, 5}, {1, 2}, {1, 3}, {1, 4}, {1, 5}, {2, 4}, {2, 5}, {3, 4}, {3, 5}}

func (s *polytope) bounds() Bounds { return s.box }

func (s *polytope) support(direction Vec64) float64 {
	if s.fillsBox {
		low, high := s.box.Min, s.box.Max
		return direction.Dot(low.Add(high).Scale(0.5)) + direction.abs().Dot(high.Sub(low).Scale(0.5))
	}
	_, reach := farthest(s.vertices, direction.Dot)
	return reach
}

func (s *polytope) outline(p *piece) {
	toView := &p.owner.toView
	switch v := s.verbatim; {
	case v != nil && *toView == Identity:
		p.box = Box{Vec3{-v[0].Distance, -v[2].Distance, -v[4].Distance}, Vec3{v[1].Distance, v[3].Distance, v[5].Distance}}
		p.planes, p.finished, p.verbatim = v[axisPlanes:], true, true
	case s.fillsBox:
		p.box = toView.enclose(s.box).gridSnapped()
		p.finished = toView.Basis[0].axial() && toView.Basis[1].axial() && toView.Basis[2].axial()
	default:
		p.box = nowhere
		for _, vertex := range s.vertices {
			at := toView.point(vertex).narrow()
			p.box.Min, p.box.Max = p.box.Min.lower(at), p.box.Max.upper(at)
		}
		p.box = p.box.wide().gridSnapped()
	}
}

func (s *polytope) finish(p *piece) {
	b := p.owner
	b.view.spareFaces = placeFaces(s.faces, &b.toView, b.view.spareFaces[:0])
	p.bevelBounds = 1<<axisPlanes - 1
	for _, f := range b.view.spareFaces {
		if plane := f.narrow(); f.normal.axial() {
			p.bevelBounds &^= 1 << boundWith(plane.Normal)
		} else {
			b.planes = append(b.planes, plane)
		}
	}
	faces := len(b.planes)
	b.planes = appendBevels(b.planes, b.view.spareFaces, s.edges)
	p.bevels = int32(len(b.planes) - faces)
	if s.sharp {
		for i := range b.planes[faces:] {
			bevel := &b.planes[faces+i]
			bevel.Distance = float32(b.support(bevel.Normal.wide()))
		}
	}
}

func placeFaces(faces []face, t *Transform, into []widePlane) []widePlane {
	inverse := t.Inverse()
	for i := range faces {
		f := &faces[i]
		n := inverse.transposed(f.normal).unit().snapped(evenly(turnNoise))
		plane := widePlane{n, n.Dot(t.point(f.anchor))}
		if f.corners != nil && !n.axial() {
			plane = f.gridPlane(t, plane)
		}
		into = append(into, plane)
	}
	return into
}

// appendBevels appends those that are not the same as a bound. An edge has one for each axis along which one of its
// faces looks forward and the other back: the blend of the two that is parallel to the axis. It cannot cut into the solid.
func appendBevels(planes []Plane, faces []widePlane, edges [][2]int32) []Plane {
	for _, edge := range edges {
		f, g := &faces[edge[0]], &faces[edge[1]]
		planes = appendBlend(planes, f, g, f.normal.X, g.normal.X)
		planes = appendBlend(planes, f, g, f.normal.Y, g.normal.Y)
		planes = appendBlend(planes, f, g, f.normal.Z, g.normal.Z)
	}
	return planes
}

func appendBlend(planes []Plane, f, g *widePlane, alongF, alongG float64) []Plane {
	if alongF*alongG >= 0 {
		return planes
	}
	u, w := math.Abs(alongG), math.Abs(alongF)
	n := f.normal.Scale(u).Add(g.normal.Scale(w))
	length := n.Length()
	if length < 1e-9*(u+w) {
		return planes
	}
	n = n.Scale(1 / length)
	if n.snapped(evenly(turnNoise)).axial() {
		return planes
	}
	return append(planes, widePlane{n, (float64(f.distance*u) + float64(g.distance*w)) / length}.narrow())
}

// newPolytope completes a solid from its parts.
func newPolytope(vertices []Vec64, faces []face, edges [][2]int32) *polytope {
	slanted := slices.ContainsFunc(faces, func(f face) bool { return !f.normal.axial() })
	sharp := slices.ContainsFunc(edges, func(e [2]int32) bool { return faces[e[0]].normal.Dot(faces[e[1]].normal) < -0.9999 })
	return &polytope{sharp: sharp, vertices: vertices, faces: faces, edges: edges, box: enclosing(vertices), fillsBox: !slanted}
}
