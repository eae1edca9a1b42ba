package config

import "succ/pmove"

// View is the part of a config that moves the camera and not the player. Lengths are in engine units.
type View struct {
	MouseSensitivity, DegreesPerUnit float64
	// StickSensitivity is in degrees a second at full tilt.
	StickSensitivity    float64
	InvertLook          bool
	ThirdPersonDistance float64
	SmoothVerticalStep  bool

	ViewBob bool
	// BobHeight is about how far the eye rises and sinks at top speed, once in BobPeriod seconds.
	BobHeight, BobPeriod float64
	ViewTilt             bool
	// TiltAngle is how far the view leans into a strafe, in degrees.
	TiltAngle float64
	// LandingKick scales the dip or the roll of a hard landing.
	LandingKick float64
}

var viewFields = []Field{
	{"View", "mouse_sensitivity", "MouseSensitivity", Number, 20},
	{"View", "degrees_per_unit", "DegreesPerUnit", Degrees, 0.1},
	{"View", "stick_sensitivity", "StickSensitivity", Degrees, 720},
	{"View", "invert_look", "InvertLook", Switch, 0},
	{"View", "third_person_distance", "ThirdPersonDistance", Length, 400},
	{"View", "smooth_vertical_step", "SmoothVerticalStep", Switch, 0},
	{"View", "view_bob", "ViewBob", Switch, 0},
	{"View", "bob_height", "BobHeight", Length, 8},
	{"View", "bob_period", "BobPeriod", Number, 2},
	{"View", "view_tilt", "ViewTilt", Switch, 0},
	{"View", "tilt_angle", "TiltAngle", Degrees, 10},
	{"View", "landing_kick", "LandingKick", Number, 2},
}

func viewUses(engine pmove.Engine, f Field) bool {
	return f.Target != "LandingKick" || engine.Family() != pmove.NetQuake && engine.Family() != pmove.QuakeWorld
}

// viewLimit is the largest value that any View field takes.
const viewLimit = 10000

// Scales compares the bob's height, its speed and the tilt with those of an engine's own camera.
func (v *View) Scales(engine pmove.Engine) (bob, tempo, tilt float64) {
	// Anything quicker is a flicker.
	const shortestPeriod = 0.02
	own := ownView(engine)
	if v.BobPeriod >= shortestPeriod {
		bob, tempo = v.BobHeight/own.BobHeight, own.BobPeriod/v.BobPeriod
	}
	return bob, tempo, v.TiltAngle / own.TiltAngle
}

func defaultView(engine pmove.Engine) View {
	v := ownView(engine)
	if engine.Family() == pmove.Quake3 {
		// It has Quake 2's lean into a strafe, but that always comes to 0.
		v.TiltAngle = 0
	}
	return v
}

// ownView has the values that stand for an engine's own camera, which saved configs rely on.
// Bob and tilt have a size even where they are off, so that the switch alone turns them on.
func ownView(engine pmove.Engine) View {
	v := View{
		MouseSensitivity: 3, DegreesPerUnit: 0.022, StickSensitivity: 200, ThirdPersonDistance: 120, SmoothVerticalStep: true,
		BobHeight: 1.5, BobPeriod: 0.8, TiltAngle: 2, LandingKick: 1,
	}
	switch engine.Family() {
	case pmove.NetQuake, pmove.QuakeWorld:
		v.ViewBob, v.BobHeight, v.BobPeriod, v.ViewTilt = true, 3, 0.6, true
	case pmove.Quake2, pmove.Quake3:
		v.ViewBob, v.BobHeight, v.BobPeriod, v.ViewTilt, v.TiltAngle = true, 0.75, 0.35, true, 1.5
	case pmove.GoldSrc:
		v.ViewBob = true
	}
	return v
}
