// Package timer is SUCCTimer.
package timer

import (
	"errors"
	"math"

	"succ/extension/internal/follow"
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/run"
	"succ/extension/internal/run/recording"
	"succ/extension/internal/stopwatch"
)

// timer is SUCCTimer, and a follow.Timer of its player's.
type timer struct {
	report.Complaints
	guard  gd.Guard
	inTree bool

	// chosen is the player property, and followed the player in use. Any of these may have been freed.
	chosen, followed, checkpoints gd.ID
	course                        stopwatch.Course
	// watch is nil while there is no player.
	watch *stopwatch.Stopwatch

	best, last gd.Reference[recording.Recording]
	// beaten is the result that the last run was up against.
	beaten *run.Result
	saved  *position
}

// position is a place to practise from.
type position struct {
	player.Snapshot
	clock stopwatch.Clock
}

func (t *timer) Notify(what gd.Notification) {
	switch {
	case what == gd.Predelete:
		t.guard.Predelete(t.Object)
	case gd.InEditor():
	case what == gd.EnterTree, what == gd.ExitTree:
		t.inTree = what == gd.EnterTree
		t.findPlayer()
	}
}

func (t *timer) Freed() {
	t.best.Set(0)
	t.last.Set(0)
}

func (t *timer) character() follow.Character { return gd.Find[follow.Character](t.followed.Object()) }

// wanted is the player property, or else the character above the node.
func (t *timer) wanted() follow.Character {
	if c := gd.Find[follow.Character](t.chosen.Object()); c != nil {
		return c
	}
	return gd.FindAbove[follow.Character](t.Object)
}

func (t *timer) findPlayer() {
	var c follow.Character
	if t.inTree {
		c = t.wanted()
	}
	old := t.character()
	if c == old {
		return
	}
	if old != nil {
		old.Unfollow(t)
	}
	if t.followed, t.saved = 0, nil; c != nil {
		t.followed = c.Node().ID()
		c.Follow(t)
	}
	t.reset()
}

func (t *timer) reset() { t.goOnFrom(stopwatch.Clock{}) }

func (t *timer) goOnFrom(clock stopwatch.Clock) {
	t.watch = nil
	if c := t.character(); c != nil {
		t.watch = stopwatch.New(&t.course, c, clock)
	}
}

func (t *timer) clock() stopwatch.Clock {
	if t.watch == nil {
		return stopwatch.Clock{}
	}
	return t.watch.Clock
}

func (t *timer) findCheckpoints() (volumes []uint64) {
	if parent := t.checkpoints.Object(); parent != 0 {
		for _, node := range append([]gd.Object{parent}, parent.Objects("find_children", "*", "Area3D", true, false)...) {
			if id := uint64(node.ID()); isVolume(node) && id != t.course.Start && id != t.course.Finish {
				volumes = append(volumes, id)
			}
		}
	}
	if len(volumes) > run.MaxSplits {
		t.Complain("splits", "only the first %d of its %d checkpoints count. To fix it: use fewer.", run.MaxSplits, len(volumes))
	}
	return volumes
}

func isVolume(o gd.Object) bool { return o != 0 && o.Call("is_class", "SUCCVolume") == true }

func (t *timer) Records()                             {}
func (t *timer) BeforeTick(dt float64, replay bool)   { t.watch.BeforeTick(dt, replay) }
func (t *timer) Restrain(p *player.Player) bool       { return t.course.Restrain(p) }
func (t *timer) AfterTick(in *player.Command, _ bool) { t.watch.AfterTick(in) }

func (t *timer) Rehearse() func(*player.Player, float64) *run.Result { return t.course.Rehearse() }

