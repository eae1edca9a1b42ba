package pmove

import "fmt"

// Engine selects a game's movement rules.
type Engine uint8

// The six sets of rules.
const (
	NetQuake   Engine = iota // Quake's single-player and original network game
	QuakeWorld               // Quake's internet game
	Quake2
	Quake3
	GoldSrc // Half-Life
	Source  // Half-Life 2
)

// String returns the engine's name.
func (e Engine) String() string {
	if e > Source {
		return fmt.Sprintf("Engine(%d)", uint8(e))
	}
	return [...]string{"NetQuake", "QuakeWorld", "Quake 2", "Quake 3", "GoldSrc", "Source"}[e]
}

// Uses reports whether the Params field of that Go name has any effect under this engine.
func (e Engine) Uses(field string) bool {
	switch field {
	case "Engine", "MaxSpeed", "Acceleration", "Friction", "StopSpeed", "EdgeFriction", "StepHeight",
		"SprintModifier", "WalkModifier", "Gravity", "JumpSpeed", "AirAcceleration", "MaxAirSpeed", "MaxVelocity",
		"AutoBhop", "Width", "StandHeight", "StandEye", "WaterAcceleration", "WaterFriction":
		return e <= Source
	case "CrouchModifier", "CrouchHeight", "CrouchEye":
		return e.crouches()
	case "UpSpeed", "FixedKeySpeeds":
		return e <= Source && e != Quake3
	case "LadderSpeed":
		return e.climbs()
	case "LostJump":
		return e == QuakeWorld
	case "LandingLock":
		return e == Quake2
	case "Quantize":
		return e == Quake2 || e == Quake3
	case "Overbounce":
		return e == Quake3
	case "BhopCap", "LongJump", "Bounce", "SurfaceFriction":
		return e == GoldSrc
	case "JumpBoost", "JumpTuck", "Multiplayer", "SpeedLimit":
		return e == Source
	}
	return false
}

func (e Engine) crouches() bool { return e >= Quake2 && e <= Source }
func (e Engine) climbs() bool   { return e == Quake2 || e == GoldSrc || e == Source }

// stockSpeed and stockHeight are what the engine's fixed key speeds and probe lengths were chosen for.
func (e Engine) stockSpeed() float32  { return [...]float32{320, 320, 300, 320, 320, 190}[e] }
func (e Engine) stockHeight() float32 { return [...]float32{56, 56, 56, 56, 72, 72}[e] }
