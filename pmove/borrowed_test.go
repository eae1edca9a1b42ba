package pmove

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

func ladderToARoof() []collide.Body {
	return []collide.Body{floor(), slab(ladder, 20, 24, 0, 300), slab(wall, 24, far, 0, 300)}
}

func TestEveryEngineClimbsALadderToItsTop(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		for _, dt := range []float64{1.0 / 30, 1.0 / 60, 0.008} {
			r := standingAt(t, p, dt, ladderToARoof()...).hold(Command{Forward: 1, Pitch: -30}, 0.7)
			require.True(t, r.OnLadder)
			held := r.hold(idle, 0.5).feet()
			assert.Greater(t, held, float32(80))
			assert.InDelta(t, held, r.hold(idle, 1).feet(), 0.2, "hangs on")
			assert.Less(t, r.hold(Command{Forward: 1, Pitch: 80}, 0.2).feet(), held-10, "climbs down")
			r.hold(Command{Forward: 1, Pitch: -30}, 4)
			assert.InDelta(t, 300, r.feet(), 0.3)
			assert.True(t, r.Grounded && !r.OnLadder)
		}
	})
}

func TestCanCrouch(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		crawl := Command{Forward: 1, Buttons: Duck}
		p.CanCrouch = true
		r := standing(t, p, floor(), slab(wall, 100, far, 45, 300)).hold(crawl, 3)
		assert.InEpsilon(t, p.MaxSpeed*p.CrouchModifier, r.speed(), 0.01)
		assert.True(t, r.hold(idle, 1).Ducked, "no room to stand")
		assert.False(t, r.hold(Command{Forward: -1}, 5).Ducked)

		p.CanCrouch = false
		r = standing(t, p, floor())
		r.hold(crawl, 1, func() { require.False(t, r.Ducked) })
		assert.InDelta(t, p.StandEye, r.Origin.Z+r.Eye(&p), 0.3)
		assert.InDelta(t, p.MaxSpeed, r.speed(), 1)
		assert.Less(t, swimmer(t, p).hold(Command{Buttons: Duck}, 1).Velocity.Z, float32(-100), "the key still dives")
	})
}
