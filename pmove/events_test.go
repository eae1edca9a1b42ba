package pmove

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

func TestLandedReportsTheSpeedBeforeImpact(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.Overbounce, p.MaxVelocity = false, 0
		for height := float32(50); height < 4000; height *= 1.13 {
			r := newRig(t, p, floor()).place(Vec3{Z: height}, Vec3{})
			r.dt = 1.0 / 60
			var falls []float32
			r.hold(idle, 5, func() {
				if r.events.Landed {
					falls = append(falls, r.events.FallSpeed)
				}
			})
			require.NotEmpty(t, falls)
			assert.InEpsilon(t, -math.Sqrt(float64(2*p.Gravity*height)), falls[0], 0.08, "from %v", height)
			assert.Equal(t, solid, r.events.Floor)
		}
	})
}

func TestJumpedFiresOnce(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, floor())
		assert.True(t, r.step(Command{Buttons: Jump}).events.Jumped)
		r.hold(Command{Buttons: Jump}, 2, func() { require.False(t, r.events.Jumped) })
	})
}

func staircase() []collide.Body {
	bodies := []collide.Body{floor()}
	for i := float32(0); i < 5; i++ {
		bodies = append(bodies, slab(wall, 100+i*48, far, i*12, i*12+12))
	}
	return bodies
}

func (r *rig) stepped(c Command, seconds float64) (sum float32) {
	r.hold(c, seconds, func() { sum += r.events.Stepped })
	return sum
}

func TestSteppedCountsStairs(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		r := standing(t, p, staircase()...)
		assert.InDelta(t, 60, r.stepped(run, 2.5), 0.7)
		// Only Source holds the player to stairs that go down. The others fall.
		assert.InDelta(t, -60*number(p.Engine == Source), r.stepped(Command{Forward: -1}, 4), 0.7)
		assert.Less(t, r.feet(), float32(1))
	})
}

func TestSteppedIgnoresSlopesAndJumps(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		for _, degrees := range []float64{5, 15, 30} {
			r := standing(t, p, ramp(degrees)...)
			assert.InDelta(t, 0, r.stepped(run, 3), 0.5, "up %v°", degrees)
			assert.Greater(t, r.Origin.X, float32(400))
			assert.InDelta(t, 0, r.stepped(Command{Forward: -1}, 4), 0.5, "down %v°", degrees)
			assert.Zero(t, r.hold(idle, 1).stepped(Command{Buttons: Jump}, 1))
		}
	})
}

func TestContactsHoldTheWallButNotAClimbedStep(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		sideHits := func(r *rig) (hits []Contact) {
			r.hold(run, 2.5, func() {
				for _, c := range r.events.Contacts() {
					if c.Normal.Z == 0 {
						hits = append(hits, c)
					}
				}
			})
			return hits
		}
		assert.Empty(t, sideHits(standing(t, p, staircase()...)))
		hits := sideHits(standing(t, p, floor(), slab(wall, 100, 200, 0, 200)))
		require.NotEmpty(t, hits)
		assert.Equal(t, wall.ID, hits[0].ID)
		assert.Equal(t, Vec3{X: -1}, hits[0].Normal)
		assert.InDelta(t, 100-p.Width/2, hits[0].Origin.X, 0.2)
		assert.InDelta(t, p.MaxSpeed, hits[0].Velocity.X, 1)
	})
}

func TestWishIsTheDirectionTimesTheSpeed(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		for _, r := range []*rig{standing(t, p, floor()), newRig(t, p)} {
			wish := r.step(Command{Forward: 1, Yaw: 90}).events.Wish
			assert.Less(t, wish.Sub(Vec3{Y: p.MaxSpeed}).Length(), float32(0.01))
		}
	})
}

func TestFloorIsKnownOnASkippedTick(t *testing.T) {
	r := standing(t, Defaults(Quake3), floor()).step(Command{Dt: 0.0001})
	assert.True(t, r.Grounded)
	assert.Equal(t, solid, r.events.Floor)
}

