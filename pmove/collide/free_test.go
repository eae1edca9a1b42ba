package collide_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove"
	"succ/pmove/collide"
)

func TestFreeFindsTheNearestOpenPlace(t *testing.T) {
	var tiles []block
	for i := range 15 * 15 {
		u, w := float64(i%15*12-84), float64(i/15*12-84)
		tiles = append(tiles, cuboid(moved(u, w, -44), 6, 6, 8), cuboid(moved(24, u, w), 8, 6, 6))
	}
	floor := cuboid(moved(0, 0, -236), 500, 500, 200)
	lowCeiling := cuboid(moved(0, 0, 31), 500, 500, 1)
	for name, c := range map[string]struct {
		level    []block
		at, want vec3
		trapped  bool
	}{
		"open":                {level: []block{floor}, at: vec(0, 0, 5), want: vec(0, 0, 5)},
		"exactly touching":    {level: []block{floor}, want: vec(0, 0, gap)},
		"sunk":                {level: []block{floor}, at: vec(0, 0, -20), want: vec(0, 0, gap)},
		"corner of tiles":     {level: tiles, at: vec(7, 3, -2), want: vec(-gap, 3, gap)},
		"three walls":         {level: []block{floor, cuboid(moved(66, 0, 0), 50, 500, 500), cuboid(moved(0, 66, 0), 500, 50, 500)}, at: vec(1, 9, -4), want: vec(-gap, -gap, gap)},
		"under a thin roof":   {level: []block{floor, lowCeiling}, at: vec(0, 0, -10), trapped: true},
		"out from under eave": {level: []block{floor, cuboid(moved(-500, 0, 31), 500, 500, 1)}, at: vec(0, 0, -10), want: vec(16+gap, 0, gap)},
	} {
		for _, b := range builds {
			view := b.view(c.level)
			view.Focus(c.at, player)
			got, ok := view.Free(c.at, player, collide.Solid, 128)
			if assert.Equal(t, !c.trapped, ok, "%s as %s", name, b.name); ok {
				assert.InDelta(t, 0, got.Sub(c.want).Length(), 0.01, "%s as %s: %v", name, b.name, got)
			}
		}
	}
}

func TestFreeKeepsWithinReach(t *testing.T) {
	view := viewOf(collide.Body{Shape: must(collide.NewSphere(500))})
	_, ok := view.Free(vec(200, 200, 200), player, collide.Solid, 190)
	assert.False(t, ok)
	got, ok := view.Free(vec(200, 200, 200), player, collide.Solid, 195)
	assert.True(t, ok)
	assert.InDelta(t, 500+gap, got.Add(player.Min).Length(), 0.01)
}

func TestFreeLiftsAPlayerOutOfDenseTerrain(t *testing.T) {
	d, view := seeded(16), build{}.framed(hillMesh(100, 0.1)...)
	for range 60 * *effort {
		above := vec(d.in(-150, 150), d.in(-150, 150), 200)
		view.Focus(above, player)
		depth := d.in(0.1, 25)
		at := view.Sweep(sweep(above, above.Sub(vec(0, 0, 400)), player)).End.Sub(vec(0, 0, depth))
		view.Focus(at, player)
		got, ok := view.Free(at, player, collide.Solid, 64)
		require.True(t, ok, "%v, %v deep", at, depth)
		require.False(t, overlaps(view, got, player))
		require.LessOrEqual(t, float64(got.Sub(at).Length()), depth+0.05)
	}
}

func TestFreeSucceedsWheneverAShortStepWould(t *testing.T) {
	d := seeded(17)
	view, tried := viewOf(jumble(d)...), 0
	for tried < 300**effort {
		start := d.vec(500)
		view.Focus(start, player)
		hit := view.Sweep(sweep(start, start.Add(d.vec(100)), player))
		at := hit.End.Add(d.vec(3))
		if view.Focus(at, player); hit.StartSolid || overlaps(view, hit.End, player) || !overlaps(view, at, player) {
			continue
		}
		tried++
		got, ok := view.Free(at, player, collide.Solid, 32)
		require.True(t, ok, "%v", at)
		require.False(t, overlaps(view, got, player))
		require.LessOrEqual(t, got.Sub(at).Length(), 1.25*hit.End.Sub(at).Length()+0.1, "%v", at)
	}
}

