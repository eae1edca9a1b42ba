// Package controls turns the keys, mouse and gamepads of the person at this machine into commands.
package controls

import (
	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/view"
	"succ/pmove"
)

// Character is what the controls steer.
type Character interface {
	Rules() *config.Rules
	// WantsInput reports whether the person at this machine plays it now.
	WantsInput() bool
	// IgnoresInput is true while presses are to be dropped.
	IgnoresInput() bool
	// Look turns the view right and down, in radians.
	Look(right, down float64)
	// ListeningChanged is called when the result of Listens changes.
	ListeningChanged()
}

// Controls are one character's.
type Controls struct {
	Character Character
	// Complaints are those of the character's node.
	*report.Complaints
	relay     *gd.Relay
	listening bool
	mouse     mouseCapture
	keys      keys
}

// Register gives a class the properties of its Controls.
func Register[T any](class gd.Class[T], of func(*T) *Controls) {
	class.Group("Input")
	gd.Property(class, "input_actions", gd.Exported, gd.Hint{},
		func(t *T) gd.Dictionary { return of(t).keys.mapping() }, func(t *T, mapping gd.Dictionary) { of(t).keys.setMapping(mapping) })
	gd.Property(class, "capture_mouse", gd.Exported, gd.Hint{},
		func(t *T) bool { return !of(t).mouse.off }, func(t *T, on bool) { of(t).mouse.enable(on) })
	class.Group("")
}

// EnterTree must be called as the character does.
func (c *Controls) EnterTree() {
	// Before cameras and scripts, so that they see this frame's view.
	const priority = -1001
	if !c.relay.Alive() {
		c.relay = gd.NewRelay(c.Object, priority, c, c)
	}
}

// Free must be called as the character is freed.
func (c *Controls) Free() { c.keys.actions.Free() }

// Listening is the last result of Listens.
func (c *Controls) Listening() bool { return c.listening }

// Listens starts or stops listening, as the character wants, and reports which.
func (c *Controls) Listens() bool {
	if on := c.Character.WantsInput(); on != c.listening {
		c.listening = on
		c.relay.Turn(on)
		c.keys.forget()
		c.mouse.release()
		c.Character.ListeningChanged()
	}
	return c.listening
}

// Command takes the presses since the last one. It has no aim.
func (c *Controls) Command() (in player.Command) {
	if !gd.OnMainThread() || !c.Listens() {
		return in
	}
	c.poll()
	take := func(which control) float32 { return float32(c.keys.take(which)) }
	in.Move.X, in.Move.Y = take(moveRight)-take(moveLeft), take(moveBack)-take(moveForward)
	if c.keys.takeJump(c.Character.Rules().AutoBhop) {
		in.Buttons = pmove.Jump
	}
	for which := crouchControl; which <= walkControl; which++ {
		if take(which) > 0 {
			in.Buttons |= pmove.Jump << (which - jumpControl)
		}
	}
	return in
}

// poll looks at the keys, and reports whether they are meant for the player.
func (c *Controls) poll() bool {
	c.keys.readMapping(c.Complaints)
	c.keys.poll()
	if c.Character.IgnoresInput() || c.Object.NodeViewport().Typing() {
		c.keys.ignore()
		return false
	}
	return true
}

// active is Listens for a frame or an event, by when a new character has been given its command or its authority.
func (c *Controls) active() bool {
	if c.Listens() {
		c.mouse.start()
	}
	return c.listening
}

func (c *Controls) PhysicsFrame() { _ = c.active() && c.poll() }

func (c *Controls) RenderedFrame() {
	if c.active() && c.poll() {
		x, y := c.keys.lookStick()
		radians := c.Character.Rules().StickSensitivity * c.Object.FrameDelta() * view.Degree
		c.Character.Look(x*radians, y*radians)
	}
}

func (c *Controls) Paused() { c.keys.forget() }

// Event takes the mouse only while it aims. Then no Control, such as a crosshair, can swallow it.
func (c *Controls) Event(event gd.Object) {
	switch {
	case !c.active():
	case event.Is("InputEventMouseMotion"):
		if c.mouse.aims() {
			rules := c.Character.Rules()
			x, y := event.MouseCounts(c.Object.NodeViewport())
			perCount := rules.MouseSensitivity * rules.DegreesPerUnit * view.Degree
			c.Character.Look(x*perCount, y*perCount)
		}
	case event.Is("InputEventMouseButton") && !c.mouse.aims():
	case isEscape(event):
		c.mouse.escape()
	default:
		c.hear(event)
	}
}

// UnhandledEvent takes the buttons of a free mouse that no Control wanted.
func (c *Controls) UnhandledEvent(event gd.Object) {
	switch {
	case !event.Is("InputEventMouseButton") || !c.Listens() || c.mouse.aims():
	case !c.Character.IgnoresInput() && isClick(event) && c.mouse.click():
		c.Object.NodeViewport().Call("gui_release_focus")
	default:
		c.hear(event)
	}
}

func (c *Controls) hear(event gd.Object) {
	c.keys.readMapping(c.Complaints)
	c.keys.hear(event)
	c.poll()
}
