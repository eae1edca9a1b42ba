package view

import (
	"math"

	"succ/extension/internal/units"
	"succ/pmove"
)

// Tick is a player at the end of a tick, and how it got there.
type Tick struct {
	Feet       units.Point
	Eye        float64
	Yaw, Pitch float64
	Velocity   units.Point
	// Origin is the height above the feet of the engine's own origin, which a crouch may move.
	Origin                    float64
	Grounded, Ducked, OnMover bool
	WaterLevel                uint8
	// Stride is pmove's.
	Stride float64
	// Stepped is the height gained at once on a stair. FallSpeed is that of a landing, and 0 without one.
	Stepped, FallSpeed float64
	// Turned is how far the floor turned the player.
	Turned, Dt float64
}

func (t *Tick) pose() Pose { return Pose{Feet: t.Feet, Eye: t.Eye, Yaw: t.Yaw, Pitch: t.Pitch} }

// The games' rules work in engine units and degrees. Their pitch looks down, and their roll leans to the right.

// step is a tick as those rules see it.
type step struct {
	*Tick
	// speed is horizontal. ahead and aside are the velocity along the view's forward and right. All are multiplied by Pace.
	speed, ahead, aside float64
	// rose is the height that the origin gained, and eyeRose what the eye gained over the feet.
	rose, eyeRose float64
	// fell is the downward speed as a tick with a landing began.
	fell float64
}

// sway is what a game adds to the eye.
type sway struct {
	// lag eases stairs and crouches, and rise is the rest of the height.
	lag, rise   float64
	pitch, roll float64
	// weaponShift is right, up and back, and weaponTurn pitch, yaw and roll.
	weaponShift, weaponTurn units.Point
}

// motion is the eye's own motion.
type motion struct {
	last   Tick
	quake  quakeView
	quake2 quake2View
	quake3 quake3View
	punch  punch
}

func newMotion(at *Tick) motion {
	return motion{last: *at, quake3: quake3View{stride: at.Stride, phase: at.Stride}}
}

// advance takes a tick in which the feet rose by that much.
func (m *motion) advance(tick *Tick, rose float64, style *Style) Pose {
	s := m.stepOf(tick, rose, style)
	m.last = *tick
	m.punch.decay(style.Family, tick.Dt)
	var add sway
	switch style.Family {
	case pmove.Quake2:
		add = m.quake2.advance(&s, style)
	case pmove.Quake3:
		add = m.quake3.advance(&s, style)
	default:
		add = m.quake.advance(&s, style)
		m.punch.land(&s, style)
	}
	// However small the player, the eye stays off the floor.
	const lowest = 0.09
	pose, metres := tick.pose(), 1/style.PerMeter
	pose.Eye = max(tick.Eye+add.lag*metres, tick.Eye*lowest)
	pose.Bob = max(add.rise*metres, tick.Eye*lowest-pose.Eye)
	pose.Lean, pose.Punch = godotAngles(units.Point{X: add.pitch, Z: add.roll}), godotAngles(m.punch.angles)
	pose.WeaponShift, pose.WeaponTurn = add.weaponShift.Scale(metres), godotAngles(add.weaponTurn)
	return pose
}

func (m *motion) stepOf(tick *Tick, rose float64, style *Style) step {
	v := turned(tick.Velocity, -tick.Yaw).Scale(style.PerMeter * style.Pace)
	sin, cos := math.Sincos(tick.Pitch)
	s := step{
		Tick: tick, speed: math.Sqrt(v.X*v.X + v.Z*v.Z), ahead: v.Y*sin - v.Z*cos, aside: v.X,
		rose: (rose + tick.Origin - m.last.Origin) * style.PerMeter, eyeRose: (tick.Eye - m.last.Eye) * style.PerMeter,
	}
	if impact := tick.FallSpeed * style.PerMeter; impact > 0 {
		// A script may have changed the velocity since the last tick.
		s.fell = min(max(-m.last.Velocity.Y*style.PerMeter, impact-style.Gravity*tick.Dt), impact)
	}
	return s
}

// force is Quake 2's and 3's measure of a landing, from the square of its speed.
func (s *step) force(squared float64) float64 {
	return squared / 10000 * [...]float64{1, 0.5, 0.25, 0}[min(s.WaterLevel, 3)]
}

// godotAngles turns a game's pitch, yaw and roll into Godot's.
func godotAngles(a units.Point) units.Point {
	return units.Point{X: 0 - a.X*Degree, Y: a.Y * Degree, Z: 0 - a.Z*Degree}
}

// fade is an offset that goes evenly to nothing.
type fade struct{ size, left float64 }

func (f *fade) start(size float64) { f.size, f.left = size, 1 }

// advance takes the share of the fade's length that has passed.
func (f *fade) advance(share float64) { f.left = max(f.left-share, 0) }

func (f *fade) value() float64 { return f.size * f.left }
