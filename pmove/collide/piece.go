package collide

type form uint8

const (
	flatSided form = iota
	triangular
	curved
)

// axisPlanes is how many of a piece's planes are its bounds. They come first, in the order −x, +x, −y, +y, −z, +z.
const axisPlanes = 6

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
	owner    *placed
	planes   []Plane
	corners  [3]Vec3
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

func (p *piece) planeCount() int { return axisPlanes + len(p.planes) }

func (p *piece) plane(i int) Plane {
	switch i {
	case 0:
		return Plane{Vec3{X: -1}, -p.box.Min.X}
	case 1:
		return Plane{Vec3{X: 1}, p.box.Max.X}
	case 2:
		return Plane{Vec3{Y: -1}, -p.box.Min.Y}
	case 3:
		return Plane{Vec3{Y: 1}, p.box.Max.Y}
	case 4:
		return Plane{Vec3{Z: -1}, -p.box.Min.Z}
	case 5:
		return Plane{Vec3{Z: 1}, p.box.Max.Z}
	}
	return p.planes[i-axisPlanes]
}

// touching returns the plane with a given normal that touches the piece from outside.
func (p *piece) touching(normal Vec3) Plane {
	n := normal.wide()
	if p.form == triangular {
		return Plane{normal, float32(max(n.dot(p.corners[0].wide()), n.dot(p.corners[1].wide()), n.dot(p.corners[2].wide())))}
	}
	return Plane{normal, float32(p.owner.support(n))}
}
