package pmove

import "math"

// Defaults returns the engine's stock values. Fields that it does not use hold values that suit the engines that do.
func Defaults(e Engine) Params {
	p := Params{
		Engine:   e,
		MaxSpeed: 320, Acceleration: 10, Friction: 4, StopSpeed: 100, EdgeFriction: 1, StepHeight: 18,
		SprintModifier: 1, WalkModifier: 0.5, CrouchModifier: 1.0 / 3,
		Gravity: 800, JumpSpeed: 270, AirAcceleration: 10, MaxAirSpeed: 30,
		Width: 32, StandHeight: 56, CrouchHeight: 28, StandEye: 46, CrouchEye: 22,
		WaterAcceleration: 10, WaterFriction: 4, UpSpeed: 200, LadderSpeed: 200, Bounce: 1, SurfaceFriction: 1,
	}
	switch e {
	case NetQuake:
		p.EdgeFriction, p.MaxVelocity = 2, 2000
	case QuakeWorld:
		p.EdgeFriction, p.LostJump = 2, true
	case Quake2:
		p.MaxSpeed, p.Friction, p.AirAcceleration, p.MaxAirSpeed = 300, 6, 1, 0
		p.WaterFriction, p.UpSpeed = 1, 400
		p.Quantize, p.LandingLock = true, true
	case Quake3:
		p.Friction, p.AirAcceleration, p.MaxAirSpeed = 6, 1, 0
		p.WalkModifier, p.CrouchModifier = 64.0/127, 0.25
		p.Width, p.CrouchHeight, p.StandEye, p.CrouchEye = 30, 40, 50, 36
		p.WaterAcceleration, p.WaterFriction = 4, 1
		p.Quantize, p.Overbounce = true, true
	case GoldSrc:
		p.EdgeFriction, p.MaxVelocity, p.JumpSpeed, p.UpSpeed = 2, 2000, jumpSpeed(800, 45), 320
		p.WalkModifier, p.CrouchModifier = 0.3, 0.333
		p.StandHeight, p.CrouchHeight, p.StandEye, p.CrouchEye = 72, 36, 64, 30
		p.BhopCap = true
	case Source:
		p.MaxSpeed, p.SprintModifier, p.WalkModifier = 190, 320.0/190, 150.0/190
		p.Gravity, p.MaxVelocity, p.JumpSpeed, p.UpSpeed = 600, 3500, 160, 320
		p.StandHeight, p.CrouchHeight, p.StandEye, p.CrouchEye = 72, 36, 64, 28
		p.JumpBoost, p.JumpTuck = true, true
	}
	return p
}

// Surf returns the set-up of community surf servers: Source's multiplayer rules with air acceleration 150.
func Surf() Params {
	p := Defaults(Source)
	p.MaxSpeed, p.SprintModifier, p.WalkModifier = 250, 1, 150.0/250
	p.Gravity, p.JumpSpeed, p.AirAcceleration = 800, jumpSpeed(800, 57), 150
	p.AutoBhop, p.Multiplayer, p.JumpBoost, p.JumpTuck = true, true, false, false
	return p
}

// Bhop returns the set-up of community bunnyhop servers: [Surf] with air acceleration 1000.
func Bhop() Params {
	p := Surf()
	p.AirAcceleration = 1000
	return p
}

func jumpSpeed(gravity, height float64) float32 { return float32(math.Sqrt(2 * gravity * height)) }
