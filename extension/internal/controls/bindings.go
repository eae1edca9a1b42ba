package controls

import "succ/extension/internal/gd"

// Godot's numbers for keys, buttons and axes.
const (
	keyEscape, keyShift, keyCtrl, keyMeta, keyAlt               = 4194305, 4194325, 4194326, 4194327, 4194328
	mouseRight, mouseMiddle, wheelUp, wheelDown, wheelLast      = 2, 3, 4, 5, 7
	padA, padB, padLeftStick, padLeftShoulder, padRightShoulder = 0, 1, 7, 9, 10
	leftX, leftY, rightX, rightY, rightTrigger                  = 0, 1, 2, 3, 5
)

// stickDeadzone is how far a stick may drift from its centre unnoticed.
const stickDeadzone = 0.2

type sourceKind int

const (
	// physicalKey goes by a key's place on the keyboard, so that WASD suits any layout.
	physicalKey sourceKind = iota
	latinKey
	labelledKey
	mouseButton
	padButton
	// padAxis counts one axis, as the Input Map does. padStick takes the stick's other axis into account.
	padAxis
	padStick
)

// source is a key, a button, or one direction of an axis.
type source struct {
	kind sourceKind
	code int64
	// modifiers is a mask of the keys that must be down too.
	modifiers      int64
	sign, deadzone float64
}

func (s source) onPad() bool { return s.kind >= padButton }
func (s source) isWheel() bool {
	return s.kind == mouseButton && wheelUp <= s.code && s.code <= wheelLast
}

func key(code int64) source   { return source{kind: physicalKey, code: code} }
func click(code int64) source { return source{kind: mouseButton, code: code} }
func pad(code int64) source   { return source{kind: padButton, code: code} }
func stick(axis int64, sign float64) source {
	return source{kind: padStick, code: axis, sign: sign, deadzone: stickDeadzone}
}

// builtIn is what works a control when the project has no action for it.
var builtIn = map[string][]source{
	"forward":    {key('W'), stick(leftY, -1)},
	"back":       {key('S'), stick(leftY, 1)},
	"left":       {key('A'), stick(leftX, -1)},
	"right":      {key('D'), stick(leftX, 1)},
	"jump":       {key(' '), click(wheelUp), click(wheelDown), pad(padA)},
	"crouch":     {key(keyCtrl), pad(padB)},
	"sprint":     {key(keyShift), pad(padLeftStick)},
	"walk":       {key(keyAlt), pad(padLeftShoulder)},
	"look_left":  {stick(rightX, -1)},
	"look_right": {stick(rightX, 1)},
	"look_up":    {stick(rightY, -1)},
	"look_down":  {stick(rightY, 1)},
}

// builtInExtras is the same for extra actions.
var builtInExtras = map[string][]source{
	"dash":    {key('Q'), pad(padRightShoulder)},
	"grapple": {key('E'), click(mouseRight), {kind: padAxis, code: rightTrigger, sign: 1, deadzone: stickDeadzone}},
}

// sourcesOfAction reads the Input Map. It leaves out each binding's device, so that one set of actions serves every gamepad.
func sourcesOfAction(action string) (sources []source) {
	inputMap := gd.Singleton("InputMap")
	for _, event := range inputMap.Objects("action_get_events", action) {
		if named := sourcesOfEvent(event); len(named) > 0 {
			s := named[0]
			s.deadzone = inputMap.Call("action_get_deadzone", action).(float64)
			sources = append(sources, s)
		}
	}
	return sources
}

// sourcesOfEvent has every name of what made an event, in the order in which the Input Map prefers them.
func sourcesOfEvent(event gd.Object) (sources []source) {
	number := func(getter string) int64 { return event.Call(getter).(int64) }
	switch {
	case event.Is("InputEventKey"):
		latin, physical, modifiers := number("get_keycode"), number("get_physical_keycode"), number("get_modifiers_mask")
		if physical == 0 {
			physical = latin
		}
		for _, s := range []source{{kind: latinKey, code: latin}, key(physical), {kind: labelledKey, code: number("get_key_label")}} {
			if s.modifiers = modifiers; s.code != 0 {
				sources = append(sources, s)
			}
		}
	case event.Is("InputEventMouseButton"):
		return []source{{kind: mouseButton, code: number("get_button_index"), modifiers: number("get_modifiers_mask")}}
	case event.Is("InputEventJoypadButton"):
		return []source{pad(number("get_button_index"))}
	case event.Is("InputEventJoypadMotion"):
		s := source{kind: padAxis, code: number("get_axis"), sign: 1}
		if event.Call("get_axis_value").(float64) < 0 {
			s.sign = -1
		}
		return []source{s}
	}
	return sources
}
