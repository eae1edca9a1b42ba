package pmove

import "math"

var stockParams = func() (all [len(engineTraits)]Params) {
	for e := range all {
		all[e] = newDefaults(Engine(e))
	}
	return all
}()

// Defaults returns the engine's stock values. Fields that it does not use hold values that suit the engines that do.
func Defaults(e Engine) Params {
	if e.Valid() {
		return stockParams[e]
	}
	return newDefaults(e)
}

func newDefaults(e Engine) Params {
	p := Params{
		Engine:   e,
		MaxSpeed: 320, Acceleration: 10, Friction: 4, StopSpeed: 100, EdgeFriction: 1, StepHeight: 18,
		SprintModifier: 1, WalkModifier: 0.5, CrouchModifier: 1.0 / 3,
		Gravity: 800, JumpSpeed: 270, AirAcceleration: 10, MaxAirSpeed: 30,
		Width: 32, StandHeight: 56, CrouchHeight: 28, StandEye: 46, CrouchEye: 22,
		WaterAcceleration: 10, WaterFriction: 4, UpSpeed: 200, LadderSpeed: 200, Bounce: 1, SurfaceFriction: 1,
	}
	if e.Valid() {
		p.CanCrouch = p.traits().crouches
		p.traits().stock(&p)
	}
	return p
}

// Surf returns the set-up of community surf servers: Source's multiplayer rules with air acceleration 150.
func Surf() Params {
	p := Defaults(Source)
	p.MaxSpeed, p.SprintModifier, p.WalkModifier = 250, 1, 150.0/250
	p.Gravity, p.JumpSpeed, p.AirAcceleration = 800, jumpSpeed(800, 57), 150
	p.AutoBhop, p.Multiplayer, p.JumpBoost, p.JumpTuck = true, true, false, false
	p.SteadyLandings = true
	return p
}

// Bhop returns the set-up of community bunnyhop servers: [Surf] with air acceleration 1000.
func Bhop() Params {
	p := Surf()
	p.AirAcceleration = 1000
	return p
}

func jumpSpeed(gravity, height float64) float32 { return float32(math.Sqrt(2 * gravity * height)) }
