package view

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/config"
	"succ/extension/internal/units"
	"succ/pmove"
)

const dt = 1.0 / 60

var calm, lively = &Style{PerMeter: units.PerMeter}, new(StyleOf(config.Stock(pmove.Quake2).Rules(), units.PerMeter))

func standing(feet units.Point) Tick {
	return Tick{Feet: feet, Eye: 1.6, Grounded: true, Dt: dt}
}

func inPhysics(frame int) Moment {
	return Moment{Now: float64(frame), InPhysics: true, PhysicsDelta: dt}
}

func shown(track *Track, now float64) *Pose {
	pose, _ := track.At(Moment{Now: now, PhysicsDelta: dt})
	return &pose
}

func TestTheEyeGoesFromTickToTickAndStops(t *testing.T) {
	var track Track
	first, second := standing(units.Point{}), standing(units.Point{X: 4})
	first.Yaw, second.Yaw = 3, -3
	track.Snap(first)
	track.Advance(second, calm, inPhysics(7))
	assert.Equal(t, units.Point{X: 1, Y: 1.6}, shown(&track, 7.25).Position())
	assert.InDelta(t, math.Pi, math.Abs(shown(&track, 7.5).Yaw), 1e-9, "the short way round")
	assert.Equal(t, second.pose(), *shown(&track, 9.25))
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
	for seed := range uint64(80) {
		random := rand.New(rand.NewPCG(seed, 0))
		style := StyleOf(config.Stock(pmove.Engines()[int(seed)%len(pmove.Engines())]).Rules(), units.PerMeter)
		style.Bobs, style.Tilts, style.Tempo, style.Kick = true, true, 4*random.Float64(), 4*random.Float64()
		var track Track
		tick := standing(units.Point{})
		track.Snap(tick)
		for frame := range 400 {
			tick.Velocity, tick.Stepped, tick.FallSpeed, tick.Stride, tick.Grounded = units.Point{}, 0, 0, 0, true
			if frame < 200 {
				tick.Velocity = units.Point{X: random.NormFloat64() * 9, Y: random.NormFloat64() * 9, Z: random.NormFloat64() * 9}
				tick.Stepped, tick.Eye = float64(random.IntN(3)-1)*0.45, 0.7+0.9*float64(random.IntN(2))
				tick.Grounded, tick.FallSpeed, tick.Stride = random.IntN(4) > 0, max(random.NormFloat64()*20-20, 0), random.Float64()*256
			}
			tick.Feet = tick.Feet.Add(tick.Velocity.Scale(dt)).Add(units.Point{Y: tick.Stepped})
			before := shown(&track, float64(frame)).Position()
			track.Advance(tick, &style, inPhysics(frame))
			require.Less(t, shown(&track, float64(frame)).Position().Sub(before).Length(), 1e-9)
			require.Greater(t, track.Last().Position().Y, tick.Feet.Y)
		}
		assert.Equal(t, tick.pose(), *track.Last(), style.Family)
	}
}

func TestStoppedTimeAndZeroSettingsGiveNumbers(t *testing.T) {
	for _, engine := range pmove.Engines() {
		var track Track
		tick := standing(units.Point{X: 1, Y: 2, Z: 3})
		tick.Velocity.X = 5
		track.Snap(tick)
		style := StyleOf(&config.Rules{Params: pmove.Params{Engine: engine}, View: config.View{ViewBob: true, ViewTilt: true}}, 1)
		track.Advance(tick, &style, Moment{})
		pose, _ := track.At(Moment{})
		assert.Equal(t, tick.pose(), pose, engine)
	}
}

func TestAPortalCarriesTheEyeWithItsPast(t *testing.T) {
	var track Track
	track.Snap(standing(units.Point{Z: 1}))
	out := standing(units.Point{X: 47, Y: 9})
	out.Yaw = math.Pi / 2
	track.Carry(units.Point{}, units.Point{X: 50, Y: 9}, out.Yaw)
	track.Advance(out, lively, inPhysics(0))
	for _, part := range []float64{0, 0.25, 0.5, 1} {
		pose := shown(&track, part)
		assert.InDelta(t, 0, pose.Position().Sub(units.Point{X: 51 - 4*part, Y: 10.6}).Length(), 1e-9)
		assert.InDelta(t, out.Yaw, pose.Yaw, 1e-9)
	}
}

func TestAMountGivesItsRotationAndNotItsScale(t *testing.T) {
	rotation := Rotation(units.Point{X: 0.3, Y: 2, Z: -1})
	pose := Pose{Eye: 2}.MountedOn(Multiply(rotation, [3]units.Point{{X: 3}, {Y: 0.5}, {Z: 7}}))
	for i, row := range pose.Basis() {
		assert.InDelta(t, 0, row.Sub(rotation[i]).Length(), 1e-12)
	}
	assert.InDelta(t, 0, pose.Position().Sub(transpose(rotation)[1].Scale(2)).Length(), 1e-12)
	flat := Pose{Eye: 2}.MountedOn([3]units.Point{})
	assert.Equal(t, units.Point{Y: 2}, flat.Position())
}

func TestBasisIsARotationThatLooksAlongYawAndPitch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		pose := Pose{Yaw: random.NormFloat64(), Pitch: LimitPitch(random.NormFloat64()), Lean: units.Point{Z: random.NormFloat64()}}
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
