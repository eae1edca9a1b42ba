package pmove

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

// experiment shows what a parameter does: with the value to, the measure is higher than with from.
type experiment struct {
	from, to any
	measure  func(testing.TB, Params) float32
}

func gaitSpeed(buttons Buttons) func(testing.TB, Params) float32 {
	return func(t testing.TB, p Params) float32 {
		return standing(t, p, floor()).hold(Command{Forward: 1, Buttons: buttons}, 2).speed()
	}
}

func stoppingPower(t testing.TB, p Params) float32 {
	return -standing(t, p, floor()).hold(run, 1).hold(idle, 0.1).speed()
}

func airStrafe(t testing.TB, p Params) float32 {
	return newRig(t, p).hold(run, 0.2).speed()
}

func swimmer(t testing.TB, p Params) *rig { return newRig(t, p, slab(water, -far, far, -far, far)) }

func eyeHeight(buttons Buttons) func(testing.TB, Params) float32 {
	return func(t testing.TB, p Params) float32 {
		r := standing(t, p, floor()).hold(Command{Buttons: buttons}, 1)
		return r.Origin.Z + r.Eye(&p)
	}
}

// blockedAt is how far short of x = 200 a player is stopped by an opening of the given height at x = 100.
func blockedAt(height float32, buttons Buttons) func(testing.TB, Params) float32 {
	return func(t testing.TB, p Params) float32 {
		r := standing(t, p, floor(), slab(wall, 100, 150, height, 300)).hold(Command{Buttons: buttons}, 0.6)
		return max(0, 200-r.hold(Command{Forward: 1, Buttons: buttons}, 5).Origin.X)
	}
}

// unclippedLanding ends a fall just above the floor, within the ground test's reach.
func unclippedLanding(t testing.TB, p Params) *rig {
	return newRig(t, p, floor()).place(vec(0, 0, 0.2), vec(0, 0, -250))
}

func fastTakeOff(t testing.TB, p Params, speed float32) float32 {
	r := standing(t, p, floor())
	r.Velocity.X = speed
	return r.step(Command{Forward: 1, Buttons: Jump}).speed()
}

