package player

import "slices"

// Herald picks the crossings that the game is told of. It hears of each once, however often its tick is run, and the
// entries and exits of a volume take turns.
type Herald struct {
	// inside is what the game has been told.
	inside []*Volume
	due    []Crossing
	told   []toldCrossing
}

type toldCrossing struct {
	Crossing
	tick uint32
	// undone is set while a correction has taken it back, and it is expected again.
	undone bool
}

// crossingShift is how many ticks a correction may put off a crossing, and it still be the same one.
const crossingShift = 20

// Correct takes back the crossings after a tick.
func (h *Herald) Correct(tick uint32) {
	for i := range h.told {
		h.told[i].undone = h.told[i].undone || earlier(tick, h.told[i].tick)
	}
}

// CatchUp comes before a new tick. It adds what a restore has changed, at fraction 0.
func (h *Herald) CatchUp(p *Player) {
	if len(p.visits.inside)+len(h.inside)+len(h.told) > 0 {
		h.catchUp(p, p.visits.inside)
	}
}

func (h *Herald) catchUp(p *Player, inside []*Volume) {
	h.told = slices.DeleteFunc(h.told, func(t toldCrossing) bool {
		return earlier(t.tick+HistoryTicks, p.History.Tick) || t.undone && earlier(t.tick+crossingShift, p.History.Tick)
	})
	awaited := func(v *Volume) bool {
		return slices.ContainsFunc(h.told, func(t toldCrossing) bool { return t.undone && t.Volume == v })
	}
	for _, v := range slices.Backward(h.inside) {
		if !slices.Contains(inside, v) && !awaited(v) {
			h.tell(Crossing{Volume: v})
		}
	}
	for _, v := range inside {
		if !awaited(v) {
			h.tell(Crossing{Volume: v, Entered: true})
		}
	}
}

// Hear takes the last tick's crossings. corrected says that Correct may take them back.
func (h *Herald) Hear(p *Player, corrected bool) {
	for _, c := range p.Crossings() {
		again := slices.IndexFunc(h.told, func(t toldCrossing) bool { return t.undone && t.Volume == c.Volume && t.Entered == c.Entered })
		if again >= 0 {
			h.told[again].tick, h.told[again].undone = p.History.Tick, false
		} else if h.tell(c) && corrected {
			h.told = append(h.told, toldCrossing{Crossing: c, tick: p.History.Tick})
		}
	}
}

func (h *Herald) tell(c Crossing) bool {
	news := slices.Contains(h.inside, c.Volume) != c.Entered
	if news {
		h.inside, h.due = with(h.inside, c.Volume, c.Entered), append(h.due, c)
	}
	return news
}

// Leave adds the exits of a player that leaves the level.
func (h *Herald) Leave() {
	for h.told = nil; len(h.inside) > 0; {
		h.tell(Crossing{Volume: h.inside[0]})
	}
}

// Due reports whether there is a crossing to tell of.
func (h *Herald) Due() bool { return len(h.due) > 0 }

// Next takes the next crossing to tell of, if there is one.
func (h *Herald) Next() (c Crossing, ok bool) {
	if ok = h.Due(); ok {
		c = h.due[0]
		h.due = slices.Delete(h.due, 0, 1)
	}
	return c, ok
}
