// Package controls turns the keys, mouse and gamepads of the people at this machine into commands.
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
	// WantsInput reports whether a person at this machine plays it now.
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
	relay             *gd.Relay
	inTree, listening bool
	mouse             mouseCapture

	mapping                                  mapping
	devices                                  devices
	ownActions, abilityActions, extraActions []string
	// stale is set when those settings may no longer be the seat's.
	stale bool
	// seat is nil unless listening. reading is the seat's reading that the last command came from.
	seat    *seat
	reading uint64

	// commanded is set from a command until the next rendered frame.
	commanded bool

	// pressed has the strength of each press that no command has taken yet.
	pressed [firstExtra + MaxExtraActions]float64
	// sent has a bit for each control that the last command had down.
	sent uint32
	// passedOn is the rendered frame, plus one, in which the window last passed on an event, which a SubViewport may yet get too.
	passedOn uint64
}

// New returns controls with every device.
func New(character Character, complaints *report.Complaints) Controls {
	return Controls{Character: character, Complaints: complaints, mapping: mapping{actions: controlNames}, devices: devices{anyPad, true}}
}

// EnterTree must be called as the character does.
func (c *Controls) EnterTree() {
	if c.inTree = true; !c.relay.Alive() {
		c.relay = gd.NewRelay(c.Object, 0, nil, c)
	}
}

// ExitTree must be called as the character does.
func (c *Controls) ExitTree() {
	c.inTree = false
	c.Listens()
	if capturedBy == &c.mouse {
		// A player that is only being given another parent keeps the mouse.
		gd.Later(func() {
			if !c.listening {
				c.mouse.release()
			}
		})
	}
}

// Free must be called as the character is freed.
func (c *Controls) Free() { c.mapping.dictionary.Free() }

// Listening is the last result of Listens.
func (c *Controls) Listening() bool { return c.listening }

// Listens starts or stops listening, as the character wants, and reports which.
func (c *Controls) Listens() bool {
	if on := c.inTree && c.Character.WantsInput(); on != c.listening {
		if c.listening = on; on {
			c.devices.take()
			c.takeSeat()
		} else {
			c.devices.release()
			c.seat.leave(c)
			c.seat = nil
		}
		c.relay.Turn(on)
		c.dropPresses()
		if !on && c.inTree {
			c.mouse.release()
		}
		c.Character.ListeningChanged()
	}
	return c.listening
}

func (c *Controls) takeSeat() {
	c.mapping.read(c.Complaints)
	l := layout{actions: c.mapping.actions, devices: c.devices, viewport: c.Object.NodeViewport(), window: c.Object.NodeWindow()}
	copy(l.extras[:], c.extraActions)
	if old := c.seat; old == nil || old.layout != l {
		c.seat = sit(c, l)
		if c.reading = 0; old != nil {
			old.leave(c)
		}
	}
	c.stale = false
}

func (c *Controls) dropPresses() { clear(c.pressed[:]) }

// Command takes the presses since the last one. It has no aim.
func (c *Controls) Command() (in player.Command) {
	if !gd.OnMainThread() || !c.Listens() {
		return in
	}
	if c.commanded = true; c.stale {
		c.takeSeat()
	}
	if c.reading = c.seat.read(c.reading); c.seat.typing || c.Character.IgnoresInput() {
		c.dropPresses()
		c.sent = 0
		return in
	}
	in.Move.X, in.Move.Y = c.take(moveRight)-c.take(moveLeft), c.take(moveBack)-c.take(moveForward)
	for index := jumpControl; index < len(c.seat.buttons.controls); index++ {
		switch {
		case c.needsRelease(index):
			c.sent &^= 1 << index
		case c.take(index) == 0:
		case index < firstExtra:
			in.Buttons |= pmove.Jump << (index - jumpControl)
		default:
			in.Extra |= 1 << (index - firstExtra)
		}
	}
	return in
}

