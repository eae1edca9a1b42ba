// Package follow is how a recorder, a timer or a HUD hears of each of a character's ticks, however many a frame has.
package follow

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/run"
)

// Character is a SUCCController.
type Character interface {
	run.Subject
	Node() gd.Object
	// Owned reports whether this peer is the one that plays it.
	Owned() bool
	// Follow and Unfollow may be called at any time.
	Follow(Follower)
	Unfollow(Follower)
	Followers() []Follower
	// Verify runs a run again, as timed by those of the character's timers. It leaves the character as it was.
	Verify(r *run.Run, timers []Timer) run.Verdict
	// Load puts the character in a state, as a teleport would, and its ticks go on counting.
	Load(s player.Snapshot) error
}

// Follower hears of new ticks and replays alike.
type Follower interface {
	// BeforeTick comes before the first hook, and AfterTick after the last. Neither may run a script's code.
	BeforeTick(dt float64, replay bool)
	AfterTick(in *player.Command, replay bool)
}

// Recorder is a Follower that keeps the commands, so that their angles should be rounded.
type Recorder interface{ Records() }

// Timer is a Follower that has a part in the tick.
type Timer interface {
	// Restrain comes before any AfterTick, and reports whether it changed the player's velocity.
	Restrain(p *player.Player) bool
	// Announce emits the signals of a new tick.
	Announce()
	// Rehearse returns a new clock for the same course. It is to be called after each tick, and gives a result if that stopped it.
	Rehearse() func(p *player.Player, dt float64) *run.Result
}

// Timers returns those of the followers that are.
func Timers(followers []Follower) (timers []Timer) {
	for _, f := range followers {
		if timer, ok := f.(Timer); ok {
			timers = append(timers, timer)
		}
	}
	return timers
}
