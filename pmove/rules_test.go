package pmove

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

// These are rules that no trace reaches.

// funnel is a pit of three steep faces that meet under the origin.
func funnel() (faces []collide.Body) {
	for i := range 3 {
		sin, cos := math.Sincos(0.3 + float64(i)*2*math.Pi/3)
		face := collide.Plane{Normal: vec(float32(0.8*cos), float32(0.8*sin), 0.6)}
		faces = append(faces, block(collide.Surface{ID: uint64(i), Kind: collide.Solid}, vec(-500, -500, -900), vec(500, 500, 900), face))
	}
	return faces
}

func TestThreePlanesStopAFall(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := newRig(t, p, funnel()...).place(vec(3, 2, 100), Vec3{}).hold(idle, 4)
		bottom := r.feet()
		assert.InDelta(t, bottom, r.hold(idle, 2).feet(), 0.3)
		assert.InDelta(t, 25, bottom, 6)
		assert.Less(t, r.Velocity.Length(), float32(20))
	})
}

func TestQuake3StopsDeadWhereACreaseEntersAThirdPlane(t *testing.T) {
	planes := []Vec3{vec(0.96, 0, 0.28), vec(-0.48, 0.83138, 0.28), vec(-0.48, -0.83138, 0.28)}
	p := Defaults(Quake3)
	m := mover{events: &Events{}, p: &p, engine: p.traits(), State: State{Velocity: Vec3{Z: -300}}}
	final := m.Velocity
	assert.False(t, m.quake3Deflect(planes, &final))
	assert.True(t, m.quake3Deflect(planes[:2], &final))
	assert.InDelta(t, 0, m.Velocity.Dot(planes[0]), 0.01)
	assert.InDelta(t, 0, m.Velocity.Dot(planes[1]), 0.01)
	assert.Negative(t, m.Velocity.Z)
}

func TestNetQuakeReturnsToTheLastFreePosition(t *testing.T) {
	r := standing(t, Defaults(NetQuake), floor())
	r.Translate(Vec3{X: 1024})
	r.Origin = vec(2000, 0, -20)
	assert.Equal(t, float32(1024), r.step(idle).Origin.X)
}

func TestWaterJumpTimesOut(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := swimmer(t, p)
		r.WaterLevel, r.waterPush = 3, Vec3{X: 50}
		r.Velocity.Z, r.timer, r.waterJumping = 225, valveWaterJump, true
		if p.Engine == NetQuake {
			r.timer = 2
		}
		assert.Equal(t, vec(50, 0, 225), r.hold(run, 1.95).Velocity)
		assert.False(t, r.hold(run, 0.1).waterJumping)
	}, NetQuake, GoldSrc, Source)
}

func TestGroundEndsAWaterJump(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := newRig(t, p, floor())
		r.Velocity.Z, r.timer, r.waterJumping = 5, 200, true
		assert.False(t, r.step(idle).waterJumping)
	}, QuakeWorld, Quake2, Quake3, GoldSrc, Source)
}

func TestQuake3LandingTimerBlocksAWaterJump(t *testing.T) {
	r := newRig(t, Defaults(Quake3), slab(water, -far, far, -99, 30), slab(wall, 20, far, -99, 35))
	r.timer = 250
	assert.Less(t, r.hold(idle, 0.1).Velocity.Z, float32(1))
	r.endTimer()
	assert.Greater(t, r.step(idle).Velocity.Z, float32(300))
}

func TestLadderWorksUnderWater(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, floor(), slab(water, -far, far, 0, 900), slab(ladder, 30, 40, 0, 600), slab(wall, 40, 90, 0, 600))
		assert.Greater(t, r.hold(Command{Forward: 1, Pitch: -20}, 2).feet(), float32(100))
		assert.True(t, r.OnLadder)
		assert.EqualValues(t, 3, r.WaterLevel)
	})
}

func TestSourceSearchesUpwardAfterACrouch(t *testing.T) {
	r := newRig(t, Defaults(Source), slab(solid, -far, far, -64, 40.5))
	assert.InDelta(t, 41.125, r.step(Command{Buttons: Duck}).feet(), 0.1)
}

func TestSourceEyeReturnsToStanding(t *testing.T) {
	r := standing(t, Defaults(Source), floor())
	r.eye = 50
	assert.Equal(t, float32(64), r.step(idle).Eye(&r.p))
}

func TestEveryOffsetListIsWhole(t *testing.T) {
	assert.Len(t, netQuakeOffsets, 162)
	assert.Len(t, goldSrcOffsets, 6+8+6+27)
	assert.Len(t, sourceOffsets, 54)
	assert.Equal(t, []Vec3{{}, {Y: -eighth}, {Y: eighth}, {X: -eighth}}, quakeWorldOffsets[:4])
	assert.Equal(t, []Vec3{{}, {X: -eighth}, {X: eighth}, {Y: -eighth}}, quake2Offsets[:4])
}

func TestNothingPassesThroughAThinWall(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.MaxVelocity = 0
		for _, medium := range []collide.Body{floor(), slab(water, -far, far, -far, far)} {
			for x := float32(0); x < 60; x += 7 {
				r := newRig(t, p, medium, slab(wall, 100, 101, -far, far)).place(vec(x, 0, 1), Vec3{X: 9000})
				require.Less(t, r.hold(run, 0.3).Origin.X, float32(100))
			}
		}
	})
}

func TestATallStepDoesNotPassThroughACeiling(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.StepHeight = 150
		room := []collide.Body{floor(), slab(wall, -far, far, 80, 81), slab(wall, 100, 200, 0, 80)}
		for _, bodies := range [][]collide.Body{room, append(room, slab(water, -far, far, 0, far))} {
			assert.Less(t, standing(t, p, bodies...).hold(run, 2).feet(), float32(80))
		}
	})
}

func TestUnquantizedQuakesMoveTrueAndComeToRest(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.Quantize, p.Overbounce = false, false
		for _, dt := range []float64{1.0 / 30, 1.0 / 60, 1.0 / 144, 0.0005} {
			r := newRig(t, p, floor())
			r.dt = dt
			from := r.hold(run, 1).Origin.X
			assert.InDelta(t, p.MaxSpeed, r.hold(run, 1).Origin.X-from, 0.1)
			// Quake 2 applies a tick's gravity before the move, and so loses half a tick of rise.
			assert.InDelta(t, 45.6-135*dt*float64(number(p.Engine == Quake2)), r.apex(Command{Buttons: Jump}), 0.3)
			assert.Equal(t, Vec3{}, r.hold(idle, 2).Velocity)
			assert.True(t, r.Grounded)
		}
	}, Quake2, Quake3)
}

func TestLongTicksCoverTheirWholeTime(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.Gravity = 0
		for _, dt := range []float64{1.0 / 15, 0.2, 1.0 / 3} {
			r := newRig(t, p).place(Vec3{}, Vec3{X: 500})
			r.dt = dt
			assert.InDelta(t, 500, r.hold(idle, 1).Origin.X, 2)
		}
	})
}