func TestEveryHopLands(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.AutoBhop = true
		for _, dt := range []float64{0.008, 0.015, 1.0 / 60, 0.12} {
			r, aloft, jumps := standingAt(t, p, dt, floor()), false, 0
			r.hold(Command{Buttons: Jump}, 10, func() {
				if aloft && r.events.Jumped {
					require.True(t, r.events.Landed, "at %v", dt)
					require.Less(t, r.events.FallSpeed, -p.JumpSpeed/2)
				}
				aloft, jumps = !r.Grounded, jumps+int(number(r.events.Jumped))
			})
			assert.Greater(t, jumps, 8)
		}
	})
}

func TestStandingUpIntoAJumpDoesNotHideAFall(t *testing.T) {
	r := newRig(t, Defaults(GoldSrc), floor()).place(Vec3{Z: 500}, Vec3{}).step(Command{Buttons: Duck})
	r.place(Vec3{Z: 19}, Vec3{Z: -900}).step(Command{Buttons: Jump})
	assert.True(t, r.events.Jumped && r.events.Landed)
	assert.EqualValues(t, -900, r.events.FallSpeed)
}

func TestWallIsKnownOnEveryTickThatPressesIntoIt(t *testing.T) {
	slanted := collide.Plane{Normal: vec(-0.8, -0.6, 0), Distance: -40}
	forEngines(t, func(t *testing.T, p Params) {
		for _, dt := range []float64{1.0 / 60, 0.008, 0.001} {
			for _, c := range []struct {
				wall collide.Body
				yaws []float32
			}{
				{slab(wall, 40, 90, 0, 900), []float32{0, 30, -60}},
				{slab(wall, -90, -40, 0, 900), []float32{180, 130}},
				{block(wall, vec(-3000, -3000, 0), vec(3000, 3000, 900), slanted), []float32{37, 70}},
			} {
				for _, yaw := range c.yaws {
					press := Command{Forward: 1, Yaw: yaw}
					r := standingAt(t, p, dt, floor(), c.wall)
					assert.Zero(t, r.step(press).events.Wall)
					onWall := func() { require.Equal(t, wall.ID, r.events.Wall.ID, "yaw %v at %v: %+v", yaw, dt, r.State) }
					r.hold(press, 1).hold(press, 0.2, onWall)
					r.AddImpulse(Vec3{Z: 300})
					r.hold(press, 1, onWall)
					assert.Zero(t, r.hold(Command{Forward: -1, Yaw: yaw}, 0.1).events.Wall)
				}
			}
		}
	})
}

func TestPathBendsAtAWall(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.Gravity, p.MaxVelocity = 0, 0
		for _, dt := range []float64{0.02, 0.1} {
			speed := float32(100 / dt)
			r := newRig(t, p, slab(wall, 75+p.Width/2, 300, -far, far)).place(Vec3{}, vec(speed, speed, 0))
			path := r.step(Command{Dt: dt}).events.Path()
			require.Len(t, path, 3)
			assert.Equal(t, Waypoint{r.Origin, 1}, path[2])
			assert.InDelta(t, 75, path[1].Origin.Y, 0.2)
			assert.InDelta(t, 0.75, path[1].Share, 0.002)
			assert.Zero(t, flat(path[0].Origin))
		}
		_, refused := Step(&p, nil, State{}, Command{})
		assert.Empty(t, refused.Path())
	})
}

func TestPathIsInOrderAndStaysNearTheWayTaken(t *testing.T) {
	bodies := playground(t)
	forEngines(t, func(t *testing.T, p Params) {
		r := newRig(t, p, bodies...)
		r.wander(9, 10000, func(before State, c Command) {
			path := r.events.Path()
			require.True(t, path[0].Share == 0 && path[len(path)-1] == Waypoint{r.Origin, 1})
			// Lifted by a step, since stairs are taken on the slant.
			slim := r.Hull(&p)
			slim.Min, slim.Max = slim.Min.Add(vec(1, 1, p.StepHeight+1)), slim.Max.Sub(vec(1, 1, 1))
			for i, to := range path[1:] {
				require.LessOrEqual(t, path[i].Share, to.Share)
				if c.Dt < 0.02 {
					hit := r.world.Sweep(collide.Sweep{Start: path[i].Origin, End: to.Origin, Box: slim, Mask: collide.Solid})
					require.True(t, hit.Fraction == 1, "%v from %+v", path, before)
				}
			}
		})
	})
}
