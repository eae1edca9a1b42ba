package view

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/extension/internal/config"
	"succ/extension/internal/units"
	"succ/pmove"
)

// The expected values here were printed by each game's own code. They are in its units, degrees and signs.

// game runs a stock camera at one unit to the metre.
type game struct {
	Track
	style Style
	tick  Tick
	frame int
}

func newGame(engine pmove.Engine, ms float64) *game {
	g := &game{style: StyleOf(config.Stock(engine).Rules(), 1), tick: Tick{Eye: 50, Grounded: true, Dt: ms / 1000}}
	g.Snap(g.tick)
	return g
}

func (g *game) run(ticks int) *game {
	for range ticks {
		g.frame++
		g.Advance(g.tick, &g.style, Moment{Now: float64(g.frame), InPhysics: true, PhysicsDelta: g.tick.Dt})
		g.tick.Stepped, g.tick.FallSpeed = 0, 0
	}
	return g
}

func (g *game) until(frame int) *game { return g.run(frame - g.frame) }

func (g *game) moving(ahead, aside float64) *game {
	g.tick.Velocity = units.Point{X: aside, Z: -ahead}
	return g
}

func (g *game) climb(height float64) *game {
	g.tick.Feet.Y, g.tick.Stepped = g.tick.Feet.Y+height, height
	return g.run(1)
}

// land ends on the tick of the landing, which is then frame 0.
func (g *game) land(speed float64) *game {
	g.tick.Grounded, g.tick.Velocity.Y = false, -speed
	g.Snap(g.tick)
	g.tick.Grounded, g.tick.Velocity.Y, g.tick.FallSpeed = true, 0, speed
	g.run(1).frame = 0
	return g
}

func (g *game) height() float64 { return g.to.Eye + g.to.Bob - g.tick.Eye }
func (g *game) pitch() float64  { return -(g.to.Lean.X + g.to.Punch.X) / Degree }
func (g *game) roll() float64   { return -(g.to.Lean.Z + g.to.Punch.Z) / Degree }
func (g *game) all() []float64  { return []float64{g.height(), g.pitch(), g.roll()} }

const printed = 2e-5

func TestQuakeAndGoldSrcBob(t *testing.T) {
	at320 := map[int]float64{5: 4, 35: -0.32, 45: -2.56}
	for _, c := range []struct {
		engine  pmove.Engine
		speed   float64
		heights map[int]float64
	}{
		{pmove.NetQuake, 200, map[int]float64{5: 2.6, 15: 4, 35: -0.2, 45: -1.6}},
		{pmove.NetQuake, 320, at320},
		{pmove.QuakeWorld, 320, at320},
		{pmove.GoldSrc, 320, map[int]float64{10: 2.54392, 20: 3.2, 40: 0.96, 50: -0.623919, 60: -1.28}},
	} {
		for frame, height := range c.heights {
			g := newGame(c.engine, 10).moving(c.speed, 0).run(frame)
			assert.InDelta(t, height, g.height(), printed, "%v on frame %d", c.engine, frame)
			assert.InDelta(t, 0.4*height, -g.to.WeaponShift.Z, printed)
			g.tick.Grounded = false
			assert.Equal(t, c.engine != pmove.NetQuake, g.height() == g.run(21).height(), "holds in the air")
		}
	}
	turn := newGame(pmove.GoldSrc, 10).moving(320, 0).run(20).to.WeaponTurn.Scale(1 / Degree)
	assert.InDeltaSlice(t, []float64{0.96, -1.6, 3.2}, []float64{turn.X, turn.Y, turn.Z}, printed)
}

func TestQuake2Bob(t *testing.T) {
	for frame, want := range map[int][3][]float64{
		1: {{1.06066, 1.02426, 0.424264}, {1.06066, 0.424264, 1.92426}, {0.353553, 1.04853, 0.848528}},
		2: {{1.5, 1.2, 0.6}, {1.5, 0.6, 2.1}, {0.5, 1.4, 1.2}},
		4: {{0, 0.6, 0}, {0, 0, 1.5}, {0, 0.2, 0}},
		5: {{1.06066, 1.02426, -0.424264}, {1.06066, 0.424264, 1.07574}, {0.353553, 1.04853, -0.848528}},
	} {
		for i, move := range [][2]float64{{300, 0}, {0, 300}, {100, 0}} {
			g := newGame(pmove.Quake2, 10).moving(move[0], move[1])
			g.tick.Ducked = i == 2
			// A result is reached a tenth of a second after it is worked out.
			assert.InDeltaSlice(t, want[i], g.run(10*(frame+1)).all(), printed, "frame %d, column %d", frame, i)
		}
	}
}

