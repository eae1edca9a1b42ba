package pmove

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/pmove/collide"
)

func conveyor(speed float32) collide.Body {
	return slab(collide.Surface{ID: 1, Kind: collide.Solid, Velocity: Vec3{X: speed}}, -far, far, -64, 0)
}

func pushVolume(v Vec3, x0, x1, z1 float32) collide.Body {
	return slab(collide.Surface{ID: 9, Kind: collide.Push, Velocity: v}, x0, x1, 0, z1)
}

func TestConveyorCarriesUpToAWall(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, conveyor(100), slab(wall, 200, 300, 0, 200))
		from := r.Origin.X
		assert.InDelta(t, 100, r.hold(idle, 1).Origin.X-from, 0.01)
		assert.Zero(t, r.speed())
		assert.InDelta(t, 200-p.Width/2, r.hold(idle, 2).Origin.X, 1.5)
	})
}

func TestJumpingOffAConveyorKeepsItsSpeedOnlyWithBaseVelocity(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, conveyor(100)).hold(Command{Buttons: Jump}, 0.1)
		assert.InDelta(t, 100.5*number(p.traits().easesEye), r.Velocity.X, 0.01)
	})
}

func TestPushSetsTheVelocityInTheQuakes(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		for _, up := range []float32{100, 600} {
			r := newRig(t, p, floor(), pushVolume(vec(50, 0, up), -20, 20, 2)).place(Vec3{Z: 0.125}, vec(0, 300, 0))
			assert.InDelta(t, up*up/1600, r.apex(idle), float64(3+up/100))
			assert.Zero(t, r.Origin.Y)
		}
	}, NetQuake, QuakeWorld, Quake2, Quake3)
}

func TestBaseVelocityBecomesVelocityOnLeavingAPush(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.Gravity = 0
		r := newRig(t, p, pushVolume(Vec3{X: 200}, -50, 50, 100))
		assert.Zero(t, r.hold(idle, 0.2).Velocity.X)
		assert.InDelta(t, 40, r.Origin.X, 0.01)
		assert.InDelta(t, 201, r.hold(idle, 0.3).Velocity.X, 0.01)
	}, GoldSrc, Source)
}

func TestPushMovesAClimber(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := newRig(t, p, slab(ladder, 16.5, 30, -far, far), slab(wall, 30, 60, -far, far), pushVolume(Vec3{Y: 50}, -far, far, far))
		r.place(Vec3{Z: 100}, Vec3{X: 100}).hold(run, 0.1)
		from := r.Origin.Y
		assert.InDelta(t, 50, r.hold(idle, 1).Origin.Y-from, 0.01)
		assert.True(t, r.OnLadder)
	}, GoldSrc, Source)
}

func TestNoclipAndBrokenPushesDoNotMoveThePlayer(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		assert.Zero(t, newRig(t, p, floor(), pushVolume(Vec3{X: 200}, -50, 50, 100)).hold(Command{Noclip: true}, 0.5).Origin.X)
		nan := float32(math.NaN())
		assert.Zero(t, standing(t, p, conveyor(nan), pushVolume(Vec3{X: nan}, -50, 50, 100)).Origin.X)
	})
}

func TestAnUpwardPushLiftsAPlayerWhoStandsOrRunsInIt(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		assert.Greater(t, standing(t, p, floor(), pushVolume(Vec3{Z: 400}, 40, 120, 8)).apex(run), float32(90))
		assert.Greater(t, newRig(t, p, floor(), pushVolume(Vec3{Z: 400}, -50, 50, 8)).apex(idle), float32(90))
	}, NetQuake, QuakeWorld, Quake2, Quake3, GoldSrc, CStrike, CPM)
}

func river(speed, depth float32) collide.Body {
	return slab(collide.Surface{ID: 3, Kind: collide.Water, Velocity: Vec3{X: speed}}, -far, far, -far, depth)
}

func TestCurrentsAsMeasured(t *testing.T) {
	r := newRig(t, Defaults(Quake2), river(400, far))
	r.dt = 0.008
	r.step(idle).assertVelocity(vec(11.75, 0, -1.75))
	r.hold(idle, 249*r.dt).assertVelocity(vec(148.375, 0, -21.5))

	r = newRig(t, Defaults(GoldSrc), river(150, far)).step(idle)
	assert.InDelta(t, 1.44, r.Origin.X, 1e-4)
	assert.InDelta(t, -6, r.Velocity.X, 1e-4)
}

func TestACurrentCarriesUnderEveryEngine(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		want := float32(100)
		if p.Engine == Quake2 {
			want = 50 // it is a wish, and swimming halves those
		}
		r := newRig(t, p, river(100, far), slab(wall, 600, 700, -far, far)).hold(idle, 2)
		from := r.Origin.X
		assert.InEpsilon(t, want, r.hold(idle, 1).Origin.X-from, 0.06)
		assert.InDelta(t, 600-p.Width/2, r.hold(idle, 12).Origin.X, 1)
		assert.Less(t, r.hold(Command{Forward: -1}, 2).Origin.X, float32(560), "and can be swum against")
		assert.Less(t, standing(t, p, floor(), river(100, 10)).pace(idle), float32(51), "shallows pull less")
	})
}
