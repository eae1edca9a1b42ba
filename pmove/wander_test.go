package pmove

import (
	"crypto/sha256"
	"encoding/hex"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

// playground is the traces' cluttered arena, with water, a ladder, ice, a conveyor and a push added near its middle.
func playground(t testing.TB) []collide.Body {
	return append(loadWorlds(t, bundledTraces)["arena"],
		block(collide.Surface{ID: 101, Kind: collide.Water}, vec(-600, -600, -10), vec(-100, -100, 70)),
		block(collide.Surface{ID: 102, Kind: collide.Solid}, vec(-300, -140, 0), vec(-100, -100, 72)),
		block(collide.Surface{ID: 103, Kind: collide.Ladder}, vec(100, 60, 0), vec(110, 260, 150)),
		block(collide.Surface{ID: 104, Kind: collide.Solid, Slip: 0.75}, vec(60, -260, 0), vec(260, -60, 4)),
		block(collide.Surface{ID: 105, Kind: collide.Solid, Velocity: vec(90, -40, 0)}, vec(-260, 60, 0), vec(-60, 260, 4)),
		block(collide.Surface{ID: 106, Kind: collide.Push, Velocity: vec(-50, 80, 350)}, vec(-20, 150, 0), vec(20, 190, 20)),
	)
}

// wanderer makes seeded input. It uses whole numbers and powers of two, so that it is the same on every CPU.
type wanderer struct {
	*rand.Rand
	command Command
	turn    float32
}

func newWanderer(seed uint64) *wanderer {
	return &wanderer{Rand: rand.New(rand.NewPCG(seed, 1)), command: Command{Dt: 0.01}}
}

func pick[T any](w *wanderer, from ...T) T { return from[w.IntN(len(from))] }

func (w *wanderer) next() Command {
	if w.IntN(20) == 0 {
		w.turn = float32(w.IntN(65)-32) / 16
		w.command = Command{
			Forward: pick[float32](w, 1, 1, 1, 0.5, 0, -1), Side: pick[float32](w, 0, 0, 1, -1, 0.25),
			Yaw: w.command.Yaw, Pitch: float32(w.IntN(181) - 90),
			Buttons: pick(w, 0, 0, 0, Jump, Jump, Duck, Jump|Duck, Sprint, Sprint|Jump, Walk),
			Dt:      pick(w, 0.008, 0.01, 0.013, 0.015, 1.0/60, 1.0/60, 1.0/144, 0.07),
		}
	}
	w.command.Yaw += w.turn
	return w.command
}

// wander plays seeded input, with a return to the middle of the playground now and then.
func (r *rig) wander(seed uint64, ticks int, watch func(before State, c Command)) {
	w := newWanderer(seed)
	for tick := range ticks {
		if tick%400 == 0 {
			r.Teleport(&r.p, r.openSpot(w))
		}
		before, c := r.State, w.next()
		r.step(c)
		watch(before, c)
	}
}

func (r *rig) openSpot(w *wanderer) Vec3 {
	room := collide.Box{Min: vec(-20, -20, -1), Max: vec(20, 20, 80)}
	for {
		at := vec(float32(w.IntN(500)-250), float32(w.IntN(500)-250), 8)
		r.world.Focus(at, room)
		if _, blocked := r.world.Overlap(at, room, collide.Solid|collide.Ladder); !blocked {
			return at
		}
	}
}

func wanderHash(t testing.TB, p Params, bodies []collide.Body, ticks int) string {
	r, hash := newRig(t, p, bodies...), sha256.New()
	var snapshot []byte
	r.wander(1, ticks, func(State, Command) {
		var err error
		if snapshot, err = r.AppendBinary(snapshot[:0]); err != nil {
			t.Fatal(err)
		}
		hash.Write(snapshot)
	})
	return hex.EncodeToString(hash.Sum(nil))
}

// TestPinnedHash must pass on every CPU: run it with GOAMD64=v1, GOAMD64=v3 and GOARCH=arm64. The hash changes only
// with the rules, the collision or the snapshot format.
func TestPinnedHash(t *testing.T) {
	bodies, hash := playground(t), sha256.New()
	for _, e := range engines {
		p := Defaults(e)
		hash.Write([]byte(wanderHash(t, p, bodies, 20000)))
		p.MaxSpeed, p.SprintModifier, p.EdgeFriction, p.Width, p.StandHeight = 411.3, 1.37, 1.9, 27.7, 61.3
		p.Quantize, p.AutoBhop, p.LongJump, p.SurfaceFriction = false, true, true, 0.7
		hash.Write([]byte(wanderHash(t, p, bodies, 5000)))
	}
	assert.Equal(t, "fa50922f7ffa8e46c43dbc03252e42be35ab0499cd672d993cd4b0ba46bf1fec", hex.EncodeToString(hash.Sum(nil)))
}

func TestSnapshotContinuesExactlyFromEveryTick(t *testing.T) {
	bodies := playground(t)
	forEngines(t, func(t *testing.T, p Params) {
		r, other := newRig(t, p, bodies...), newRig(t, p, bodies...)
		var swam, climbed bool
		r.wander(2, 20000, func(before State, c Command) {
			snapshot, err := before.AppendBinary(nil)
			require.NoError(t, err)
			require.NoError(t, other.UnmarshalBinary(snapshot))
			require.True(t, other.step(c).State == r.State)
			swam, climbed = swam || r.WaterLevel >= 2, climbed || r.OnLadder
		})
		assert.True(t, swam)
		assert.True(t, climbed)
	})
}

func TestWanderingNeverEndsInASolid(t *testing.T) {
	bodies := playground(t)
	forEngines(t, func(t *testing.T, p Params) {
		for _, p.Quantize = range []bool{true, false} {
			r := newRig(t, p, bodies...)
			r.wander(3, 20000, func(before State, _ Command) {
				_, stuck := r.world.Overlap(r.Origin, r.Hull(&p), collide.Solid)
				require.False(t, stuck, "from %+v", before)
				require.Equal(t, r.Grounded, Walkable(r.GroundNormal))
				require.True(t, r.events.Landed || before.Grounded || !r.Grounded && !r.events.Jumped)
			})
		}
	})
}

// A snapshot is refused if any part of the state is not finite or is out of range, so taking one checks all of it.
func TestAnyValidParamsKeepTheStateSound(t *testing.T) {
	bodies, w := playground(t), newWanderer(4)
	r := newRig(t, Defaults(NetQuake), bodies...)
	for round := range 1200 {
		old, p := r.p, Defaults(pick(w, engines...))
		for _, field := range tunables() {
			value := any(w.IntN(2) == 0)
			if field.Type.Kind() == reflect.Float32 {
				value = pick(w, 0, 0, 1e-40, 1e-20, 0.01, 1, 4, 100, 4096, 1e5, 1e6)
			}
			if changed := with(p, field.Name, value); w.IntN(3) == 0 && changed.Validate() == nil {
				p = changed
			}
		}
		r.p = p
		r.Reconfigure(&old, &p)
		r.Teleport(&p, vec(float32(w.IntN(500)-250), float32(w.IntN(500)-250), pick[float32](w, -3, 0, 0.1, 30)))
		r.AddImpulse(pick(w, Vec3{}, r.Velocity.Scale(-1), vec(1e30, 5, -1e30), vec(0, 1e-30, 1e-30)))
		for range 25 {
			c := w.next()
			c.Dt, c.Noclip = pick(w, 0.01, 0.01, 0.01, 0.3, MaxDt, 1e-4, 1e-300), round%10 == 0
			c.Yaw = pick(w, c.Yaw, c.Yaw, math.MaxFloat32)
			_, err := r.step(c).AppendBinary(nil)
			require.NoError(t, err, "%+v\n%+v\n%+v", p, c, r.State)
			require.Equal(t, clampVec(r.Velocity, VelocityLimit), r.Velocity)
			require.True(t, finiteVec(r.events.Wish) && finite(r.events.Stepped) && finite(r.events.FallSpeed))
		}
	}
}

func TestStepAllocatesNothing(t *testing.T) {
	bodies := playground(t)
	forEngines(t, func(t *testing.T, p Params) {
		r := newRig(t, p, bodies...)
		type tick struct {
			from    State
			command Command
		}
		var ticks []tick
		r.wander(5, 4000, func(before State, c Command) { ticks = append(ticks, tick{before, c}) })
		// The mean is rounded down, so several runs hide a stray allocation by the runtime, but none by a step.
		assert.Zero(t, testing.AllocsPerRun(5, func() {
			for _, tick := range ticks {
				Step(&r.p, r.world, tick.from, tick.command)
			}
		}))
	})
}

func TestSinCosMatchesTheStandardLibrary(t *testing.T) {
	w := newWanderer(6)
	for range 100000 {
		x := (w.Float64() - 0.5) * pick(w, 1e-3, 7, 4000)
		sin, cos := sinCos(x)
		if math.Abs(sin-math.Sin(x)) > 1e-15 || math.Abs(cos-math.Cos(x)) > 1e-15 {
			t.Fatalf("sinCos(%v) = %v, %v", x, sin, cos)
		}
	}
}
