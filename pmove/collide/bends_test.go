package collide_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/pmove"
	"succ/pmove/collide"
)

// bentWall is a wall on the player's left that turns at corner, standing on a floor.
type bentWall struct {
	corner        point
	before, after point   // along each leg, in the direction of the run
	bend          float64 // degrees; positive turns into the player's way
	level         []block
}

func unit(p point) point   { return p.Scale(1 / p.Length()) }
func leftOf(p point) point { return point{X: -p.Y, Y: p.X} }

func prism(low, high float64, outline ...point) (b block) {
	for _, p := range outline {
		b.corners = append(b.corners, point{X: p.X, Y: p.Y, Z: low}, point{X: p.X, Y: p.Y, Z: high})
	}
	return b
}

// legDirection returns a step along a wall: any at all, or one that keeps its corners on whole units.
func legDirection(d dice, onGrid bool) point {
	if !onGrid {
		sin, cos := math.Sincos(d.in(0, 2*math.Pi))
		return point{X: 8 * cos, Y: 8 * sin}
	}
	step := []point{{X: 8}, {X: 8}, {X: 8}, {X: 8, Y: 8}, {X: 8, Y: 8}, {X: 8, Y: float64(d.IntN(15) - 7)}}[d.IntN(6)]
	for range d.IntN(4) {
		step = leftOf(step)
	}
	return step
}

func newBentWall(d dice, onGrid bool) bentWall {
	w := bentWall{corner: point{X: float64(16 * (d.IntN(200) - 100)), Y: float64(16 * (d.IntN(200) - 100))}, bend: 90}
	if !onGrid {
		w.corner = w.corner.Add(point{X: d.in(0, 16), Y: d.in(0, 16)})
	}
	var u, v point
	for w.bend < -60 || w.bend > 55 {
		u, v = legDirection(d, onGrid), legDirection(d, onGrid)
		if !onGrid && d.IntN(3) == 0 {
			u = legDirection(d, true)
		}
		w.bend = -angleOf(u.Cross(v).Z, u.Dot(v))
	}
	w.before, w.after = unit(u), unit(v)
	c, behindU, behindV := w.corner, leftOf(u).Scale(4), leftOf(v).Scale(4)
	start, end := c.Sub(u.Scale(80)), c.Add(v.Scale(80))
	first := prism(-16, 208, start, c, c.Add(behindU), start.Add(behindU))
	second := prism(-16, 208, c, end, end.Add(behindV), c.Add(behindV))
	// The ways in which a mapper joins two walls.
	switch join := d.IntN(4); {
	case join == 0: // square ends
	case join == 1: // mitred
		mitre := c.Add(behindU).Add(behindV)
		first, second = prism(-16, 208, start, c, mitre, start.Add(behindU)), prism(-16, 208, c, end, end.Add(behindV), mitre)
	case w.bend < 0: // one brush, twice over
		first = prism(-16, 208, start, c, end)
		second = first
	case w.bend > 0: // a wedge against a wall that carries on behind it, or sunk into it
		far, sunk := c.Add(u.Scale(80)), behindU.Scale(float64(join-2)/2)
		first, second = prism(-16, 208, start, far, far.Add(behindU), start.Add(behindU)), prism(-16, 208, c, end, far.Add(sunk), c.Add(sunk))
	}
	w.level = []block{cuboid(moved(0, 0, -8), 4096, 4096, 8), first, second}
	d.Shuffle(len(w.level), func(i, j int) { w.level[i], w.level[j] = w.level[j], w.level[i] })
	return w
}

// run goes along the wall and past its bend, looking a little into it, and describes the first snag.
func (w bentWall) run(view *collide.View, engine pmove.Engine, d dice) string {
	p := pmove.Defaults(engine)
	s := pmove.NewState(&p, vec3{})
	half, out := float64(s.Hull(&p).Max.X), leftOf(w.before).Scale(-1)
	// Most trouble starts closer to the wall than the gap.
	distance := []float64{d.in(0.001, gap), d.in(0.001, 0.2), d.in(0, 8) + 0.001}[d.IntN(3)]
	feet := w.corner.Sub(w.before.Scale(d.in(120, 160))).Add(out.Scale(half*(math.Abs(out.X)+math.Abs(out.Y)) + distance))
	s = pmove.NewState(&p, vec(feet.X, feet.Y, 0.125))
	view.Focus(s.Origin, s.Hull(&p))
	s.Origin, _ = view.Free(s.Origin, s.Hull(&p), collide.Solid, 1) // far out, rounding moves the wall
	s.Velocity = narrow(w.before.Scale(float64(p.MaxSpeed)))
	into := []float64{0, d.in(0, 25), d.in(2, 25)}[d.IntN(3)]
	// Keep the view within 65° of the second leg, or friction alone would hold the player.
	into = min(into, 65-w.bend)
	c := pmove.Command{Forward: 1, Yaw: float32(angleOf(w.before.Y, w.before.X) + into), Dt: []float64{0.008, 1.0 / 72, 1.0 / 60}[d.IntN(3)]}
	hops := d.IntN(4) == 0
	// A bend may take what lies across the new direction. NetQuake also brakes a player who looks over 30° into a wall.
	keeps := 0.8 * math.Cos(max(w.bend, 0)*math.Pi/180)
	if steepest := max(w.bend, 0) + into; engine == pmove.NetQuake && steepest > 30 {
		keeps *= 1.5 - math.Sin(steepest*math.Pi/180)
	}
	for tick := range int(4 / c.Dt) {
		before := s
		if c.Buttons = 0; hops && s.Grounded && tick%2 == 0 {
			c.Buttons = pmove.Jump
		}
		s, _ = pmove.Step(&p, view, s, c)
		was, is := flatSpeed(before.Velocity), flatSpeed(s.Velocity)
		if was > 100 && is < keeps*was-15 || overlaps(view, s.Origin, s.Hull(&p)) {
			return fmt.Sprintf("%v, bend %.1f, tick %d: %v became %v at %v", engine, w.bend, tick, before.Velocity, s.Velocity, s.Origin)
		}
		if wide(s.Origin).Sub(w.corner).Dot(w.after) > 48 {
			return ""
		}
	}
	return fmt.Sprintf("%v, bend %.1f: never got past %v", engine, w.bend, s.Origin)
}

func flatSpeed(v vec3) float64 { return math.Hypot(float64(v.X), float64(v.Y)) }

func TestRunningAlongABentWallNeverSnags(t *testing.T) {
	forEachBuild(t, func(t *testing.T, b build) {
		for grid, onGrid := range map[string]bool{"on the grid": true, "off the grid": false} {
			t.Run(grid, func(t *testing.T) {
				d, runs, snags := seeded(*seed+23), 0, map[pmove.Engine][]string{}
				for range 100 * *effort {
					w := newBentWall(d, onGrid)
					view := b.view(w.level)
					for range 3 {
						runs++
						for _, engine := range engines {
							if snag := w.run(view, engine, d); snag != "" {
								snags[engine] = append(snags[engine], snag)
							}
						}
					}
				}
				for engine, found := range snags {
					t.Logf("%v: %d of %d runs, such as %s", engine, len(found), runs, found[0])
					assert.LessOrEqual(t, len(found), runs/1000)
				}
			})
		}
	})
}
