package collide

import "slices"

type form uint8

const (
	flatSided form = iota
	triangular
	curved
)

// axisPlanes is how many of a piece's planes are its bounds. They come first, in the order −x, +x, −y, +y, −z, +z.
const axisPlanes = 6

var boundNormals = [axisPlanes]Vec3{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}, {Z: -1}, {Z: 1}}

// piece is one convex thing in a View's space: a whole solid, or a triangle.
// Its planes include the bevels, so pushing each out by a box gives exactly the region that the box cannot enter.
type piece struct {
	box Box
	// face is a triangle's front, and back the distance of the opposite plane.
	face     Plane
	back     float32
	form     form
	finished bool // planes is filled in only when a query gets past the bounds
	verbatim bool // a brush's own planes, whose every quirk is kept
	// Which of a solid's planes are bevels and not faces: a bit for each bound, and the last so many others.
	bevelBounds uint8
	bevels      int32
	// lastClearOf is the plane that last ruled the piece out, and so is tried first. It changes no answer.
	lastClearOf int32
	owner       *placed
	planes      []Plane
	corners     [3]Vec3
}

func (p *piece) finish() {
	if p.finished {
		return
	}
	first := len(p.owner.planes)
	if p.form == triangular {
		p.owner.planes = p.appendTrianglePlanes(p.owner.planes)
	} else {
		p.owner.solid.finish(p)
	}
	p.planes, p.finished = p.owner.planes[first:], true
}

// onGrid reports whether the piece is just what the originals would have had, so that their results can be matched.
func (p *piece) onGrid() bool {
	return p.verbatim || p.form != curved && p.box.onGrid()
}

func (p *piece) planeCount() int { return axisPlanes + len(p.planes) }

func (p *piece) plane(i int) Plane {
	if i >= axisPlanes {
		return p.planes[i-axisPlanes]
	}
	b := &p.box
	return Plane{boundNormals[i], [...]float32{-b.Min.X, b.Max.X, -b.Min.Y, b.Max.Y, -b.Min.Z, b.Max.Z}[i]}
}

// boundWith returns the index of the bound that has an axial normal.
func boundWith(normal Vec3) int {
	return slices.IndexFunc(boundNormals[:], func(n Vec3) bool { return n.Dot(normal) > 0 })
}

func (p *piece) isFace(i int) bool {
	switch {
	case p.form == triangular:
		return p.alongFace(p.plane(i).Normal)
	case i < axisPlanes:
		return p.bevelBounds>>i&1 == 0
	}
	return i < p.planeCount()-int(p.bevels) || p.form == curved
}

// touching returns the plane with a given normal that touches the piece from outside.
func (p *piece) touching(normal Vec3) Plane {
	n := normal.wide()
	if p.form == triangular {
		return Plane{normal, float32(max(n.Dot(p.corners[0].wide()), n.Dot(p.corners[1].wide()), n.Dot(p.corners[2].wide())))}
	}
	return Plane{normal, float32(p.owner.support(n))}
}
