package run

import (
	"hash/maphash"
	"slices"

	"succ/extension/internal/config"
	"succ/extension/internal/player"
	"succ/extension/internal/wire"
)

// Subject is a character that can be recorded.
type Subject interface {
	Player() *player.Player
	Settings() config.Config
	// Snapshot first takes up what scripts have changed.
	Snapshot() player.Snapshot
}

// Recorder is told of each tick of its Subject. Its ticks are counted from 0, and a replayed one replaces the one recorded.
type Recorder struct {
	Subject Subject
	// Waiting is set while a run may be about to begin, so that there is always a recent place to Cut it.
	Waiting bool
	// first is the player's number for tick 0, at is the tick under way, and count how many there have been.
	first     uint32
	at, count int
	// began is set between the two halves of a tick that is being recorded.
	began bool
	// chunks hold the ticks, so that a long recording is never copied in mid-play. Forget empties the first ones.
	chunks []*[chunkTicks]entry
	// marks are in order. The first is at the oldest tick that is kept.
	marks     []mark
	markBytes int

	rules       *config.Rules
	fingerprint uint64
}

const chunkTicks = 1024

// entry is a tick, and what the next one must begin with if the game has changed nothing.
type entry struct {
	Tick
	state, rules uint64
}

// mark is a place where a run can begin.
type mark struct {
	State
	frame    Frame
	config   config.Config
	perMeter float64
}

func (r *Recorder) entry(tick int) *entry {
	for tick/chunkTicks >= len(r.chunks) {
		r.chunks = append(r.chunks, new([chunkTicks]entry))
	}
	return &r.chunks[tick/chunkTicks][tick%chunkTicks]
}

func (r *Recorder) oldest() int {
	if len(r.marks) == 0 {
		return 0
	}
	return r.marks[0].Tick
}

// Full reports whether it holds MaxTicks, and takes no new tick.
func (r *Recorder) Full() bool { return r.count-r.oldest() >= MaxTicks }

// At is the count of the tick that is under way, or else of the last. It is below 0 for a replay of one before the first.
func (r *Recorder) At() int { return r.at }

// BeforeTick comes when the game has done all that it will before a tick, and no hook of that tick has run.
func (r *Recorder) BeforeTick(dt float64, replay bool) {
	s := r.Subject.Snapshot()
	// Only a replay may take ticks back: a saved state that is loaded in mid-play is a change like any other.
	if r.at = int(int32(s.Tick - r.first)); !replay || r.count == 0 || r.at > r.count {
		r.first, r.at = s.Tick-uint32(r.count), r.count
	}
	if r.began = r.at >= r.oldest() && (r.at < r.count || !r.Full()); !r.began {
		return
	}
	e := r.entry(r.at)
	e.Dt, e.Change = dt, Unchanged
	if r.at > r.oldest() {
		switch last := r.entry(r.at - 1); {
		case last.rules != r.rulesHash():
			e.Change = RulesChanged
		case last.state != stateHash(&s):
			e.Change = StateChanged
		case last.Dt != dt:
			e.Change = PaceChanged
		}
	}
	r.mark(&s, e.Change)
}

// mark keeps the state that a tick begins with, if it is needed, in place of any from when the tick ran before.
func (r *Recorder) mark(s *player.Snapshot, change Change) {
	const leadInTicks = 64
	i, had := r.findMark(r.at)
	due := i == 0 || r.Waiting && r.at >= r.marks[i-1].Tick+leadInTicks
	if had {
		r.dropMarks(i, i+1)
	}
	if !had && !due && (change == Unchanged || r.markBytes >= maxStateBytes/2) {
		return
	}
	// A state that cannot be written stays empty, and the run then does not verify.
	data, _ := wire.AppendSnapshot(nil, s)
	r.marks = slices.Insert(r.marks, i, mark{State{r.at, data}, frameOf(r.Subject.Player()), r.Subject.Settings(), s.PerMeter})
	r.markBytes += len(data) + stateOverhead
}

func (r *Recorder) findMark(tick int) (index int, found bool) {
	return slices.BinarySearchFunc(r.marks, tick, func(m mark, tick int) int { return m.Tick - tick })
}

// markAtOrBefore returns the index of the last such mark, or else of the first.
func (r *Recorder) markAtOrBefore(tick int) int {
	i, _ := r.findMark(tick + 1)
	return max(i-1, 0)
}

func (r *Recorder) dropMarks(from, to int) {
	for _, m := range r.marks[from:to] {
		r.markBytes -= len(m.Snapshot) + stateOverhead
	}
	r.marks = slices.Delete(r.marks, from, to)
}

// AfterTick comes when the last hook has run, and before any signal. in is the command as it was before the hooks.
func (r *Recorder) AfterTick(in *player.Command) {
	if !r.began {
		return
	}
	s, p, e := r.Subject.Snapshot(), r.Subject.Player(), r.entry(r.at)
	e.Command, e.Frame, e.Check, e.state, e.rules = *in, frameOf(p), checkOf(in, p), stateHash(&s), r.rulesHash()
	r.began, r.count = false, max(r.count, r.at+1)
}

var seed = maphash.MakeSeed()

// stateHash leaves out the view, which the mouse turns between ticks, and the announced signals, which move nothing.
func stateHash(s *player.Snapshot) uint64 {
	type state struct {
		player.State
		noclip bool
		game   string
	}
	game, _ := wire.ReadGame(s.Game)
	game.Signals = nil
	return maphash.Comparable(seed, state{s.State, s.Noclip, string(game.Append(nil))})
}

func (r *Recorder) rulesHash() uint64 {
	type rules struct {
		fingerprint uint64
		perMeter    float64
		seated      bool
	}
	if settings := r.Subject.Settings(); settings.Rules() != r.rules {
		r.rules, r.fingerprint = settings.Rules(), settings.Fingerprint()
	}
	p := r.Subject.Player()
	return maphash.Comparable(seed, rules{r.fingerprint, p.PerMeter, p.Seated})
}

// Forget drops what no Cut from that tick on will need.
func (r *Recorder) Forget(before int) {
	r.dropMarks(0, r.markAtOrBefore(before))
	for i := r.oldest()/chunkTicks - 1; i >= 0 && r.chunks[i] != nil; i-- {
		r.chunks[i] = nil
	}
}

// All returns everything that has been recorded.
func (r *Recorder) All() *Run {
	run, _ := r.Cut(0, r.count-1)
	return run
}

// Cut returns the ticks up to last, from the latest place at or before first where a run can begin, and that place.
func (r *Recorder) Cut(first, last int) (run *Run, begins int) {
	if last = min(last, r.count-1); last < r.oldest() {
		return &Run{}, first
	}
	marks := r.marks[r.markAtOrBefore(min(first, last)):]
	start := &marks[0]
	run = &Run{
		Config: savedConfig(start.config), PerMeter: start.perMeter, States: []State{{0, start.Snapshot}}, First: start.frame,
		Ticks: make([]Tick, last+1-start.Tick),
	}
	run.Sum = run.firstSum()
	for i := range run.Ticks {
		run.Ticks[i] = r.entry(start.Tick + i).Tick
		run.Sum = nextSum(run.Sum, run.Ticks[i].Check)
	}
	run.Ticks[0].Change = Unchanged
	for _, m := range marks[1:] {
		if m.Tick <= last && r.entry(m.Tick).Change != Unchanged {
			run.States = append(run.States, State{m.Tick - start.Tick, m.Snapshot})
		}
	}
	run.findPaces()
	return run, start.Tick
}