func (t *timer) Announce() {
	if t.watch == nil {
		return
	}
	defer t.guard.Enter().Leave()
	news, isBest := t.watch.News(), false
	var finished gd.Variant
	if news.Finished != nil {
		finished = recording.New(news.Finished).Variant()
		defer finished.Free()
		isBest = t.take(finished.Object())
	}
	if news.Started {
		t.guard.Emit(t.Object, "started")
	}
	for i, time := range news.Splits {
		t.guard.Emit(t.Object, "checkpoint_reached", gd.Int(int64(news.FirstSplit+i)), gd.Float(time))
	}
	if news.Finished != nil {
		t.guard.Emit(t.Object, "finished", finished, gd.NewVariant(isBest))
	}
}

// take keeps a finished run, and reports whether it is the best.
func (t *timer) take(finished gd.Object) bool {
	t.last.Set(finished)
	t.beaten = t.best.Value.Run().Result
	result := t.last.Value.Run().Result
	return result != nil && !result.Practice && (t.beaten == nil || result.Time < t.beaten.Time) && t.best.Set(finished)
}

// differences are the clock's times less the best run's, for as far as both go.
func (t *timer) differences() (differences []float64) {
	clock, rival := t.clock(), t.best.Value.Run().Result
	if clock.Phase == stopwatch.Finished {
		rival = t.beaten
	}
	if rival == nil {
		return nil
	}
	for i := range min(len(clock.Splits), len(rival.Splits)) {
		differences = append(differences, clock.Splits[i]-rival.Splits[i])
	}
	if clock.Phase == stopwatch.Finished {
		differences = append(differences, clock.Time-rival.Time)
	}
	return differences
}

// Reading is for a HUD.
func (t *timer) Reading() stopwatch.Reading {
	clock := t.clock()
	r := stopwatch.Reading{Phase: clock.Phase, Practice: clock.Practice, Time: clock.Time, Passed: len(clock.Splits), Best: math.NaN(), Difference: math.NaN()}
	if best := t.best.Value.Run().Result; best != nil {
		r.Best = best.Time
	}
	if differences := t.differences(); len(differences) > 0 {
		r.Difference = differences[len(differences)-1]
	}
	return r
}

// Pace is for a ghost. A camera shows the player up to a tick late, so the ghost is shown as late.
func (t *timer) Pace() (best *recording.Recording, time float64, running bool) {
	clock := t.clock()
	if clock.Phase == stopwatch.Running {
		clock.Time -= t.watch.TickLength() * (1 - gd.TickFraction())
	}
	return t.best.Value, clock.Time, clock.Phase >= stopwatch.Running
}

var errNoPlayer = errors.New("the timer has no player")

const playerFix = "put it under a SUCCController in a running scene, or set its player"

func (t *timer) savePosition() {
	c := t.character()
	if c == nil {
		t.Complain("position", "save_position() did nothing, since %v. To fix it: %s.", errNoPlayer, playerFix)
		return
	}
	t.Withdraw("position")
	t.saved = &position{c.Snapshot(), t.clock()}
}

func (t *timer) loadPosition() bool {
	c, saved := t.character(), t.saved
	if c == nil || saved == nil {
		return false
	}
	defer t.guard.Enter().Leave()
	if err := c.Load(saved.Snapshot); err != nil {
		t.Complain("position", "load_position() did nothing, since %v. To fix it: save the position again, and load it between ticks.", err)
		return false
	}
	t.Withdraw("position")
	clock := saved.clock
	clock.Practice = clock.Phase >= stopwatch.Running
	t.goOnFrom(clock)
	return true
}

func (t *timer) verify(o gd.Object) map[string]any {
	c, r := t.character(), gd.Instance[recording.Recording](o).Run()
	if c == nil {
		t.Complain("verify", "verify() did nothing, since %v. To fix it: %s.", errNoPlayer, playerFix)
		return recording.Describe(run.Verdict{Problem: errNoPlayer})
	}
	if t.Withdraw("verify"); r.Result == nil {
		return recording.Describe(run.Verdict{Problem: errors.New("no timer made it")})
	}
	defer t.guard.Enter().Leave()
	own := c.Snapshot()
	if err := r.CheckEquipment(&own); err != nil {
		return recording.Describe(run.Verdict{Problem: err})
	}
	return recording.Describe(c.Verify(r, []follow.Timer{t}))
}
