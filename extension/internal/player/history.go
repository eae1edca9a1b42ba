package player

// History numbers a player's ticks, so that one which has been run before can be told from a new one.
type History struct {
	// Tick counts the ticks that led to the present state.
	Tick uint32
	// newest is the last new tick, and lastRun the last of any kind.
	newest, lastRun uint32
}

// Newest is the number of the last new tick.
func (h *History) Newest() uint32 { return h.newest }

// Rewound reports whether the next tick has been run before.
func (h *History) Rewound() bool { return int32(h.newest-h.Tick) > 0 }

// AbandonReplay gives up a replay that stopped short, so that the ticks after it are new.
func (h *History) AbandonReplay() { h.newest = h.lastRun }

func (h *History) advance(replay bool) {
	h.Tick++
	if h.lastRun = h.Tick; !replay {
		h.newest = h.Tick
	}
}