func TestQuake3Bob(t *testing.T) {
	for _, c := range []struct {
		ahead, aside, stride float64
		want                 []float64
	}{
		{320, 0, 32, []float64{1.13835, 0.455338, 0.455338}},
		{320, 0, 64, []float64{1.59988, 0.639951, 0.639951}},
		{320, 0, 160, []float64{1.13835, 0.455338, -0.455338}},
		{80, 0, 32, []float64{0.284586, 0.853759, 0.853759}},
		{320, 0, 0, []float64{0, 0, 0}},
		{0, 320, 0, []float64{0, 0, 0}},
	} {
		g := newGame(pmove.Quake3, 8).moving(c.ahead, c.aside)
		g.tick.Stride, g.tick.Ducked = c.stride, c.ahead == 80
		assert.InDeltaSlice(t, c.want, g.run(1).all(), printed, c)
	}
}

func TestSourceBobsOnlyItsWeapon(t *testing.T) {
	for frame, want := range map[int][2]float64{10: {0.914709, 0.672348}, 30: {-0.0844543, 0.921365}} {
		g := newGame(pmove.Source, 15).moving(0, 190).run(frame)
		v, l, shift, turn := want[0], want[1], g.to.WeaponShift, g.to.WeaponTurn.Scale(1/Degree)
		assert.InDeltaSlice(t, []float64{0.8 * l, 0.1 * v, 0.1 * v, -0.4 * v, -0.3 * l, 0.5 * v},
			[]float64{shift.X, shift.Y, -shift.Z, -turn.X, turn.Y, -turn.Z}, printed)
		assert.Equal(t, []float64{0, 0, 0}, g.all())
	}
}

func TestStrafeRoll(t *testing.T) {
	for _, engine := range []pmove.Engine{pmove.NetQuake, pmove.QuakeWorld, pmove.GoldSrc} {
		for _, c := range []struct{ yaw, x, y, roll float64 }{{0, 0, -100, 1}, {0, 0, 320, -2}, {30, 320, 0, 1.6}} {
			g := newGame(engine, 10)
			g.style.Tilts, g.tick.Yaw, g.tick.Velocity = true, c.yaw*Degree, units.GodotAxes(units.Point{X: c.x, Y: c.y})
			assert.InDelta(t, c.roll, g.run(1).roll(), printed)
		}
	}
}

func TestQuake2Landing(t *testing.T) {
	for speed, frames := range map[float64][][]float64{
		600: {{-7.2, 18, 0}, {-4.8, 12, 0}, {-2.4, 6, 0}, {0, 0, 0}}, 388: {{-3.01088, 7.52720, 0}}, 387: {{0, 0, 0}}, 1000: {{-16, 40, 0}},
	} {
		g := newGame(pmove.Quake2, 100).land(speed)
		for _, want := range frames {
			assert.InDeltaSlice(t, want, g.run(1).all(), printed, speed)
		}
	}
}

func TestQuake3Landing(t *testing.T) {
	for speed, heights := range map[float64]map[int]float64{
		264: {150: 0}, 270: {75: -4, 150: -8, 300: -4, 450: 0}, 630: {150: -8}, 635: {150: -16}, 780: {250: -16},
	} {
		for ms, height := range heights {
			assert.InDeltaSlice(t, []float64{height, 0, 0}, newGame(pmove.Quake3, 25).land(speed).run(ms/25).all(), printed, speed)
		}
	}
}

func TestValveLanding(t *testing.T) {
	for _, c := range []struct {
		engine    pmove.Engine
		ms, speed float64
		rolls     map[int]float64
		over      int
	}{
		{pmove.GoldSrc, 10, 400, map[int]float64{0: 5.2, 1: 5.074, 10: 3.96798, 30: 1.68168}, 47},
		{pmove.GoldSrc, 10, 600, map[int]float64{0: 7.8, 1: 7.661, 10: 6.44086, 30: 3.91868}, 66},
		{pmove.Source, 15, 400, map[int]float64{0: 5.2, 1: 5.2, 2: 5.12395, 10: 3.00362, 20: 0.294606, 30: -0.555873}, 90},
	} {
		for frame, roll := range c.rolls {
			assert.InDelta(t, roll, newGame(c.engine, c.ms).land(c.speed).run(frame).roll(), printed, "%v on tick %d", c.engine, frame)
		}
		g := newGame(c.engine, c.ms).land(c.speed)
		assert.NotZero(t, g.run(c.over-1).roll())
		assert.Zero(t, g.run(1).roll())
	}
	assert.InDelta(t, 0.013*(700-526.5), newGame(pmove.Source, 15).land(700).roll(), printed, "after a fall that hurts")
	for engine, speed := range map[pmove.Engine]float64{pmove.GoldSrc: 349, pmove.Source: 302, pmove.NetQuake: 900, pmove.QuakeWorld: 900} {
		assert.Equal(t, []float64{0, 0, 0}, newGame(engine, 10).land(speed).all(), engine)
	}
}

