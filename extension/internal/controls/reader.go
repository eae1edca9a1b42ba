package controls

import "succ/extension/internal/gd"

// reader knows how far each of a list of controls is held. What is held comes from Input, which misses no release.
// Events cannot replace that, since Input.action_press() makes none, so a poll is made cheap: it is two batches.
type reader struct {
	devices  devices
	controls []control
	// onPress hears of each press once.
	onPress func(index int, strength float64)

	// context asks for the time and which actions exist, and state about the sources that follow from that.
	context, state gd.InputBatch
	tick, frame    *uint64
	inPhysics      *bool
	wiring         wiring
	// wiredOn is the rendered frame on which state was made.
	wiredOn uint64
}

// wiring is what a reader's questions depend on.
type wiring struct {
	// actions has a bit for each control whose action exists.
	actions      uint32
	pad          int64
	all, current bool
}

// control is one of the things that a player can press.
type control struct {
	// action is "" for a control that is turned off.
	action  string
	builtIn []source

	exists *bool
	// A control is read through its action, with these two, or else through probes.
	actionStrength *float64
	justPressed    *bool
	probes         []probe

	// held is the strength at the last poll. pushed is that of an event that the poll knows nothing of.
	held, pushed float64
	// Input calls a press "just pressed" in one physics frame and in one rendered frame. These are the last press's.
	pressTick, pressFrame uint64
}

func newReader(d devices, controls []control, onPress func(int, float64)) *reader {
	r := &reader{devices: d, controls: controls, onPress: onPress}
	r.tick, r.frame, r.inPhysics = r.context.Frames()
	for i := range controls {
		controls[i].exists = r.context.ActionExists(controls[i].action)
	}
	return r
}

func (r *reader) ask() {
	r.context.Run()
	now := wiring{pad: r.devices.pad(), all: r.devices.all(), current: true}
	for i := range r.controls {
		if *r.controls[i].exists {
			now.actions |= 1 << i
		}
	}
	if now != r.wiring {
		r.wire(now)
	}
	r.state.Run()
}

func (r *reader) wire(w wiring) {
	r.wiring, r.wiredOn, r.state = w, *r.frame, gd.InputBatch{}
	for i := range r.controls {
		c := &r.controls[i]
		sources := c.builtIn
		switch c.actionStrength, c.justPressed, c.probes = nil, nil, nil; {
		case c.action == "":
			continue
		case *c.exists && w.all:
			c.actionStrength, c.justPressed = r.state.ActionStrength(c.action), r.state.ActionJustPressed(c.action)
			continue
		case *c.exists:
			sources = sourcesOfAction(c.action)
		}
		for _, s := range sources {
			if s.onPad() && w.pad != noPad || !s.onPad() && r.devices.keyboard {
				c.probes = append(c.probes, newProbe(&r.state, s, w.pad))
			}
		}
	}
}

func (c *control) strength() (strength float64) {
	if c.actionStrength != nil {
		return *c.actionStrength
	}
	for i := range c.probes {
		strength = max(strength, c.probes[i].strength())
	}
	return strength
}

func (r *reader) poll() {
	r.ask()
	r.notePresses()
}

// notePresses finds each press once, whether it shows as a control going down or only as "just pressed".
func (r *reader) notePresses() {
	tick, frame, inPhysics := *r.tick, *r.frame+1, *r.inPhysics
	for i := range r.controls {
		c := &r.controls[i]
		was, just := c.held, c.justPressed != nil && *c.justPressed
		if c.held = max(c.strength(), c.pushed); inPhysics {
			just = just && c.pressTick < tick
		} else {
			just = just && c.pressFrame != frame
		}
		if !just && (c.held == 0 || was > 0) {
			continue
		}
		if c.pressTick, c.pressFrame = tick+1, frame; just && inPhysics {
			c.pressTick = tick
		}
		if c.held > 0 {
			r.onPress(i, c.held)
		} else {
			r.onPress(i, 1)
		}
	}
}

// hear takes what polling would miss: a tap, the mouse's buttons, and events that did not go through Input or that it has no action for.
func (r *reader) hear(e *event) {
	if !r.devices.made(e) {
		return
	}
	// The Input Map announces no change, and a new binding matters only once it is used.
	const framesBetweenReadings = 30
	if !r.wiring.all && r.wiring.actions != 0 && (e.pressed || e.axis && *r.frame > r.wiredOn+framesBetweenReadings) {
		r.wiring.current = false
	}
	r.ask()
	for i := range r.controls {
		c := &r.controls[i]
		switch strength, concerned := c.strengthIn(e); {
		case !concerned:
		case e.isMouseButton() && e.sources[0].isWheel():
			if e.pressed {
				r.onPress(i, 1)
			}
			// A notch is one press, though Input reports it too.
			c.pressTick, c.pressFrame = *r.tick+1, *r.frame+1
		case strength > c.strength():
			c.pushed = strength
		default:
			c.pushed = 0
		}
	}
	r.notePresses()
}

func (c *control) strengthIn(e *event) (strength float64, concerned bool) {
	switch {
	case c.action == "" || e.axis:
		return 0, false
	case c.actionStrength != nil:
		return e.object.Call("get_action_strength", gd.Name(c.action)).(float64), e.object.Call("is_action", gd.Name(c.action)) == true
	case e.object.Is("InputEventAction"):
		concerned, strength = e.object.Call("get_action") == c.action, e.object.Call("get_strength").(float64)
	default:
		for i := range c.probes {
			concerned, strength = concerned || c.probes[i].madeBy(e), 1
		}
	}
	if !e.pressed {
		strength = 0
	}
	return strength, concerned
}

// forget is for when events stop coming, so that a release may be missed.
func (r *reader) forget() {
	for i := range r.controls {
		r.controls[i].pushed = 0
	}
}
