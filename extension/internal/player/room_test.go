package player

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/units"
	"succ/pmove"
)

func TestALiftCrushesOnceAndNeverPushesThroughACeiling(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		var r room
		lift, v := r.deck(), r.spawn(engine, point(0, 0.25, 0), false)
		r.add(Fixed, point(-400, 150, -400), point(400, 151, 400))
		r.play(t, 5, Command{})
		lift.script = at(point(0, 200, 0))
		crushes := 0
		for range 120 {
			if r.play(t, 1, Command{}); v.Last.Crusher != nil {
				crushes++
			}
			feet, _, height := v.Stance()
			require.LessOrEqual(t, feet.Y+height, 150.01)
		}
		assert.Equal(t, 1, crushes)
	})
}

func TestNoPistonPutsAPlayerOutOfAClosedRoom(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		random := rand.New(rand.NewPCG(2, uint64(engine)))
		for range 25 {
			var r room
			r.ground()
			for _, side := range []float64{-84, 80} {
				r.add(Fixed, point(-200, 0, side), point(200, 400, side+4))
				r.add(Fixed, point(side, 0, -200), point(side+4, 400, 200))
			}
			thickness, speed := 2+random.Float64()*100, 100+random.Float64()*4000
			piston, v := r.add(Driven, point(-150, -50, -200), point(150, 300, -200+thickness)), r.spawn(engine, point(0, 0.25, 0), false)
			piston.script = func(b *box, frame uint64) {
				if z := b.piece.Transform.Origin.Z; z*speed > 0 && math.Abs(z) > 130 {
					speed = -speed
				}
				// It also stops, perhaps with the player inside.
				if frame%100 < 80 {
					b.move(point(0, 0, speed*tickLength), 0)
				}
			}
			for range 40 {
				r.play(t, 20, moving(float32(random.IntN(3)-1), float32(random.IntN(3)-1)))
				require.True(t, units.Within(v.Feet(), 80-float64(v.Params.Width)/2), "at %v, by a piston %v thick at %v", v.Feet(), thickness, speed)
			}
		}
	})
}

func TestAStackRidesALift(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		for _, heights := range [][]float64{{1, 80, 160}, {160, 80, 1}} {
			var r room
			lift := r.deck()
			for _, height := range heights {
				r.spawn(engine, point(0, height, 0), true)
			}
			r.play(t, 60, Command{})
			starts := []units.Point{r.players[0].on(lift), r.players[1].on(lift), r.players[2].on(lift)}
			lift.script = at(point(0, 150, 0))
			for range 120 {
				r.play(t, 1, Command{})
				require.False(t, slices.ContainsFunc(r.players, func(v *visitor) bool { return v.Crushed }))
			}
			lift.script = nil
			r.play(t, 10, Command{})
			for i, v := range r.players {
				assertNear(t, starts[i], v.on(lift), 0.5, heights)
			}
		}
	})
}

func TestACrowdOnOneSpotParts(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		var r room
		r.ground()
		r.add(Fixed, point(20, 0, -500), point(21, 300, 500))
		for range 40 {
			r.spawn(engine, point(0, 0.25, 0), true)
		}
		r.play(t, 60, Command{})
		for i, a := range r.players {
			assert.Less(t, a.Feet().X, 20.0)
			for _, b := range r.players[:i] {
				apart := a.Feet().Sub(b.Feet())
				_, height := a.Size()
				require.True(t, max(math.Abs(apart.X), math.Abs(apart.Z)) >= float64(a.Params.Width) || math.Abs(apart.Y) >= height, apart)
			}
		}
	})
}

func TestPlayersInAFullRoomCanWalkOutOfEachOther(t *testing.T) {
	var r room
	r.ground()
	r.add(Fixed, point(-17, 80, -17), point(17, 90, 17))
	for _, side := range []float64{-18, 17} {
		r.add(Fixed, point(side, 0, -17), point(side+1, 90, 17))
	}
	r.add(Fixed, point(-17, 0, 17), point(17, 90, 18))
	door := r.add(Fixed, point(-17, 0, -18), point(17, 90, -17))
	a, b := r.spawn(pmove.GoldSrc, point(0, 0.25, 0), true), r.spawn(pmove.GoldSrc, point(0, 0.25, 0), true)
	r.play(t, 30, Command{})
	assertNear(t, a.Feet(), b.Feet(), 2)
	door.move(point(0, -500, 0), 0)
	r.play(t, 60, forward)
	assert.Less(t, max(a.Feet().Z, b.Feet().Z), -100.0)
}
