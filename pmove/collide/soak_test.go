package collide_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"succ/pmove"
	"succ/pmove/collide"
)

const arenaRadius = 450

// arena is a closed, turned room with thin walls, full of tumbled blocks except for a shaft in the middle.
func arena(d dice) (level []block, room collide.Transform) {
	room = turned(2, d.in(0, 90))
	for _, side := range []float64{-arenaRadius - 1, arenaRadius + 1} {
		level = append(level, cuboid(room.Mul(moved(side, 0, 0)), 1, 500, 500), cuboid(room.Mul(moved(0, side, 0)), 500, 1, 500),
			cuboid(room.Mul(moved(0, 0, side)), 500, 500, 1))
	}
	for len(level) < 70 {
		at := point{X: d.in(-450, 450), Y: d.in(-450, 450), Z: d.in(-40, 50) - arenaRadius}
		turn := []collide.Transform{d.turn(), turned(2, d.in(0, 90)), turned(0, d.in(0, 20)), collide.Identity}[d.IntN(4)]
		if max(at.X, -at.X, at.Y, -at.Y) > 160 {
			level = append(level, cuboid(moved(at.X, at.Y, at.Z).Mul(turn), d.in(2, 80), d.in(2, 80), d.in(2, 50)))
		}
	}
	return level, room
}

// canMove reports whether any way of running and jumping takes the player a unit from here within half a second.
func canMove(p *pmove.Params, view *collide.View, from pmove.State) bool {
	for yaw := float32(0); yaw < 720; yaw += 22.5 {
		s := from
		for tick := range 50 {
			c := pmove.Command{Forward: 1, Yaw: yaw, Dt: 0.01, Buttons: pmove.Buttons(tick%2) * pmove.Buttons(yaw/360) * pmove.Jump}
			if s, _ = pmove.Step(p, view, s, c); s.Origin.Sub(from.Origin).Length() > 1 {
				return true
			}
		}
	}
	return false
}

// wedged reports whether the hull hangs between a slope that is too steep to stand on and something opposite.
// That is a true pit under these engines' rules, which allow no jump from it.
func wedged(view *collide.View, at vec3, hull collide.Box) bool {
	slope := view.Sweep(sweep(at, at.Sub(vec(0, 0, 4)), hull)).Normal
	across := view.Sweep(sweep(at, at.Add(vec3{X: slope.X, Y: slope.Y}), hull))
	return slope.Z > 0 && slope.Z < 0.7 && !across.StartSolid && across.Fraction < 1
}

func TestSoak(t *testing.T) {
	forEachBuild(t, func(t *testing.T, b build) {
		d := seeded(18)
		for round := range 2 * len(engines) * *effort {
			level, room := arena(d)
			view, solids, p := b.view(level), build{away: b.away}.view(level), pmove.Defaults(engines[round%len(engines)])
			s, c := pmove.NewState(&p, vec(0, 0, -300)), pmove.Command{}
			for tick := range 3000 {
				if tick%20 == 0 {
					c = pmove.Command{
						Forward: float32(d.IntN(3) - d.IntN(2)), Side: float32(d.IntN(3) - 1), Yaw: c.Yaw + float32(d.in(-60, 60)),
						Buttons: pmove.Buttons(d.IntN(8) & d.IntN(8)), Dt: []float64{0.008, 1.0 / 60, 1.0 / 30}[d.IntN(3)],
					}
				}
				if tick%400 == 399 {
					s.AddImpulse(d.vec(2000))
				}
				s, _ = pmove.Step(&p, view, s, c)
				hull, at := s.Hull(&p), narrow(room.Inverse().Apply(wide(s.Origin)))
				core := collide.Box{Min: hull.Min.Add(vec(0.1, 0.1, 0.1)), Max: hull.Max.Sub(vec(0.1, 0.1, 0.1))}
				view.Focus(s.Origin, hull)
				escaped := max(at.X, -at.X, at.Y, -at.Y, at.Z, -at.Z) > arenaRadius
				sunk := overlaps(view, s.Origin, hull) || overlaps(solids, s.Origin, core)
				stuck := tick%400 == 398 && !canMove(&p, view, s)
				if stuck && wedged(view, s.Origin, hull) {
					s, stuck = pmove.NewState(&p, vec(0, 0, -300)), false
				}
				if escaped || sunk || stuck {
					require.Failf(t, "lost the player", "%v, round %d, tick %d: escaped %t, sunk %t, stuck %t\n%+v", p.Engine, round, tick, escaped, sunk, stuck, s)
				}
			}
		}
	})
}

func TestNoTickEndsInsideAnyKindOfShape(t *testing.T) {
	for _, scene := range scenes[:len(scenes)-2] {
		view := build{}.framed(scene.bodies()...)
		for _, engine := range engines {
			r := runner{view: view, p: pmove.Defaults(engine)}
			for range 1200 * *effort {
				r.step()
				require.False(t, overlaps(view, r.state.Origin, r.state.Hull(&r.p)), "%s, %v, tick %d", scene.name, engine, r.tick)
				require.Greater(t, r.state.Origin.Z, float32(-50), "%s, %v, tick %d", scene.name, engine, r.tick)
			}
		}
	}
}
