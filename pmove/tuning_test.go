package pmove

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

const metre = 39.37

func (w *wanderer) between(lo, hi float64) float64 { return lo + w.Float64()*(hi-lo) }

// spread is between, with as many small values as large ones.
func (w *wanderer) spread(lo, hi float64) float64 {
	return math.Exp(w.between(math.Log(lo), math.Log(hi)))
}

// tunings runs a test on seeded cases for each engine. SUCC_TUNINGS sets how many.
func tunings(t *testing.T, usual string, test func(*testing.T, Params, *wanderer)) {
	count, err := strconv.Atoi(cmp.Or(os.Getenv("SUCC_TUNINGS"), usual))
	require.NoError(t, err)
	forEngines(t, func(t *testing.T, p Params) {
		for seed := range uint64(count) {
			test(t, p, newWanderer(seed<<8|uint64(p.Engine)))
		}
	})
}

func standingAt(t testing.TB, p Params, dt float64, bodies ...collide.Body) *rig {
	r := newRig(t, p, bodies...)
	r.dt = dt
	return r.hold(idle, 0.5)
}

// pace is the distance covered in a second, once under way.
func (r *rig) pace(c Command) float32 {
	from, ticks := r.hold(c, 2).Origin, math.Round(1/r.dt)
	return r.hold(c, 1).Origin.Sub(from).Length() / float32(ticks*r.dt)
}

// leap jumps once, and returns how far the top of the hull rose. It fails unless the player lands.
func (r *rig) leap(c Command) (rise float32) {
	top := func() float32 { return r.Origin.Z + r.Hull(&r.p).Max.Z }
	from, pressed := top(), c
	pressed.Buttons |= Jump
	require.True(r.t, r.step(pressed).events.Jumped, "%+v", r.p)
	for time := 0.0; !r.events.Landed; time += r.dt {
		rise = max(rise, top()-from)
		if r.step(c); time > 20 {
			r.t.Fatalf("never landed: %+v", r.p)
		}
	}
	return rise
}

func (r *rig) requireRest(what string) {
	from := r.hold(idle, 2).Origin
	r.hold(idle, 0.3, func() {
		if !r.Grounded || r.events.Landed || r.speed() != 0 || r.Origin.Sub(from).Length() > 0.1 {
			r.t.Fatalf("not at rest: %s: %+v", what, r.State)
		}
	})
}

func TestWhatIsTunedIsWhatMoves(t *testing.T) {
	tunings(t, "300", func(t *testing.T, p Params, w *wanderer) {
		// Each of the three is left as it comes now and then.
		draw := pick(w, w.between, w.spread)
		height := float64(p.JumpSpeed * p.JumpSpeed / (2 * p.Gravity))
		p.MaxSpeed = pick(w, p.MaxSpeed, float32(draw(1, 16)*metre), float32(draw(1, 16)*metre))
		if w.IntN(5) > 0 {
			p.Gravity = pick(w, p.Gravity, float32(draw(1.6, 30)*metre), float32(draw(1.6, 30)*metre))
			height = draw(0.5, 3) * metre
			p.JumpSpeed = jumpSpeed(float64(p.Gravity), height)
		}
		dt := 1 / pick(w, 60, 64, 72, 100, 120, 125, 128, 144, math.Round(w.between(60, 144)))
		what := fmt.Sprintf("speed %v, gravity %v, height %v, %v Hz", p.MaxSpeed, p.Gravity, height, 1/dt)
		slack := 0.05
		if p.Grid() > 0 && p.MaxSpeed == Defaults(p.Engine).MaxSpeed {
			slack = 0.08 // the game's own grid
		}

		r := standingAt(t, p, dt, floor())
		require.InEpsilon(t, p.MaxSpeed, r.pace(Command{Forward: 1, Yaw: float32(w.between(0, 360))}), slack, what)
		r.requireRest(what)
		require.InDelta(t, height, r.leap(idle), 0.12*height+float64(p.JumpSpeed)*dt, what)
		r.requireRest(what)
	})
}

func TestEveryGaitReachesItsSpeedWhateverTheFriction(t *testing.T) {
	tunings(t, "60", func(t *testing.T, p Params, w *wanderer) {
		p.MaxSpeed, p.Acceleration = float32(w.spread(20, 600)), float32(w.spread(2, 50))
		p.Friction, p.StopSpeed = float32(w.spread(2, 100)), float32(w.spread(20, 400))
		p.CanCrouch, p.CrouchModifier, p.SprintModifier = true, float32(w.between(0.1, 0.9)), float32(w.between(1.1, 2))
		r := standingAt(t, p, 1/w.between(30, 250), floor())
		for _, gait := range []struct {
			buttons Buttons
			share   float32
		}{{0, 1}, {Sprint, p.SprintModifier}, {Duck, p.CrouchModifier}} {
			require.InEpsilon(t, p.MaxSpeed*gait.share, r.pace(Command{Forward: 1, Buttons: gait.buttons}), 0.05, "%v %+v", gait, p)
		}
	})
}

func TestSlowMotionCoversTheSameGround(t *testing.T) {
	tunings(t, "12", func(t *testing.T, p Params, w *wanderer) {
		if w.IntN(2) == 0 {
			p.MaxSpeed, p.Gravity = float32(w.spread(1, 16)*metre), float32(w.spread(1.6, 30)*metre)
			p.JumpSpeed = jumpSpeed(float64(p.Gravity), w.between(0.5, 3)*metre)
		}
		dt, scale := 1/pick(w, 60.0, 100, 125, 144), pick(w, 0.05, w.spread(0.05, 1), w.spread(0.05, 1))
		what := fmt.Sprintf("%v Hz at %v: %+v", 1/dt, scale, p)
		cover := func(dt float64) []float32 {
			r := standingAt(t, p, dt, floor())
			ran := r.hold(run, 1).Origin.X
			rise := r.leap(run)
			leapt := r.Origin.X - ran
			r.requireRest(what)
			return []float32{ran, rise, leapt}
		}
		require.InEpsilonSlice(t, cover(dt), cover(dt*scale), 0.15, what)
	})
}

