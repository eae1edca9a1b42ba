package run

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
	"succ/pmove"
)

func TestTheTrackIsWhereThePlayerWasAtAnyPace(t *testing.T) {
	runner, time, seen := newRunner(pmove.Quake3, 2), 0.0, map[float64]player.Snapshot{}
	for tick := range 2000 {
		dt := tickLength * float64(1+tick/700)
		runner.step(runner.hand.next(), dt, false)
		time += dt
		seen[time] = runner.Snapshot()
	}
	r := reread(t, runner.recorder.All())
	assert.InDelta(t, time, r.Duration(), 1e-9)
	for time, s := range seen {
		pose := r.At(time)
		_, height := s.Size()
		assert.Less(t, pose.Feet.Sub(s.Feet()).Length(), 0.001)
		assert.InDelta(t, 0, view.Wrap(pose.Yaw-s.Yaw), 1e-4)
		assert.InDelta(t, height, pose.Height, 0.001)
		assert.Equal(t, [2]bool{s.Move.Grounded, s.Move.Ducked}, [2]bool{pose.Grounded, pose.Crouched})
	}
	assert.Equal(t, r.At(0), r.At(-5))
	assert.Equal(t, r.At(time+1), r.At(math.MaxFloat64))
}

// track makes a run of ticks that are a hundredth of a second long.
func track(count int, frame func(tick int) Frame) *Run {
	r := &Run{First: frame(0)}
	for tick := range count {
		r.Ticks = append(r.Ticks, Tick{Dt: 0.01, Frame: frame(tick + 1)})
	}
	r.findPaces()
	return r
}

func TestAGhostGlidesButNotThroughATeleport(t *testing.T) {
	r := track(20, func(tick int) Frame {
		return Frame{X: int32(tick*stepsPerMeter + tick/10*100*stepsPerMeter), Width: 800, Yaw: int16(32000 + tick*1000)}
	})
	assert.InDelta(t, 4.25, r.At(0.0425).Feet.X, 1e-9)
	assert.Equal(t, units.Point{X: 100}, r.At(0.0425).Velocity)
	assert.InDelta(t, 32500/stepsPerRadian, r.At(0.005).Yaw, 1e-9, "the short way round")
	assert.Equal(t, 9.0, r.At(0.094).Feet.X)
	assert.Equal(t, 110.0, r.At(0.096).Feet.X)
}

func TestTheEyeClimbsAStepSmoothly(t *testing.T) {
	r := track(60, func(tick int) Frame {
		return Frame{Y: int32(tick / 30 * 400), Width: 800, Eye: 1600, Posture: grounded}
	})
	for time := 0.0; time < 0.55; time += 0.002 {
		now, next := r.At(time), r.At(time+0.002)
		assert.InDelta(t, now.Position().Y, next.Position().Y, 0.007)
	}
}

func BenchmarkSeek(b *testing.B) {
	r := recorded(tenMinutes)
	for i := 0; b.Loop(); i++ {
		r.At(float64(i * 7919 % 600))
	}
}
