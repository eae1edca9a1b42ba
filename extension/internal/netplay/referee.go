// Package netplay is SUCCNetSync and the playback of remote characters: what a server runs, when a client rewinds,
// and what an onlooker sees.
//
// Commands are numbered and each is one tick long. A client repeats them until the server has them, and the server
// runs each once, in order, however late. So loss, delay and reordering alone never make the two disagree.
package netplay

import (
	"succ/extension/internal/player"
	"succ/pmove"
)

const (
	// Window is the most commands that a client predicts ahead of the server.
	Window = 256
	// maxWaiting is the most commands that wait for their time. Older ones are dropped, so that no lag builds up.
	maxWaiting = 16
	// cushion is how many commands of a burst are kept for later ticks, so that the host sees even movement.
	cushion = 2
)

// After compares counters that wrap.
func After(a, b uint32) bool { return int32(a-b) > 0 }

// Referee is the server's side of one character. It lets through one command for each tick of the server's time.
type Referee struct {
	// Done is the number of the last command that was run or dropped.
	Done    uint32
	queue   []player.Command
	last    player.Command
	started bool
	// credit is the time that the owner has not yet used, and silence the time since it was heard, in ticks.
	credit, clock   float64
	silence, played int
	due             []player.Command
}

// Receive queues the commands that come next. It ignores repeats, and any that would leave a gap.
func (r *Referee) Receive(first uint32, inputs []player.Command) {
	for i, in := range inputs {
		if first+uint32(i) == r.Done+uint32(len(r.queue))+1 && len(r.queue) < Window {
			r.queue, r.started, r.silence = append(r.queue, in), true, 0
		}
	}
}

// Waiting counts the commands that have arrived and are not done.
func (r *Referee) Waiting() int { return len(r.queue) }

// Tick returns what to run in this tick of the server, valid until the next.
//
// elapsed is the real time since the Referee was made, which counts ticks that an overloaded server skipped.
// maxLag is how much time the owner may save up, and how long it may be silent before its character goes on without it.
// Both are in ticks.
func (r *Referee) Tick(elapsed, maxLag float64) []player.Command {
	r.played++
	r.silence++
	now := max(float64(r.played), elapsed)
	r.credit, r.clock = r.credit+min(now-r.clock, Window), now

	count := min(len(r.queue), max(1, len(r.queue)-cushion), int(r.credit))
	r.due = append(r.due[:0], r.queue[:count]...)
	r.credit -= float64(count)
	done := max(count, len(r.queue)-maxWaiting)
	r.queue, r.Done = r.queue[:copy(r.queue, r.queue[done:])], r.Done+uint32(done)

	if count > 0 {
		r.last = r.due[count-1]
	} else if r.started && float64(r.silence) > maxLag && r.credit >= 1 {
		r.due = append(r.due, r.last.Holding(r.last.Buttons&pmove.Duck))
		r.credit--
	}
	// Credit from a stall of the server's own drains slowly, since the commands that it held up are about to arrive.
	const drain = 2
	r.credit -= min(max(r.credit-maxLag, 0), drain)
	return r.due
}
