package collide_test

import (
	"math"
	"runtime"
	"slices"
	"testing"
	"weak"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove"
	"succ/pmove/collide"
)

// jumble returns every kind of shape, turned, sheared and mirrored, within about 500 of the origin.
func jumble(d dice) (bodies []collide.Body) {
	var cloud, soup []vec3
	for range 30 {
		cloud = append(cloud, d.vec(50))
		centre := d.vec(150)
		soup = append(soup, centre.Add(d.vec(60)), centre.Add(d.vec(60)), centre.Add(d.vec(60)))
	}
	terrain := scaled(20, 30, 20)
	shapes := []collide.Body{
		{Shape: must(collide.NewBox(vec(20, 50, 30)))},
		{Shape: must(collide.NewHull(cloud))},
		{Shape: must(collide.NewMesh(soup, true))},
		{Shape: must(collide.NewMesh(gridMesh(hillHeights(12, 1), 12, 1), false)), Transform: terrain},
		{Shape: must(collide.NewHeightMap(hillHeights(12, 1), 12, 12)), Transform: terrain},
		{Shape: must(collide.NewSphere(40))},
		{Shape: must(collide.NewCapsule(20, 120))},
		{Shape: must(collide.NewCylinder(40, 60))},
	}
	for i := range 64 {
		body := shapes[i%len(shapes)]
		place := moved(d.in(-450, 450), d.in(-450, 450), d.in(-450, 450))
		if i%3 == 0 {
			place = place.Mul(d.turn()).Mul(scaled(d.in(0.5, 2), 1, -1))
		}
		if i%5 != 0 {
			place = place.Mul(d.turn())
		}
		if body.Transform != (collide.Transform{}) {
			place = place.Mul(body.Transform)
		}
		surface := collide.Surface{ID: uint64(i), Kind: []collide.Kind{0, 0, 0, 0, collide.Water, 0, collide.Ladder}[i%7]}
		bodies = append(bodies, collide.Body{Shape: body.Shape, Transform: place, Surface: surface})
	}
	return bodies
}

func pointersTo(bodies []collide.Body) (all everything) {
	for i := range bodies {
		all = append(all, &bodies[i])
	}
	return all
}

func answers(view *collide.View, focus vec3, s collide.Sweep) []any {
	view.Focus(focus, player)
	surface, inside := view.Overlap(s.Start, s.Box, collide.Solid|collide.Water)
	normal, ladder := view.Ladder(s.Start, player)
	free, freed := view.Free(s.Start, player, collide.Solid, 10)
	return []any{view.Sweep(s), surface, inside, normal, ladder, free, freed}
}

func TestAnswersDoNotDependOnHistoryOrOnTheTree(t *testing.T) {
	d := seeded(5)
	bodies := jumble(d)
	worn, at := viewOf(bodies...), vec3{}
	for i := range 2000 * *effort {
		if at = at.Add(d.vec(12)); i%40 == 0 {
			at = d.vec(500)
		}
		s := d.probe(at.Add(d.vec([]float64{0, 30, 400}[d.IntN(3)])))
		all := pointersTo(bodies)
		d.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		require.Equal(t, answers(collide.NewView(&all), at, s), answers(worn, at, s), "%+v", s)
	}
}

func TestRefreshSeesEveryChange(t *testing.T) {
	d := seeded(6)
	spare := pointersTo(jumble(d))
	all := slices.Clone(spare[:20])
	view := collide.NewView(&all)
	for range 1500 {
		switch body, other := all[d.IntN(len(all))], spare[d.IntN(len(spare))]; d.IntN(6) {
		case 0:
			body.Transform.Origin = wide(d.vec(100))
		case 1:
			body.Shape, body.Transform.Basis = other.Shape, other.Transform.Basis
		case 2:
			body.Surface.Kind, body.Surface.Velocity = other.Surface.Kind, d.vec(1)
		case 3:
			body.Surface.ID = d.Uint64()
		case 4:
			if !slices.Contains(all, other) {
				all = append(all[1:], other)
			}
		}
		view.Refresh()
		at := d.vec(40)
		s := d.probe(at)
		require.Equal(t, answers(collide.NewView(&all), at, s), answers(view, at, s))
	}
}

