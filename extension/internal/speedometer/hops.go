package speedometer

// chainPause is the longest stay on the ground, in seconds, between two hops of one chain.
const chainPause = 0.3

// Hops follows a chain of jumps. The zero value has seen none.
type Hops struct {
	// Count is the last jump's place in its chain, from 1.
	Count int
	// TakeOff is the speed at the end of the last jump's tick. Gain is how much faster that was than the jump before
	// it, and 0 for the first of a chain.
	TakeOff, Gain float64
	// Late is how many ticks were spent on the ground before the last jump, and 0 for the first of a chain.
	Late int

	landedAt uint32
	grounded bool
}

// Perfect reports whether the last jump came on the first tick after a hop's landing.
func (h *Hops) Perfect() bool { return h.Count > 1 && h.Late == 0 }

// Land records a tick that ended on the ground.
func (h *Hops) Land(tick uint32) {
	// A later landing follows a drop off a ledge or a step, which is not a hop.
	if !h.grounded {
		h.landedAt, h.grounded = tick, true
	}
}

// Jump records a tick, of length dt, that jumped. A tick can land and jump at once, with no call of Land.
func (h *Hops) Jump(tick uint32, speed, dt float64) {
	late := 0
	if h.grounded {
		// A rollback can number a jump lower than its landing.
		late = max(int(int32(tick-h.landedAt))-1, 0)
	}
	if h.Count == 0 || float64(late)*dt > chainPause {
		*h = Hops{Count: 1, TakeOff: speed}
		return
	}
	*h = Hops{Count: h.Count + 1, TakeOff: speed, Gain: speed - h.TakeOff, Late: late}
}
