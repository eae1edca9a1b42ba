package collide_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

var nan = math.NaN()

func TestBadShapesAreRefused(t *testing.T) {
	refusal := func(_ collide.Shape, err error) error { return err }
	up, down := vec(0, 0, 1), vec(0, 0, -1)
	for name, err := range map[string]error{
		"no points":       refusal(collide.NewHull(nil)),
		"one point":       refusal(collide.NewHull([]vec3{up, up, up, up})),
		"a line":          refusal(collide.NewHull([]vec3{vec(0.1, 0.2, 0.3), vec(0.2, 0.4, 0.6), vec(0.7, 1.4, 2.1), {}})),
		"NaN point":       refusal(collide.NewHull([]vec3{up, down, vec(1, 0, 0), vec(0, nan, 0)})),
		"no planes":       refusal(collide.NewBrush(nil)),
		"open brush":      refusal(collide.NewBrush([]collide.Plane{{Normal: up, Distance: 1}, {Normal: down, Distance: 1}})),
		"empty brush":     refusal(collide.NewBrush([]collide.Plane{{Normal: up, Distance: -1}, {Normal: down, Distance: -1}})),
		"no normal":       refusal(collide.NewHalfSpace(collide.Plane{})),
		"negative box":    refusal(collide.NewBox(vec(1, -1, 1))),
		"NaN box":         refusal(collide.NewBox(vec(1, nan, 1))),
		"no triangles":    refusal(collide.NewMesh(nil, false)),
		"spare vertex":    refusal(collide.NewMesh(make([]vec3, 4), false)),
		"NaN mesh":        refusal(collide.NewMesh([]vec3{vec(nan, 0, 0), up, down}, false)),
		"short heights":   refusal(collide.NewHeightMap(make([]float32, 5), 2, 3)),
		"one row":         refusal(collide.NewHeightMap(make([]float32, 5), 5, 1)),
		"no radius":       refusal(collide.NewSphere(0)),
		"NaN height":      refusal(collide.NewCapsule(1, float32(nan))),
		"negative height": refusal(collide.NewCylinder(1, -1)),
	} {
		assert.Error(t, err, name)
	}
}

// clouds are point sets that trouble hull builders.
func clouds(d dice) map[string][]vec3 {
	sets := map[string][]vec3{}
	add := func(name string, p point) { sets[name] = append(sets[name], narrow(p)) }
	turn, thickness := d.turn(), math.Pow(10, d.in(-4, 0))
	for i := range 1000 {
		p := d.vec(1)
		add("ball", wide(p.Scale(100/p.Length())))
		cell := point{X: float64(i % 10 * 20), Y: float64(i / 10 % 10 * 20), Z: float64(i / 100 * 20)}
		add("lattice", cell)
		add("turned lattice", turn.Apply(cell))
		add("plate", turn.Apply(point{X: cell.X, Y: cell.Y}))
		add("wafer", turn.Apply(point{X: d.in(-90, 90), Y: d.in(-90, 90), Z: d.in(0, thickness)}))
		add("needle", turn.Apply(point{X: d.in(-200, 200), Y: d.in(0, 0.05), Z: d.in(0, 0.05)}))
		add("drum", turn.Apply(turned(2, float64(i/2)).Apply(point{X: 80, Z: float64(i % 2 * 50)})))
		if i < 5 {
			add("few", wide(d.vec(100)))
		}
	}
	return sets
}

