package pmove

import (
	"math"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

// perform plays a trace's input alone, calling watch after every tick.
func perform(t *testing.T, e Engine, name string, watch func(r *rig, before State)) {
	tr := loadTrace(t, filepath.Join(bundledTraces, folders[e], name+".json.gz"))
	r := newRig(t, Defaults(e), loadWorlds(t, bundledTraces)[tr.World]...).place(vec(tr.Feet[0], tr.Feet[1], tr.Feet[2]), Vec3{})
	for _, row := range tr.Ticks {
		before := r.State
		watch(r.step(tr.command(row)), before)
	}
}

func TestCounterStrikePrestrafeReaches277AndItsLongJump262(t *testing.T) {
	var prestrafe, jump float32
	var from Vec3
	perform(t, CStrike, "prestrafe", func(r *rig, before State) {
		if r.events.Jumped {
			from, prestrafe = before.Origin, flat(before.Velocity).Length()
		}
		if r.events.Landed && prestrafe > 0 && jump == 0 {
			jump = flat(r.Origin.Sub(from)).Length() + r.p.Width
		}
	})
	assert.InDelta(t, 277.5, prestrafe, 0.05)
	assert.InDelta(t, 261.9, jump, 0.05)
}

func TestCounterStrikeHopsTire(t *testing.T) {
	r := atRest(t, CStrike)
	for _, want := range []float32{45, 34.6, 33.4, 33.1} {
		assert.InDelta(t, want, r.leap(idle), 0.05)
	}
}

func TestCounterStrikeCropsTakeOffAbove300(t *testing.T) {
	assert.EqualValues(t, 295, fastTakeOff(t, Defaults(CStrike), 295))
	assert.InDelta(t, 240, fastTakeOff(t, Defaults(CStrike), 301), 0.05)
}

func TestCPMDoubleJumpRises91(t *testing.T) {
	assert.InDelta(t, 48.5, atRest(t, CPM).leap(idle), 0.05)
	var from, rise float32
	perform(t, CPM, "double_jump", func(r *rig, before State) {
		if r.events.Jumped {
			from = before.Origin.Z
		}
		if from > 0 {
			rise = max(rise, r.Origin.Z-from)
		}
	})
	assert.InDelta(t, 91.2, rise, 0.05)
}

func TestCPMBrakesAndTurnsInTheAir(t *testing.T) {
	ticksUntil := func(done func(*rig) bool, command func(*rig) Command) (r *rig, ticks int) {
		r = newRig(t, Defaults(CPM)).place(Vec3{}, Vec3{X: 600})
		for r.dt = 0.008; !done(r); ticks++ {
			r.step(command(r))
		}
		return r, ticks
	}
	_, ticks := ticksUntil(func(r *rig) bool { return r.Velocity.X <= 0 }, func(*rig) Command { return Command{Forward: -1} })
	assert.Equal(t, 100, ticks)
	r, ticks := ticksUntil(func(r *rig) bool { return r.course() >= 90 }, func(r *rig) Command { return Command{Forward: 1, Yaw: r.course() + 35} })
	assert.Equal(t, 66, ticks)
	assert.InDelta(t, 598, r.speed(), 1)
}

func TestATiredJumpStillLeavesTheGround(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.Stamina, p.Overbounce = true, false
		r := standingAt(t, p, 1.0/144, floor())
		fresh := r.leap(idle)
		r.hold(idle, 0.3).fatigue = jumpFatigue
		assert.InEpsilon(t, 0.56*fresh, r.leap(idle), 0.1)
	})
}

// slope rises along +X through the origin.
func slope(degrees float64) collide.Body {
	face := ramp(degrees)[1]
	face.Transform = collide.Identity
	face.Transform.Origin.X = -100
	return face
}

// slopeLandings drops a player onto a slope along one arc, with the ticks falling at different places on it, and returns
// the least and the most speed left just afterwards.
func slopeLandings(t testing.TB, p Params, degrees float64, speed float32) (least, most float32) {
	least = far
	for phase := 0.0001; phase < 0.015; phase += 0.0005 {
		r := newRig(t, p, slope(degrees))
		r.dt = 0.015
		x := 150 - 0.03*speed
		r.place(vec(x, 0, (x+16)*float32(math.Tan(degrees*math.Pi/180))+20), vec(speed, 0, -450)).step(Command{Dt: phase})
		for i := 0; !r.Grounded && !r.events.Landed && len(r.events.Contacts()) == 0 && r.Velocity.Z < 0; i++ {
			require.Less(t, i, 100)
			r.step(idle)
		}
		least, most = min(least, r.speed()), max(most, r.speed())
	}
	return least, most
}

func TestSteadyLandingsKeepOneSpeed(t *testing.T) {
	least, most := slopeLandings(t, with(Surf(), "SteadyLandings", false), 15, 500)
	assert.Greater(t, most-least, float32(90), "without")
	for _, p := range []Params{Surf(), Bhop(), with(Defaults(GoldSrc), "SteadyLandings", true)} {
		for _, degrees := range []float64{5, 15, 30} {
			for _, speed := range []float32{-500, -250, 0, 250, 500} {
				least, most := slopeLandings(t, p, degrees, speed)
				assert.InDelta(t, least, most, 0.1, "%v at %v°", speed, degrees)
				assert.GreaterOrEqual(t, least, abs(speed))
			}
		}
		least, most = slopeLandings(t, p, 15, 2000)
		assert.InDelta(t, least, most, 5, "too fast to land")
		assert.Less(t, most, float32(1800))
	}
}

func TestEverySteadyHopTouchesTheFloor(t *testing.T) {
	tunings(t, "10", func(t *testing.T, p Params, w *wanderer) {
		if p.SteadyLandings, p.AutoBhop, p.JumpTuck = true, true, false; !p.Uses("SteadyLandings") {
			return
		}
		r := standingAt(t, p, 1/w.between(60, 128), floor())
		r.hold(Command{Buttons: Jump}, 5, func() { require.True(t, !r.events.Landed || r.feet() < 0.04, r.feet()) })
	})
}
