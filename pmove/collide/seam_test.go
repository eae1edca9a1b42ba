package collide_test

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove"
	"succ/pmove/collide"
)

var (
	effort = flag.Int("effort", 1, "multiplies the length of the seeded runs")
	seed   = flag.Uint64("seed", 0, "varies the runs along bent walls and through real maps")
)

// track is a row of flush pieces whose shared face leans back from the vertical. The player runs along it.
type track struct {
	name string
	lean float64 // 0 is a wall and 90 a floor
	bend float64 // degrees at each seam; positive curves into the player's way
	dip  float64 // degrees by which the row runs downhill
	lip  float64 // the most by which a piece stands out
}

const (
	trackPieces = 40
	pieceLength = 100
	pieceWidth  = 1250
	pieceDepth  = 125
)

// lay returns the pieces, and the map from the track's own space: x along it, y out of its face.
func (k track) lay(yaw float64, d dice) ([]block, collide.Transform) {
	place := turned(2, yaw).Mul(turned(0, k.lean)).Mul(turned(1, k.dip)).Mul(moved(-trackPieces*pieceLength/2, 0, 0))
	var level []block
	joint := place
	for range trackPieces {
		next := joint.Mul(turned(2, k.bend/2)).Mul(moved(pieceLength, 0, 0)).Mul(turned(2, k.bend/2))
		// Two rows, so that there is a seam along the track too.
		for _, span := range [][2]float64{{-pieceWidth, 0}, {0, pieceWidth}} {
			b, proud := block{}, d.in(0, k.lip)
			for _, end := range []collide.Transform{joint, next} {
				for _, z := range span {
					b.corners = append(b.corners, end.Apply(point{Y: proud, Z: z}), end.Apply(point{Y: -pieceDepth, Z: z}))
				}
			}
			level = append(level, b)
		}
		joint = next
	}
	return level, place
}

// run flies the player along the track while pressing into it, and describes the first snag.
func (k track) run(view *collide.View, place collide.Transform, engine pmove.Engine, yaw, speed float64, d dice) string {
	p := pmove.Defaults(engine)
	p.MaxVelocity, p.Friction = 0, 0
	direction := func(v point) vec3 { return narrow(minus(place.Apply(v), place.Origin)) }
	s := pmove.NewState(&p, vec3{})
	hull, out := s.Hull(&p), direction(point{Y: 1})
	above := narrow(place.Apply(point{X: 60, Y: 100, Z: d.in(0, 200)}))
	view.Focus(above, hull)
	s.Origin = view.Sweep(collide.Sweep{
		Start: above, End: above.Sub(out.Scale(200)), Box: hull, Gap: float32(d.in(0.002, 0.2)), Mask: collide.Solid,
	}).End
	s.Velocity = direction(point{X: speed})
	command := pmove.Command{Side: -1, Yaw: float32(yaw + 180), Dt: []float64{0.008, 0.01, 1.0 / 72, 1.0 / 60}[d.IntN(4)]}
	if k.lean == 90 {
		command.Side = 0
	}
	length := min(trackPieces-3, 60/math.Abs(k.bend)) * pieceLength
	for tick := range int(min(length/speed, 1) / command.Dt) {
		before := s
		s, _ = pmove.Step(&p, view, s, command)
		step := float64(s.Origin.Sub(before.Origin).Length())
		was, is := float64(before.Velocity.Length()), float64(s.Velocity.Length())
		jolt := float64(s.Velocity.Sub(before.Velocity).Length())
		_, sunk := view.Overlap(s.Origin, s.Hull(&p), collide.Solid)
		// Quake 3 takes a plane within 8° of the last for the same one, and so gives up part of a tick at any hollow bend.
		held := step < 0.9*was*command.Dt-0.5 && (engine.Family() != pmove.Quake3 || k.bend <= 0)
		if sunk || held || is < 0.985*was-10 || k.bend == 0 && jolt > 7*float64(p.Acceleration) ||
			s.Grounded && k.lean < 40 && k.bend == 0 {
			return fmt.Sprintf("%v yaw %.2f tick %d: %v became %v, moved %.2f, grounded %t, sunk %t",
				engine, yaw, tick, before.Velocity, s.Velocity, step, s.Grounded, sunk)
		}
	}
	return ""
}

func angleOf(rise, run float64) float64 { return math.Atan2(rise, run) * 180 / math.Pi }

func TestSlidingNeverSnagsOnSeams(t *testing.T) {
	for _, k := range []track{
		{name: "wall"},
		{name: "surf", lean: angleOf(3, 4)},
		{name: "uneven surf", lean: 35, lip: 0.02},
		{name: "uneven floor", lean: 90, lip: 0.02},
		{name: "slanted surf", lean: 30, dip: 10},
		{name: "slope", lean: 70},
		{name: "floor", lean: 90},
		{name: "banked turn", lean: 30, bend: 2},
		{name: "curved wall", bend: 4},
		{name: "outer curve", lean: 30, bend: -0.2},
	} {
		t.Run(k.name, func(t *testing.T) {
			forEachBuild(t, func(t *testing.T, b build) {
				d := seeded(7)
				var snags []string
				runs := 0
				for i := range 3 * *effort {
					yaw := d.in(0, 360)
					switch quarter := 90 * float64(d.IntN(4)); i % 3 {
					case 0:
						yaw = quarter + []float64{0, 0.1, 1, 45}[d.IntN(4)]
					case 1: // these put the corners on the grid
						yaw = quarter + []float64{angleOf(3, 4), angleOf(7, 24), angleOf(24, 7)}[d.IntN(3)]
					}
					level, place := k.lay(yaw, d)
					view := b.view(level)
					for _, engine := range engines {
						for _, speed := range []float64{320, 1200, 3500} {
							runs++
							if snag := k.run(view, place, engine, yaw, speed, d); snag != "" {
								snags = append(snags, snag)
							}
						}
					}
				}
				assert.Zero(t, len(snags), "of %d runs, such as %q", runs, snags[:min(len(snags), 3)])
			})
		})
	}
}

func TestAWallOfBrushesIsAsSmoothAsOne(t *testing.T) {
	d, wall := seeded(19), track{}
	for range 6 * *effort {
		yaw := d.in(0, 360)
		level, place := wall.lay(yaw, d)
		var bodies []collide.Body
		for _, b := range level {
			bodies = append(bodies, collide.Body{Shape: must(collide.NewBrush(b.faces()))})
		}
		view := viewOf(bodies...)
		for _, engine := range engines {
			assert.Empty(t, wall.run(view, place, engine, yaw, 320, d))
		}
	}
}

func TestRunningOverTerrainKeepsItsSpeed(t *testing.T) {
	for _, cell := range []float64{1, 0.2} {
		heights := must(collide.NewHeightMap(hillHeights(401, cell), 401, 401))
		view, d := build{}.framed(collide.Body{Shape: heights, Transform: scaled(cell, 0.5, cell)}), seeded(20)
		for round := range len(engines) * *effort {
			p := pmove.Defaults(engines[round%len(engines)])
			s, c := pmove.NewState(&p, vec(d.in(-99, 99), d.in(-99, 99), 20)), pmove.Command{Forward: 1, Yaw: float32(d.in(0, 360)), Dt: 0.01}
			for tick := range 400 {
				s, _ = pmove.Step(&p, view, s, c)
				if tick > 100 {
					require.Greater(t, s.Velocity.Length(), 0.8*p.MaxSpeed, "%v, cell %v, round %d, tick %d", p.Engine, cell, round, tick)
				}
			}
		}
	}
}
