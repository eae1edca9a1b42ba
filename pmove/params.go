package pmove

import (
	"fmt"
	"math"
)

// Params holds everything that a designer tunes. Lengths are in engine units (39.37 to the metre) and times in
// seconds. Start from [Defaults], and call [Params.Validate] after a change. [Engine.Uses] tells which fields count
// under which engine.
type Params struct {
	Engine Engine

	MaxSpeed     float32 // running speed
	Acceleration float32 // on the ground, in wish speeds gained per second
	Friction     float32 // share of the speed lost per second on the ground
	StopSpeed    float32 // below this speed, friction acts as if at it
	EdgeFriction float32 // factor on Friction at the brink of a drop; 1 is off
	StepHeight   float32

	// SprintModifier scales MaxSpeed while sprinting.
	SprintModifier float32
	// WalkModifier scales MaxSpeed in Source. Elsewhere it scales the keys (only the forward key in NetQuake and
	// QuakeWorld), and a key asks for more than MaxSpeed: 400 for 320, or 400 for 300 in Quake 2.
	WalkModifier float32
	// CrouchModifier scales MaxSpeed in the Quakes, and the command, once limited to MaxSpeed, in GoldSrc and Source.
	CrouchModifier float32

	Gravity         float32
	JumpSpeed       float32
	AirAcceleration float32
	MaxAirSpeed     float32 // most speed along the wish direction that air control reaches; 0 is no cap
	MaxVelocity     float32 // limit on each axis; 0 leaves only [VelocityLimit]
	AutoBhop        bool    // holding jump jumps again on landing

	// Counter-Strike's and CPM's rules, which other engines can have too.
	Stamina            bool    // a jump lowers the next, and drags on the ground, for 1.3 s
	AirControl         float32 // how sharply forward or back alone turns the velocity in the air; 0 is off
	StrafeAcceleration float32 // replaces AirAcceleration for a side key alone, which then asks for 30; 0 is off
	DoubleJump         bool    // a jump within 0.4 s of the last is 37% faster
	RampJump           bool    // a jump up a slope adds to the rise, as it always does in NetQuake, QuakeWorld and Quake 2
	// SteadyLandings makes the speed that a landing keeps in GoldSrc and Source the same wherever the tick falls.
	SteadyLandings bool

	// CanCrouch lets the duck key crouch. NetQuake and QuakeWorld then borrow Quake 2's crouch.
	CanCrouch bool

	// The hull. Heights are from the feet. A crouch is never taller than standing, nor an eye above its hull.
	Width, StandHeight, CrouchHeight, StandEye, CrouchEye float32

	WaterAcceleration float32
	WaterFriction     float32
	UpSpeed           float32 // what the swim-up and swim-down keys ask for, in water and in noclip
	LadderSpeed       float32 // all but Source climb no faster than MaxSpeed allows
	Bounce            float32 // how strongly walls rebound where the friction factor is below 1
	SurfaceFriction   float32 // GoldSrc's factor on friction and acceleration everywhere
	SpeedLimit        float32 // Source's cap on every gait; 0 is none

	BhopCap     bool // GoldSrc crops the speed of a take-off above 1.7 × MaxSpeed, and Counter-Strike above 1.2 ×
	LongJump    bool // GoldSrc's long-jump module
	JumpBoost   bool // Source's push along the view at take-off, which gives back hopping
	JumpTuck    bool // Source pulls the feet up on every jump
	Quantize    bool // Quake 2 and 3 round the tick length, gravity and velocity, and Quake 2 the position
	LandingLock bool // Quake 2 ignores the jump key after some hard landings
	LostJump    bool // QuakeWorld adds the jump to a fall speed that the landing did not clear
	Overbounce  bool // Quake 3 keeps the whole speed of a fall that ends just above the floor
	// Multiplayer makes Source test for being stuck once a second, not five times. Source's multiplayer games also
	// have JumpBoost and JumpTuck off.
	Multiplayer bool
	// FixedKeySpeeds keeps the original's key speeds, as a stock client would on a server with another top speed.
	// They then cap a raised MaxSpeed. When it is off they follow MaxSpeed.
	FixedKeySpeeds bool
	// LiteralNumbers runs changed numbers and very short ticks through the original's code as they are, as a server
	// with those settings would. Friction may then outrun acceleration, the ground test undo a weak jump, and rounding
	// swallow a slow move. When it is off, Quantize, LandingLock, LostJump and Overbounce act only with numbers like
	// the game's own, and on ticks of 4 ms or more.
	LiteralNumbers bool
}

