package pmove

// Waypoint is a place that the origin passed, and the share of the step, from 0 to 1, that had gone by then.
type Waypoint struct {
	Origin Vec3
	Share  float32
}

// Path returns the way that the origin took, as two to ten points joined by straight lines: where the move began,
// each place where it hit something, and where it ended. All are for the hull that the step ended with. A stair is
// taken on the slant, not up and over. A refused step has no path.
func (e *Events) Path() []Waypoint {
	if e.path[e.count+1].Share == 0 {
		return nil
	}
	return e.path[:e.count+2]
}

// startPath is called again after a change of hull, which may move the origin.
func (m *mover) startPath() { m.events.path[0].Origin = m.Origin }

func (m *mover) endPath() {
	e := m.events
	e.path[e.count+1] = Waypoint{m.Origin, 1}
	// A conveyor or a current makes a move of its own before the player's.
	for i := 2; i <= e.count; i++ {
		e.path[i].Share = max(e.path[i].Share, e.path[i-1].Share)
	}
}

// bend records the place of the newest contact, made with so many seconds of the tick left.
func (m *mover) bend(timeLeft float32) {
	share := 1 - (timeLeft+m.laterTicks)/float32(m.cmd.Dt)
	if !(share > 0) {
		share = 0
	}
	bend := &m.events.path[m.events.count]
	bend.Origin, bend.Share = m.Origin, share
}

// slantPath lowers the bends of a step's high attempt, which come after the given attempt's, onto the way from there to here.
func (m *mover) slantPath(start attempt) {
	for i := start.contacts + 1; i <= m.events.count; i++ {
		bend := &m.events.path[i]
		bend.Origin.Z = start.origin.Z + float32((m.Origin.Z-start.origin.Z)*bend.Share)
	}
}