func TestStairs(t *testing.T) {
	for _, c := range []struct {
		engine    pmove.Engine
		ms, step  float64
		heights   []float64
		levelFrom int
	}{
		{pmove.NetQuake, 10, 16, []float64{-12, -11.2, -10.4}, 16},
		{pmove.QuakeWorld, 10, 16, []float64{-12, -11.2, -10.4}, 16},
		{pmove.GoldSrc, 10, 16, []float64{-14.5, -13, -11.5}, 11},
		{pmove.Source, 15, 16, []float64{-13.75, -11.5, -9.25}, 8},
		{pmove.Source, 15, -16, []float64{13.75, 11.5, 9.25}, 8},
		{pmove.Quake2, 50, 16, []float64{-12, -4}, 3},
		{pmove.Quake3, 50, 16, []float64{-16, -12, -8}, 5},
	} {
		g := newGame(c.engine, c.ms).climb(c.step)
		for i, height := range c.heights {
			assert.InDelta(t, height, g.until(i+1).height(), printed, c.engine)
		}
		assert.Greater(t, math.Abs(g.until(c.levelFrom-1).height()), 0.1, c.engine)
		assert.InDelta(t, 0, g.run(1).height(), printed, c.engine)
		if c.engine != pmove.Source {
			assert.Zero(t, g.run(1).climb(-16).height(), "down")
		}
	}
	g := newGame(pmove.Quake3, 50).climb(16).run(1).climb(16)
	assert.InDeltaSlice(t, []float64{-24, -18}, []float64{g.height(), g.run(1).height()}, printed, "a second step")
	for step, counted := range map[float64]float64{2: 0, 6.9: 4, 7: 8, 11: 12, 14.9: 12, 18: 16} {
		assert.InDelta(t, -counted, newGame(pmove.Quake3, 8).climb(step).height(), printed)
	}
}

func TestCrouching(t *testing.T) {
	g := newGame(pmove.Quake3, 25)
	g.tick.Eye -= 14
	assert.InDelta(t, 22.5, 12+g.run(2).height(), printed, "25 ms after")
	g.tick.Eye += 14
	assert.InDelta(t, 12, 26+g.run(1).height(), printed, "a reversal")

	g = newGame(pmove.Quake2, 25)
	g.tick.Eye -= 24
	assert.InDeltaSlice(t, []float64{24, 12, 0}, []float64{g.run(4).height(), g.run(2).height(), g.run(2).height()}, printed)
}

func TestAPunchDiesAwayWithTicksOrWithout(t *testing.T) {
	for _, engine := range pmove.Engines() {
		for _, ticking := range []bool{true, false} {
			g, highest := newGame(engine, 10).run(1), 0.0
			g.AddPunch(units.Point{X: 5 * Degree}, g.style.Family, Moment{Now: 1, PhysicsDelta: 0.01})
			for frame := 2; frame < 300; frame++ {
				if highest = max(highest, -g.pitch()); ticking {
					g.run(1)
				}
				g.Relax(g.style.Family, Moment{Now: float64(frame), PhysicsDelta: 0.01})
			}
			assert.InDelta(t, 6, highest, 1.01, engine)
			assert.Zero(t, g.pitch(), engine)
		}
	}
}

func TestTheSlidersScaleEachGamesCamera(t *testing.T) {
	measure := func(engine pmove.Engine, change func(*config.Rules)) (height, roll float64, bobs int) {
		rules := *config.Stock(engine).Rules()
		rules.ViewBob, rules.ViewTilt, rules.TiltAngle = true, true, 2
		change(&rules)
		g, low, high := newGame(engine, 10).moving(0, float64(rules.MaxSpeed)), 0.0, 0.0
		g.style = StyleOf(&rules, 1)
		for rising := false; g.frame < 2400; {
			before := g.height()
			g.tick.Stride = math.Mod(g.tick.Stride+4, 256)
			now := g.run(1).height()
			if rising && now <= before {
				bobs++
			}
			low, high, rising, roll = min(low, now), max(high, now), now > before, roll+g.roll()/2400
		}
		return high - low, roll, bobs
	}
	for _, engine := range pmove.Engines() {
		height, roll, bobs := measure(engine, func(*config.Rules) {})
		assert.InEpsilon(t, 2, roll, 0.08, engine)
		tripled, steeper, fewer := measure(engine, func(r *config.Rules) { r.BobHeight, r.TiltAngle, r.BobPeriod = 3*r.BobHeight, 6, 2*r.BobPeriod })
		assert.InEpsilonSlice(t, []float64{3 * height, 3 * roll, float64(bobs) / 2}, []float64{tripled, steeper, float64(fewer)}, 0.04, engine)
		slowHeight, slowRoll, _ := measure(engine, func(r *config.Rules) { r.MaxSpeed = 60 })
		assert.InEpsilonSlice(t, []float64{height, roll}, []float64{slowHeight, slowRoll}, 0.001, "%v at another top speed", engine)
	}
}
