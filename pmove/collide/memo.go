package collide

// memo is the last question about solids. Engines repeat themselves: a tick begins by asking whether the place where
// the last one's ground test began is free and then sweeps it again, and a step move begins with the sweep that was blocked.
type memo struct {
	Sweep
	// swept means that the View's hit answers the Sweep, and free that nothing overlaps its box at its start.
	swept, free bool
	// judged means that the answer holds only until the focus changes.
	judged bool
	// bounds holds the box wherever it went.
	bounds Box
}

func (m *memo) forget() { m.swept, m.free = false, false }

func (m *memo) starts(at Vec3, box *Box, mask Kind) bool {
	return at == m.Start && box.Min == m.Box.Min && box.Max == m.Box.Max && mask == m.Mask
}

func (m *memo) repeats(s *Sweep) bool {
	return m.swept && s.End == m.End && m.starts(s.Start, &s.Box, s.Mask) && s.Gap == m.Gap && s.HitsInGap == m.HitsInGap
}

// setStart goes field by field: a block copy of what the caller has only just written would stall the CPU.
func (m *memo) setStart(at Vec3, box *Box, mask Kind) {
	m.Start, m.Box.Min, m.Box.Max, m.Mask = at, box.Min, box.Max, mask
}

func (m *memo) rememberSweep(s *Sweep, q *query) {
	m.setStart(s.Start, &s.Box, s.Mask)
	m.End, m.Gap, m.HitsInGap = s.End, s.Gap, s.HitsInGap
	m.swept, m.judged = true, q.judged
	m.free = q.inside == nil && !q.judged && !q.point && q.Start == s.Start
}

func (m *memo) rememberFree(at Vec3, box *Box, mask Kind, judged bool) {
	m.setStart(at, box, mask)
	m.swept, m.free, m.judged = false, true, judged
}
