package main

import "succ/extension/internal/gd"

// relay is a hidden child that passes frames and input events to its parent, whose own virtual methods belong to scripts.
// While it is off, Godot does not call it at all.
type relay struct {
	object gd.Object
	to     relayed
	// events is nil for a parent that takes none.
	events relayedEvents
	on     bool
}

type relayed interface {
	physicsFrame()
	renderedFrame()
}

type relayedEvents interface {
	event(event gd.Object)
	unhandledEvent(event gd.Object)
	paused()
}

// In a rendered frame relays run before scripts, so that _process sees this frame's view: first input, then cameras.
// In a physics frame they run after scripts, which may yet give a new character its command.
const inputPriority, cameraPriority, physicsPriority = -1001, -1000, 1000

var relayClass gd.Class[relay]

func registerRelay() {
	relayClass = gd.NewHiddenClass("SUCCRelay", "Node", func(o gd.Object) *relay { return &relay{object: o} })
	gd.OverrideDo1(relayClass, "_input", func(r *relay, event gd.Object) { r.events.event(event) })
	gd.OverrideDo1(relayClass, "_unhandled_input", func(r *relay, event gd.Object) { r.events.unhandledEvent(event) })
}

// newRelay must be called as the parent enters the tree: later on, the parent may be too busy to take a child.
func newRelay(parent gd.Object, priority int, to relayed, events relayedEvents) *relay {
	const readableName, internalBack = false, 2
	r := relayClass.New()
	r.to, r.events = to, events
	r.object.Call("set_process_priority", priority)
	r.object.Call("set_physics_process_priority", physicsPriority)
	parent.Call("add_child", r.object, readableName, internalBack)
	return r
}

// alive is false before there is a relay, and after a script has freed it.
func (r *relay) alive() bool { return r != nil && r.object != 0 }

func (r *relay) turn(on bool) {
	if !r.alive() {
		return
	}
	r.on = on
	r.object.Call("set_process_internal", on)
	r.object.Call("set_physics_process_internal", on)
	r.object.Call("set_process_input", on && r.events != nil)
	r.object.Call("set_process_unhandled_input", on && r.events != nil)
}

func (r *relay) Notify(what gd.Notification) {
	switch what {
	case gd.Ready:
		// Godot has just turned input on.
		r.turn(r.on)
	case gd.InternalPhysicsProcess:
		if gd.OnMainThread() {
			r.to.physicsFrame()
		}
	case gd.InternalProcess:
		if gd.OnMainThread() {
			r.to.renderedFrame()
		}
	case gd.PausedNode:
		if r.on && r.events != nil {
			r.events.paused()
		}
	}
}

func (r *relay) Freed() { r.object = 0 }
