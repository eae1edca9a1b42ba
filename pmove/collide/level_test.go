package collide_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"succ/pmove"
	"succ/pmove/collide"
)

type (
	vec3  = collide.Vec3
	point = collide.Vec64
)

const unitsPerMetre = 39.37

var (
	engines = pmove.Engines()
	player  = collide.Box{Min: vec(-16, -16, -36), Max: vec(16, 16, 36)}
)

func vec(x, y, z float64) vec3 { return vec3{X: float32(x), Y: float32(y), Z: float32(z)} }

func narrow(p point) vec3 { return vec(p.X, p.Y, p.Z) }

func wide(v vec3) point { return point{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)} }

func must(shape collide.Shape, err error) collide.Shape {
	if err != nil {
		panic(err)
	}
	return shape
}

func viewOf(bodies ...collide.Body) *collide.View {
	return collide.NewView(collide.NewWorld(bodies...))
}

func moved(x, y, z float64) collide.Transform {
	return collide.Transform{Basis: collide.Identity.Basis, Origin: point{X: x, Y: y, Z: z}}
}

func scaled(x, y, z float64) collide.Transform {
	return collide.Transform{Basis: [3]collide.Vec64{{X: x}, {Y: y}, {Z: z}}}
}

// turned rotates about axis 0, 1 or 2.
func turned(axis int, degrees float64) collide.Transform {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	t, i, j := collide.Identity, (axis+1)%3, (axis+2)%3
	u, w := t.Basis[i], t.Basis[j]
	t.Basis[i], t.Basis[j] = u.Scale(cos).Sub(w.Scale(sin)), u.Scale(sin).Add(w.Scale(cos))
	return t
}

type dice struct{ *rand.Rand }

func seeded(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 1))} }

func (d dice) in(low, high float64) float64 { return low + d.Float64()*(high-low) }

func (d dice) vec(reach float64) vec3 {
	return vec(d.in(-reach, reach), d.in(-reach, reach), d.in(-reach, reach))
}

func (d dice) turn() collide.Transform {
	return turned(2, d.in(0, 360)).Mul(turned(0, d.in(0, 360))).Mul(turned(1, d.in(0, 360)))
}

// block is a convex piece of a level, in engine units.
type block struct {
	corners []point
	surface collide.Surface
}

func cuboid(t collide.Transform, x, y, z float64) block {
	var b block
	for i := range 8 {
		b.corners = append(b.corners, t.Apply(point{X: x * float64(i&1*2-1), Y: y * float64(i&2-1), Z: z * float64(i>>1&2-1)}))
	}
	return b
}

func minus(a, b point) point { return point{X: a.X - b.X, Y: a.Y - b.Y, Z: a.Z - b.Z} }
func dot(a, b point) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }
func cross(a, b point) point {
	return point{X: a.Y*b.Z - a.Z*b.Y, Y: a.Z*b.X - a.X*b.Z, Z: a.X*b.Y - a.Y*b.X}
}

// triangles returns the block's skin by brute force, clockwise from outside: a fan from each face's first corner.
func (b block) triangles() (skin []point) {
	for i, p := range b.corners {
		for j := i + 1; j < len(b.corners); j++ {
			for k := i + 1; k < len(b.corners); k++ {
				if b.fans(i, b.corners[j], b.corners[k]) {
					skin = append(skin, p, b.corners[j], b.corners[k])
				}
			}
		}
	}
	return skin
}

// faces returns a plane for each triangle, with normals of any length.
func (b block) faces() (planes []collide.Plane) {
	for skin := b.triangles(); len(skin) > 0; skin = skin[3:] {
		n := cross(minus(skin[2], skin[0]), minus(skin[1], skin[0]))
		planes = append(planes, collide.Plane{Normal: narrow(n), Distance: float32(dot(n, skin[0]))})
	}
	return planes
}

func (b block) fans(first int, q, r point) bool {
	p := b.corners[first]
	out := cross(minus(r, p), minus(q, p))
	area := math.Sqrt(dot(out, out))
	for i, other := range b.corners {
		height := dot(minus(other, p), out) / area
		if height > 1e-6 || height > -1e-6 && (i < first || dot(cross(minus(other, q), minus(r, q)), out) < -1e-6*area) {
			return false
		}
	}
	return area > 1e-6
}

// build says how a level reaches the View: as Godot would hold it, in float32 metres with Y up.
type build struct {
	name           string
	mesh, twoSided bool
	away           float64 // metres from Godot's origin
}

var builds = []build{{name: "hulls"}, {name: "mesh", mesh: true}, {name: "two-sided", mesh: true, twoSided: true}}

func (b build) farAway() build {
	b.name, b.away = b.name+" at 4 km", 4000
	return b
}

func (b build) frame() collide.Transform {
	swap := collide.Transform{Basis: [3]collide.Vec64{{Z: -unitsPerMetre}, {X: -unitsPerMetre}, {Y: unitsPerMetre}}}
	return swap.Mul(moved(-b.away, 0, b.away))
}

func (b build) metres(points []point) (converted []vec3) {
	back := b.frame().Inverse()
	for _, p := range points {
		converted = append(converted, narrow(back.Apply(p)))
	}
	return converted
}

func (b build) view(level []block) *collide.View {
	var bodies []collide.Body
	var skin []point
	for i, piece := range level {
		piece.surface.ID = uint64(i + 1)
		if b.mesh && piece.surface.Kind <= collide.Solid && piece.surface.Slip == 0 {
			skin = append(skin, piece.triangles()...)
		} else {
			bodies = append(bodies, collide.Body{Shape: must(collide.NewHull(b.metres(piece.corners))), Surface: piece.surface})
		}
	}
	if skin != nil {
		bodies = append(bodies, collide.Body{Shape: must(collide.NewMesh(b.metres(skin), b.twoSided))})
	}
	return b.framed(bodies...)
}

func (b build) framed(bodies ...collide.Body) *collide.View {
	view := viewOf(bodies...)
	view.SetFrame(b.frame())
	return view
}

// forEachBuild runs a subtest for each build, near the origin and far from it.
func forEachBuild(t *testing.T, test func(*testing.T, build)) {
	for _, near := range builds {
		for _, b := range []build{near, near.farAway()} {
			t.Run(b.name, func(t *testing.T) { test(t, b) })
		}
	}
}

// everything is a Source that returns all its bodies, wherever they are.
type everything []*collide.Body

func (e *everything) Gather(_ collide.Bounds, into []*collide.Body) []*collide.Body {
	return append(into, *e...)
}

const gap = 1.0 / 32

func sweep(start, end vec3, box collide.Box) collide.Sweep {
	return collide.Sweep{Start: start, End: end, Box: box, Gap: gap, Mask: collide.Solid}
}

func overlaps(view *collide.View, at vec3, box collide.Box) bool {
	_, found := view.Overlap(at, box, collide.Solid)
	return found
}
