package gd

import (
	"math"
	"sync"
)

var (
	inputServer = lazySingleton("Input")
	inputMap    = lazySingleton("InputMap")

	actionExists      = bind("InputMap", "has_action", 2619796661)
	actionStrength    = bind("Input", "get_action_strength", 801543509)
	actionJustPressed = bind("Input", "is_action_just_pressed", 1558498928)
	physicalKeyDown   = bind("Input", "is_physical_key_pressed", 1938909964)
	padButtonDown     = bind("Input", "is_joy_button_pressed", 787208542)
	padAxis           = bind("Input", "get_joy_axis", 4063175957)
	eventDevice       = bind("InputEvent", "get_device", 3905245786)
	axisValue         = bind("InputEventJoypadMotion", "get_axis_value", 1740695150)
	getMouseMode      = bind("Input", "get_mouse_mode", 965286182)
	setMouseMode      = bind("Input", "set_mouse_mode", 2228490894)
	motionRelative    = bind("InputEventMouseMotion", "get_relative", 3341600327)
	motionOnScreen    = bind("InputEventMouseMotion", "get_screen_relative", 3341600327)
	viewportStretch   = bind("Viewport", "get_final_transform", 3814499831)
	focusOwner        = bind("Viewport", "gui_get_focus_owner", 2783021301)
	focusedWindow     = bind("Window", "get_focused_window", 1835468782)
	lineEditing       = bind("LineEdit", "is_editing", 36873697)
)

// EventDevice is InputEvent.device.
func (o Object) EventDevice() int64 { return call0[int64](eventDevice, o) }

// AxisValue is InputEventJoypadMotion.axis_value.
func (o Object) AxisValue() float64 { return call0[float64](axisValue, o) }

const mouseVisible, mouseCaptured int64 = 0, 2

// MouseCaptured reports whether Input.mouse_mode is MOUSE_MODE_CAPTURED, which it never is in a headless run.
func MouseCaptured() bool { return call0[int64](getMouseMode, inputServer()) == mouseCaptured }

// CaptureMouse captures the mouse, or makes it visible.
func CaptureMouse(captured bool) {
	mode := mouseVisible
	if captured {
		mode = mouseCaptured
	}
	call1[void](setMouseMode, inputServer(), mode)
}

// screenUnitsPerCount undoes what Godot does on macOS, where it multiplies mouse motion by the Retina scale.
// Godot fixes that scale at start-up.
var screenUnitsPerCount = sync.OnceValue(func() float64 {
	if !hasFeature("macos") {
		return 1
	}
	return Singleton("DisplayServer").Call("screen_get_max_scale").(float64)
})

// MouseCounts is how far an InputEventMouseMotion moved, before the screen's scale or the viewport's stretch changed it.
func (o Object) MouseCounts(viewport Object) (x, y float64) {
	if counts := call0[Vector2](motionOnScreen, o); counts != (Vector2{}) {
		scale := screenUnitsPerCount()
		return float64(counts.X) / scale, float64(counts.Y) / scale
	}
	// An event that a script made often has only its relative motion.
	scaled, stretch := call0[Vector2](motionRelative, o), call0[[3]Vector2](viewportStretch, viewport)
	return float64(scaled.X) * math.Abs(float64(stretch[0].X)), float64(scaled.Y) * math.Abs(float64(stretch[1].Y))
}

// Typing reports whether keys are going to a text field, in this viewport or in the window that has the focus.
func (o Object) Typing() bool {
	for _, viewport := range [...]Object{o, call0[Object](focusedWindow, 0)} {
		if viewport == 0 {
			continue
		}
		if field := call0[Object](focusOwner, viewport); field.Is("TextEdit") || field.Is("LineEdit") && call0[bool](lineEditing, field) {
			return true
		}
	}
	return false
}
