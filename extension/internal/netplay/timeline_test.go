package netplay

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/player"
	"succ/extension/internal/wire"
)

const speed = 320

// running is the pose of a player whose height, at one unit to the metre, is speed × time.
func running(time float64) wire.Pose {
	p := wire.Pose{Time: time, Snapshot: player.Snapshot{PerMeter: 1, Width: 32, Height: 72}}
	p.Move.Origin.Z, p.Move.Velocity.Z = float32(speed*time), speed
	return p
}

func TestPlaybackIsEvenOverABadLink(t *testing.T) {
	const frame = 1.0 / 144
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		senderClock := 0.99 + 0.02*random.Float64()
		arrivals := map[int][]wire.Pose{}
		for sent := 0.0; sent < 20; sent += 1.0 / 30 {
			if random.Float64() >= 0.05 {
				due := int((sent + 0.03*random.Float64()) / frame)
				arrivals[due] = append(arrivals[due], running(sent*senderClock))
			}
		}
		var timeline Timeline
		last := 0.0
		for now := range 19 * 144 {
			for _, pose := range arrivals[now] {
				timeline.Add(pose)
			}
			if timeline.Empty() {
				continue
			}
			view := timeline.Advance(frame, 0.15)
			if now > 3*144 {
				require.InEpsilon(t, speed*frame, view.Feet.Y-last, 0.05, "seed %d, frame %d", seed, now)
				require.InDelta(t, 0.18, float64(now)*frame*senderClock-view.Feet.Y/speed, 0.05)
				require.False(t, view.Cut)
			}
			last = view.Feet.Y
		}
	}
}

func TestPlaybackStopsAtTheLastPoseAndSkipsAfterAGap(t *testing.T) {
	var timeline Timeline
	timeline.Add(running(0))
	timeline.Add(running(0.25))
	assert.True(t, timeline.Advance(0, 0.1).Cut)
	assert.Equal(t, 80.0, timeline.Advance(9, 0.1).Feet.Y)
	timeline.Add(running(2))
	view := timeline.Advance(0.01, 0.2)
	assert.True(t, view.Cut)
	assert.InDelta(t, 1.8*speed, view.Feet.Y, 0.01)
}

func TestASenderThatRestartsIsFollowed(t *testing.T) {
	var timeline Timeline
	timeline.Add(running(100))
	timeline.Advance(0.01, 0.1)
	timeline.Add(running(1))
	assert.Equal(t, float64(speed), timeline.Advance(0.01, 0.1).Feet.Y)
}

func TestYawTakesTheShortWayAndTheLowerHullIsShown(t *testing.T) {
	from, to := running(0), running(0.2)
	from.Yaw, to.Yaw, to.Height = 3, -3, 36
	var timeline Timeline
	timeline.Add(from)
	timeline.Add(to)
	view := timeline.Advance(0, 0.1)
	assert.InDelta(t, math.Pi, view.Yaw, 1e-9)
	assert.Equal(t, float32(36), view.Pose.Height)
}

func TestPosesThatAreNeverPlayedAreBounded(t *testing.T) {
	var timeline Timeline
	for i := range 5000 {
		timeline.Add(running(float64(i) / 60))
	}
	assert.Len(t, timeline.poses, maxPoses)
}
