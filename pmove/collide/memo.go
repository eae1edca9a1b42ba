package collide

// memo remembers the last query about solids, since the engines repeat themselves: a tick starts with the ground test
// that ended the tick before, and a step move starts with the sweep that was just blocked. It saves 6 to 19% of a step.
// The rest of that query is still in the View's.
type memo struct {
	start, end Vec3 // as they were asked, before any lift
	swept      bool // the View's hit answers the sweep
	free       bool // nothing overlaps the box at the start
	needsFocus bool // the answer holds only until the focus changes
	// bounds holds the box wherever it went.
	bounds Box
}

func (m *memo) forget() { m.swept, m.free = false, false }

// startsAlike reports whether the last query began at a place with that box.
func (v *View) startsAlike(at Vec3, box *Box, mask Kind) bool {
	q := &v.query
	return at == v.memo.start && box.Min == q.Box.Min && box.Max == q.Box.Max && mask == q.Mask
}

func (v *View) repeats(s *Sweep) bool {
	q := &v.query
	return v.memo.swept && s.End == v.memo.end && v.startsAlike(s.Start, &s.Box, s.Mask) &&
		s.Gap == q.Gap && s.HitsInGap == q.HitsInGap && s.KeepStops == q.KeepStops
}

func (m *memo) rememberSweep(s *Sweep, q *query) {
	m.start, m.end, m.swept, m.needsFocus = s.Start, s.End, true, q.needsFocus
	m.free = q.inside == nil && !q.needsFocus && !q.point && q.Start == s.Start
}

func (v *View) rememberFree(at Vec3, box *Box, mask Kind) {
	m, q := &v.memo, &v.query
	m.start, q.Box.Min, q.Box.Max, q.Mask = at, box.Min, box.Max, mask
	m.swept, m.free, m.needsFocus = false, true, q.needsFocus || box.Min == box.Max
}
