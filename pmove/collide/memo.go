package collide

// memo remembers the last query about solids, since the engines repeat themselves: a tick starts with the ground test
// that ended the tick before, and a step move starts with the sweep that was just blocked. It saves 6 to 19% of a step.
type memo struct {
	Sweep
	swept      bool // the View's hit answers the Sweep
	free       bool // nothing overlaps the box at the Sweep's start
	needsFocus bool // the answer holds only until the focus changes
	// bounds holds the box wherever it went.
	bounds Box
}

func (m *memo) forget() { m.swept, m.free = false, false }

func (m *memo) starts(at Vec3, box *Box, mask Kind) bool {
	return at == m.Start && box.Min == m.Box.Min && box.Max == m.Box.Max && mask == m.Mask
}

func (m *memo) repeats(s *Sweep) bool {
	return m.swept && s.End == m.End && m.starts(s.Start, &s.Box, s.Mask) && s.Gap == m.Gap && s.HitsInGap == m.HitsInGap && s.KeepStops == m.KeepStops
}

// setStart goes field by field: a block copy of what the caller has only just written would stall the CPU.
func (m *memo) setStart(at Vec3, box *Box, mask Kind) {
	m.Start, m.Box.Min, m.Box.Max, m.Mask = at, box.Min, box.Max, mask
}

func (m *memo) rememberSweep(s *Sweep, q *query) {
	m.setStart(s.Start, &s.Box, s.Mask)
	m.End, m.Gap, m.HitsInGap, m.KeepStops = s.End, s.Gap, s.HitsInGap, s.KeepStops
	m.swept, m.needsFocus = true, q.needsFocus
	m.free = q.inside == nil && !q.needsFocus && !q.point && q.Start == s.Start
}

func (m *memo) rememberFree(at Vec3, box *Box, mask Kind, needsFocus bool) {
	m.setStart(at, box, mask)
	m.swept, m.free, m.needsFocus = false, true, needsFocus
}
