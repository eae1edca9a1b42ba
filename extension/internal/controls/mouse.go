package controls

import (
	"sync"

	"succ/extension/internal/gd"
)

// mouseCapture is one controller's hold on the mouse.
type mouseCapture struct {
	// off is the inverse of capture_mouse.
	off bool
	// escaped is set from Escape until a click.
	escaped bool
}

// capturedBy is who captured the mouse. While there is one, nobody captures it unasked, so a game's menu can free it.
var capturedBy *mouseCapture

var headless = sync.OnceValue(func() bool { return gd.Singleton("DisplayServer").Call("get_name") == "headless" })

// aims reports whether the mouse turns the view. A headless run has no cursor to capture, so it goes by what was asked for.
func (m *mouseCapture) aims() bool {
	if headless() {
		return !m.escaped
	}
	return gd.MouseCaptured()
}

func (m *mouseCapture) wanted() bool { return capturedBy == nil && !m.off && !m.escaped }

func (m *mouseCapture) capture() {
	m.escaped, capturedBy = false, m
	gd.CaptureMouse(true)
}

func (m *mouseCapture) release() {
	if capturedBy == m {
		capturedBy = nil
		if gd.MouseCaptured() {
			gd.CaptureMouse(false)
		}
	}
}

func (m *mouseCapture) enable(on bool) {
	if on == m.off {
		m.off, m.escaped = !on, false
		m.release()
	}
}

func (m *mouseCapture) escape() {
	if !m.off {
		m.escaped = true
		gd.CaptureMouse(false)
	}
}

// click reports whether it captured the mouse.
func (m *mouseCapture) click() bool {
	if !m.off {
		m.capture()
	}
	return !m.off
}
