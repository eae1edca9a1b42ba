package main

// history tells a replayed tick from a new one. A tick is replayed if its number has been run before, in the frame in
// which simulating resumed from a snapshot. So loading a saved game does not silence the ticks up to where it was left.
type history struct {
	// tick counts the ticks that led to the current state, and newest is the highest that has been announced.
	tick, newest uint32
	rewound      bool
	// replayFrame is the physics frame of the replay, plus one; 0 before its first tick.
	replayFrame uint64
	// restoredOutside is set from a restore outside the tree until the node enters one.
	restoredOutside bool
}

func (h *history) rewind(tick uint32) {
	h.tick, h.rewound, h.replayFrame = tick, true, 0
}

func (h *history) endReplay() { h.rewound = false }

// replaying reports whether the next tick is a replay. The node must have been adopted in this frame.
func (c *controller) replaying() bool {
	h := &c.history
	if !h.rewound {
		return false
	}
	frame := c.node.link.PhysicsFrames + 1
	if h.replayFrame == 0 {
		h.replayFrame = frame
	}
	h.rewound = frame == h.replayFrame && int32(h.newest-h.tick) > 0
	return h.rewound
}

func (h *history) advance() {
	if h.tick++; !h.rewound {
		h.newest = h.tick
	}
}

// skipToNewest ends a replay, however many of its ticks were run.
func (h *history) skipToNewest() { h.tick, h.rewound = h.newest, false }
