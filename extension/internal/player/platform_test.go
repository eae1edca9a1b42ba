package player

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/units"
	"succ/pmove"
)

func TestRidingBuildsUpNoOffset(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		random := rand.New(rand.NewPCG(1, uint64(engine)))
		for range 20 {
			var r room
			deck, v := r.deck(), r.spawn(engine, point(100, 0.25, 0), false)
			r.play(t, 10, Command{})
			start, velocity, spin := v.on(deck), point(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Scale(150), random.NormFloat64()
			deck.script = func(b *box, _ uint64) { b.move(velocity.Scale(tickLength), spin*tickLength) }
			r.play(t, 300, Command{})
			assertNear(t, start, v.on(deck), 0.3, velocity, spin)
			assert.True(t, v.Move.Grounded)
		}
	})
}

func TestAJumpInAMovingCabinIsAsInOneAtRest(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		landing := func(velocity units.Point, keys Command) units.Point {
			var r room
			floor := r.deck()
			r.add(Driven, point(-300, 0, -60), point(300, 200, -50))
			r.add(Driven, point(-300, 0, 50), point(300, 200, 60))
			r.add(Driven, point(-300, 90, -300), point(300, 100, 300))
			v := r.spawn(engine, point(0, 0.25, 0), false)
			r.play(t, 5, Command{})
			for _, b := range r.boxes {
				b.script = at(velocity)
			}
			r.play(t, 30, keys)
			keys.Buttons = pmove.Jump
			r.play(t, 1, keys)
			r.play(t, 60, Command{})
			return v.on(floor)
		}
		for _, keys := range []Command{forward, moving(0, 1), {}} {
			for _, velocity := range []units.Point{{Z: -200}, {Y: 200}, {Y: -200}, {X: 90, Y: 40, Z: 700}} {
				// Quake 2 rounds positions in the world's axes, not the cabin's.
				assertNear(t, landing(units.Point{}, keys), landing(velocity, keys), map[bool]float64{false: 0.5, true: 2}[engine == pmove.Quake2], velocity, keys)
			}
		}
	})
}

func TestAStillWallStopsWhatAPlatformGave(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		var r room
		deck, v := r.deck(), r.spawn(engine, point(0, 0.25, 0), false)
		r.add(Fixed, point(90, 1, -300), point(91, 300, 300))
		r.play(t, 5, Command{})
		deck.script = at(point(300, 0, 0))
		r.play(t, 10, Command{})
		r.play(t, 12, jump)
		require.False(t, v.Move.Grounded)
		assert.InDelta(t, 90-v.Params.Width/2, v.Feet().X, 1.1)
		assert.InDelta(t, 0, v.Velocity().X, 4)
	})
}

func TestWhatIsTakenAlong(t *testing.T) {
	for rule, want := range map[OnLeave]units.Point{AddVelocity: {X: 200, Y: -100}, AddUpwardVelocity: {X: 200}, AddNothing: {}} {
		var r room
		deck, v := r.deck(), r.spawn(pmove.GoldSrc, point(0, 0.25, 0), false)
		r.play(t, 5, Command{})
		v.onLeave, deck.script = rule, at(point(200, -100, 0))
		r.play(t, 5, Command{})
		r.play(t, 1, jump)
		assertNear(t, want.Add(point(0, 255, 0)), v.Velocity(), 1, rule)
	}
}

func TestASpinningFloorCarries(t *testing.T) {
	var r room
	floor, v := r.ground(), r.spawn(pmove.QuakeWorld, point(100, 0.03, 0), false)
	r.play(t, 5, Command{})
	floor.spin.Y, v.TurnWithPlatforms = math.Pi/2, true
	r.play(t, 60, Command{})
	assertNear(t, point(0, 0, -100), v.Feet(), 0.1)
	assertNear(t, point(-50*math.Pi, 0, 0), v.FloorVelocity(), 0.1)
	assert.InDelta(t, math.Pi/120, v.Last.Turned, 1e-6)
}

func TestOnlyAPropAsHeavyAsThePlayerCarriesIt(t *testing.T) {
	for mass, want := range map[float64]float64{10: 0, 500: 50} {
		var r room
		prop, v := r.add(Prop, point(-300, -16, -300), point(300, 0, 300)), r.spawn(pmove.GoldSrc, point(0, 0.25, 0), false)
		r.play(t, 5, Command{})
		prop.mass, prop.script = mass, at(point(100, 0, 0))
		r.play(t, 30, Command{})
		assert.InDelta(t, want, v.Feet().X, 0.01)
	}
}

func TestATickMakesNoGarbage(t *testing.T) {
	var r room
	deck, v := r.deck(), r.spawn(pmove.Source, point(0, 0.25, 0), false)
	deck.script = func(b *box, _ uint64) { b.move(units.Point{}, 0.01) }
	v.History.Keep()
	r.play(t, 3*HistoryTicks, Command{})
	assert.Zero(t, testing.AllocsPerRun(HistoryTicks, func() { r.play(t, 1, jump) }))
}
