package controls

import (
	"math"
	"slices"

	"succ/extension/internal/gd"
)

// control is one of the things that a player can press.
type control int

// Jump to walk are in the order of pmove's buttons.
const (
	moveForward control = iota
	moveBack
	moveLeft
	moveRight
	jumpControl
	crouchControl
	sprintControl
	walkControl
	lookLeft
	lookRight
	lookUp
	lookDown
	controlCount
)

// Godot's numbers for keys, buttons and axes.
const (
	keyEscape, keyShift, keyCtrl, keyAlt      = 4194305, 4194325, 4194326, 4194328
	mouseLastButton, wheelUp, wheelDown       = 3, 4, 5
	padA, padB, padLeftStick, padLeftShoulder = 0, 1, 7, 9
	leftX, leftY, rightX, rightY              = 0, 1, 2, 3
	noButton                                  = -1
)

// binding is a control's name, and what works it when the project has no action for it.
type binding struct {
	name        string
	key, button int64
	// sign is the direction of the axis that counts, or 0 for no axis.
	axis int64
	sign float64
}

var bindings = [controlCount]binding{
	{"forward", 'W', noButton, leftY, -1},
	{"back", 'S', noButton, leftY, 1},
	{"left", 'A', noButton, leftX, -1},
	{"right", 'D', noButton, leftX, 1},
	{"jump", ' ', padA, 0, 0},
	{"crouch", keyCtrl, padB, 0, 0},
	{"sprint", keyShift, padLeftStick, 0, 0},
	{"walk", keyAlt, padLeftShoulder, 0, 0},
	{"look_left", 0, noButton, rightX, -1},
	{"look_right", 0, noButton, rightX, 1},
	{"look_up", 0, noButton, rightY, -1},
	{"look_down", 0, noButton, rightY, 1},
}

func isControl(name string) bool {
	return slices.ContainsFunc(bindings[:], func(b binding) bool { return b.name == name })
}

// stickDeadzone is how far a stick may drift from its centre unnoticed.
const stickDeadzone = 0.2

// strength is how far the built-in keys are held, from 0 to 1.
func (b binding) strength(pad gd.Pad) float64 {
	if b.key != 0 && gd.KeyDown(b.key) || b.button != noButton && pad.Down(b.button) {
		return 1
	}
	if b.sign == 0 {
		return 0
	}
	along := pad.Axis(b.axis) * b.sign
	if !(along > 0) {
		return 0
	}
	across := math.Abs(pad.Axis(b.axis ^ 1))
	tilt := (min(math.Hypot(along, across), 1) - stickDeadzone) / (1 - stickDeadzone)
	if !(tilt > 0) {
		return 0
	}
	// The stick's circle is stretched to the keys' square, so that a full diagonal is as fast as two keys.
	return tilt * along / max(along, across)
}

// keyOf goes by a key's place on the keyboard, so that WASD suits any layout.
func keyOf(event gd.Object) int64 {
	if !event.Is("InputEventKey") {
		return 0
	}
	if key := event.Call("get_physical_keycode").(int64); key != 0 {
		return key
	}
	return event.Call("get_keycode").(int64)
}

func isPressed(event gd.Object) bool { return event.Call("is_pressed") == true }

// isEscape goes by the key's meaning too, since some people put Escape elsewhere.
func isEscape(event gd.Object) bool {
	return event.Is("InputEventKey") && isPressed(event) && (keyOf(event) == keyEscape || event.Call("get_keycode") == int64(keyEscape))
}

func buttonOf(event gd.Object, class string) int64 {
	if !event.Is(class) {
		return noButton
	}
	return event.Call("get_button_index").(int64)
}

func isClick(event gd.Object) bool {
	return isPressed(event) && buttonOf(event, "InputEventMouseButton") <= mouseLastButton
}

func isWheelNotch(event gd.Object) bool {
	button := buttonOf(event, "InputEventMouseButton")
	return (button == wheelUp || button == wheelDown) && isPressed(event)
}

// usedPad returns the gamepad that made an event, unless that was only a drifting stick.
func usedPad(event gd.Object) (gd.Pad, bool) {
	if event.Is("InputEventJoypadButton") || event.Is("InputEventJoypadMotion") && math.Abs(event.Call("get_axis_value").(float64)) > stickDeadzone {
		return gd.Pad(event.Call("get_device").(int64)), true
	}
	return 0, false
}
