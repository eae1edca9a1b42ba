package stopwatch

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/extension/internal/player"
)

const start, first, second, finish = 1, 2, 3, 4

var course = Course{Start: start, Finish: finish, Checkpoints: func() []uint64 { return []uint64{first, second} }}

func enter(volume uint64, fraction float64) player.Crossing {
	return player.Crossing{Volume: &player.Volume{Node: volume}, Entered: true, Fraction: fraction}
}

func leave(volume uint64, fraction float64) player.Crossing {
	return player.Crossing{Volume: &player.Volume{Node: volume}, Fraction: fraction}
}

// pass gives the clock a tick of one second.
func (c Clock) pass(crossings ...player.Crossing) Clock {
	t := tick{dt: 1, crossings: crossings, inStart: c.armed}
	for _, crossing := range crossings {
		if crossing.Volume.Node == start {
			t.inStart = crossing.Entered
		}
	}
	c.advance(&course, &t)
	return c
}

func running() Clock { return Clock{}.pass(enter(start, 0)).pass(leave(start, 0.25)) }

func TestTheTimeIsTheDistanceOverTheSpeedWhereverTheTicksFall(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		// Times at which the player gets to each volume. Some runs fit in one tick.
		dt, began, scale := 1/(20+200*random.Float64()), random.Float64(), []float64{1e-4, 1}[random.IntN(2)]
		times := []float64{began, began + scale, began + 1.5*scale, began + 3*scale}
		c := Clock{armed: true}
		for number := 0; c.Phase != Finished; number++ {
			now := tick{number: number, dt: dt, inStart: float64(number+1)*dt <= began}
			for i, time := range times {
				if share := time/dt - float64(number); share >= 0 && share < 1 {
					now.crossings = append(now.crossings, player.Crossing{Volume: &player.Volume{Node: uint64(start + i)}, Entered: i > 0, Fraction: share})
				}
			}
			c.advance(&course, &now)
		}
		result := c.pass().pass()
		assert.InDeltaSlice(t, []float64{scale, 1.5 * scale}, result.Splits, 1e-12)
		assert.InDelta(t, 3*scale, result.Time, 1e-12)
		assert.InDelta(t, began, result.result(0).LeadIn, 1e-12)
	}
}

func TestCheckpointsCountOnlyInOrder(t *testing.T) {
	c := running().pass(enter(second, 0), enter(finish, 0.1), enter(first, 0.5), enter(first, 0.6), enter(finish, 0.7))
	assert.Equal(t, Running, c.Phase)
	assert.Equal(t, []float64{1.25}, c.Splits)
	assert.Equal(t, 2.25, c.pass(enter(second, 0), enter(finish, 0.5)).Time)
}

func TestGoingBackToTheStartEndsTheAttempt(t *testing.T) {
	c := running().pass(enter(first, 0)).pass(enter(start, 0.5))
	assert.Equal(t, Clock{Phase: Ready, Starts: 1, armed: true}, c)
	assert.Equal(t, 0.5, c.pass(leave(start, 0.5)).Time)
}

func TestAFinishThatLeadsToTheStartKeepsItsTime(t *testing.T) {
	c := running().pass(enter(first, 0), enter(second, 0), enter(finish, 0.5), enter(start, 0.5)).pass()
	assert.Equal(t, [2]any{Finished, 1.25}, [2]any{c.Phase, c.Time})
	assert.Equal(t, Running, c.pass(leave(start, 0)).Phase)
}

func TestOnlyMovingOutOfTheStartStartsTheClock(t *testing.T) {
	assert.Equal(t, Idle, Clock{}.pass(leave(start, 0)).Phase, "never seen in it")
	c := Clock{}.pass(enter(start, 0))
	c.advance(&course, &tick{dt: 1, crossings: []player.Crossing{leave(start, 0)}, placed: true})
	assert.Equal(t, Idle, c.Phase, "put somewhere else")
}

func TestACopyKeepsItsOwnSplits(t *testing.T) {
	c := running().pass(enter(first, 0))
	early, late := c.pass(enter(second, 0)), c.pass(enter(second, 0.5))
	assert.Less(t, early.Splits[1], late.Splits[1])
}

func TestFormat(t *testing.T) {
	for seconds, want := range map[float64]string{0: "0:00.000", 65.25: "1:05.250", 59.9999: "0:59.999", 7265.25: "2:01:05.250"} {
		assert.Equal(t, want, Format(seconds))
	}
}
