package player

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/units"
	"succ/pmove"
)

// untilPassage plays until the one player has been through a teleporter.
func (r *room) untilPassage(t *testing.T, in Command) {
	for range 300 {
		if r.play(t, 1, in); r.players[0].Last.Passage.By != NoEffect {
			return
		}
	}
	t.Fatal("it met no teleporter")
}

func TestATeleporterLeavesThePlatformBehind(t *testing.T) {
	speeds := map[pmove.Engine]float64{pmove.NetQuake: 300, pmove.QuakeWorld: 300, pmove.Quake3: 400}
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		var r room
		r.deck().script = at(point(200, 0, 0))
		r.zone(point(100, 0, -50), point(101, 99, 50)).leads(Teleport, point(50000, 500, 0), math.Pi/2)
		v := r.spawn(engine, point(0, 0.25, 0), false)
		r.untilPassage(t, Command{Pitch: 1})
		assertNear(t, point(50000, 505, 0), v.Feet(), 5.01)
		assert.Equal(t, []float64{math.Pi / 2, 0}, []float64{v.Yaw, v.Pitch})
		assert.Equal(t, []bool{true, false}, entries(v.Crossings()))
		assert.Zero(t, v.Platform)
		assertNear(t, point(-speeds[engine.Family()], 0, 0), v.Velocity(), 0.01)
		assert.Less(t, v.Last.Moved.Length(), 4.0)
	})
}

func TestAPortalOnAWallKeepsTheSpeedAndTheRestOfTheTick(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		var r room
		r.add(Fixed, point(-900, -900, -200), point(900, 900, -100.5))
		r.zone(point(-50, -100, -100.5), point(50, 100, -100)).leads(Portal, point(2000, 0, 0), math.Pi/2)
		v := r.spawn(engine, point(10, 5, 0), false)
		v.Scales.Gravity = 0
		v.Move.Launch(pmove.Vec3{X: 1800})
		r.untilPassage(t, Command{Yaw: 0.25})
		assertNear(t, point(-1800, 0, 0), v.Velocity(), 0.01)
		assertNear(t, point(2010.25, 5, -10), v.Feet(), 0.2)
		assert.InDelta(t, 0.25+math.Pi/2, v.Yaw, 1e-9)
		assert.Zero(t, v.Touches)
	})
}

func TestAFloorBeyondATeleporterIsNeverLandedOn(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		for _, effect := range []Effect{Teleport, Portal} {
			var r room
			r.ground()
			r.zone(point(-50, 0, -50), point(50, 3, 50)).leads(effect, point(0, 3000, 0), 0)
			v := r.spawn(engine, point(0, 1500, 0), false)
			r.untilPassage(t, Command{})
			assert.Zero(t, v.Counts.Landings)
			if assert.False(t, v.Move.Grounded); effect == Portal {
				assert.Less(t, v.Velocity().Y, -1000.0)
			}
		}
	})
}

func TestTwoTeleportersMayLeadToEachOther(t *testing.T) {
	var r room
	r.ground()
	r.zone(point(-50, 0, -50), point(50, 99, 50)).leads(Teleport, point(900, 0, 0), 0)
	there := r.zone(point(850, 0, -50), point(950, 99, 50)).leads(Teleport, point(0, 0, 0), 0)
	v := r.spawn(pmove.GoldSrc, point(0, 0.1, 0), false)
	assert.Equal(t, []bool{true, false, true}, entries(r.crossingsIn(t, 30, Command{})))
	assert.Equal(t, []*Volume{&there.Volume}, v.Inside())
	r.play(t, 30, forward)
	r.untilPassage(t, moving(0, 1))
	assertNear(t, point(0, 1, 0), v.Feet(), 0.01)
}

func TestPortalsThatFaceEachOtherEndATick(t *testing.T) {
	var r room
	r.zone(point(-50, -99, -51), point(50, 99, -50)).leads(Portal, point(0, 0, -49), 0)
	v := r.spawn(pmove.Source, point(0, 0, 0), false)
	v.Move.Launch(pmove.Vec3{X: 50000})
	assert.Less(t, len(r.crossingsIn(t, 1, Command{})), 20)
}

func TestALaunchPassesItsTargetFromAPlatformAndInLowGravity(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine pmove.Engine) {
		for _, gravity := range []float64{1, 0.25} {
			for _, target := range []units.Point{point(300, 400, -600), point(0, 200, 0), point(-900, 60, 0)} {
				var r room
				r.deck().script = at(point(200, 0, 0))
				r.zone(point(100, 0, -50), point(150, 2, 50)).leads(LaunchThrough, target, 0)
				air := r.zone(point(-4000, -99, -4000), point(4000, 4000, 4000))
				air.form.Gravity = Gravity{Override: Replace, Strength: gravity, Vector: point(0, -1, 0)}
				air.changed()
				v := r.spawn(engine, point(0, 0.25, 0), false)
				nearest := math.Inf(1)
				for range 240 {
					from := v.Feet()
					r.play(t, 1, Command{})
					move := v.Feet().Sub(from)
					share := min(max(target.Sub(from).Dot(move)/max(move.Dot(move), 1e-9), 0), 1)
					nearest = min(nearest, from.Add(move.Scale(share)).Sub(target).Length())
				}
				assert.Less(t, nearest, 4.0, "%v at %v", target, gravity)
			}
		}
	})
}

func TestAViewFollowsPassagesThatItMissed(t *testing.T) {
	var seen, state Passages
	state.Add(&Passage{By: Portal, Turn: 1})
	yaw, missed := state.Follow(seen, 0.5)
	require.True(t, missed)
	assert.InDelta(t, 1.5, yaw, 1e-6)
	yaw, _ = seen.Follow(state, yaw)
	assert.InDelta(t, 0.5, yaw, 1e-6, "one that was taken back")
	state.Add(&Passage{By: Teleport, Turn: 2})
	yaw, _ = state.Follow(seen, yaw)
	assert.InDelta(t, 2, yaw, 1e-6)
	_, missed = state.Follow(state, yaw)
	assert.False(t, missed)
}

func TestNoclipIsSeenButNotMoved(t *testing.T) {
	var r room
	r.zone(point(-50, 0, -50), point(50, 99, 50)).leads(Teleport, point(900, 0, 0), 0)
	v := r.spawn(pmove.GoldSrc, point(0, 0, 0), false)
	v.Noclip = true
	assert.Equal(t, []bool{true}, entries(r.crossingsIn(t, 3, Command{})))
	assert.Zero(t, v.Feet())
}
