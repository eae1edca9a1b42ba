package pmove

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

func TestTeleporterExits(t *testing.T) {
	for e, want := range map[Engine]struct {
		lift     float32
		velocity Vec3
	}{
		NetQuake: {3, Vec3{Y: 300}}, QuakeWorld: {3, Vec3{Y: 300}}, Quake2: {10, Vec3{}}, Quake3: {1, Vec3{Y: 400}},
		GoldSrc: {1, Vec3{}}, Source: {1.0 / 32, Vec3{X: 190}},
	} {
		r := atRest(t, e).hold(run, 1)
		r.ExitTeleporter(&r.p, vec(5, 6, 0), 90, 0)
		assert.Equal(t, want.lift, r.feet(), e)
		r.assertVelocity(want.velocity, e)
		assert.InDelta(t, r.p.MaxSpeed, r.hold(run, 2).speed(), 1, "%v is free again", e)
	}
}

func TestAfterATeleporter(t *testing.T) {
	exit := func(e Engine, height, pitch float32, bodies ...collide.Body) *rig {
		r := atRest(t, e, bodies...)
		r.ExitTeleporter(&r.p, Vec3{Z: height}, 0, pitch)
		return r
	}
	r := exit(QuakeWorld, 500, 0)
	r.step(Command{Side: 1}).assertVelocity(vec(300, 0, -10.4))
	r.step(Command{Side: 1}).assertVelocity(vec(300, -30, -20.8))
	assert.Less(t, exit(QuakeWorld, 500, 0, slab(water, -far, far, 0, far)).hold(idle, 2).speed(), float32(10), "in water")

	r = exit(NetQuake, 5000, 0)
	assert.EqualValues(t, 300, r.hold(Command{Forward: -1}, 0.68).speed())
	assert.Less(t, r.hold(Command{Forward: -1}, 0.1).speed(), float32(200))

	for dt, want := range map[float64]int{0.008: 20, 0.011: 20, 0.016: 10} {
		r, ticks := exit(Quake2, 500, 0), 1
		for r.dt = dt; r.step(run).Velocity == (Vec3{}); {
			ticks++
		}
		assert.Equal(t, want, ticks, dt)
	}
	assert.InDelta(t, 400, exit(Quake3, 0, 0).hold(idle, 0.15).Velocity.X, 2)
	exit(Quake3, 0, -30).assertVelocity(vec(346.41, 0, 200))
}

func TestALaunchAimsAsQuake3Does(t *testing.T) {
	r := atRest(t, Quake3)
	r.LaunchThrough(&r.p, vec(300, 400, 256.25), r.dt)
	r.assertVelocity(vec(375, 500, 640))
	r.LaunchThrough(&r.p, vec(256, 0, 200.25), r.dt)
	r.assertVelocity(vec(362.039, 0, 565.685))
}

func TestALaunchPassesThroughItsTarget(t *testing.T) {
	tunings(t, "100", func(t *testing.T, p Params, w *wanderer) {
		p.Gravity = pick(w, p.Gravity, p.Gravity, float32(w.between(100, 1200)))
		r := standingAt(t, p, 1/pick(w, 30.0, 60, 125, 144, 333), slab(solid, -100, 100, -64, 0))
		r.hold(run, 0.1).hold(Command{Buttons: pick(w, 0, Jump)}, 0.1)
		target := vec(float32(w.between(300, 1500)), float32(w.between(-1500, 1500)), float32(pick(w, w.spread(1, 3000), -100)))
		r.LaunchThrough(&p, target, r.dt)
		nearest := float32(far)
		for range int(9 / r.dt) {
			path := r.step(idle).events.Path()
			from, move := raised(path[0].Origin, r.Hull(&p).Min.Z), r.Origin.Sub(path[0].Origin)
			along := min(max(target.Sub(from).Dot(move)/move.Dot(move), 0), 1)
			nearest = min(nearest, advance(from, along, move).Sub(target).Length())
		}
		require.Less(t, nearest, float32(4), "%v at %v under %v", target, 1/r.dt, p.Gravity)
	})
}

func TestALaunchAtAVelocityIsAlikeEverywhere(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.Gravity = 800
		for _, up := range []float32{50, 150, 600, 2500} {
			r := standingAt(t, p, 0.008, floor())
			r.Launch(vec(100, 0, up))
			var top float32
			for !r.step(idle).events.Landed {
				top = max(top, r.feet())
			}
			assert.InDelta(t, up*up/1600, top, float64(0.3+0.005*up), up)
			assert.InDelta(t, up/4, r.Origin.X, 6, up)
		}
		r := standing(t, p, floor())
		before := r.State
		r.LaunchThrough(&p, vec(float32(math.NaN()), 0, 100), 0.01)
		assert.Equal(t, before, r.State)
	})
}
