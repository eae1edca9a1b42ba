package pmove

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

var (
	solid  = collide.Surface{ID: 1, Kind: collide.Solid}
	wall   = collide.Surface{ID: 2, Kind: collide.Solid}
	water  = collide.Surface{ID: 3, Kind: collide.Water}
	ladder = collide.Surface{ID: 4, Kind: collide.Ladder}
	run    = Command{Forward: 1}
	idle   = Command{}
)

const far = 30000

func vec(x, y, z float32) Vec3 { return Vec3{X: x, Y: y, Z: z} }

func number(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

func block(surface collide.Surface, lo, hi Vec3, cuts ...collide.Plane) collide.Body {
	shape, err := collide.NewBrush(append([]collide.Plane{
		{Normal: Vec3{X: -1}, Distance: -lo.X}, {Normal: Vec3{X: 1}, Distance: hi.X},
		{Normal: Vec3{Y: -1}, Distance: -lo.Y}, {Normal: Vec3{Y: 1}, Distance: hi.Y},
		{Normal: Vec3{Z: -1}, Distance: -lo.Z}, {Normal: Vec3{Z: 1}, Distance: hi.Z},
	}, cuts...))
	if err != nil {
		panic(err)
	}
	return collide.Body{Shape: shape, Surface: surface}
}

// slab is a block that spans all of Y.
func slab(surface collide.Surface, x0, x1, z0, z1 float32, cuts ...collide.Plane) collide.Body {
	return block(surface, vec(x0, -far, z0), vec(x1, far, z1), cuts...)
}

func floor() collide.Body { return slab(solid, -far, far, -64, 0) }

// ramp rises along +X from x = 100 to x = 400, where it meets a plateau.
func ramp(degrees float64) []collide.Body {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	top := float32(300 * sin / cos)
	face := collide.Plane{Normal: vec(float32(-sin), 0, float32(cos)), Distance: float32(-100 * sin)}
	return []collide.Body{floor(), slab(wall, 100, far, 0, top, face)}
}

// rig is a player in a world.
type rig struct {
	State
	t      testing.TB
	p      Params
	world  *collide.View
	dt     float64
	events Events
}

// newRig puts a player just above z = 0, at 100 ticks a second.
func newRig(t testing.TB, p Params, bodies ...collide.Body) *rig {
	require.NoError(t, p.Validate())
	world := collide.NewView(collide.NewWorld(bodies...))
	return &rig{State: NewState(&p, Vec3{Z: 0.125}), t: t, p: p, world: world, dt: 0.01}
}

// standing is newRig with time to settle.
func standing(t testing.TB, p Params, bodies ...collide.Body) *rig {
	return newRig(t, p, bodies...).hold(idle, 0.2)
}

func (r *rig) step(c Command) *rig {
	if c.Dt == 0 {
		c.Dt = r.dt
	}
	if r.State, r.events = Step(&r.p, r.world, r.State, c); r.events.Err != nil {
		r.t.Fatal(r.events.Err)
	}
	return r
}

// hold repeats a command for a time, calling each watcher after every tick.
func (r *rig) hold(c Command, seconds float64, watchers ...func()) *rig {
	for range int(math.Round(seconds / r.dt)) {
		r.step(c)
		for _, watch := range watchers {
			watch()
		}
	}
	return r
}

func (r *rig) place(feet, velocity Vec3) *rig {
	r.Teleport(&r.p, feet)
	r.Velocity = velocity
	return r
}

func (r *rig) feet() float32  { return r.Origin.Z + r.Hull(&r.p).Min.Z }
func (r *rig) speed() float32 { return flat(r.Velocity).Length() }

// apex is the highest that the feet get while a command is held for a second.
func (r *rig) apex(c Command) (top float32) {
	r.hold(c, 1, func() { top = max(top, r.feet()) })
	return top
}

var engines = Engines()

// forEngines runs a subtest on the defaults of the given engines, or of all.
func forEngines(t *testing.T, test func(*testing.T, Params), only ...Engine) {
	if len(only) == 0 {
		only = engines
	}
	for _, e := range only {
		t.Run(folders[e], func(t *testing.T) { test(t, Defaults(e)) })
	}
}
