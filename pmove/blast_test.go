package pmove

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

var (
	rockets = map[Engine]Blast{
		NetQuake: {Damage: 120, Radius: 160}, QuakeWorld: {Damage: 120, Radius: 160}, Quake2: {Damage: 120, Radius: 120},
		Quake3: {Damage: 100, Radius: 120, Centre: Vec3{Z: 1}}, GoldSrc: {Damage: 100, Radius: 250}, Source: {Damage: 200, Radius: 200},
	}
	classicTicks = map[Engine]float64{NetQuake: 1.0 / 72, QuakeWorld: 0.013, Quake2: 0.008, Quake3: 0.008, GoldSrc: 0.01, Source: 0.015}
)

// atRest is a player who has been put down a quarter of a unit above the floor, as in the traces.
func atRest(t testing.TB, e Engine, bodies ...collide.Body) *rig {
	r := newRig(t, Defaults(e), append(bodies, floor())...).place(Vec3{Z: 0.25}, Vec3{})
	r.dt = classicTicks[e.Family()]
	return r.hold(idle, 0.3)
}

// rocket is the player's own, on the floor at that x.
func rocket(e Engine, x float32) Blast {
	b := rockets[e.Family()]
	b.Centre.X, b.Own = x, true
	return b
}

func (r *rig) explode(b Blast) float32 { return r.Explode(&r.p, r.world, b) }

func (r *rig) assertVelocity(want Vec3, what ...any) {
	assert.InDeltaSlice(r.t, []float32{want.X, want.Y, want.Z}, []float32{r.Velocity.X, r.Velocity.Y, r.Velocity.Z}, 0.002, what...)
}

func TestRocketJumps(t *testing.T) {
	const behind, lifted = -40, true
	for _, c := range []struct {
		engine              Engine
		buttons             Buttons
		x                   float32
		lifted              bool
		vx, vz, rise, timer float32
	}{
		{NetQuake, 0, 0, false, 0, 423.938, 109.39, 0}, {NetQuake, 0, behind, false, 327.717, 196.886, 20.33, 0},
		{NetQuake, Jump, 0, false, 0, 675.635, 284.22, 0}, {NetQuake, Jump, behind, false, 311.038, 473.715, 140.58, 0},
		{QuakeWorld, 0, 0, false, 0, 423.938, 109.58, 0}, {QuakeWorld, 0, behind, false, 327.717, 196.886, 22.95, 0},
		{QuakeWorld, Jump, 0, false, 0, 676.788, 285.26, 0}, {QuakeWorld, Jump, behind, false, 312.067, 473.413, 140.39, 0},
		{Quake2, 0, 0, false, 0, 416, 100.75, 0}, {Quake2, 0, behind, false, 321.527, 194.926, 20.75, 0},
		{Quake2, Jump, 0, false, 0, 679.5, 277.125, 0}, {Quake2, Jump, behind, false, 314.354, 469.795, 131.5, 0},
		{Quake3, 0, 0, false, 0, 500, 166.53, 200}, {Quake3, 0, behind, false, 258.449, 305.293, 61.94, 160},
		{Quake3, Jump, 0, false, 0, 764, 391.06, 200}, {Quake3, Jump, behind, false, 251.764, 574.830, 221.64, 160},
		{GoldSrc, 0, 0, false, 0, 500, 0, 0}, {GoldSrc, 0, behind, false, 272.209, 313.253, 0, 0},
		{GoldSrc, 0, behind, lifted, 291.887, 335.898, 0, 0},
		{GoldSrc, Jump, 0, false, 0, 755.328, 0, 0}, {GoldSrc, Jump, 0, lifted, 0, 760.328, 0, 0},
		{GoldSrc, Duck, behind, false, 720.660, 505.025, 0, 0}, {GoldSrc, Duck, behind, lifted, 728.849, 510.764, 0, 0},
		{Source, 0, 0, false, 0, 250, 0, 0}, {Source, 0, behind, false, 507.288, 250, 0, 0},
		{Source, Duck, behind, false, 816.826, 250, 0, 0}, {Source, Jump, 0, false, 0, 396.5, 0, 0},
	} {
		r, b := atRest(t, c.engine), rocket(c.engine, c.x)
		rest := r.feet()
		if r.step(Command{Buttons: c.buttons}); c.buttons == Duck {
			r.hold(Command{Buttons: Duck}, 1)
		}
		b.Normal.Z = number(c.lifted)
		r.explode(b)
		r.assertVelocity(vec(c.vx, 0, c.vz), "%+v", c)
		assert.Equal(t, c.timer, r.timer, "%+v", c)
		if c.rise > 0 {
			assert.InDelta(t, c.rise, max(r.apex(idle), r.apex(idle))-rest, 0.006, "%+v", c)
		}
	}
}