// VelocityLimit bounds each axis of the velocity, whatever the Params.
const VelocityLimit = 100000

// maxRate bounds accelerations and frictions.
const maxRate = 1e6

// Validate returns an error that names the first field out of range. [Step] is safe with any Params that pass.
func (p *Params) Validate() error {
	if !p.Engine.Valid() {
		return fmt.Errorf("pmove: Engine is %d; it must be from 0 to %d", p.Engine, len(engineTraits)-1)
	}
	const speed, rate, factor, length = VelocityLimit, maxRate, 100, 4096
	for _, f := range [...]struct {
		name          string
		value, lo, hi float32
	}{
		{"MaxSpeed", p.MaxSpeed, 0, speed},
		{"Acceleration", p.Acceleration, 0, rate},
		{"Friction", p.Friction, 0, rate},
		{"StopSpeed", p.StopSpeed, 0, speed},
		{"EdgeFriction", p.EdgeFriction, 0, factor},
		{"StepHeight", p.StepHeight, 0, length},
		{"SprintModifier", p.SprintModifier, 0, factor},
		{"WalkModifier", p.WalkModifier, 0, factor},
		{"CrouchModifier", p.CrouchModifier, 0, factor},
		{"Gravity", p.Gravity, 0, rate},
		{"JumpSpeed", p.JumpSpeed, 0, speed},
		{"AirAcceleration", p.AirAcceleration, 0, rate},
		{"AirControl", p.AirControl, 0, rate},
		{"StrafeAcceleration", p.StrafeAcceleration, 0, rate},
		{"MaxAirSpeed", p.MaxAirSpeed, 0, speed},
		{"MaxVelocity", p.MaxVelocity, 0, speed},
		{"Width", p.Width, 1, length},
		{"StandHeight", p.StandHeight, 1, length},
		{"CrouchHeight", p.CrouchHeight, 1, length},
		{"StandEye", p.StandEye, 0, length},
		{"CrouchEye", p.CrouchEye, 0, length},
		{"WaterAcceleration", p.WaterAcceleration, 0, rate},
		{"WaterFriction", p.WaterFriction, 0, rate},
		{"UpSpeed", p.UpSpeed, 0, speed},
		{"LadderSpeed", p.LadderSpeed, 0, speed},
		{"Bounce", p.Bounce, 0, 4},
		{"SurfaceFriction", p.SurfaceFriction, 0, 4},
		{"SpeedLimit", p.SpeedLimit, 0, speed},
	} {
		if !within(f.value, f.lo, f.hi) {
			return fmt.Errorf("pmove: %s is %v; it must be from %.0f to %.0f", f.name, f.value, f.lo, f.hi)
		}
	}
	return nil
}

// modified returns speed × modifier. A product that only the modifier's rounding keeps from being a whole number
// becomes that number, so that 190 × float32(320/190) is 320.
func modified(speed, modifier float32) float32 {
	exact := float64(float64(speed) * float64(modifier))
	if whole := math.RoundToEven(exact); math.Abs(exact-whole) <= exact*0x1p-22 {
		return float32(whole)
	}
	return float32(exact)
}

// widen returns the short decimal that x stands for, if there is one: 0.333 and not 0.33300000429.
func widen(x float32) float64 {
	if short := math.RoundToEven(float64(x)*1e5) / 1e5; float32(short) == x {
		return short
	}
	return float64(x)
}