func TestHullsHoldTheirPointsAndNoMore(t *testing.T) {
	d := seeded(9)
	small := collide.Box{Min: vec(-0.02, -0.02, -0.02), Max: vec(0.02, 0.02, 0.02)}
	for range 2 * *effort {
		sets := clouds(d)
		for _, name := range slices.Sorted(maps.Keys(sets)) {
			points := sets[name]
			shape := must(collide.NewHull(points))
			place := d.turn().Mul(scaled(1, -1.5, 1))
			view := viewOf(collide.Body{Shape: shape, Transform: place})
			for range 100 {
				n := d.vec(1)
				n = n.Scale(1 / n.Length())
				var extreme vec3
				for i, p := range points {
					if p = narrow(place.Apply(wide(p))); i == 0 || p.Dot(n) > extreme.Dot(n) {
						extreme = p
					}
				}
				require.True(t, overlaps(view, extreme, small), name)
				// The player's box, with its nearest corner a little beyond that point.
				corner := vec(math.Copysign(16, float64(n.X)), math.Copysign(16, float64(n.Y)), math.Copysign(36, float64(n.Z)))
				require.False(t, overlaps(view, extreme.Add(corner).Add(n.Scale(0.1)), player), name)
			}
		}
	}
}

func TestUprightShapesGiveExactNormals(t *testing.T) {
	d := seeded(10)
	forEachBuild(t, func(t *testing.T, b build) {
		for range 30 {
			place := moved(d.in(-900, 900), d.in(-900, 900), d.in(-900, 900)).Mul(turned(2, d.in(0, 360)))
			centre := narrow(place.Origin)
			// Lying on its side and stood up again by a float32 basis, as a node's would be.
			stand := turned(0, float64(float32(math.Pi/2))*180/math.Pi)
			where := b.frame().Inverse().Mul(place).Mul(stand)
			for _, view := range []*collide.View{
				b.view([]block{cuboid(place, 50, 30, 60)}),
				b.framed(collide.Body{Shape: must(collide.NewBox(vec(50, 60, 30))), Transform: where}),
				b.framed(collide.Body{Shape: must(collide.NewCylinder(50, 120)), Transform: where}),
			} {
				top := view.Sweep(sweep(centre.Add(vec(d.in(-30, 30), 5, 200)), centre, player))
				require.Equal(t, vec(0, 0, 1), top.Normal)
				side := view.Sweep(sweep(centre.Add(vec(200, d.in(-200, 200), 9)), centre, player))
				require.Less(t, side.Fraction, float32(1))
				require.Zero(t, side.Normal.Z)
			}
		}
	})
}

// roundDistance is how far a point is outside a cylinder about Y, swollen by a ball.
func roundDistance(p point, disc, halfHeight, ball float64) float64 {
	return math.Hypot(max(0, math.Hypot(p.X, p.Z)-disc), max(0, math.Abs(p.Y)-halfHeight)) - ball
}

// least returns the lowest value in a box of a convex function, by nested ternary search.
func least(f func(point) float64, p point, low, high point, axis int) float64 {
	if axis == 3 {
		return f(p)
	}
	along := collide.Identity.Basis[axis]
	at := func(x float64) float64 { return least(f, p.Add(along.Scale(x)), low, high, axis+1) }
	const golden = 0.6180339887498949
	a, b := low.Dot(along), high.Dot(along)
	u, w := at(b-golden*(b-a)), at(a+golden*(b-a))
	for b-a > 0.002 {
		if u < w {
			b = a + golden*(b-a)
			u, w = at(b-golden*(b-a)), u
		} else {
			a = b - golden*(b-a)
			u, w = w, at(a+golden*(b-a))
		}
	}
	return min(u, w, at(a), at(b))
}

func TestCurvedShapesAreMetAtTheirTrueSurface(t *testing.T) {
	d := seeded(11)
	for _, radius := range []float64{0.5, 20, 400, 8000} {
		r := float32(radius)
		for shape, size := range map[collide.Shape]point{
			must(collide.NewSphere(r)):       {Z: radius},
			must(collide.NewCapsule(r, 3*r)): {Y: radius / 2, Z: radius},
			must(collide.NewCylinder(r, r)):  {X: radius, Y: radius / 2},
		} {
			for i := range 12 * *effort {
				place := d.turn().Mul(scaled(1, []float64{1, 1.3}[i%2], 1))
				view, back := viewOf(collide.Body{Shape: shape, Transform: place}), place.Inverse()
				outside := func(p point) float64 { return roundDistance(back.Apply(p), size.X, size.Y, size.Z) }
				s := d.probe(vec3{})
				from := d.vec(1)
				s.Start, s.End = from.Scale((2.2*r+80)/from.Length()), d.vec(radius/5)
				hit := view.Sweep(s)
				distance := least(outside, point{}, wide(hit.End.Add(s.Box.Min)), wide(hit.End.Add(s.Box.Max)), 0)
				require.Greater(t, distance, 0.0, "%v %+v", size, s)
				require.Less(t, distance, float64(s.Gap)+0.1, "%v %+v", size, s)
				require.False(t, overlaps(view, hit.End, s.Box))
				require.True(t, overlaps(view, s.End, s.Box))
				require.True(t, view.Sweep(sweep(s.End, s.End.Scale(0.5), s.Box)).AllSolid)

				p := d.vec(1.5 * radius)
				require.Equal(t, outside(wide(p)) <= 0, overlaps(view, p, collide.Box{}))
			}
		}
	}
}

