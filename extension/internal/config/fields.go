package config

import "slices"

// Unit is what a property measures.
type Unit uint8

// The units. A config holds lengths in metres; pmove takes them in engine units.
const (
	Switch Unit = iota
	Number
	Length
	Speed
	Acceleration
	Degrees
)

// Metric reports whether the unit has a length in it.
func (u Unit) Metric() bool { return u == Length || u == Speed || u == Acceleration }

// Suffix is the unit's symbol, given that of a length: "m" or "u".
func (u Unit) Suffix(length string) string {
	return map[Unit]string{Length: length, Speed: length + "/s", Acceleration: length + "/s²", Degrees: "°"}[u]
}

// Field is one property of a config.
type Field struct {
	Group, Name string
	// Target is the field of Rules that it sets. A property that is only there to be saved has none.
	Target string
	Unit   Unit
	// Usual is where the inspector's slider ends, in engine units. Larger values are allowed.
	Usual float64
}

// UnitsSuffix ends the name of a length's twin property in engine units.
const UnitsSuffix = "_units"

// Fields lists every property but the engine, in the order of the inspector and of a saved file.
var Fields = slices.Concat(movementFields, viewFields, quirkFields)

var movementFields = []Field{
	{"Ground", "max_speed", "MaxSpeed", Speed, 1000},
	{"Ground", "acceleration", "Acceleration", Number, 50},
	{"Ground", "friction", "Friction", Number, 20},
	{"Ground", "stop_speed", "StopSpeed", Speed, 400},
	{"Ground", "edge_friction", "EdgeFriction", Number, 5},
	{"Ground", "step_height", "StepHeight", Length, 48},
	{"Ground", "sprint_speed_modifier", "SprintModifier", Number, 3},
	{"Ground", "walk_speed_modifier", "WalkModifier", Number, 1},
	{"Ground", "crouch_speed_modifier", "CrouchModifier", Number, 1},
	{"Ground", "speed_limit", "SpeedLimit", Speed, 1000},
	{"Ground", "surface_friction", "SurfaceFriction", Number, 2},

	{"Air", "gravity", "Gravity", Acceleration, 2000},
	{"Air", "jump_height", "JumpSpeed", Length, 200},
	{"Air", "air_acceleration", "AirAcceleration", Number, 200},
	{"Air", "max_air_speed", "MaxAirSpeed", Speed, 400},
	{"Air", "air_control", "AirControl", Number, 300},
	{"Air", "strafe_acceleration", "StrafeAcceleration", Number, 200},
	{"Air", "max_velocity", "MaxVelocity", Speed, 5000},
	{"Air", "bounce", "Bounce", Number, 2},
	{"Air", "auto_bhop", "AutoBhop", Switch, 0},
	{"Air", "double_jump", "DoubleJump", Switch, 0},
	{"Air", "ramp_jump", "RampJump", Switch, 0},
	{"Air", "stamina", "Stamina", Switch, 0},
	{"Air", "steady_landings", "SteadyLandings", Switch, 0},

	{"Water and Ladders", "water_acceleration", "WaterAcceleration", Number, 50},
	{"Water and Ladders", "water_friction", "WaterFriction", Number, 20},
	{"Water and Ladders", "up_speed", "UpSpeed", Speed, 1000},
	{"Water and Ladders", "ladder_speed", "LadderSpeed", Speed, 600},

	{"Hull", "width", "Width", Length, 96},
	{"Hull", "stand_height", "StandHeight", Length, 144},
	{"Hull", "can_crouch", "CanCrouch", Switch, 0},
	{"Hull", "borrows_crouch", "", Switch, 0},
	{"Hull", "crouch_height", "CrouchHeight", Length, 144},
	{"Hull", "standing_view_offset", "StandEye", Length, 144},
	{"Hull", "crouch_view_offset", "CrouchEye", Length, 144},
}

var quirkFields = []Field{
	{"Quirks", "bhop_cap", "BhopCap", Switch, 0},
	{"Quirks", "long_jump", "LongJump", Switch, 0},
	{"Quirks", "jump_boost", "JumpBoost", Switch, 0},
	{"Quirks", "jump_tuck", "JumpTuck", Switch, 0},
	{"Quirks", "multiplayer", "Multiplayer", Switch, 0},
	{"Quirks", "quantize", "Quantize", Switch, 0},
	{"Quirks", "landing_lock", "LandingLock", Switch, 0},
	{"Quirks", "lost_jump", "LostJump", Switch, 0},
	{"Quirks", "overbounce", "Overbounce", Switch, 0},
	{"Quirks", "fixed_key_speeds", "FixedKeySpeeds", Switch, 0},
	{"Quirks", "literal_numbers", "LiteralNumbers", Switch, 0},
}

// Index returns the place of a property in Fields, or −1.
func Index(name string) int {
	return slices.IndexFunc(Fields, func(f Field) bool { return f.Name == name })
}

var (
	maxSpeed    = Index("max_speed")
	gravity     = Index("gravity")
	jumpHeight  = Index("jump_height")
	maxAirSpeed = Index("max_air_speed")
)
