package collide_test

import (
	"math"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

// sheet is a level floor of small triangles at z = 0, facing up.
func sheet(twoSided bool) *collide.View {
	return build{}.framed(collide.Body{Shape: must(collide.NewMesh(gridMesh(make([]float32, 21*21), 21, 0.5), twoSided))})
}

func TestOneSidedTrianglesLetAPlayerThroughFromBehind(t *testing.T) {
	above, below := vec(3, 4, 60), vec(40, 9, -60)
	for _, twoSided := range []bool{false, true} {
		view := sheet(twoSided)
		view.Focus(above, player)
		assert.Equal(t, vec(0, 0, 1), view.Sweep(sweep(above, below, player)).Normal)
		assert.True(t, overlaps(view, vec(0, 0, -20), player), "a test from the front counts, wherever its own centre is")
		view.Focus(below, player)
		assert.Equal(t, twoSided, view.Sweep(sweep(below, above, player)).Fraction < 1)
		assert.Equal(t, twoSided, overlaps(view, vec(0, 0, -20), player))
		assert.Equal(t, twoSided, view.Sweep(sweep(vec(0, 0, -20), vec(90, 0, -19), player)).Fraction < 1)
	}
}

func TestMirroringKeepsTheFront(t *testing.T) {
	floor := must(collide.NewMesh(gridMesh(make([]float32, 4), 2, 9), false))
	view := build{}.framed(collide.Body{Shape: floor, Transform: scaled(-1, 1, 1)})
	assert.Equal(t, vec(0, 0, 1), view.Sweep(sweep(vec(0, 0, 60), vec3{}, player)).Normal)
}

func TestProbesThatStartInAMeshFloorAreInSolid(t *testing.T) {
	for _, twoSided := range []bool{false, true} {
		view := sheet(twoSided)
		view.Focus(vec(0, 0, 36.1), player)
		for _, box := range []collide.Box{player, {}} {
			assert.True(t, view.Sweep(sweep(vec(16, 0, -5), vec(16, 0, -50), box)).AllSolid)
			out := view.Sweep(sweep(vec(16, 0, -5), vec(16, 0, 50), box))
			assert.Equal(t, collide.Hit{Fraction: 1, End: vec(16, 0, 50), StartSolid: true}, out)
		}
	}
}

func TestPointsAreInsideAMeshWhereTheyAreInsideItsSolids(t *testing.T) {
	level := []block{cuboid(moved(60, 0, 0), 20, 40, 40), cuboid(moved(100, 0, 0), 20, 40, 40), cuboid(moved(70, 30, 0).Mul(turned(2, 20)), 30, 30, 60)}
	solids, d := builds[0].view(level), seeded(13)
	for _, b := range builds[1:] {
		view := b.view(level)
		view.Focus(vec3{}, player)
		for i := range 3000 {
			p := vec(90, 0, 0).Add(d.vec(70))
			if i%2 == 0 {
				p.Z = p.Y // through the diagonals of the boxes' faces
			}
			require.Equal(t, overlaps(solids, p, collide.Box{}), overlaps(view, p, collide.Box{}), "%s %v", b.name, p)
		}
	}
}

func TestNothingSlipsBetweenTriangles(t *testing.T) {
	d, vertices := seeded(14), gridMesh(hillHeights(9, 1), 9, 1)
	view := build{}.framed(collide.Body{Shape: must(collide.NewMesh(vertices, false))})
	for range 5000 {
		i := d.IntN(len(vertices) - 1)
		// Aim at a vertex, or at the middle of an edge.
		target := narrow(build{}.frame().Apply(wide(vertices[i].Add(vertices[i+d.IntN(2)]).Scale(0.5))))
		if max(target.X, -target.X, target.Y, -target.Y) < 150 {
			way := vec(0, 0, 90).Add(d.vec(float64(20 * d.IntN(2))))
			require.Positive(t, view.Sweep(sweep(target.Add(way), target.Sub(way), d.probe(target).Box)).Normal.Z)
		}
	}
}

func TestAMeshIsSmallEvenWhenShuffled(t *testing.T) {
	d, vertices := seeded(15), []vec3{}
	for range 20000 {
		at := d.vec(1000)
		vertices = append(vertices, at, at.Add(d.vec(1)), at.Add(d.vec(1)))
	}
	held := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	before, mesh := held(), must(collide.NewMesh(vertices, false))
	assert.Less(t, (held()-before)/20000, 50.0, "bytes a triangle")
	runtime.KeepAlive(mesh)
}

func TestALazyMeshAnswersAsAnyOther(t *testing.T) {
	const side, cell = 260, 20
	d, vertices := seeded(7), gridMesh(hillHeights(side, 1), side, cell)
	for range 300 {
		vertices[d.IntN(len(vertices))].Y = float32([]float64{math.NaN(), math.Inf(1), -1e30}[d.IntN(3)])
	}
	upright := turned(0, 90).Mul(scaled(1, 30, 1))
	eager := viewOf(collide.Body{Shape: must(collide.NewMesh(vertices, false)), Transform: upright})
	lazy := viewOf(collide.Body{Shape: must(collide.NewLazyMesh(vertices, false)), Transform: upright})
	hits := 0
	for range 1500 {
		at := d.vec(side * cell / 2)
		at.Z = float32(d.in(20, 90))
		s := d.probe(at)
		require.Equal(t, answers(eager, at, s), answers(lazy, at, s), "%+v", s)
		if lazy.Sweep(s).Fraction < 1 {
			hits++
		}
	}
	assert.Greater(t, hits, 100)
}
