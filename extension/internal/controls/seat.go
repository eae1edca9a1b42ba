package controls

import (
	"math"
	"slices"

	"succ/extension/internal/gd"
)

// seat is one reading of the devices, shared by every character that has the same layout.
type seat struct {
	layout        layout
	buttons, look *reader
	members       []*Controls
	// reading counts the polls made for commands. The last was in physics frame readOn, which is 0 once an event has outdated it.
	reading, readOn uint64
	// typing is as of that reading, or of the last event.
	typing bool
}

type layout struct {
	actions [len(controlNames)]string
	extras  [MaxExtraActions]string
	devices devices
	// viewport is where events come from. It is the window unless the character is in a SubViewport.
	viewport, window gd.Object
}

func newSeat(l layout, extras int) *seat {
	s := &seat{layout: l}
	var buttons, look []control
	for i, name := range controlNames {
		if c := (control{action: l.actions[i], builtIn: builtIn[name]}); i < firstExtra {
			buttons = append(buttons, c)
		} else {
			look = append(look, c)
		}
	}
	for _, action := range l.extras[:extras] {
		buttons = append(buttons, control{action: action, builtIn: builtInExtras[action]})
	}
	s.buttons, s.look = newReader(l.devices, buttons, s.press), newReader(l.devices, look, func(int, float64) {})
	return s
}

func (s *seat) isTyping() bool {
	l := &s.layout
	return l.devices.keyboard && (l.viewport.Typing() || l.window != l.viewport && l.window.Typing())
}

// press keeps a press for each character that it is meant for, until a command takes it.
func (s *seat) press(index int, strength float64) {
	if s.isTyping() {
		return
	}
	for _, c := range s.members {
		if !c.Character.IgnoresInput() && c.Object.CanProcess() {
			c.pressed[index] = strength
		}
	}
}

// read polls for a command, unless another character has just done so. last is the reading that this one had before.
func (s *seat) read(last uint64) (reading uint64) {
	if last == s.reading || s.readOn != gd.PhysicsFrames() {
		s.buttons.poll()
		if s.reading, s.readOn = s.reading+1, *s.buttons.tick; !*s.buttons.inPhysics {
			s.readOn = 0
		}
		s.typing = slices.ContainsFunc(s.buttons.controls, func(c control) bool { return c.held > 0 }) && s.isTyping()
	}
	return s.reading
}

func (s *seat) hear(e *event) {
	s.readOn = 0
	s.buttons.hear(e)
	s.look.hear(e)
}

// lookStick is how fast to look right and down, from −1 to 1. Squaring the tilt leaves room for fine aim.
func (s *seat) lookStick() (right, down float64) {
	s.look.poll()
	look := s.look.controls
	right, down = look[lookRight].held-look[lookLeft].held, look[lookDown].held-look[lookUp].held
	tilt := max(math.Abs(right), math.Abs(down))
	if tilt == 0 || s.isTyping() {
		return 0, 0
	}
	return right * tilt, down * tilt
}
