package player

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/units"
	"succ/pmove"
)

// news takes what the game would be told.
func (v *visitor) news() (list []Crossing) {
	for c, ok := v.Herald.Next(); ok; c, ok = v.Herald.Next() {
		list = append(list, c)
	}
	return list
}

// crossingsIn plays frames and returns the one player's crossings.
func (r *room) crossingsIn(t *testing.T, frames int, in Command) (list []Crossing) {
	for range frames {
		r.play(t, 1, in)
		list = append(list, r.players[0].Crossings()...)
	}
	return list
}

func entries(list []Crossing) (entered []bool) {
	for _, c := range list {
		entered = append(entered, c.Entered)
	}
	return entered
}

func TestAThinTriggerIsCrossedWhereItIs(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		var r room
		random := rand.New(rand.NewPCG(1, 2))
		for i := range 100 {
			face := -100 - 41*float64(i) - 40*random.Float64()
			r.zone(point(-50, -500, face-0.5), point(50, 500, face))
		}
		v := r.spawn(engine, point(0, 0, 0), false)
		v.Scales.Gravity = 0
		v.Move.Launch(pmove.Vec3{X: 3500})
		var entered uint64
		for range 75 {
			from := v.Feet().Z
			for _, c := range r.crossingsIn(t, 1, Command{}) {
				gap := from + (v.Feet().Z-from)*c.Fraction - c.Volume.At(Now).Pose.Origin.Z
				assert.InDelta(t, v.Params.Width/2+0.25, math.Abs(gap), 0.01)
				if assert.Equal(t, c.Entered, gap > 0); c.Entered {
					require.Equal(t, entered, c.Volume.ID)
					entered++
				}
			}
		}
		assert.EqualValues(t, 100, entered)
	})
}

func TestTheBendOfAPathCounts(t *testing.T) {
	var r room
	r.add(Fixed, point(-900, -900, -100), point(900, 900, -60))
	inBend, onChord := r.zone(point(-30, 0, -60), point(40, 99, -59)), r.zone(point(190, 0, -5), point(200, 99, 20))
	v := r.spawn(pmove.Source, point(0, 0, 0), false)
	v.Scales.Gravity = 0
	v.Move.Launch(pmove.Vec3{X: 18000, Y: -18000})
	list := r.crossingsIn(t, 1, Command{})
	require.Equal(t, []bool{true, false}, entries(list))
	assert.Same(t, &inBend.Volume, list[0].Volume)
	assert.NotSame(t, &onChord.Volume, list[1].Volume)
	assert.InDelta(t, 43.0/300, list[0].Fraction, 0.001)
}

func TestAPlatformCarriesItsRiderThroughATrigger(t *testing.T) {
	var r room
	r.deck().script = at(point(1200, 0, 0))
	r.zone(point(300, 0, -50), point(300.5, 99, 50))
	v := r.spawn(pmove.GoldSrc, point(0, 0.1, 0), false)
	crossed := 0
	for range 40 {
		from := v.Feet().X
		for _, c := range r.crossingsIn(t, 1, Command{}) {
			assert.InDelta(t, []float64{284, 316.5}[crossed], from+(v.Feet().X-from)*c.Fraction, 0.01)
			crossed++
		}
	}
	assert.Equal(t, 2, crossed)
}

func TestARiderStaysInAThinTriggerOnItsLift(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		for _, speed := range []float64{-300, 300} {
			var r room
			lift, mat := r.deck(), r.zone(point(-50, 0, -50), point(50, 1, 50))
			r.spawn(engine, point(0, 0.25, 0), false)
			require.Equal(t, []bool{true}, entries(r.crossingsIn(t, 20, Command{})))
			lift.script = func(b *box, frame uint64) {
				at(point(0, speed, 0))(b, frame)
				mat.move(point(0, speed*tickLength, 0))
			}
			assert.Empty(t, r.crossingsIn(t, 60, Command{}))
		}
	})
}

func TestAMovingTriggerSweepsButOneThatIsPutElsewhereDoesNot(t *testing.T) {
	for step, want := range map[float64][]bool{35: {true, false}, 200: nil} {
		var r room
		r.ground()
		beam := r.zone(point(-17.5, 0, -50), point(-17, 99, 50))
		r.spawn(pmove.GoldSrc, point(0, 0.1, 0), false)
		r.play(t, 5, Command{})
		beam.move(point(step, 0, 0))
		assert.Equal(t, want, entries(r.crossingsIn(t, 3, Command{})))
	}
}

func TestAVolumeOfSeveralPiecesIsEnteredOnce(t *testing.T) {
	var r room
	r.ground()
	z := r.zone(point(-50, 0, -100), point(50, 99, -50))
	for i := range 20 {
		var b box
		b.fit(point(-50, 0, -110-10*float64(i)), point(50, 99, -100-10*float64(i)))
		z.form.Pieces = append(z.form.Pieces, b.piece)
	}
	z.changed()
	r.spawn(pmove.Quake3, point(0, 0.25, 0), false)
	assert.Equal(t, []bool{true, false}, entries(r.crossingsIn(t, 120, forward)))
}

