package character

import (
	"slices"

	"succ/extension/internal/config"
	"succ/extension/internal/follow"
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/run"
	"succ/extension/internal/run/recording"
)

// This file is a controller as a follow.Character, and its own recording.

// followers are those that hear of each tick. Most characters have none.
type followers struct {
	all    []follow.Follower
	timers []follow.Timer
	// recorded is set while one of them keeps the commands.
	recorded bool
	// recorder is that of start_recording().
	recorder *recorder
}

type recorder struct{ run.Recorder }

func (r *recorder) Records()                             {}
func (r *recorder) AfterTick(in *player.Command, _ bool) { r.Recorder.AfterTick(in) }

func registerRecording(class gd.Class[Controller]) {
	recording.Register(newGatheredInput, newMoveState)
	gd.Do0(class, "start_recording()", func(c *Controller) {
		c.Unfollow(c.followers.recorder)
		c.followers.recorder = &recorder{run.Recorder{Subject: c}}
		c.Follow(c.followers.recorder)
	})
	gd.Get0(class, "stop_recording() -> SUCCRun", (*Controller).stopRecording)
	gd.Get0(class, "is_recording()", func(c *Controller) bool { return c.followers.recorder != nil })
}

func (c *Controller) stopRecording() gd.Object {
	r := c.followers.recorder
	if r == nil {
		c.Complain("stop_recording", "stop_recording() gave null. To fix it: call start_recording() first.")
		return 0
	}
	if c.Withdraw("stop_recording"); r.Full() {
		c.Complain("stop_recording", "stop_recording() gave only the first %d ticks. To fix it: record shorter runs.", run.MaxTicks)
	}
	c.Unfollow(r)
	c.followers.recorder = nil
	return recording.New(r.All())
}

func (c *Controller) Settings() config.Config      { return c.config.Value.Current() }
func (c *Controller) Followers() []follow.Follower { return c.followers.all }
func (c *Controller) Follow(f follow.Follower) {
	c.followers.set(append(slices.Clone(c.followers.all), f))
}

func (c *Controller) Unfollow(f follow.Follower) {
	c.followers.set(slices.DeleteFunc(slices.Clone(c.followers.all), func(other follow.Follower) bool { return other == f }))
}

// set takes a new list, since a signal's handler may have asked for it in the middle of the old one.
func (f *followers) set(all []follow.Follower) {
	f.all, f.timers = all, follow.Timers(all)
	f.recorded = slices.ContainsFunc(all, func(each follow.Follower) bool {
		_, records := each.(follow.Recorder)
		return records
	})
}

// round is for a command that is made here. One that came from elsewhere must stay as it ran there.
func (f *followers) round(in *player.Command) {
	if f.recorded {
		run.Round(in)
	}
}

func (c *Controller) beforeTick(t *tick) {
	for _, f := range c.followers.all {
		f.BeforeTick(t.delta, t.replay)
	}
}

// afterTick takes a copy, or the command of every character would be on the heap.
func (c *Controller) afterTick(in player.Command, t *tick) {
	c.restrain()
	for _, f := range c.followers.all {
		f.AfterTick(&in, t.replay)
	}
}

func (c *Controller) restrain() {
	for _, timer := range c.followers.timers {
		if timer.Restrain(&c.player) && !c.node.behind {
			c.publishMotion()
		}
	}
}

func (c *Controller) announceTimers() {
	for _, timer := range c.followers.timers {
		timer.Announce()
	}
}

func (c *Controller) Load(s player.Snapshot) error {
	if err := c.available(); err != nil {
		return err
	}
	if err := c.check(&s); err != nil {
		return err
	}
	defer c.guard.Enter().Leave()
	s.Tick, s.Counts = c.player.History.Tick, c.player.Counts
	c.restore(&s)
	c.hooks.Hush(s.Tick)
	c.node.turned, c.node.turnedByScript, c.aim.pitch = true, true, s.Pitch
	c.aim.face(s.Yaw)
	c.Cut()
	return nil
}
