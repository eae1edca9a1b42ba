package player

import (
	"cmp"

	"succ/pmove"
)

// HistoryTicks is how far back a replay sees moving bodies where they were.
const HistoryTicks = 256

// History numbers a player's ticks, so that one which has been run before can be told from a new one.
type History struct {
	// Tick counts the ticks that led to the present state.
	Tick uint32
	// newest is the last new tick, and lastRun the last of any kind.
	newest, lastRun uint32
	// present is the record of the last tick, and records those of earlier ones, once Keep has been called.
	present record
	records *[HistoryTicks]record
}

// record is how a tick ended when it was last run.
type record struct {
	tick uint32
	// frame is the level's clock when it first ran, and 0 for no record.
	frame  uint64
	origin pmove.Vec3
	floor  uint64
	// edition is that of the level's volumes when it first ran.
	edition uint64
}

// earlier compares tick numbers, which wrap.
func earlier(a, b uint32) bool { return int32(a-b) < 0 }

// Keep starts remembering what a replay needs. A player that is never rewound does without.
func (h *History) Keep() {
	if h.records == nil {
		h.records = new([HistoryTicks]record)
		h.records[h.present.tick%HistoryTicks] = h.present
	}
}

// Newest is the number of the last new tick.
func (h *History) Newest() uint32 { return h.newest }

// Rewound reports whether the next tick has been run before.
func (h *History) Rewound() bool { return earlier(h.Tick, h.newest) }

// AbandonReplay gives up a replay that stopped short, so that the ticks after it are new.
func (h *History) AbandonReplay() { h.newest = h.lastRun }

// recordOf returns a tick's record, whose frame is 0 if there is none.
func (h *History) recordOf(tick uint32) *record {
	switch {
	case h.present.tick == tick:
		return &h.present
	case h.records != nil && h.records[tick%HistoryTicks].tick == tick:
		return &h.records[tick%HistoryTicks]
	}
	return &noRecord
}

var noRecord record

// lastFrame is the level's clock at the present tick, or else at the last that was run, or else a guess.
func (h *History) lastFrame(guess uint64) uint64 {
	if frame := h.recordOf(h.Tick).frame; frame != 0 {
		return frame
	}
	return cmp.Or(h.present.frame, guess)
}

// retraces reports whether a player is where it was when the present tick last ended.
func (h *History) retraces(origin pmove.Vec3) bool {
	r := h.recordOf(h.Tick)
	return r.frame != 0 && r.origin.Sub(origin).Length() < 1
}

func (h *History) advance(replay bool, ended record) {
	h.Tick++
	if h.lastRun = h.Tick; !replay {
		h.newest = h.Tick
	}
	ended.tick = h.Tick
	if h.present = ended; h.records != nil {
		h.records[h.Tick%HistoryTicks] = ended
	}
}