func TestRefreshLetsGoOfShapes(t *testing.T) {
	vertices := gridMesh(make([]float32, 100), 10, 10)
	watched := weak.Make(&vertices[0])
	all := everything{{Shape: must(collide.NewMesh(vertices, true))}}
	view := collide.NewView(&all)
	require.True(t, overlaps(view, vec3{}, player))
	all = nil
	view.Refresh()
	runtime.GC()
	assert.Nil(t, watched.Value())
	assert.False(t, overlaps(view, vec3{}, player))
}

func TestFrameTurnsVelocityAndEqualIDsTieInOrder(t *testing.T) {
	var bodies []collide.Body
	for i := range 20 {
		surface := collide.Surface{Velocity: vec(0, 0, float64(-1-i))}
		bodies = append(bodies, collide.Body{Shape: crate(), Transform: moved(float64(-i)/100, 0, 0), Surface: surface})
	}
	view := build{}.framed(bodies...)
	assert.Equal(t, vec(unitsPerMetre, 0, 0), view.Sweep(sweep(vec(0, 0, 100), vec3{}, player)).Surface.Velocity)
}

func TestBadBodiesAreIgnored(t *testing.T) {
	bodies := []collide.Body{
		{}, {Shape: crate(), Transform: scaled(1, 0, 1)}, {Shape: crate(), Transform: moved(math.NaN(), 0, 0)},
		{Shape: hillMesh(4, 1)[0].Shape, Transform: scaled(1, math.Inf(1), 1)},
	}
	all := pointersTo(bodies)
	assert.False(t, overlaps(collide.NewView(&all), vec3{}, player))
	assert.False(t, overlaps(viewOf(bodies...), vec3{}, player))
}

func TestTransformInverse(t *testing.T) {
	d := seeded(8)
	for range 50 {
		m := moved(1, -20, 300).Mul(d.turn()).Mul(scaled(d.in(0.1, 9), -2, 3)).Mul(d.turn())
		p := wide(d.vec(100))
		back := m.Inverse().Apply(m.Apply(p))
		assert.InDelta(t, 0, back.Sub(p).Length(), 1e-9)
	}
}

func TestSteadyPlayMakesNoGarbage(t *testing.T) {
	for _, scene := range scenes[:len(scenes)-2] {
		r := runner{view: build{}.framed(scene.bodies()...), p: pmove.Defaults(pmove.Source)}
		lap := func() {
			for r.tick = 0; r.tick < 1200; r.view.Refresh() {
				r.step()
			}
		}
		lap()
		// The mean is rounded down, so three runs hide a stray allocation by the runtime, but none by a lap.
		assert.Zero(t, testing.AllocsPerRun(3, lap), scene.name)
	}
}

// counting is a Source that counts its uses.
type counting struct {
	collide.Source
	calls int
}

func (c *counting) Gather(region collide.Bounds, into []*collide.Body) []*collide.Body {
	c.calls++
	return c.Source.Gather(region, into)
}

func TestARegionLastsManyTicks(t *testing.T) {
	for _, engine := range engines {
		source := &counting{Source: collide.NewWorld(ground())}
		r := runner{view: collide.NewView(source), p: pmove.Defaults(engine)}
		r.view.SetFrame(build{}.frame())
		for range 3000 {
			r.step()
		}
		assert.Less(t, source.calls, 3000/12, "%v", engine)
	}
}

func TestARepeatedQuestionIsAnsweredAfresh(t *testing.T) {
	d := seeded(6)
	all := pointersTo(jumble(d))
	worn, hits := collide.NewView(&all), 0
	for range 2000 * *effort {
		s := d.probe(d.vec(500))
		worn.Focus(s.Start.Add(d.vec(60)), s.Box)
		overlaps(worn, s.Start, s.Box)
		if hit := worn.Sweep(s); hit.Fraction < 1 && !hit.StartSolid {
			hits++
		}
		if d.IntN(4) == 0 {
			for _, body := range all {
				body.Transform.Origin.Z += d.Float64() - 0.5
			}
			worn.Refresh()
		}
		fresh := collide.NewView(&all)
		fresh.Focus(s.Start, player)
		worn.Focus(s.Start, player)
		require.Equal(t, overlaps(fresh, s.Start, s.Box), overlaps(worn, s.Start, s.Box), "%+v", s)
		require.Equal(t, fresh.Sweep(s), worn.Sweep(s), "%+v", s)
	}
	assert.Greater(t, hits, 100)
}