// funfair is a floor with triggers, pads, teleporters and gravity, some of which move.
func funfair(random *rand.Rand) *room {
	r, spot := &room{}, func() units.Point { return point(random.Float64()*400-200, 0, random.Float64()*400-200) }
	var moving []*zone
	r.ground().script = func(_ *box, frame uint64) {
		for _, z := range moving {
			z.move(point(float64(frame/40%2*8)-4, 0, 0))
		}
		if frame%50 == 0 {
			r.zone(point(-300, 0, -300), point(300, 40, 300))
		}
	}
	for i := range 30 {
		corner := spot()
		z := r.zone(corner, corner.Add(point(1+random.Float64()*50, 60, 1+random.Float64()*50)))
		switch i % 10 {
		case 0:
			z.leads(Teleport, spot(), random.Float64())
		case 1:
			z.leads(Portal, spot().Add(point(0, 31, 0)), random.Float64())
		case 2:
			z.leads(LaunchThrough, spot().Add(point(0, 30, 0)), 0)
		case 3:
			z.form.Gravity = Gravity{Override: Replace, Strength: 0.3, Vector: point(0, -1, 0)}
			z.changed()
		}
		if i%4 == 0 {
			moving = append(moving, z)
		}
	}
	return r
}

func TestAReplayCrossesWhatItsTickFirstDidAndTellsOfItOnce(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		random := rand.New(rand.NewPCG(uint64(engine), 7))
		r := funfair(random)
		plain, rewound := r.spawn(engine, point(0, 0.25, 0), false), r.spawn(engine, point(0, 0.25, 0), false)
		rewound.History.Keep()
		commands, told := wanderingCommands(random, 400), 0
		var states []Snapshot
		var crossed [][]Crossing
		for i, in := range commands {
			r.nextFrame()
			if i%37 == 36 {
				plain.Place(point(0, 1, 0))
				rewound.Place(point(0, 1, 0))
			}
			states = append(states, rewound.Snapshot())
			from := max(i-random.IntN(12), i-(i+1)%37, 0)
			rewound.Herald.Correct(states[from].Tick)
			rewound.Restore(&states[from])
			for old := from; old < i; old++ {
				rewound.tick(t, commands[old], true)
				rewound.Herald.Hear(&rewound.Player, true)
				require.True(t, slices.Equal(crossed[old], rewound.Crossings()), "tick %d", old)
			}
			for _, v := range r.players {
				v.tick(t, in, false)
				v.Herald.Hear(&v.Player, v == rewound)
			}
			crossed = append(crossed, slices.Clone(plain.Crossings()))
			require.Equal(t, plain.State, rewound.State, "tick %d", i)
			require.Equal(t, fmt.Sprint(crossed[i], crossed[i]), fmt.Sprint(plain.news(), rewound.news()), "tick %d", i)
			told += len(crossed[i])
		}
		assert.Greater(t, told, 30)
	})
}

func TestAnotherPlayerTakesUpASnapshotInTheSameVolumes(t *testing.T) {
	var r room
	r.ground()
	r.zone(point(-50, 0, -50), point(50, 99, 50))
	v := r.spawn(pmove.GoldSrc, point(0, 0.1, 0), false)
	for i, want := range [][]bool{{true}, nil, nil, {false}, nil, {true}} {
		if to, moved := map[int]float64{2: 10, 3: 90000, 5: 0}[i]; moved {
			v.Place(point(to, 0.1, 0))
		}
		saved, other := v.Snapshot(), (&room{boxes: r.boxes, volumes: r.volumes}).spawn(pmove.GoldSrc, point(900, 0, 0), false)
		other.Restore(&saved)
		for _, each := range []*visitor{v, other} {
			each.tick(t, Command{}, false)
			assert.Equal(t, want, entries(each.Crossings()), "step %d", i)
		}
	}
}

func TestACorrectionThatPutsOffACrossingDoesNotTellOfItTwice(t *testing.T) {
	for _, comesBack := range []bool{true, false} {
		var r room
		r.ground()
		r.zone(point(-50, 0, -900), point(50, 99, -100))
		v := r.spawn(pmove.GoldSrc, point(0, 0.1, 0), false)
		play := func(frames int, in Command) {
			for range frames {
				r.play(t, 1, in)
				v.Herald.Hear(&v.Player, true)
			}
		}
		play(15, forward)
		early := v.Snapshot()
		play(8, forward)
		require.Equal(t, []bool{true}, entries(v.news()))
		v.Herald.Correct(early.Tick)
		early.Tick = v.History.Tick
		if v.Restore(&early); comesBack {
			play(40, forward)
			assert.Empty(t, v.news())
		} else {
			play(40, moving(0, 1))
			assert.Equal(t, []bool{false}, entries(v.news()))
		}
	}
}

func TestVolumesMakeNoGarbage(t *testing.T) {
	var r room
	r.ground()
	r.zone(point(-50, 0, -50), point(50, 99, 50)).form.Gravity.Override = Combine
	r.zone(point(-50, 0, -150), point(50, 99, -100)).leads(Portal, point(0, 50, 20), 0)
	v := r.spawn(pmove.GoldSrc, point(0, 0.1, 0), false)
	lap := func() {
		for range 60 {
			r.play(t, 1, forward)
			v.Herald.Hear(&v.Player, false)
			for _, more := v.Herald.Next(); more; _, more = v.Herald.Next() {
				continue
			}
		}
	}
	lap()
	assert.Zero(t, testing.AllocsPerRun(5, lap))
}