func TestHeightMapIsItsTriangles(t *testing.T) {
	const side = 14
	d, heights := seeded(12), hillHeights(side, 3)
	heights[40], heights[90], heights[131] = float32(nan), math.MaxFloat32, float32(math.Inf(-1))
	vertices := gridMesh(heights, side, 1)
	kept := slices.Clone(vertices)
	var shuffled []vec3
	for _, i := range d.Perm(len(vertices) / 3) {
		shuffled = append(shuffled, vertices[3*i:3*i+3]...)
	}
	terrain, misses := build{}.framed(collide.Body{Shape: must(collide.NewHeightMap(heights, side, side))}), 0
	for _, triangles := range [][]vec3{vertices, shuffled} {
		mesh := build{}.framed(collide.Body{Shape: must(collide.NewMesh(triangles, true))})
		for range 1500 {
			at := vec(d.in(-250, 250), d.in(-250, 250), 100)
			s := sweep(at, at.Add(vec(d.in(-5, 5), 0, -200)), []collide.Box{player, {}}[d.IntN(2)])
			got := terrain.Sweep(s)
			require.InDelta(t, mesh.Sweep(s).End.Z, got.End.Z, 0.05, "%+v %+v", s, got)
			if got.Fraction == 1 {
				misses++
			}
		}
	}
	assert.InDelta(t, 100, misses, 80, "only the holes let sweeps through")
	assert.Equal(t, kept[:60], vertices[:60])
}

func TestAwkwardInputGivesAShapeOrAnError(t *testing.T) {
	d := seeded(21)
	number := func(scale float64) float64 {
		return float64(d.IntN(5)-2)*scale + []float64{0, 0, 0, 1e-7, 1e-4, 1e-30}[d.IntN(6)]*d.in(-scale, scale)
	}
	made := 0
	for range 1500 * *effort {
		scale := []float64{1e-20, 1e-3, 1, 50, 1e8}[d.IntN(5)]
		var points []vec3
		var planes []collide.Plane
		for range 3 * (1 + d.IntN(5)) {
			points = append(points, vec(number(scale), number(scale), number(scale*float64(d.IntN(2)))))
			planes = append(planes, collide.Plane{Normal: vec(number(1), number(1), number(1)), Distance: float32(scale + number(scale/2))})
		}
		hull, _ := collide.NewHull(points)
		brush, _ := collide.NewBrush(planes)
		mesh, _ := collide.NewMesh(points, true)
		for _, shape := range []collide.Shape{hull, brush, mesh} {
			if shape == nil {
				continue
			}
			made++
			view := viewOf(collide.Body{Shape: shape, Transform: []collide.Transform{{}, d.turn()}[d.IntN(2)]})
			s := d.probe(d.vec(100))
			hit := view.Sweep(s)
			free, _ := view.Free(s.Start, player, collide.Solid, 50)
			require.False(t, math.IsNaN(float64(hit.End.Length()+hit.Normal.Length()+free.Length())), "%v %v", points, planes)
			require.Equal(t, hit.StartSolid, overlaps(view, s.Start, s.Box))
		}
	}
	assert.Greater(t, made, 3000)
}
