package speedometer

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove"
	"succ/pmove/collide"
)

const degree, tolerance = math.Pi / 180, 0.01

func plain(t *testing.T, slip float32) *collide.View {
	floor, err := collide.NewHalfSpace(collide.Plane{Normal: pmove.Vec3{Z: 1}})
	require.NoError(t, err)
	return collide.NewView(collide.NewWorld(collide.Body{Shape: floor, Surface: collide.Surface{ID: 1, Kind: collide.Solid, Slip: slip}}))
}

func TestGainAnglesAgreeWithAStep(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float64) float32 { return float32(low + random.Float64()*(high-low)) }
	gaining, losing := 0, 0
	for range 1200 {
		p := pmove.Defaults(pmove.Engine(random.IntN(int(pmove.CStrike) + 1)))
		p.Quantize, p.LiteralNumbers = false, true
		if random.IntN(2) == 0 {
			p.Acceleration, p.AirAcceleration, p.Friction, p.SurfaceFriction = between(2, 150), between(1, 150), between(0, 8), between(0.5, 1.5)
		}
		world := plain(t, []float32{0, 0, 0.7}[random.IntN(3)])
		command := pmove.Command{Forward: 1, Dt: float64(between(0.008, 0.02)), Buttons: []pmove.Buttons{0, pmove.Sprint}[random.IntN(2)]}
		state := pmove.NewState(&p, pmove.Vec3{Z: 0.125})
		if random.IntN(2) == 0 {
			state = pmove.NewState(&p, pmove.Vec3{Z: 500})
			state.Velocity.Z = between(-200, 260)
		}
		var last pmove.Events
		for range 3 {
			state, last = pmove.Step(&p, world, state, command)
		}
		state.Velocity.X = between(20, 900)
		if state.Grounded {
			state.Velocity.Z = 0
		}
		gain := func(angle float64) float64 {
			command.Yaw = float32(angle / degree)
			next, _ := pmove.Step(&p, world, state, command)
			return Speed(next.Velocity) - Speed(state.Velocity)
		}

		// Quake 3 turns a tick of gravity into speed on a slick floor.
		if p.Engine == pmove.Quake3 && last.Floor.Slip > 0 {
			continue
		}
		angles := GainAngles(&p, &state, &last, command.Dt)
		best := max(gain(angles.Best), 0)
		for angle := -math.Pi; angle < math.Pi; angle += 1.7 * degree {
			gained := gain(angle)
			if angles.Gains(angle) {
				gaining++
				gained = -gained
			} else {
				losing++
			}
			if gained > tolerance || gain(angle) > best+tolerance {
				require.Failf(t, "wrong angles", "%+v, but %v gains %v\n%+v\n%+v", angles, angle, gain(angle), p, state)
			}
		}
	}
	assert.Greater(t, min(gaining, losing), 10000)
}

func TestKnownAngles(t *testing.T) {
	p := pmove.Defaults(pmove.QuakeWorld)
	angles := GainAngles(&p, &pmove.State{Velocity: pmove.Vec3{Y: 600}}, &pmove.Events{}, 0.01)
	assert.InDelta(t, math.Acos(30.0/600), angles.Least, 1e-6)
	assert.InDelta(t, 90*degree, angles.Best, 1e-6)
	assert.InDelta(t, math.Acos(-16.0/600), angles.Most, 1e-6)
}

func TestASideKeyAloneHasItsOwnAnglesInCPM(t *testing.T) {
	p := pmove.Defaults(pmove.CPM)
	state := pmove.NewState(&p, pmove.Vec3{Z: 500})
	state.Velocity.X = 600
	state, last := pmove.Step(&p, plain(t, 0), state, pmove.Command{Side: 1, Dt: 0.008})
	angles := GainAngles(&p, &state, &last, 0.008)
	assert.InDelta(t, math.Acos((30-70*30*0.008)/600), angles.Best, 1e-3)
}

func TestNoAnglesWhereStrafingGainsNothing(t *testing.T) {
	p, fast := pmove.Defaults(pmove.GoldSrc), pmove.Vec3{X: 900}
	for name, state := range map[string]pmove.State{
		"at rest": {}, "too fast for the ground": {Velocity: fast, Grounded: true},
		"swimming": {Velocity: fast, WaterLevel: 2}, "climbing": {Velocity: fast, OnLadder: true},
	} {
		angles := GainAngles(&p, &state, &pmove.Events{}, 0.01)
		assert.Zero(t, angles, name)
		assert.False(t, angles.Gains(0), name)
	}
	p.AirAcceleration = 0
	assert.Zero(t, GainAngles(&p, &pmove.State{Velocity: fast}, &pmove.Events{}, 0.01))
}

func TestTurnTakesTheShortWay(t *testing.T) {
	assert.InDelta(t, 20*degree, Turn(170*degree, -170*degree), 1e-9)
	assert.InDelta(t, 90*degree, Heading(pmove.Vec3{Y: 1}), 1e-9)
}
