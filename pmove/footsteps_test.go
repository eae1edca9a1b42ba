package pmove

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/pmove/collide"
)

// land ends a fall at that speed, from half a unit up.
func land(t testing.TB, e Engine, speed float32, c Command, bodies ...collide.Body) Events {
	r := atRest(t, e, bodies...).hold(c, 1)
	r.leaveGround()
	for r.place(Vec3{Z: 0.5}, Vec3{Z: -speed}); !r.step(c).events.Landed; {
	}
	return r.events
}

func TestFallDamage(t *testing.T) {
	for e, costs := range map[Engine]map[float32]float32{
		NetQuake: {650: 0, 651: 5, 1500: 5}, QuakeWorld: {650: 0, 651: 5}, Quake3: {630: 0, 635: 5, 770: 5, 780: 10},
		GoldSrc: {580: 0, 700: 27}, Source: {526: 0, 700: 43.8131},
	} {
		for speed, want := range costs {
			assert.InDelta(t, want, land(t, e, speed, idle).FallDamage, 1e-4, "%v at %v", e, speed)
		}
		assert.Zero(t, land(t, e, 800, idle, slab(water, -far, far, 0, 10)).FallDamage, "%v with wet feet", e)
	}
	for speed, want := range map[float32]float32{440: 0, 450: 5, 545: 5, 550: 10} {
		assert.Equal(t, want, land(t, Quake3, speed, Command{Buttons: Duck}).FallDamage, "ducked at %v", speed)
	}
	for speed, want := range map[float32]float32{547: 0, 548: 1, 600: 3, 800: 17, 1000: 35} {
		// Quake 2 goes by the speed of impact, which has one more tick of gravity.
		assert.Equal(t, want, land(t, Quake2, speed-6.375, idle).FallDamage, "Quake 2 at %v", speed)
	}
}

func TestAHopDoesNotEscapeFallDamage(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.AutoBhop, p.Overbounce = true, false
		for height := float32(600); height < 640; height++ {
			r, hurts := newRig(t, p, floor()).place(Vec3{Z: height}, Vec3{}), 0
			r.hold(Command{Buttons: Jump}, 3, func() { hurts += int(number(r.events.FallDamage > 0)) })
			assert.Equal(t, 1, hurts, height)
		}
	})
}

// footfalls returns the ticks, counted from 1, that sound a step, and their volumes. A steady speed is set before each.
func (r *rig) footfalls(c Command, steady float32, ticks int) (at []int, volumes []float32) {
	for tick := 1; tick <= ticks; tick++ {
		if steady > 0 {
			r.Velocity.X = steady
		}
		if volume := r.step(c).events.Footstep; volume > 0 {
			at, volumes = append(at, tick), append(volumes, volume)
		}
	}
	return at, volumes
}

func TestFootstepCadence(t *testing.T) {
	for _, c := range []struct {
		engine  Engine
		dt      float64
		buttons Buttons
		steady  float32
		ticks   int
		at      []int
		volumes []float32
	}{
		{Quake2, 0.01, 0, 300, 100, []int{30, 70}, []float32{1, 1}},
		{Quake2, 0.01, Walk, 0, 200, nil, nil},
		{Quake3, 0.008, 0, 0, 160, []int{22, 64, 107, 150}, []float32{1, 1, 1, 1}},
		{Quake3, 0.016, 0, 0, 80, []int{11, 32, 54, 75}, []float32{1, 1, 1, 1}},
		{Quake3, 0.008, Walk, 0, 200, nil, nil},
		{Quake3, 0.008, Duck, 0, 200, nil, nil},
		{NetQuake, 0.016, 0, 0, 40, []int{11, 32}, []float32{1, 1}},
		{QuakeWorld, 0.016, 0, 0, 40, []int{11, 32}, []float32{1, 1}},
		{GoldSrc, 0.01, 0, 0, 110, []int{2, 42, 72, 102}, []float32{0.2, 0.5, 0.5, 0.5}},
		{Source, 0.015, 0, 190, 60, []int{1, 28, 55}, []float32{0.2, 0.2, 0.2}},
		{Source, 0.015, Sprint, 320, 50, []int{1, 21, 41}, []float32{0.5, 0.5, 0.5}},
		{Source, 0.015, Duck, 63.3, 70, []int{1, 35, 69}, []float32{0.13, 0.13, 0.13}},
		{Source, 0.015, 0, 89, 70, nil, nil},
	} {
		r := atRest(t, c.engine).hold(Command{Buttons: c.buttons}, 1)
		r.dt = c.dt
		at, volumes := r.footfalls(Command{Forward: 1, Buttons: c.buttons}, c.steady, c.ticks)
		assert.Equal(t, c.at, at, "%+v", c)
		if c.volumes != nil {
			assert.InDeltaSlice(t, c.volumes, volumes, 1e-6, "%+v", c)
		}
	}
}

func TestQuake3StrideGainsByGait(t *testing.T) {
	for buttons, want := range map[Buttons]float32{0: 3, Walk: 2, Duck: 4} {
		assert.Equal(t, want, atRest(t, Quake3).step(Command{Forward: 1, Buttons: buttons}).stride)
	}
}

func TestEveryRunIsHeardAndNoFlight(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		for _, dt := range []float64{1.0 / 60, 0.0008} {
			for _, speed := range []float32{1, 0.2} {
				at, _ := standingAt(t, p.Scaled(speed, 1, 1), dt, floor()).footfalls(run, 0, int(4/dt))
				assert.InDelta(t, 11.5, len(at), 2.5, "%v of the speed at %v", speed, dt)
			}
		}
		for _, r := range []*rig{newRig(t, p), standing(t, p, floor())} {
			at, _ := r.footfalls(Command{Forward: 1, Noclip: r.Grounded}, 0, 200)
			assert.Empty(t, at)
		}
	})
}

func TestValveJumpsAndHardLandingsSound(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		assert.EqualValues(t, 1, atRest(t, p.Engine).step(Command{Buttons: Jump}).events.Footstep)
		for speed, want := range map[float32]float32{300: 0, 400: 0.85, 700: 1} {
			assert.Equal(t, want, land(t, p.Engine, speed, idle).Footstep, speed)
		}
	}, GoldSrc, Source)
}
