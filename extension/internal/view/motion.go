package view

import (
	"math"

	"succ/extension/internal/units"
)

// Tick is a player at the end of a tick, and how it got there.
type Tick struct {
	Pose
	Velocity units.Point
	// Hull is the hull's height.
	Hull     float64
	Grounded bool
	// Rose is the height that the feet gained, and Stepped the part of it that was a stair.
	Rose, Stepped float64
	// Turned is how far the floor turned the player.
	Turned, Dt float64
}

// Style is how the eye moves about the player. A zero height or angle turns that motion off.
type Style struct {
	SmoothSteps          bool
	BobHeight, BobPeriod float64
	// TiltAngle is in radians.
	TiltAngle float64
	// TopSpeed gives the full bob, and 60% of it sideways the full tilt.
	TopSpeed float64
}

// motion is the eye's own motion: easing after stairs and crouches, bob and tilt.
type motion struct {
	last Tick
	// lag is how far the eye is above where the tick put it.
	lag float64
	// phase counts bobs; stride is from 0 to 1, and lean from −1 to 1.
	phase, stride, lean float64
}

// The times, in seconds, in which the eye makes up 63% of a difference.
const heightTime, strideTime, leanTime = 0.06, 0.1, 0.05

func (m *motion) advance(tick Tick, style Style) Pose {
	// However steep the stairs, the eye stays above the knees and within a body's length.
	lag := min(max(m.lag-m.jolt(tick, style), -tick.Eye*0.75), max(tick.Hull, m.last.Hull, m.lag))
	m.lag = ease(lag, 0, tick.Dt/heightTime, tick.Hull)
	m.last = tick

	pose := tick.Pose
	pose.Eye += m.lag
	if style.TopSpeed > 0 {
		pose.Bob, pose.Roll = m.bob(tick, style), m.tilt(tick, style)
	}
	return pose
}

// jolt is the part of the eye's rise that a stair or a crouch made at once.
func (m *motion) jolt(tick Tick, style Style) float64 {
	jolt := tick.Eye - m.last.Eye
	if (jolt != 0 || tick.Hull != m.last.Hull) && (!tick.Grounded || !m.last.Grounded) {
		// A crouch in the air moves the feet as well. That is whatever the velocity does not explain.
		before, after := m.last.Velocity.Y*tick.Dt, tick.Velocity.Y*tick.Dt
		rose := tick.Rose - tick.Stepped
		jolt += rose - min(max(rose, min(before, after)), max(before, after))
	}
	if style.SmoothSteps {
		jolt += tick.Stepped
	}
	return jolt
}

func (m *motion) bob(tick Tick, style Style) float64 {
	stride := 0.0
	if tick.Grounded {
		stride = min(math.Hypot(tick.Velocity.X, tick.Velocity.Z)/style.TopSpeed, 1)
	}
	m.stride = ease(m.stride, stride, tick.Dt/strideTime, 1)
	if m.stride == 0 || style.BobPeriod < tick.Dt {
		m.phase = 0
	} else {
		m.phase = math.Mod(m.phase+tick.Dt/style.BobPeriod, 1)
	}
	return style.BobHeight * m.stride * math.Sin(2*math.Pi*m.phase)
}

func (m *motion) tilt(tick Tick, style Style) float64 {
	const fullTilt = 0.6
	sin, cos := math.Sincos(tick.Yaw)
	leftward := tick.Velocity.Z*sin - tick.Velocity.X*cos
	m.lean = ease(m.lean, min(max(leftward/(fullTilt*style.TopSpeed), -1), 1), tick.Dt/leanTime, 1)
	return style.TiltAngle * m.lean
}

// ease closes in on a goal exponentially, over that many time constants, and arrives: it never slows below 1% of size.
func ease(value, goal, times, size float64) float64 {
	gap := value - goal
	return goal + math.Copysign(max(math.Abs(gap)*math.Exp(-times)-0.01*size*times, 0), gap)
}
