package pmove

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

// course is the direction of travel, in degrees.
func (r *rig) course() float32 {
	return float32(math.Atan2(float64(r.Velocity.Y), float64(r.Velocity.X)) * 180 / math.Pi)
}

// bestAngle is how far off the course a wish gains the most, given the speed along it at which a whole push still fits.
func bestAngle(along, speed float32) float32 {
	return float32(math.Acos(float64(clamp(max(along, 0)/speed, 1))) * 180 / math.Pi)
}

// hop strafes right at the best angle, and jumps on the first tick of every landing.
func (r *rig) hop() *rig {
	target := r.p.MaxSpeed
	if r.p.MaxAirSpeed > 0 {
		target = r.p.MaxAirSpeed
	}
	push := r.p.AirAcceleration * r.p.MaxSpeed * float32(r.dt)
	c := Command{Side: 1, Yaw: r.course() + 90 - bestAngle(target-push, r.speed())}
	if r.Grounded {
		c.Buttons = Jump
	}
	return r.step(c)
}

// groundAngle is bestAngle on the ground, where friction comes first.
func (r *rig) groundAngle() float32 {
	dt := float32(r.dt)
	return bestAngle(r.p.MaxSpeed*(1-r.p.Acceleration*dt), r.speed()*(1-r.p.Friction*dt))
}

// topSpeed is the highest speed during so many calls of tick.
func (r *rig) topSpeed(ticks int, tick func(i int)) (top float32) {
	for i := range ticks {
		tick(i)
		top = max(top, r.speed())
	}
	return top
}

func runner(t *testing.T, p Params, dt float64) *rig {
	r := newRig(t, p, floor())
	r.dt = dt
	return r.hold(run, 1)
}

func TestQuakeWorldZigzagReaches354(t *testing.T) {
	r := runner(t, Defaults(QuakeWorld), 0.013)
	top := r.topSpeed(150, func(i int) { r.step(Command{Forward: 1, Side: float32(i/5%2) - 0.5}) })
	assert.InDelta(t, 354, top, 1)
}

func TestQuakeWorldBestTimedZigzagPasses400(t *testing.T) {
	r := runner(t, Defaults(QuakeWorld), 0.013)
	top := r.topSpeed(150, func(int) { r.step(Command{Forward: 1, Side: sign(r.Velocity.Y + 1e-3)}) })
	assert.Greater(t, top, float32(400))
}

func TestQuakeWorldWallRunReaches363(t *testing.T) {
	r := newRig(t, Defaults(QuakeWorld), floor(), block(wall, vec(-far, 20, 0), vec(far, 40, 200)))
	r.dt = 0.013
	assert.InDelta(t, 363, r.hold(Command{Forward: 1, Yaw: 30}, 2).speed(), 0.5)
}

func TestQuakeWorldCircleJumpReaches532(t *testing.T) {
	r := runner(t, Defaults(QuakeWorld), 0.013)
	onGround := r.topSpeed(65, func(int) { r.step(Command{Forward: 1, Yaw: r.course() + r.groundAngle()}) })
	assert.Greater(t, onGround, float32(477))
	assert.Greater(t, r.topSpeed(51, func(int) { r.hop() }), float32(532), "by the end of the first jump")
}

func TestQuakeWorldBunnyhopReaches670InFiveSeconds(t *testing.T) {
	r := runner(t, Defaults(QuakeWorld), 0.013)
	assert.InDelta(t, 670, r.topSpeed(385, func(int) { r.hop() }), 0.5)
}

func TestQuake2StrafeJumpsFrom300Past800(t *testing.T) {
	r := runner(t, Defaults(Quake2), 0.011)
	assert.InDelta(t, 300, r.speed(), 0.01)
	assert.Greater(t, r.topSpeed(320, func(int) { r.hop() }), float32(800))
}

func TestGoldSrcCropsTakeOffAbove544(t *testing.T) {
	takeOff := func(speed float32) float32 {
		r := standing(t, Defaults(GoldSrc), floor())
		r.Velocity.X = speed
		return r.step(Command{Buttons: Jump}).speed()
	}
	assert.Equal(t, float32(543), takeOff(543))
	assert.InDelta(t, 353.6, takeOff(545), 0.02)
	assert.InDelta(t, 353.6, takeOff(1500), 0.02)
}

func TestHalfLife2Gaits(t *testing.T) {
	for buttons, speed := range map[Buttons]float32{Walk: 150, 0: 190, Sprint: 320} {
		r := runner(t, Defaults(Source), 0.015).hold(Command{Forward: 1, Buttons: buttons}, 1)
		assert.InDelta(t, speed, r.speed(), 0.001)
		assert.Equal(t, buttons == Sprint, r.Sprinting())
	}
}

func TestHalfLife2BackHopsTo3500(t *testing.T) {
	r := runner(t, Defaults(Source), 0.015).hold(Command{Forward: 1, Buttons: Sprint}, 0.5)
	takeOffs := []float32{r.step(Command{Forward: 1, Buttons: Sprint | Jump}).speed()}
	for range 220 {
		c := Command{Yaw: 180, Buttons: Duck}
		if r.Grounded {
			c.Buttons |= Jump
		}
		if r.step(c).events.Jumped {
			takeOffs = append(takeOffs, r.speed())
		}
	}
	assert.InDeltaSlice(t, []float32{352, 495, 781, 1353, 2497, 3500}, takeOffs, 0.01)
}

func TestCommunityPresetsHopByThemselves(t *testing.T) {
	for _, p := range []Params{Surf(), Bhop()} {
		r, jumps := runner(t, p, 0.015), 0
		assert.InDelta(t, 57, standing(t, p, floor()).apex(Command{Buttons: Jump | Duck})-p.duckDepth(), 1.5)
		r.hold(Command{Buttons: Jump}, 3, func() { jumps += int(number(r.events.Jumped)) })
		assert.GreaterOrEqual(t, jumps, 4)
		assert.InDelta(t, 250, r.speed(), 0.01)
	}
}

func TestSurfingHoldsHeightOnASteepRamp(t *testing.T) {
	glide := func(c Command) *rig {
		return newRig(t, Surf(), ramp(60)...).place(vec(250, 0, 292), vec(0, 800, 0)).hold(c, 2)
	}
	surfer := glide(Command{Yaw: 90, Side: 1})
	assert.Greater(t, surfer.feet(), float32(250))
	assert.InDelta(t, 800, surfer.Velocity.Y, 0.1)
	assert.Less(t, glide(idle).feet(), float32(3))
}