var experiments = map[string]experiment{
	"MaxSpeed":       {200, 700, gaitSpeed(0)},
	"SprintModifier": {1, 1.5, gaitSpeed(Sprint)},
	"WalkModifier":   {0.3, 0.6, gaitSpeed(Walk)},
	"CrouchModifier": {0.3, 0.6, gaitSpeed(Duck)},
	"SpeedLimit":     {100, 150, gaitSpeed(0)},
	"FixedKeySpeeds": {true, false, func(t testing.TB, p Params) float32 {
		p.MaxSpeed = 700
		return gaitSpeed(0)(t, p)
	}},
	"Acceleration":    {8, 16, func(t testing.TB, p Params) float32 { return standing(t, p, floor()).hold(run, 0.05).speed() }},
	"Friction":        {2, 6, stoppingPower},
	"StopSpeed":       {100, 400, stoppingPower},
	"SurfaceFriction": {0.5, 1, stoppingPower},
	"EdgeFriction": {1, 4, func(t testing.TB, p Params) float32 {
		r := standing(t, p, slab(solid, -500, -5, -64, 0))
		r.Velocity.X = 200
		return -r.hold(idle, 0.02).speed()
	}},
	"StepHeight": {18, 30, func(t testing.TB, p Params) float32 {
		return standing(t, p, floor(), slab(wall, 50, far, 0, 25)).hold(run, 1).feet()
	}},
	"Gravity":         {400, 800, func(t testing.TB, p Params) float32 { return -newRig(t, p).hold(idle, 0.5).feet() }},
	"MaxVelocity":     {100, 200, func(t testing.TB, p Params) float32 { return -newRig(t, p).hold(idle, 1).Velocity.Z }},
	"JumpSpeed":       {200, 300, func(t testing.TB, p Params) float32 { return standing(t, p, floor()).apex(Command{Buttons: Jump}) }},
	"MaxAirSpeed":     {10, 50, airStrafe},
	"AirAcceleration": {0.3, 0.6, func(t testing.TB, p Params) float32 { return airStrafe(t, with(p, "MaxAirSpeed", 0)) }},
	"AutoBhop": {false, true, func(t testing.TB, p Params) (jumps float32) {
		r := standing(t, p, floor())
		r.hold(Command{Buttons: Jump}, 4, func() { jumps += number(r.events.Jumped) })
		return jumps
	}},
	"CanCrouch": {true, false, blockedAt(45, Duck)},
	"Stamina": {true, false, func(t testing.TB, p Params) float32 {
		r := standing(t, p, floor())
		r.leap(idle)
		return r.hold(idle, 0.25).leap(idle) + r.hold(run, 0.2).speed()
	}},
	"AirControl": {0, 150, func(t testing.TB, p Params) float32 {
		return newRig(t, p).place(Vec3{}, Vec3{X: 600}).hold(Command{Forward: 1, Yaw: 35}, 0.3).course()
	}},
	"StrafeAcceleration": {1, 5, func(t testing.TB, p Params) float32 { return newRig(t, p).hold(Command{Side: 1}, 0.1).speed() }},
	"DoubleJump": {false, true, func(t testing.TB, p Params) (top float32) {
		p.JumpTuck, p.LostJump, p.AutoBhop = false, false, true
		r := standing(t, p, floor(), slab(wall, -far, far, p.StandHeight+8, 300))
		r.hold(Command{Buttons: Jump}, 0.5, func() { top = max(top, r.Velocity.Z) })
		return top
	}},
	"RampJump": {false, true, func(t testing.TB, p Params) float32 {
		r := standing(t, p, ramp(15)...).hold(run, 1)
		return r.step(Command{Forward: 1, Buttons: Jump}).Velocity.Z
	}},
	"SteadyLandings": {false, true, func(t testing.TB, p Params) float32 {
		least, _ := slopeLandings(t, p, 15, 500)
		return least
	}},
	"LiteralNumbers":    {true, false, func(t testing.TB, p Params) float32 { return gaitSpeed(0)(t, with(p, "Acceleration", 2)) }},
	"Width":             {20, 60, blockedAt(0, 0)},
	"StandHeight":       {50, 80, blockedAt(60, 0)},
	"CrouchHeight":      {25, 50, blockedAt(45, Duck)},
	"StandEye":          {30, 50, eyeHeight(0)},
	"CrouchEye":         {10, 25, eyeHeight(Duck)},
	"WaterAcceleration": {2, 6, func(t testing.TB, p Params) float32 { return swimmer(t, p).hold(run, 0.1).speed() }},
	"WaterFriction": {1, 3, func(t testing.TB, p Params) float32 {
		return -swimmer(t, p).place(Vec3{}, vec(300, 0, 0)).hold(idle, 0.2).speed()
	}},
	"UpSpeed": {50, 150, func(t testing.TB, p Params) float32 { return -swimmer(t, p).hold(Command{Buttons: Duck}, 1).Origin.Z }},
	"LadderSpeed": {80, 160, func(t testing.TB, p Params) float32 {
		r := standing(t, p, floor(), slab(ladder, 30, 40, 0, 600), slab(wall, 40, 90, 0, 600))
		return r.hold(Command{Forward: 1, Pitch: -30}, 1).feet()
	}},
	"Bounce": {0, 1, func(t testing.TB, p Params) float32 {
		p.SurfaceFriction = 0.5
		return -newRig(t, p, slab(wall, 30, 90, -far, far)).place(Vec3{}, vec(300, 0, 0)).hold(idle, 0.2).Velocity.X
	}},
	"BhopCap":   {true, false, func(t testing.TB, p Params) float32 { return fastTakeOff(t, p, 700) }},
	"JumpBoost": {false, true, func(t testing.TB, p Params) float32 { return fastTakeOff(t, p, 100) }},
	"JumpTuck":  {false, true, func(t testing.TB, p Params) float32 { return standing(t, p, floor()).apex(Command{Buttons: Jump}) }},
	"LongJump": {false, true, func(t testing.TB, p Params) float32 {
		return standing(t, p, floor()).hold(run, 1).step(Command{Forward: 1, Buttons: Jump | Duck}).speed()
	}},
	"Quantize": {false, true, func(t testing.TB, p Params) float32 {
		v := newRig(t, p).place(Vec3{}, vec(100.03, 0, 0)).step(idle).Velocity
		return number(v == toEighths(v))
	}},
	"LandingLock": {true, false, func(t testing.TB, p Params) float32 {
		return unclippedLanding(t, p).step(Command{Buttons: Jump}).Velocity.Z
	}},
	"LostJump": {true, false, func(t testing.TB, p Params) float32 {
		return unclippedLanding(t, p).apex(Command{Buttons: Jump})
	}},
	"Overbounce": {false, true, func(t testing.TB, p Params) float32 { return unclippedLanding(t, p).apex(idle) }},
	"Multiplayer": {false, true, func(t testing.TB, p Params) (stuckTicks float32) {
		r := newRig(t, p, floor()).place(vec(0, 0, -0.05), Vec3{})
		r.hold(idle, 3, func() { stuckTicks += number(r.feet() < 0) })
		return stuckTicks
	}},
}

