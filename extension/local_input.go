package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/view"
	"succ/pmove"
)

// localInput is what the person at this machine does to a controller. local_*.go have its parts.
type localInput struct {
	relay *relay
	// listening is set on the authority, if it has no command or a script has asked for its input.
	listening, asked bool
	// lease is how much longer, in seconds, a script's last read_local_input() keeps the aim apart from the player's state.
	lease    float64
	aim      aim
	mouse    mouseCapture
	controls controls
}

// aimLease outlasts the slowest network tick.
const aimLease = 0.5

func registerLocalInput(class gd.Class[controller]) {
	class.Group("Input")
	gd.Property(class, "input_actions", gd.Exported, gd.Hint{},
		func(c *controller) gd.Dictionary { return c.local.controls.mapping() },
		func(c *controller, mapping gd.Dictionary) { c.local.controls.setMapping(mapping) })
	gd.Property(class, "capture_mouse", gd.Exported, gd.Hint{},
		func(c *controller) bool { return !c.local.mouse.off }, func(c *controller, on bool) { c.local.mouse.enable(on) })
	class.Group("")
	gd.Property(class, "view_pitch", 0, gd.Hint{}, func(c *controller) float64 {
		_, pitch := c.aim()
		return pitch
	}, (*controller).setViewPitch)
	gd.Get0(class, "read_local_input() -> SUCCInput", (*controller).readLocalInput)
}

func (l *localInput) free() { l.controls.free() }

func (c *controller) notifyLocalInput(what gd.Notification) {
	switch what {
	case gd.InternalPhysicsProcess:
		c.eye.followHull(c)
		if !c.local.listening && c.wantsInput() && gd.OnMainThread() {
			c.listens()
		}
	case gd.EnterTree:
		if !gd.InEditor() && !c.local.relay.alive() {
			c.local.relay = newRelay(c.object, inputPriority, listener{c}, listener{c})
		}
		c.listens()
	case gd.Ready:
		c.listens()
	case gd.ExitTree:
		c.setListening(false)
	case gd.TransformChanged:
		if c.World != nil {
			c.aim()
			c.eye.show()
		}
	}
}

func (c *controller) wantsInput() bool { return c.command.value == nil || c.local.asked }

// listens starts or stops listening, as is due, and reports which.
func (c *controller) listens() bool {
	c.setListening(c.World != nil && c.wantsInput() && c.object.IsAuthority())
	return c.local.listening
}

func (c *controller) setListening(on bool) {
	l := &c.local
	if on == l.listening {
		return
	}
	l.listening, l.lease = on, 0
	l.relay.turn(on)
	l.controls.forget()
	l.mouse.release()
	for _, cam := range c.eye.cameras {
		cam.review()
	}
}

// steered reports whether the view is the local player's rather than a command's.
func (c *controller) steered() bool {
	return c.local.listening && (c.command.value == nil || c.local.lease > 0)
}

func (c *controller) readLocalInput() gd.Object {
	if c.World != nil && gd.OnMainThread() {
		c.adoptTransform()
		c.aim()
		if c.local.asked = true; c.listens() {
			c.local.lease = aimLease
		} else {
			c.local.asked = false
		}
	}
	return newInput(c.localCommand())
}

// localCommand takes the presses since the last one.
func (c *controller) localCommand() (in command) {
	in.yaw, in.pitch = c.aim()
	if !gd.OnMainThread() || !c.listens() {
		return in
	}
	c.pollControls()
	take := func(which control) float32 { return float32(c.local.controls.take(which)) }
	in.move = gd.Vector2{X: take(moveRight) - take(moveLeft), Y: take(moveBack) - take(moveForward)}
	if c.local.controls.takeJump(c.Params.AutoBhop) {
		in.buttons = pmove.Jump
	}
	for which := crouchControl; which <= walkControl; which++ {
		if take(which) > 0 {
			in.buttons |= pmove.Jump << (which - jumpControl)
		}
	}
	return in
}

// pollControls looks at the keys, and reports whether they are meant for the player.
func (c *controller) pollControls() bool {
	k := &c.local.controls
	k.readMapping(&c.complaints, c.object)
	k.poll()
	if c.states.game == disabled || c.object.NodeViewport().Typing() {
		k.ignore()
		return false
	}
	return true
}

// listener is a controller as its relay sees it.
type listener struct{ *controller }

func (c listener) physicsFrame() {
	if c.listens() {
		c.local.mouse.start()
		c.pollControls()
	}
}

func (c listener) renderedFrame() {
	if !c.listens() {
		return
	}
	c.local.mouse.start()
	delta := c.object.FrameDelta()
	c.aim()
	c.local.lease = max(c.local.lease-delta, 0)
	if c.pollControls() {
		x, y := c.local.controls.lookStick()
		degrees := c.rules.StickSensitivity * delta
		c.look(x*degrees*view.Degree, y*degrees*view.Degree)
	}
}

func (c listener) paused() { c.local.controls.forget() }

// event takes the mouse only while it aims. Then no Control, such as a crosshair, can swallow it.
func (c listener) event(event gd.Object) {
	if !c.listens() {
		return
	}
	mouse := &c.local.mouse
	mouse.start()
	switch {
	case event.Is("InputEventMouseMotion"):
		if mouse.aims() {
			c.adoptConfig()
			x, y := event.MouseCounts(c.object.NodeViewport())
			perCount := c.rules.MouseSensitivity * c.rules.DegreesPerUnit * view.Degree
			c.look(x*perCount, y*perCount)
		}
	case event.Is("InputEventMouseButton") && !mouse.aims():
	case isEscape(event):
		mouse.escape()
	default:
		c.hear(event)
	}
}

// unhandledEvent takes the buttons of a free mouse that no Control wanted.
func (c listener) unhandledEvent(event gd.Object) {
	mouse := &c.local.mouse
	if !event.Is("InputEventMouseButton") || !c.listens() || mouse.aims() {
		return
	}
	if c.states.game != disabled && isClick(event) && mouse.click() {
		c.object.NodeViewport().Call("gui_release_focus")
		return
	}
	c.hear(event)
}

func (c listener) hear(event gd.Object) {
	c.local.controls.readMapping(&c.complaints, c.object)
	c.local.controls.hear(event)
	c.pollControls()
}
