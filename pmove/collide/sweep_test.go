package collide_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

// plainSweep is the rule that the traces were measured with, written out with no short cuts.
func plainSweep(brushes [][]collide.Plane, s collide.Sweep) collide.Hit {
	hit := collide.Hit{Fraction: 1, End: s.End}
	deepest := func(n, low, high float32) float32 { return map[bool]float32{true: high, false: low}[n < 0] }
brushes:
	for id, planes := range brushes {
		enter, leave, normal, endsOut := float32(-1), float32(1), vec3{}, false
		for _, p := range planes {
			n, low, high := p.Normal, s.Box.Min, s.Box.Max
			d := p.Distance - n.Dot(vec3{X: deepest(n.X, low.X, high.X), Y: deepest(n.Y, low.Y, high.Y), Z: deepest(n.Z, low.Z, high.Z)})
			a, b := s.Start.Dot(n)-d, s.End.Dot(n)-d
			switch {
			case a > 0 && (!s.HitsInGap && b > 0 || s.HitsInGap && (b >= s.Gap || b >= a)):
				continue brushes
			case a <= 0 && b <= 0:
			case a <= b:
				leave, endsOut = min(leave, a/(a-b)), true
			case max(0, (a-s.Gap)/(a-b)) > enter:
				enter, normal = max(0, (a-s.Gap)/(a-b)), n
			}
		}
		surface := collide.Surface{ID: uint64(id), Kind: collide.Solid}
		switch {
		case enter < 0 && !endsOut:
			return collide.Hit{End: s.Start, StartSolid: true, AllSolid: true, Surface: surface}
		case enter < 0:
			hit.StartSolid = true
		case enter < leave && enter < hit.Fraction:
			hit.Fraction, hit.Normal, hit.Surface, hit.Brush = enter, normal, surface, true
			hit.End = s.Start.Add(s.End.Sub(s.Start).Scale(enter))
		}
	}
	return hit
}

// probe returns a sweep of any length, box and rule from start.
func (d dice) probe(start vec3) collide.Sweep {
	s := sweep(start, start.Add(d.vec([]float64{2, 30, 200, 1500}[d.IntN(4)])), []collide.Box{player, player, {}}[d.IntN(3)])
	if s.HitsInGap = d.IntN(2) == 0; s.HitsInGap && d.IntN(2) == 0 {
		s.Gap = 1.0 / 8
	}
	return s
}

func TestBrushesSweepBitForBit(t *testing.T) {
	for name, world := range recordedWorlds(t) {
		var brushes [][]collide.Plane
		var bodies []collide.Body
		for i, b := range world {
			brushes = append(brushes, b.planes())
			bodies = append(bodies, collide.Body{Shape: must(collide.NewBrush(b.planes())), Surface: collide.Surface{ID: uint64(i)}})
		}
		view, d, hits := viewOf(bodies...), seeded(1), 0
		for range 300 {
			corners := world[d.IntN(len(world))].corners()
			s := d.probe(narrow(corners[d.IntN(len(corners))]).Add(d.vec(80)))
			for range 3 {
				want := plainSweep(brushes, s)
				require.Equal(t, want, view.Sweep(s), "%s: %+v", name, s)
				require.Equal(t, want.StartSolid, overlaps(view, s.Start, s.Box))
				if want.Normal != (vec3{}) {
					hits++
				}
				s.Start, s.End = want.End, want.End.Add(d.vec(60))
			}
		}
		assert.Greater(t, hits, 20, name)
	}
}

func TestBevelsAreWorkedOut(t *testing.T) {
	d := seeded(2)
	for _, b := range recordedWorlds(t)["arena"] {
		var corners []vec3
		for _, p := range b.corners() {
			corners = append(corners, narrow(p))
		}
		faces := block{corners: b.corners()}.faces()
		for _, shape := range []collide.Shape{must(collide.NewBrush(faces)), must(collide.NewHull(corners))} {
			view := viewOf(collide.Body{Shape: shape})
			for range 100 {
				corner := corners[d.IntN(len(corners))]
				s := sweep(corner.Add(d.vec(150)), corner.Add(d.vec(40)), player)
				s.Gap = 0 // only a brush keeps all of its side effects near an edge
				want, got := plainSweep([][]collide.Plane{b.planes()}, s), view.Sweep(s)
				require.InDelta(t, 0, want.End.Sub(got.End).Length(), 0.05, "%v %+v", b.Vertices, s)
				require.InDelta(t, 0, want.Normal.Sub(got.Normal).Length(), 1e-4)
			}
		}
	}
}

func TestSweepsNeverEndInside(t *testing.T) {
	d := seeded(3)
	view, hits := viewOf(jumble(d)...), 0
	for range 400 * *effort {
		at := d.vec(500)
		if view.Focus(at, player); overlaps(view, at, player) {
			continue
		}
		// Slide as the engines do, which brings the box ever closer to what it touches.
		velocity, rule := d.vec(60), d.probe(at)
		for range 40 {
			view.Focus(at, player)
			rule.Start, rule.End, rule.Box = at, at.Add(velocity), player
			hit := view.Sweep(rule)
			require.False(t, overlaps(view, hit.End, player), "%+v\n%+v", rule, hit)
			if at, velocity = hit.End, velocity.Sub(hit.Normal.Scale(velocity.Dot(hit.Normal))); hit.Fraction < 1 {
				hits++
			} else {
				velocity = velocity.Add(d.vec(10))
			}
			if view.Focus(at, player); overlaps(view, at, player) {
				break // it came through a one-sided triangle from behind
			}
		}
	}
	assert.Greater(t, hits, 500)
}

func TestQueriesThatAreNotFinite(t *testing.T) {
	view := viewOf(jumble(seeded(4))...)
	for _, bad := range []float64{math.NaN(), math.Inf(1), -1e30} {
		at := vec(1, bad, 3)
		view.Focus(at, player)
		for _, box := range []collide.Box{player, {}} {
			assert.Equal(t, collide.Hit{End: vec(1, 2, 3)}, view.Sweep(sweep(vec(1, 2, 3), at, box)))
			assert.False(t, overlaps(view, at, box))
			_, ok := view.Free(at, box, collide.Solid, float32(bad))
			assert.False(t, ok)
		}
	}
}

func TestLadderNormal(t *testing.T) {
	rungs := collide.Body{Shape: must(collide.NewBox(vec(4, 24, 200))), Transform: turned(2, 90), Surface: collide.Surface{Kind: collide.Ladder}}
	view := viewOf(rungs)
	for at, want := range map[vec3]vec3{vec(3, 18, 50): vec(0, 1, 0), vec(3, -18, 50): vec(0, -1, 0), vec(0, 1, 0): {}} {
		normal, ok := view.Ladder(at, player)
		assert.True(t, ok)
		assert.Equal(t, want, normal)
	}
	_, ok := view.Ladder(vec(0, 21, 0), player)
	assert.False(t, ok)
}
