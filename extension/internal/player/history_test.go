package player

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/units"
	"succ/pmove"
)

var platformScripts = map[string]func(*box, uint64){
	"sliding": at(point(120, 0, -50)),
	"rising":  at(point(0, 150, 0)),
	"turning": func(b *box, _ uint64) { b.move(units.Point{}, tickLength) },
	"stopping": func(b *box, frame uint64) {
		if frame%23 < 12 {
			b.move(point(4, float64(frame/23%2*2)-1, 0), 0)
		}
	},
}

func wanderingCommands(random *rand.Rand, count int) (commands []Command) {
	var in Command
	for i := range count {
		if i%15 == 0 {
			in = moving(float32(random.IntN(3)-1)/3, float32(random.IntN(3)-1)/3)
		}
		if in.Yaw, in.Buttons = in.Yaw+0.03, 0; random.IntN(40) == 0 {
			in.Buttons = pmove.Jump
		}
		commands = append(commands, in)
	}
	return commands
}

// rewindEachFrame plays commands on a player, and on a twin that first goes back that many ticks.
func rewindEachFrame(t *testing.T, r *room, plain, rewound *visitor, commands []Command, depth int) {
	rewound.History.Keep()
	var states []Snapshot
	for i, in := range commands {
		r.nextFrame()
		states = append(states, rewound.Snapshot())
		from := max(i-depth, 0)
		rewound.Restore(&states[from])
		for _, old := range commands[from:i] {
			require.True(t, rewound.History.Rewound())
			rewound.tick(t, old, true)
		}
		require.False(t, rewound.History.Rewound())
		plain.tick(t, in, false)
		rewound.tick(t, in, false)
		require.LessOrEqual(t, plain.Feet().Sub(rewound.Feet()).Length(), 0.001, "tick %d, %d back", i, depth)
	}
}

func TestARewoundRiderKeepsUpWithItsTwin(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		for name, script := range platformScripts {
			for seed, depth := range []int{0, 1, 5, 40} {
				t.Run(name, func(t *testing.T) {
					var r room
					r.deck().script = script
					plain, rewound := r.spawn(engine, point(50, 5, 0), false), r.spawn(engine, point(50, 5, 0), false)
					rewindEachFrame(t, &r, plain, rewound, wanderingCommands(rand.New(rand.NewPCG(uint64(seed), 3)), 200), depth)
				})
			}
		}
	})
}

func TestAReplayPassesADoorThatHasSinceShut(t *testing.T) {
	for _, openBy := range []float64{60, 600} {
		var r room
		r.ground()
		r.add(Driven, point(openBy-30, 0, -104), point(openBy+30, 200, -100)).script = func(b *box, frame uint64) {
			if frame > 45 && frame <= 48 {
				b.move(point(-openBy/3, 0, 0), 0)
			}
		}
		plain, rewound := r.spawn(pmove.GoldSrc, point(0, 0.25, 0), false), r.spawn(pmove.GoldSrc, point(0, 0.25, 0), false)
		rewindEachFrame(t, &r, plain, rewound, slices.Repeat([]Command{forward}, 90), 50)
		assert.Less(t, rewound.Feet().Z, -300.0)
	}
}

func TestARestoreKeepsTheFloorAndTheContacts(t *testing.T) {
	var r room
	floor, wall := r.ground(), r.add(Fixed, point(-500, 0, -60), point(500, 200, -50))
	v := r.spawn(pmove.Quake3, point(0, 0.25, 0), false)
	r.play(t, 30, forward)
	saved, other := v.Snapshot(), r.spawn(pmove.Quake3, point(900, 900, 0), false)
	other.Restore(&saved)
	contacts := other.Contacts()
	require.Len(t, contacts, 2)
	assert.Equal(t, []Solid{boxSolid{wall}, boxSolid{floor}, boxSolid{floor}}, []Solid{contacts[0].Body.Solid, contacts[1].Body.Solid, other.Floor().Solid})
	assert.Equal(t, v.Contacts()[0].Point, contacts[0].Point)
	assert.NotZero(t, other.Touches.Wall)
}

func TestAnAbandonedReplayMakesLaterTicksNew(t *testing.T) {
	var r room
	v := r.spawn(pmove.GoldSrc, point(0, 0, 0), false)
	early := v.Snapshot()
	r.play(t, 30, Command{})
	v.Restore(&early)
	v.History.AbandonReplay()
	assert.True(t, v.History.Rewound(), "no replay has begun")
	v.tick(t, Command{}, true)
	v.History.AbandonReplay()
	assert.False(t, v.History.Rewound())
}

func TestATraceFindsAFarWall(t *testing.T) {
	var r room
	wall := r.add(Fixed, point(-500, -500, -2001), point(500, 500, -2000))
	v := r.spawn(pmove.GoldSrc, point(0, 0, 0), false)
	for ray, want := range map[bool]float64{true: 2000, false: 1984} {
		hit, stopped, err := v.Trace(point(0, 10, 0), point(0, 0, -4000), ray, false)
		require.NoError(t, err)
		require.True(t, stopped)
		assert.Equal(t, boxSolid{wall}, hit.Body.Solid)
		assert.InDelta(t, want, hit.Fraction*4000, 0.1)
		assert.InDelta(t, -2000, hit.Point.Z, 0.1)
	}
}
