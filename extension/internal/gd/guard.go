package gd

// Guard keeps a node alive while Go code that runs scripts is using it. A release build would crash on a script's free().
type Guard struct {
	// Depth counts the calls in progress.
	Depth int
	// Freed is set once a script has tried to free the node, which then goes at the end of the frame.
	Freed bool
}

// Enter brackets a call that may run scripts: `defer g.Enter().Leave()`.
func (g *Guard) Enter() *Guard {
	g.Depth++
	return g
}

// Leave ends what Enter began.
func (g *Guard) Leave() { g.Depth-- }

// Predelete turns free() into queue_free() while a call is in progress. Call it on that notification.
func (g *Guard) Predelete(node Object) {
	if g.Depth > 0 {
		g.Freed = true
		node.Call("cancel_free")
		node.Call("queue_free")
	}
}

// Emit emits a signal of the guarded node, unless a script has freed that.
func (g *Guard) Emit(node Object, signal string, args ...Variant) {
	if !g.Freed {
		defer g.Enter().Leave()
		node.Emit(signal, args...)
	}
}
