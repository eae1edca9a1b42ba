package collide_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/pmove"
	"succ/pmove/collide"
)

// A walkable ramp runs down into the corner between a wall and a pillar whose face leans back.
func TestAFloorAtTheFootOfASteepFaceIsGround(t *testing.T) {
	forEachBuild(t, func(t *testing.T, b build) {
		d, hangs := seeded(*seed+26), map[pmove.Engine]int{}
		for round := range 20 * *effort {
			place := turned(2, d.in(0, 360)*float64(round%2))
			lean, drop := float64(8*(1+d.IntN(8))), float64(32*d.IntN(8))
			pillar, ramp := prism(-256, 256, point{Y: -256}, point{Y: 256}, point{X: 200, Y: 256}, point{X: 200, Y: -256}), cuboid(moved(0, 0, -32), 256, 256, 32)
			for i, p := range pillar.corners {
				pillar.corners[i] = place.Apply(p.Add(point{X: p.Z / 256 * lean}))
			}
			for i, p := range ramp.corners {
				ramp.corners[i] = place.Apply(p.Sub(point{Z: p.X / 256 * drop / 2}))
			}
			view := b.view([]block{pillar, cuboid(place.Mul(moved(0, 64, 0)), 256, 16, 256), ramp})
			for _, engine := range engines {
				p := pmove.Defaults(engine)
				s := pmove.NewState(&p, narrow(place.Apply(point{X: d.in(-120, -80), Y: d.in(-20, 20), Z: 80})))
				ahead := place.Apply(point{X: 1, Y: d.in(0, 1)})
				c := pmove.Command{Forward: 1, Yaw: float32(angleOf(ahead.Y, ahead.X)), Dt: []float64{0.008, 1.0 / 60}[d.IntN(2)]}
				for tick, airborne := 0, 0; tick < int(2.5/c.Dt) && airborne < 40; tick++ {
					before := s
					s, _ = pmove.Step(&p, view, s, c)
					if airborne++; s.Grounded || math.Abs(float64(s.Origin.Z-before.Origin.Z)) > 0.001 {
						airborne = 0
					} else if airborne == 40 && onAFloor(view, &p, s) && !canJump(view, &p, s, c) {
						hangs[engine]++
					}
				}
			}
		}
		assert.Empty(t, hangs)
	})
}

// onAFloor is false for a player whom the keys hold partway up a steep face, as they can in the originals.
func onAFloor(view *collide.View, p *pmove.Params, s pmove.State) bool {
	return pmove.Walkable(view.Sweep(sweep(s.Origin, s.Origin.Sub(vec(0, 0, 0.2)), widened(s.Hull(p), -0.1))).Normal)
}

func canJump(view *collide.View, p *pmove.Params, s pmove.State, c pmove.Command) bool {
	c.Buttons = pmove.Jump
	_, events := pmove.Step(p, view, s, c)
	return events.Jumped
}