func TestSlowPlayersAndSlowMotionGetEverywhere(t *testing.T) {
	forEngines(t, func(t *testing.T, stock Params) {
		for _, c := range []struct {
			speed float32
			dt    float64
		}{{1, 0.05 / 144}, {0.15, 1.0 / 144}, {0.3, 0.05 / 60}} {
			p, seconds := stock.Scaled(c.speed, 1, 1), float64(1/c.speed)
			at := func(bodies ...collide.Body) *rig { return standingAt(t, p, c.dt, bodies...) }
			assert.InDelta(t, 60, at(staircase()...).hold(run, 2.5*seconds).feet(), 0.5, "stairs %v", c)
			assert.Greater(t, at(ramp(15)...).hold(run, 3*seconds).Origin.X, float32(400), "slope %v", c)
			assert.Greater(t, at(floor(), slab(wall, 17, 90, 0, 200)).hold(Command{Forward: 1, Yaw: 65}, seconds).Origin.Y, float32(100), "wall %v", c)
			slanted := block(wall, vec(-3000, -3000, 0), vec(3000, 3000, 900), collide.Plane{Normal: vec(-0.8, -0.6, 0), Distance: -24})
			assert.Greater(t, at(floor(), slanted).hold(Command{Forward: 1, Yaw: 100}, seconds).Origin.Y, float32(100), "slanted wall %v", c)
			surfer := newRig(t, p, ramp(60)...).place(vec(350, 0, 470), vec(0, 800, 0))
			surfer.dt = c.dt
			assert.InDelta(t, 800, surfer.hold(Command{Yaw: 90, Side: 1}, 0.6).Velocity.Y, 1, "ramp %v", c)
			assert.Greater(t, at(ladderToARoof()...).hold(Command{Forward: 1, Pitch: -30}, 0.9*seconds).feet(), float32(100), "ladder %v", c)
			assert.Greater(t, at(slab(water, -far, far, -far, far)).hold(run, seconds).Origin.X, float32(100), "water %v", c)
			assert.Greater(t, at().hold(Command{Forward: 1, Noclip: true}, seconds).Origin.X, float32(100), "noclip %v", c)
		}
	})
}

func TestAWaterJumpClearsItsBankUnderAnyGravity(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		for _, p.Gravity = range []float32{200, 800, 1200, 2000} {
			r := newRig(t, p, slab(water, -far, 100, -300, 0), slab(wall, 100, far, -300, 4)).place(vec(80, 0, -0.6*p.StandHeight), Vec3{})
			assert.Greater(t, r.hold(run, 6).Origin.X, float32(120), "gravity %v", p.Gravity)
		}
	})
}

func TestScaledSpeed(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.CanCrouch, p.SprintModifier = true, 1.5
		slow := p.Scaled(0.4, 1, 1)
		for _, dt := range []float64{1.0 / 60, 0.008} {
			for _, medium := range []collide.Body{floor(), slab(water, -far, far, -far, far)} {
				for _, c := range []Command{run, {Side: 1}, {Forward: 1, Buttons: Duck}, {Forward: 1, Buttons: Sprint}, {Forward: 1, Buttons: Walk}} {
					// Without rounding, which costs the full speed a few percent.
					full := standingAt(t, with(p, "Quantize", false), dt, medium).pace(c)
					assert.InEpsilon(t, 0.4*full, standingAt(t, slow, dt, medium).pace(c), 0.02, "%+v in %v", c, medium.Surface.Kind)
				}
			}
		}
		rise := Command{Buttons: Jump}
		assert.InEpsilon(t, 0.4*swimmer(t, with(p, "Quantize", false)).pace(rise), swimmer(t, slow).pace(rise), 0.08)
		assert.Zero(t, standing(t, p.Scaled(0, 1, 1), floor()).pace(run))
	})
}

func TestScaledGravityAndFriction(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		height := p.JumpSpeed * p.JumpSpeed / (2 * p.Gravity)
		assert.InEpsilon(t, 4*height, standing(t, p.Scaled(1, 0.25, 1), floor()).leap(idle), 0.03)
		assert.InEpsilon(t, height/3, standing(t, p.Scaled(1, 3, 1), floor()).leap(idle), 0.25)
		assert.InEpsilon(t, p.MaxSpeed, standing(t, p.Scaled(1, 1, 100), floor()).pace(run), 0.05)

		r := standing(t, p, floor()).hold(run, 1)
		r.p = p.Scaled(1, 0, 0)
		assert.InEpsilon(t, p.MaxSpeed, r.pace(idle), 0.01)
		assert.True(t, r.Grounded)
	})
}

func TestScaledIsValidAndFree(t *testing.T) {
	scales := []float32{0, 1e-30, 0.4, 1, 100, -1, float32(math.Inf(1)), float32(math.NaN())}
	forEngines(t, func(t *testing.T, p Params) {
		assert.Equal(t, p, p.Scaled(1, 1, 1))
		assert.Zero(t, testing.AllocsPerRun(10, func() { p.Scaled(2, 2, 2) }))
		p.MaxSpeed, p.Gravity, p.Friction = VelocityLimit, maxRate, maxRate
		for _, scale := range scales {
			scaled := p.Scaled(scale, scale, scale)
			assert.NoError(t, scaled.Validate())
		}
	})
}
