package view

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/units"
)

const dt = 1.0 / 60

var lively = Style{SmoothSteps: true, BobHeight: 0.05, BobPeriod: 0.6, TiltAngle: 0.03, TopSpeed: 8}

func standing(feet units.Point) Tick {
	return Tick{Pose: Pose{Feet: feet, Eye: 1.6}, Hull: 1.8, Grounded: true, Dt: dt}
}

func inPhysics(frame int) Moment {
	return Moment{Now: float64(frame), InPhysics: true, PhysicsDelta: dt}
}

func shown(track *Track, now float64) Pose {
	pose, _ := track.At(Moment{Now: now, PhysicsDelta: dt})
	return pose
}

func TestTheEyeGoesFromTickToTickAndStops(t *testing.T) {
	var track Track
	first, second := standing(units.Point{}), standing(units.Point{X: 4})
	first.Yaw, second.Yaw = 3, -3
	track.Snap(first)
	track.Advance(second, Style{}, inPhysics(7))
	assert.Equal(t, units.Point{X: 1, Y: 1.6}, shown(&track, 7.25).Position())
	assert.InDelta(t, math.Pi, math.Abs(shown(&track, 7.5).Yaw), 1e-9, "the short way round")
	assert.Equal(t, second.Pose, shown(&track, 9.25))
}

func TestOnlyANearCorrectionIsGlided(t *testing.T) {
	for distance, halfway := range map[float64]float64{1: 0.5, 3: 3} {
		var track Track
		track.Snap(standing(units.Point{}))
		track.Correct(units.Point{X: distance}, 2, inPhysics(0))
		assert.InDelta(t, halfway, shown(&track, correctionTime/dt/2).Feet.X, 1e-9)
	}
}

func TestAnyWalkIsContinuousAndComesToRest(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		var track Track
		tick := standing(units.Point{})
		track.Snap(tick)
		for frame := range 300 {
			tick.Velocity, tick.Stepped = units.Point{}, 0
			if frame < 200 {
				tick.Velocity = units.Point{X: random.NormFloat64() * 9, Z: random.NormFloat64() * 9}
				tick.Stepped, tick.Eye = float64(random.IntN(3)-1)*0.45, 0.7+0.9*float64(random.IntN(2))
			}
			tick.Rose = tick.Stepped
			tick.Feet = tick.Feet.Add(tick.Velocity.Scale(dt)).Add(units.Point{Y: tick.Stepped})
			before := shown(&track, float64(frame)).Position()
			track.Advance(tick, lively, inPhysics(frame))
			require.Less(t, shown(&track, float64(frame)).Position().Sub(before).Length(), 1e-9)
			pose := track.Last()
			require.Greater(t, pose.Eye, 0.0)
			require.LessOrEqual(t, math.Abs(pose.Bob), lively.BobHeight)
			require.LessOrEqual(t, math.Abs(pose.Roll), lively.TiltAngle)
		}
		assert.Equal(t, tick.Pose, track.Last())
	}
}

func TestStoppedTimeAndZeroSettingsGiveNumbers(t *testing.T) {
	var track Track
	tick := standing(units.Point{X: 1, Y: 2, Z: 3})
	tick.Velocity.X = 5
	track.Snap(tick)
	for _, style := range []Style{{}, {BobHeight: 1, TopSpeed: 1}} {
		track.Advance(tick, style, Moment{})
		pose, _ := track.At(Moment{})
		assert.Equal(t, tick.Pose, pose)
	}
}

func TestBasisIsARotationThatLooksAlongYawAndPitch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		pose := Pose{Yaw: random.NormFloat64(), Pitch: LimitPitch(random.NormFloat64()), Roll: random.NormFloat64()}
		rows, back := pose.Basis(), pose.Back()
		for i, row := range rows {
			assert.InDelta(t, 1, row.Length(), 1e-12)
			assert.InDelta(t, 0, row.Dot(rows[(i+1)%3]), 1e-12)
		}
		assert.InDelta(t, pose.Pitch, math.Asin(-back.Y), 1e-9)
		assert.InDelta(t, 0, Wrap(pose.Yaw-math.Atan2(back.X, back.Z)), 1e-9)
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	var track Track
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		track.Advance(standing(units.Point{}), lively, inPhysics(1))
		shown(&track, 1.5)
	}))
}
