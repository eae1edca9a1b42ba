package controls

import (
	"math"
	"slices"

	"succ/extension/internal/gd"
)

// event is an InputEvent other than the mouse's motion.
type event struct {
	object  gd.Object
	pressed bool
	// sources is empty for an axis, which is left to polling.
	sources []source
	// pad is the gamepad that made it, or noPad. drift is set for an axis near its centre.
	pad         int64
	axis, drift bool
}

func eventOf(object gd.Object) event {
	e := event{object: object, pad: noPad, axis: object.Is("InputEventJoypadMotion")}
	if e.axis || object.Is("InputEventJoypadButton") {
		e.pad = object.EventDevice()
	}
	if e.axis {
		e.drift = !(math.Abs(object.AxisValue()) > stickDeadzone)
	} else {
		e.pressed, e.sources = object.Call("is_pressed") == true, sourcesOfEvent(object)
	}
	return e
}

// isEscape goes by the key's meaning too, since some people put Escape elsewhere.
func (e *event) isEscape() bool {
	return e.pressed && slices.ContainsFunc(e.sources, func(s source) bool { return s.code == keyEscape })
}

func (e *event) isMouseButton() bool { return len(e.sources) > 0 && e.sources[0].kind == mouseButton }

func (e *event) isClick() bool {
	return e.pressed && e.isMouseButton() && e.sources[0].code <= mouseMiddle
}
