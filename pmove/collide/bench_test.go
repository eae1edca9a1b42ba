package collide_test

import (
	"math"
	"testing"

	"succ/pmove"
	"succ/pmove/collide"
)

// These scenes are in metres with Y up, as the extension holds them.

func hills(x, z float64) float64 { return 0.6*math.Sin(x/4)*math.Cos(z/5) + 0.1*math.Sin(x+z) }

func hillHeights(side int, cell float64) []float32 {
	heights := make([]float32, side*side)
	for i := range heights {
		middle := float64(side-1) / 2
		heights[i] = float32(hills((float64(i%side)-middle)*cell, (float64(i/side)-middle)*cell))
	}
	return heights
}

// gridMesh returns the triangles of a height map, written out.
func gridMesh(heights []float32, side int, cell float64) []vec3 {
	at := func(x, z int) vec3 {
		middle := float64(side-1) / 2
		return vec((float64(x)-middle)*cell, float64(heights[z*side+x]), (float64(z)-middle)*cell)
	}
	vertices := make([]vec3, 0, 6*side*side)
	for z := range side - 1 {
		for x := range side - 1 {
			vertices = append(vertices, at(x, z), at(x+1, z), at(x, z+1), at(x+1, z), at(x+1, z+1), at(x, z+1))
		}
	}
	return vertices
}

func hillMesh(side int, cell float64) []collide.Body {
	return []collide.Body{{Shape: must(collide.NewMesh(gridMesh(hillHeights(side, cell), side, cell), false))}}
}

func ground() collide.Body {
	return collide.Body{Shape: must(collide.NewBox(vec(200, 1, 200))), Transform: moved(0, -1, 0)}
}

// scatter stands a shape about every 2.5 m.
func scatter(shape collide.Shape) []collide.Body {
	d, bodies := seeded(1), []collide.Body{ground()}
	for i := range 1500 {
		if x, z := d.in(-50, 50), d.in(-50, 50); math.Hypot(x, z) > 2 {
			place := moved(x, d.in(-0.4, 0.5), z).Mul(turned(1, d.in(0, 360)))
			bodies = append(bodies, collide.Body{Shape: shape, Transform: place, Surface: collide.Surface{ID: uint64(i + 1)}})
		}
	}
	return bodies
}

func crate() collide.Shape { return must(collide.NewBox(vec(0.5, 0.5, 0.5))) }

func cratesAsMesh() []collide.Body {
	var vertices []vec3
	for i, body := range scatter(nil) {
		b := cuboid(body.Transform, 0.5, 0.5, 0.5)
		if i == 0 {
			b = cuboid(body.Transform, 200, 1, 200)
		}
		for _, p := range b.triangles() {
			vertices = append(vertices, narrow(p))
		}
	}
	return []collide.Body{{Shape: must(collide.NewMesh(vertices, false))}}
}

func rock() collide.Shape {
	d, points := seeded(2), []vec3{}
	for range 16 {
		points = append(points, d.vec(0.7))
	}
	return must(collide.NewHull(points))
}

var scenes = []struct {
	name   string
	bodies func() []collide.Body
}{
	{"open", func() []collide.Body { return []collide.Body{ground()} }},
	{"flat_mesh", func() []collide.Body {
		return []collide.Body{{Shape: must(collide.NewMesh(gridMesh(make([]float32, 72*72), 72, 1), false))}}
	}},
	{"boxes", func() []collide.Body { return scatter(crate()) }},
	{"hulls", func() []collide.Body { return scatter(rock()) }},
	{"spheres", func() []collide.Body { return scatter(must(collide.NewSphere(0.5))) }},
	{"cylinders", func() []collide.Body { return scatter(must(collide.NewCylinder(0.5, 1))) }},
	{"boxes_as_mesh", cratesAsMesh},
	{"height_map", func() []collide.Body {
		return []collide.Body{{Shape: must(collide.NewHeightMap(hillHeights(257, 1), 257, 257))}}
	}},
	{"mesh_10k", func() []collide.Body { return hillMesh(72, 1) }},
	{"mesh_1M", func() []collide.Body { return hillMesh(708, 1) }},
	{"mesh_10cm", func() []collide.Body { return hillMesh(708, 0.1) }},
}

// runner circles and hops at 60 ticks a second, and starts again elsewhere every five seconds.
type runner struct {
	view  *collide.View
	p     pmove.Params
	state pmove.State
	tick  int
}

func (r *runner) step() {
	const lap, laps = 300, 16
	n, tick := r.tick/lap%laps, r.tick%lap
	if r.tick++; tick == 0 {
		r.state = pmove.NewState(&r.p, vec(0, 0, 30))
	}
	c := pmove.Command{Forward: 1, Yaw: float32(n*360/laps) + float32(tick)*0.7, Dt: 1.0 / 60}
	if tick%150 == 100 {
		c.Buttons = pmove.Jump
	}
	r.state, _ = pmove.Step(&r.p, r.view, r.state, c)
}

func BenchmarkStep(b *testing.B) {
	for _, scene := range scenes {
		b.Run(scene.name, func(b *testing.B) {
			r := runner{view: build{}.framed(scene.bodies()...), p: pmove.Defaults(pmove.GoldSrc)}
			b.ReportAllocs()
			for b.Loop() {
				r.step()
			}
		})
	}
}

// BenchmarkRefresh moves one of a dozen nearby bodies, then sweeps against it.
func BenchmarkRefresh(b *testing.B) {
	for name, shape := range map[string]collide.Shape{"box": crate(), "capsule": must(collide.NewCapsule(0.4, 1.8))} {
		b.Run(name, func(b *testing.B) {
			var near everything
			for i := range 12 {
				near = append(near, &collide.Body{Shape: shape, Transform: moved(float64(i), 0, 0), Surface: collide.Surface{ID: uint64(i)}})
			}
			view := collide.NewView(&near)
			view.SetFrame(build{}.frame())
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				near[0].Transform.Origin.Y = float64(i%7) / 100
				view.Refresh()
				view.Sweep(sweep(vec(0, 40, 0), vec(0, 30, 0), player))
			}
		})
	}
}

func BenchmarkBuild(b *testing.B) {
	inOrder := gridMesh(hillHeights(708, 1), 708, 1)
	d, shuffled, ball := seeded(3), []vec3{}, []vec3{}
	for _, i := range d.Perm(len(inOrder) / 3) {
		shuffled = append(shuffled, inOrder[3*i:3*i+3]...)
	}
	for range 5000 {
		p := d.vec(1)
		ball = append(ball, p.Scale(1/p.Length()))
	}
	for name, construct := range map[string]func() (collide.Shape, error){
		"mesh_1M":          func() (collide.Shape, error) { return collide.NewMesh(inOrder, false) },
		"mesh_1M_shuffled": func() (collide.Shape, error) { return collide.NewMesh(shuffled, false) },
		"mesh_1M_lazy":     func() (collide.Shape, error) { return collide.NewLazyMesh(inOrder, false) },
		"hull_8":           func() (collide.Shape, error) { return collide.NewHull(ball[:8]) },
		"hull_5000":        func() (collide.Shape, error) { return collide.NewHull(ball) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(construct())
			}
		})
	}
}