func with(p Params, field string, value any) Params {
	target := reflect.ValueOf(&p).Elem().FieldByName(field)
	target.Set(reflect.ValueOf(value).Convert(target.Type()))
	return p
}

// tunables returns the fields of Params after Engine.
func tunables() []reflect.StructField { return reflect.VisibleFields(reflect.TypeFor[Params]())[1:] }

func TestEveryParameterActsAsNamedOrNotAtAll(t *testing.T) {
	bodies := playground(t)
	forEngines(t, func(t *testing.T, p Params) {
		stock := wanderHash(t, p, bodies, 2000)
		for _, field := range tunables() {
			t.Run(field.Name, func(t *testing.T) {
				require.Contains(t, experiments, field.Name)
				e := experiments[field.Name]
				from, to := with(p, field.Name, e.from), with(p, field.Name, e.to)
				if p.Engine.Uses(field.Name) {
					assert.Greater(t, e.measure(t, to), e.measure(t, from)+0.5)
					return
				}
				assert.Equal(t, e.measure(t, from), e.measure(t, to))
				assert.Equal(t, stock, wanderHash(t, from, bodies, 2000))
				assert.Equal(t, stock, wanderHash(t, to, bodies, 2000))
			})
		}
		assert.False(t, p.Engine.Uses("NoSuchField"))
	})
}

func TestNothingCapsARaisedSpeed(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.MaxSpeed, p.SprintModifier = 900, 2
		for _, c := range []Command{run, {Forward: -1}, {Side: 1}, {Side: -1}} {
			assert.InDelta(t, 900, standing(t, p, floor()).hold(c, 2).speed(), 1)
			c.Buttons = Sprint
			assert.InDelta(t, 1800, standing(t, p, floor()).hold(c, 2).speed(), 1)
		}
	})
}

func TestWalkingStillSlowsALoweredSpeed(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.MaxSpeed, p.StopSpeed = 100, 10
		assert.InDelta(t, 100, gaitSpeed(0)(t, p), 1)
		assert.Less(t, gaitSpeed(Walk)(t, p), float32(80))
	})
}

func TestCrouchAndEyeStayWithinTheHull(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		p.StandHeight, p.CrouchHeight, p.StandEye, p.CrouchEye = 20, 90, 200, 300
		r := standing(t, p, floor()).hold(Command{Buttons: Duck}, 1)
		hull := r.Hull(&p)
		assert.InDelta(t, 20, hull.Max.Z-hull.Min.Z, 1e-4)
		assert.InDelta(t, hull.Max.Z, r.Eye(&p), 1e-4)
		assert.True(t, r.Grounded)
	})
}

func TestWaterSamplesFollowTheHull(t *testing.T) {
	forEngines(t, func(t *testing.T, p Params) {
		shallows := []collide.Body{floor(), slab(water, -far, far, 0, 20)}
		assert.EqualValues(t, 1, standing(t, p, shallows...).WaterLevel)
		p.StandHeight, p.StandEye = 30, 26
		assert.EqualValues(t, 2, standing(t, p, shallows...).WaterLevel)
	})
}

func TestValidateNamesTheFieldTheValueAndTheRange(t *testing.T) {
	for _, field := range tunables() {
		if field.Type.Kind() != reflect.Float32 {
			continue
		}
		for _, bad := range []float64{math.NaN(), math.Inf(1), -1, 1e7} {
			p := with(Defaults(Source), field.Name, bad)
			assert.ErrorContains(t, p.Validate(), " "+field.Name+" is ")
		}
	}
	p := with(Defaults(Source), "Width", 0)
	assert.EqualError(t, p.Validate(), "pmove: Width is 0; it must be from 1 to 4096")
	p = Defaults(CPM + 1)
	assert.EqualError(t, p.Validate(), "pmove: Engine is 8; it must be from 0 to 7")
}

func TestEngineNames(t *testing.T) {
	assert.Equal(t, "[NetQuake QuakeWorld Quake 2 Quake 3 GoldSrc Source CStrike CPM Engine(8)]", fmt.Sprintf("%v", append(Engines(), CPM+1)))
}

func TestModifiersGiveWholeSpeeds(t *testing.T) {
	for speed := float32(50); speed < 500; speed += 7 {
		for want := float32(1); want < 700; want += 3 {
			require.Equal(t, want, modified(speed, want/speed))
		}
	}
}
