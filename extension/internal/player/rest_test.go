package player

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// quietLevel reports a change only when there has been one.
type quietLevel struct {
	levelOf
	seen uint64
}

func (l *quietLevel) Look(frame units.Frame, expected collide.Ball) (known collide.Ball, changed, ok bool) {
	known, _, ok = l.levelOf.Look(frame, expected)
	var now uint64
	for _, b := range l.Bodies() {
		now += uint64(b.ID)<<32 + b.Version
	}
	changed, l.seen = now != l.seen, now
	return known, changed, ok
}

func TestRestingChangesNoTick(t *testing.T) {
	rested := 0
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		var r room
		random, ground := rand.New(rand.NewPCG(1, uint64(engine))), r.ground()
		resting, stepping := r.spawn(engine, point(0, 1, 0), false), r.spawn(engine, point(0, 1, 0), false)
		resting.Enter(&quietLevel{levelOf: levelOf{resting}})
		for range 60 {
			var in Command
			switch random.IntN(5) {
			case 0:
				ground.move(point(0, float64(random.IntN(9)-4), 0), 0)
			case 1:
				in = moving(random.Float32(), 0)
			case 2:
				in.Buttons = pmove.Buttons(random.IntN(4))
			case 3:
				resting.Params.StandHeight++
				stepping.Params.StandHeight++
			}
			for range 60 {
				r.play(t, 1, in)
				require.Equal(t, stepping.State, resting.State)
				require.Equal(t, stepping.Last, resting.Last)
				if resting.scene.rest.holds {
					rested++
				}
			}
		}
	})
	assert.Greater(t, rested, 1000)
}