// needsRelease keeps two presses apart, which would otherwise be one long press, and so one jump or one dash.
func (c *Controls) needsRelease(index int) bool {
	return c.pressed[index] > 0 && c.sent&(1<<index) != 0 && (index >= firstExtra || index == jumpControl && !c.Character.Rules().AutoBhop)
}

// take returns a control's strength for one command.
func (c *Controls) take(index int) float32 {
	strength := c.seat.buttons.controls[index].held
	if strength == 0 {
		strength = c.pressed[index]
	}
	if c.pressed[index], c.sent = 0, c.sent&^(1<<index); strength > 0 {
		c.sent |= 1 << index
	}
	return float32(strength)
}

// active is Listens for a frame or an event, by when a new character has been given its command or its authority.
func (c *Controls) active() bool {
	if c.Listens() && c.devices.keyboard && c.mouse.wanted() && c.Object.CanProcess() {
		c.mouse.capture()
	}
	return c.listening
}

// frame takes a rendered frame's number, and the look stick.
func (c *Controls) frame(number uint64, right, down float64) {
	// Listens is costly, and a command has just called it.
	settled := c.commanded && !c.mouse.wanted()
	if c.commanded = false; !settled && !c.active() {
		return
	}
	// A script may have kept input_actions to edit later. That is also looked for at each press.
	const framesBetweenLooks = 30
	if c.stale || number%framesBetweenLooks == 0 && c.mapping.read(c.Complaints) {
		c.takeSeat()
	}
	if c.Character.IgnoresInput() {
		c.dropPresses()
	} else if (right != 0 || down != 0) && c.Object.CanProcess() {
		radians := c.Character.Rules().StickSensitivity * c.Object.FrameDelta() * view.Degree
		c.Character.Look(right*radians, down*radians)
	}
}

func (c *Controls) Paused() {
	c.dropPresses()
	c.seat.buttons.forget()
	c.seat.look.forget()
}

// Event takes those of the character's own viewport.
func (c *Controls) Event(object gd.Object) {
	if c.active() && (c.passedOn == 0 || c.passedOn != gd.ProcessFrames()+1) {
		c.takeEvent(object, c.seat.layout.viewport)
	}
}

// eventFromWindow is for a character in a SubViewport.
func (c *Controls) eventFromWindow(object gd.Object) {
	if c.active() {
		c.passedOn = gd.ProcessFrames() + 1
		c.takeEvent(object, c.seat.layout.window)
	}
}

// takeEvent takes the mouse only while it aims. Then no Control, such as a crosshair, can swallow it.
func (c *Controls) takeEvent(object, viewport gd.Object) {
	if object.Is("InputEventMouseMotion") {
		if c.devices.keyboard && c.mouse.aims() {
			rules := c.Character.Rules()
			right, down := object.MouseCounts(viewport)
			perCount := rules.MouseSensitivity * rules.DegreesPerUnit * view.Degree
			c.Character.Look(right*perCount, down*perCount)
		}
		return
	}
	switch e := eventOf(object); {
	case e.isMouseButton() && e.pressed && !c.mouse.aims():
	case e.isEscape() && c.devices.keyboard:
		c.mouse.escape()
	default:
		c.hear(&e)
	}
}

// UnhandledEvent takes the buttons of a free mouse that no Control wanted.
func (c *Controls) UnhandledEvent(object gd.Object) {
	if !object.Is("InputEventMouseButton") || !c.Listens() || !c.devices.keyboard || c.mouse.aims() {
		return
	}
	if e := eventOf(object); !c.Character.IgnoresInput() && e.isClick() && c.mouse.click() {
		c.seat.layout.viewport.Call("gui_release_focus")
	} else {
		c.hear(&e)
	}
}

func (c *Controls) hear(e *event) {
	if c.stale || e.pressed && c.mapping.read(c.Complaints) {
		c.takeSeat()
	}
	noteUse(e)
	c.seat.hear(e)
}
