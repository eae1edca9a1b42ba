package speedometer

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove"
)

func TestAChainOfHops(t *testing.T) {
	var h Hops
	h.Land(1)
	h.Jump(2, 320, 0.01)
	assert.Equal(t, Hops{Count: 1, TakeOff: 320}, h)
	assert.False(t, h.Perfect(), "a first jump has no landing to be on time for")

	h.Land(70)
	h.Jump(71, 400, 0.01)
	assert.Equal(t, Hops{Count: 2, TakeOff: 400, Gain: 80}, h)
	assert.True(t, h.Perfect())

	h.Land(140)
	h.Jump(144, 380, 0.01)
	assert.Equal(t, Hops{Count: 3, TakeOff: 380, Gain: -20, Late: 3}, h)
	assert.False(t, h.Perfect())

	h.Jump(200, 390, 0.01)
	assert.True(t, h.Perfect(), "it landed and jumped in one tick")

	h.Land(270)
	h.Land(330)
	h.Jump(331, 320, 0.01)
	assert.Equal(t, Hops{Count: 1, TakeOff: 320}, h, "a run and a drop came between")
}

func TestTickNumbersMayWrapOrGoBack(t *testing.T) {
	h := Hops{Count: 1}
	h.Land(math.MaxUint32)
	h.Jump(2, 0, 0.01)
	assert.Equal(t, 2, h.Late)
	h.Land(50)
	h.Jump(40, 0, 0.01)
	assert.Zero(t, h.Late)
}

func TestOnlyAPerfectHopEscapesFriction(t *testing.T) {
	const dt = 0.01
	for wait := range 4 {
		p, world := pmove.Defaults(pmove.GoldSrc), plain(t, 0)
		state := pmove.NewState(&p, pmove.Vec3{Z: 0.125})
		state.Velocity.X = 500
		var hops Hops
		for tick, grounded := uint32(0), 0; hops.Count < 2; tick++ {
			require.Less(t, tick, uint32(200))
			command := pmove.Command{Dt: dt}
			if grounded > wait {
				command.Buttons = pmove.Jump
			}
			var events pmove.Events
			if state, events = pmove.Step(&p, world, state, command); state.Grounded {
				grounded++
			}
			if events.Jumped {
				hops.Jump(tick, Speed(state.Velocity), dt)
				grounded = 0
			}
			if events.Landed {
				hops.Land(tick)
			}
		}
		assert.Equal(t, wait, hops.Late)
		assert.Equal(t, wait == 0, hops.Perfect())
		assert.InDelta(t, (hops.TakeOff-hops.Gain)*math.Pow(1-4*dt, float64(wait)), hops.TakeOff, tolerance)
	}
}
