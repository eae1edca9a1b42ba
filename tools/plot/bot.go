package main

import (
	"log"
	"math"

	"gonum.org/v1/plot/plotter"

	"succ/pmove"
	"succ/pmove/collide"
)

const runUp, hopping = 1, 5 // seconds

func plain() *collide.View {
	ground, err := collide.NewBox(pmove.Vec3{X: 16384, Y: 16384, Z: 1})
	if err != nil {
		log.Fatal(err)
	}
	return collide.NewView(collide.NewWorld(collide.Body{Shape: ground, Surface: collide.Surface{Kind: collide.Solid}}))
}

func spawn(p *pmove.Params) pmove.State { return pmove.NewState(p, pmove.Vec3{Z: 1.125}) }

func speed(s pmove.State) float64 { return math.Hypot(float64(s.Velocity.X), float64(s.Velocity.Y)) }

// strafe returns speed against time for a player who runs, then jumps on every landing and holds the strafe key at
// whichever angle, in quarter degrees, gives the most speed after the tick.
func strafe(p *pmove.Params, dt float64) (curve plotter.XYs) {
	world, s := plain(), spawn(p)
	var jumped bool
	for time := 0.0; time < runUp+hopping; time += dt {
		curve = append(curve, plotter.XY{X: time, Y: speed(s)})
		if time < runUp {
			s, _ = pmove.Step(p, world, s, pmove.Command{Forward: 1, Dt: dt})
			continue
		}
		c := pmove.Command{Side: 1, Dt: dt}
		// A jump that did not happen needs the key released before it can.
		if jumped = s.Grounded && !jumped; jumped {
			c.Buttons = pmove.Jump
		}
		from, course, best := s, math.Atan2(float64(s.Velocity.Y), float64(s.Velocity.X))*180/math.Pi, -1.0
		for turn := 0.0; turn <= 90; turn += 0.25 {
			c.Yaw = float32(course + turn)
			if next, _ := pmove.Step(p, world, from, c); speed(next) > best {
				s, best = next, speed(next)
			}
		}
	}
	return curve
}

// jumpHeight is how far the top of the hull rises in a standing jump, which leaves out Source's tuck.
func jumpHeight(p *pmove.Params, dt float64) (height float32) {
	world, s := plain(), spawn(p)
	var rest float32
	for time := 0.0; time < 1; time += dt {
		c := pmove.Command{Dt: dt}
		if time < 0.4 {
			rest = s.Origin.Z + s.Hull(p).Max.Z
		} else {
			c.Buttons = pmove.Jump
		}
		s, _ = pmove.Step(p, world, s, c)
		height = max(height, s.Origin.Z+s.Hull(p).Max.Z-rest)
	}
	return height
}
