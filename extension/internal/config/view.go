package config

import "succ/pmove"

// View is the part of a config that moves the camera and not the player. Lengths are in engine units.
type View struct {
	MouseSensitivity, DegreesPerUnit float64
	ThirdPersonDistance              float64
	SmoothVerticalStep               bool
}

var viewFields = []Field{
	{"View", "mouse_sensitivity", "MouseSensitivity", Number, 20},
	{"View", "degrees_per_unit", "DegreesPerUnit", Degrees, 0.1},
	{"View", "third_person_distance", "ThirdPersonDistance", Length, 400},
	{"View", "smooth_vertical_step", "SmoothVerticalStep", Switch, 0},
}

// viewLimit is the largest value that any View field takes.
const viewLimit = 10000

func defaultView(pmove.Engine) View {
	return View{MouseSensitivity: 3, DegreesPerUnit: 0.022, ThirdPersonDistance: 120, SmoothVerticalStep: true}
}