func TestBlastsOfOthersAndAtTheRim(t *testing.T) {
	for _, c := range []struct {
		engine    Engine
		own       bool
		x, vx, vz float32
	}{
		{NetQuake, false, -40, 655.433, 393.772}, {QuakeWorld, false, -40, 655.433, 393.772},
		{Quake2, false, -40, 203.092, 123.125}, {Quake3, false, -40, 258.449, 305.293},
		{NetQuake, true, -157, 159.181, 24.3650}, {NetQuake, true, -158, 0, 0},
		{Quake2, true, -116, 234.922, 49.1108}, {Quake2, true, -117, 0, 0}, {Quake3, true, -130, 23.4962, 8.53995},
	} {
		r, b := atRest(t, c.engine), rocket(c.engine, c.x)
		b.Own = c.own
		assert.Equal(t, c.vx > 0, r.explode(b) > 0)
		r.assertVelocity(vec(c.vx, 0, c.vz), "%+v", c)
	}
	r := atRest(t, Quake3)
	r.explode(rocket(Quake3, -130))
	assert.EqualValues(t, 50, r.timer)
	r.Velocity = Vec3{}
	r.explode(Blast{Centre: Vec3{Z: 1}, Damage: 300, Radius: 120})
	r.assertVelocity(Vec3{Z: 1000})
	assert.EqualValues(t, 50, r.timer, "a running timer is left alone")
}

func TestOwnRocketDamage(t *testing.T) {
	for e, want := range map[Engine]float32{NetQuake: 53, QuakeWorld: 53, Quake2: 52, Quake3: 50, GoldSrc: 100, Source: 200} {
		assert.Equal(t, want, atRest(t, e).explode(rocket(e, 0)), e)
	}
}

func TestTheTickAfterABlastDecidesTheGround(t *testing.T) {
	for e, want := range map[Engine]float32{NetQuake: 682.826, QuakeWorld: 413.538, Quake3: 494} {
		r := atRest(t, e)
		r.explode(rocket(e, 0))
		r.step(Command{Buttons: Jump}).assertVelocity(Vec3{Z: want}, e)
	}
	r := atRest(t, QuakeWorld)
	r.Velocity = vec(328, 0, 179)
	r.step(idle).assertVelocity(Vec3{X: 310.944})

	r = atRest(t, Source)
	r.explode(rocket(Source, -40))
	assert.True(t, r.step(idle).Grounded)
}

func TestQuake3KnockbackMakesTheFloorSlick(t *testing.T) {
	slides := func(r *rig, ms float32) (ticks int) {
		for r.timer, r.jolted = ms, true; r.step(idle).Velocity.X == 400; {
			ticks++
		}
		assert.EqualValues(t, 381, r.Velocity.X)
		return ticks
	}
	r := atRest(t, Quake3)
	r.Velocity.X = 400
	assert.Equal(t, 19, slides(r, 160))
	assert.EqualValues(t, 363, r.step(idle).Velocity.X)
	r.leaveGround()
	assert.Equal(t, 32, slides(r.place(Vec3{Z: 2}, vec(400, 0, -300)), 50))
}

func TestCover(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		hurts := func(centre Vec3, bodies ...collide.Body) bool {
			b, r := rocket(p.Engine, 0), atRest(t, p.Engine, bodies...)
			b.Centre = centre
			before := r.State
			damage := r.explode(b)
			require.Equal(t, damage == 0, before == r.State)
			return damage > 0
		}
		screen := slab(wall, -60, -40, 0, 200)
		assert.False(t, hurts(vec(-80, 0, 20), screen), "behind a wall")
		assert.False(t, hurts(vec(-60, 0, 20), screen), "on its far face")
		assert.True(t, hurts(vec(-40, 0, 20), screen), "on its near face")
		assert.True(t, hurts(vec(-50, 0, 20), block(wall, vec(-60, -10, 0), vec(-40, 10, 40))), "in a barrel")
		valve := p.traits().easesEye
		assert.Equal(t, !valve, hurts(vec(-80, 0, 20), block(wall, vec(-30, -2, 0), vec(-26, 2, 200))), "behind a post")
		assert.Equal(t, !valve, hurts(vec(-80, 0, 20), slab(water, -200, -50, 0, 100)), "in water")
	})
}

func TestAnyBlastKeepsTheStateSound(t *testing.T) {
	w := newWanderer(8)
	value := func() float32 {
		return pick(w, 0, 1e-30, 1, 24.25, 100, 100, -50, 1e9, math.MaxFloat32, float32(math.Inf(1)), float32(math.NaN()))
	}
	forEngines(t, func(t *testing.T, p Params) {
		r := atRest(t, p.Engine)
		rest := r.State
		for range 3000 {
			r.State = rest
			b := Blast{Centre: vec(value(), 0, value()), Damage: value(), Radius: value(), Own: w.IntN(2) == 0, Normal: Vec3{Z: value()}}
			require.True(t, within(r.explode(b), 0, math.MaxFloat32), "%+v", b)
			snapshotOf(t, r.step(run).State)
		}
	})
}
