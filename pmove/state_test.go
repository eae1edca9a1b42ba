package pmove

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

func TestBadInputIsRefusedWithNothingChanged(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, floor()).hold(run, 0.2)
		for _, c := range []Command{
			{}, {Dt: -1}, {Dt: MaxDt + 0.001}, {Dt: math.NaN()},
			{Dt: 0.01, Forward: nan}, {Dt: 0.01, Side: inf}, {Dt: 0.01, Yaw: -inf}, {Dt: 0.01, Pitch: nan},
		} {
			s, events := Step(&p, r.world, r.State, c)
			assert.Error(t, events.Err)
			assert.Equal(t, r.State, s)
		}
		before := r.State
		r.AddImpulse(vec(nan, 0, 1))
		assert.Equal(t, before, r.State)

		r.Velocity.X = inf
		_, events := Step(&p, r.world, r.State, Command{Dt: 0.01})
		assert.ErrorContains(t, events.Err, "Velocity")
		p.Engine = 9
		_, events = Step(&p, r.world, before, Command{Dt: 0.01})
		assert.ErrorContains(t, events.Err, "Engine")
	})
}

func TestAxesAndPitchAreClamped(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		full := standing(t, p, floor()).hold(Command{Forward: 1, Side: -1}, 0.3)
		assert.Equal(t, full.State, standing(t, p, floor()).hold(Command{Forward: 9, Side: -1e9}, 0.3).State)
		for _, pitch := range []float32{90, -90, 500} {
			assert.Greater(t, standing(t, p, floor()).hold(Command{Forward: 1, Pitch: pitch}, 1).Velocity.X, float32(180))
		}
	})
}

func TestUpwardImpulseLeavesTheGround(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		for _, up := range []float32{0.01, 20, 100, 170, 500} {
			r := standing(t, p, floor())
			r.AddImpulse(Vec3{Z: up})
			assert.False(t, r.step(idle).Grounded, "impulse %v", up)
			top, landings := r.feet(), 0
			r.hold(idle, 2.5, func() { top, landings = max(top, r.feet()), landings+int(number(r.events.Landed)) })
			ideal := up * up / (2 * p.Gravity)
			assert.InDelta(t, ideal, top, float64(0.3+0.02*up), "impulse %v", up)
			assert.Positive(t, landings)
		}
	})
}

func TestLevelImpulseStaysOnTheGround(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, floor())
		r.AddImpulse(Vec3{X: 200})
		assert.True(t, r.step(idle).Grounded)
		assert.InDelta(t, 190, r.speed(), 3)
	})
}

func TestTeleportKeepsVelocityAndCrouch(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, floor()).hold(Command{Forward: 1, Buttons: Duck}, 1)
		velocity := r.Velocity
		r.Teleport(&p, vec(5, 6, 500))
		assert.Equal(t, vec(5, 6, 500), raised(r.Origin, r.Hull(&p).Min.Z))
		assert.Equal(t, velocity, r.Velocity)
		assert.Equal(t, p.traits().crouches, r.Ducked)
		assert.False(t, r.step(run).Grounded)
	})
}

func TestTeleportIsFollowedByTheEnginesChecks(t *testing.T) {
	r := standing(t, Defaults(Quake2), floor()).place(Vec3{}, Vec3{})
	assert.Equal(t, float32(0.125), r.step(idle).feet(), "the start nudge")
	r = standing(t, Defaults(Source), floor()).place(Vec3{Z: 500}, Vec3{})
	assert.False(t, r.step(Command{Buttons: Jump}).events.Jumped, "the early ground test")
	r = standing(t, Defaults(NetQuake), floor()).place(vec(500, 0, -3.5), Vec3{})
	assert.InDelta(t, 500, r.step(idle).Origin.X, 1, "no return to the last free position")
}

func TestTranslateCarriesWithoutDrift(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, floor())
		r.hold(idle, 3, func() { r.Translate(vec(0.3, -0.7, 0)) })
		assert.InDelta(t, 90, r.Origin.X, 0.01)
		assert.InDelta(t, -210, r.Origin.Y, 0.01)
		assert.True(t, r.Grounded)
	})
}

func TestReconfigureKeepsFeetAndVelocity(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		for _, e := range engines {
			r := standing(t, p, floor()).hold(Command{Forward: 1, Buttons: Duck}, 1)
			feet, velocity := r.feet(), r.Velocity
			r.p = Defaults(e)
			r.p.StandHeight, r.p.StandEye, r.p.CrouchEye = 100, 90, 15
			r.Reconfigure(&p, &r.p)
			assert.InDelta(t, feet, r.feet(), 1e-4)
			assert.Equal(t, velocity, r.Velocity)
			assert.Equal(t, p.traits().crouches && r.p.traits().crouches, r.Ducked)
			assert.Equal(t, r.p.eye(r.Ducked), r.Eye(&r.p))

			r.dt = 1.0 / 60
			r.hold(run, 1, func() { require.False(t, r.events.Landed, "to %v", e) })
			assert.InDelta(t, r.p.MaxSpeed, r.speed(), 1, "to %v", e)
			assert.InDelta(t, 90, r.Origin.Z+r.Eye(&r.p), 0.3, "to %v", e)
		}
	})
}

func TestReconfigureOfSpeedsChangesNoState(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, floor()).hold(Command{Forward: 1, Buttons: Duck}, 0.2)
		before, faster := r.State, with(p, "MaxSpeed", 500)
		r.Reconfigure(&p, &faster)
		assert.Equal(t, before, r.State)
	})
}

func TestAFrozenPlayerKeepsACrouchButNotATuck(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.CanCrouch = true
		endsDucked := func(r *rig) bool {
			for range 200 {
				r.step(Command{Buttons: r.HeldButtons()})
			}
			return r.Ducked
		}
		assert.True(t, endsDucked(standing(t, p, floor()).hold(Command{Buttons: Duck}, 1)))
		assert.False(t, endsDucked(standing(t, p, floor()).hold(Command{Buttons: Jump}, 0.2)))
	})
}

func TestAVelocitySetOnEveryTickIsFollowed(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p = p.Scaled(1, 0, 0)
		drive := func(v Vec3, bodies ...collide.Body) *rig {
			r := standing(t, Defaults(p.Engine), append(bodies, floor())...)
			for r.p = p; r.Origin.Y < v.Y-1; {
				r.SetVelocity(v)
				r.step(idle)
			}
			return r
		}
		assert.InDelta(t, 20, drive(vec(0, 400, 20)).feet(), 0.5, "a slow lift")
		assert.True(t, drive(vec(0, 900, 0)).Grounded, "a dash")
		slam := drive(vec(0, 100, -900))
		assert.True(t, slam.Grounded)
		assert.InDelta(t, 100, slam.speed(), 0.01)
		runner := drive(vec(50, 400, 100), slab(wall, 17, 90, 0, 900))
		assert.InDelta(t, 100, runner.feet(), 2, "along a wall")
		assert.Equal(t, wall.ID, runner.events.Wall.ID)
	})
}

func TestATeleportedPlayerCanBeSentDown(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, floor())
		r.Teleport(&p, Vec3{Z: 500})
		r.SetVelocity(Vec3{Z: -900})
		assert.Less(t, r.step(idle).Velocity.Z, float32(-850))
	})
}