func TestFreeCrossesAThinMeshWhenItsOwnSideHasNoRoom(t *testing.T) {
	d := seeded(25)
	for round := range 200 * *effort {
		// A sheet or a thin slab stands too close to a wall, or hangs too close to a ceiling.
		place := turned(2, d.in(0, 360)*float64(round%2))
		if round%5 == 0 {
			place = turned(1, -90)
		}
		skin := cuboid(place.Mul(moved(-1, 0, 0)), 1, 300, 300).triangles()
		if d.IntN(2) == 0 {
			skin = []point{place.Apply(point{Y: -600, Z: -300}), place.Apply(point{Z: 600}), place.Apply(point{Y: 600, Z: -300})}
		}
		var vertices []vec3
		for _, p := range skin {
			vertices = append(vertices, narrow(p))
		}
		out := narrow(place.Apply(point{X: 1}))
		half := wide(player.Max).Dot(wide(out).Upper(wide(out).Scale(-1)))
		sheet := collide.Body{Shape: must(collide.NewMesh(vertices, d.IntN(2) == 0))}
		wall := collide.Body{Shape: must(collide.NewBox(vec(50, 500, 500))), Transform: place.Mul(moved(d.in(half+4, 2*half-1)+50, 0, 0))}
		floor := collide.Body{Shape: must(collide.NewBox(vec(900, 900, 8))), Transform: moved(0, 0, -200)}
		at := out.Scale(float32(d.in(0.1, 3.9)))

		view := viewOf(sheet, wall, floor)
		view.Focus(at, player)
		got, ok := view.Free(at, player, collide.Solid, 104)
		require.True(t, ok, "round %d", round)
		view.Focus(got, player)
		require.False(t, overlaps(view, got, player), "round %d", round)
		require.Negative(t, got.Dot(out), "round %d", round)

		view = viewOf(sheet, wall)
		view.Focus(at, player)
		_, ok = view.Free(at, player, collide.Solid, 104)
		require.False(t, ok, "round %d: with no floor, the far side is outside the level", round)
	}
}

// Walking through the back of a loose triangle leaves the hull across it, often with a rock or another triangle in front.
func TestNoWalkAmongLooseTrianglesEndsInATrap(t *testing.T) {
	d, freed := seeded(*seed+27), 0
	for round := range 16 * *effort {
		bodies := []collide.Body{{Shape: must(collide.NewBox(vec(9000, 9000, 50))), Transform: moved(0, 0, -50)}}
		for i := range 40 {
			var points []vec3
			for range 9 {
				points = append(points, vec(d.in(-75, 75), d.in(-75, 75), d.in(-20, 50)))
			}
			shape := []collide.Shape{must(collide.NewMesh(points, false)), must(collide.NewHull(points))}[i%3/2]
			bodies = append(bodies, collide.Body{Shape: shape, Transform: moved(d.in(-400, 400), d.in(-400, 400), d.in(0, 20))})
		}
		r := roamer{dice: d, view: viewOf(bodies...), spawns: [][4]float64{{0, 0, 160, 0}}, p: pmove.Defaults(engines[round%len(engines)])}
		for range 3000 {
			if r.steer(); flatSpeed(r.state.Origin) > 500 {
				r.respawn()
			}
			hull := r.state.Hull(&r.p)
			r.view.Focus(r.state.Origin, hull)
			at, ok := r.view.Free(r.state.Origin, hull, collide.Solid, 104)
			require.True(t, ok, "%v, round %d, tick %d, at %v", r.p.Engine, round, r.tick, at)
			if at != r.state.Origin {
				freed++
			}
			r.state.Origin = at
			r.state, _ = pmove.Step(&r.p, r.view, r.state, r.command)
		}
	}
	assert.Greater(t, freed, 100)
}
