package gd

// Relay is a hidden child that passes frames and input events to its parent, whose own virtual methods belong to scripts.
// While it is off, Godot does not call it at all.
type Relay struct {
	object Object
	// Either of these is nil for a parent that takes none.
	frames FrameListener
	events EventListener
	on     bool
}

// FrameListener hears of each frame, on the main thread.
type FrameListener interface {
	PhysicsFrame()
	RenderedFrame()
}

// EventListener hears of input events, and of the pause that stops them.
type EventListener interface {
	Event(event Object)
	UnhandledEvent(event Object)
	Paused()
}

var relays Class[Relay]

// RegisterRelay must come before NewRelay.
func RegisterRelay() {
	relays = NewHiddenClass("SUCCRelay", "Node", func(o Object) *Relay { return &Relay{object: o} })
	OverrideDo1(relays, "_input", func(r *Relay, event Object) { r.events.Event(event) })
	OverrideDo1(relays, "_unhandled_input", func(r *Relay, event Object) { r.events.UnhandledEvent(event) })
}

// NewRelay must be called as the parent enters the tree, or deferred: at other times the parent may be too busy to take a child.
// priority is for rendered frames. In a physics frame a relay runs after scripts, which may yet give a new character its command.
func NewRelay(parent Object, priority int, frames FrameListener, events EventListener) *Relay {
	const afterScripts = 1000
	r := relays.New()
	r.frames, r.events = frames, events
	r.object.Call("set_process_priority", priority)
	r.object.Call("set_physics_process_priority", afterScripts)
	parent.AddInternalChild(r.object)
	return r
}

// Alive is false before there is a relay, and after a script has freed it.
func (r *Relay) Alive() bool { return r != nil && r.object != 0 }

// IgnorePause keeps the relay going while the tree is paused.
func (r *Relay) IgnorePause() {
	const always = 3
	r.object.Call("set_process_mode", always)
}

// Turn switches the relay on or off.
func (r *Relay) Turn(on bool) {
	if r.Alive() {
		r.on = on
		r.object.Call("set_process_internal", on && r.frames != nil)
		r.object.Call("set_physics_process_internal", on && r.frames != nil)
		r.object.Call("set_process_input", on && r.events != nil)
		r.object.Call("set_process_unhandled_input", on && r.events != nil)
	}
}

func (r *Relay) Notify(what Notification) {
	switch {
	case what == Ready:
		// Godot has just turned input on.
		r.Turn(r.on)
	case what == InternalPhysicsProcess && OnMainThread():
		r.frames.PhysicsFrame()
	case what == InternalProcess && OnMainThread():
		r.frames.RenderedFrame()
	case what == PausedNode && r.on && r.events != nil:
		r.events.Paused()
	}
}

func (r *Relay) Freed() { r.object = 0 }
