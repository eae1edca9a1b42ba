package stopwatch

import (
	"fmt"

	"succ/extension/internal/player"
	"succ/extension/internal/run"
)

// Stopwatch is a Clock that records each run, and that a replay takes back.
type Stopwatch struct {
	Clock
	course   *Course
	recorder run.Recorder
	// past has the clock after each of the last ticks, by the player's number for it.
	past [player.HistoryTicks]moment
	// dt is the length of the tick under way, or 0 for a replay of one from before the stopwatch was made.
	dt float64
	// told is the clock as of the last News.
	told Clock
}

type moment struct {
	Clock
	tick  uint32
	known bool
	// needs is the first of the recorder's ticks that a run could go back to from here.
	needs int
}

// New returns a stopwatch that goes on from a clock. Only a zero clock gives runs that verify.
func New(course *Course, subject run.Subject, from Clock) *Stopwatch {
	from.began, from.early = 0, 0
	s := &Stopwatch{Clock: from, told: from, course: course, recorder: run.Recorder{Subject: subject}}
	s.remember()
	return s
}

func (s *Stopwatch) remember() {
	tick, needs := s.recorder.Subject.Player().History.Tick, s.recorder.At()
	if s.Phase == Running || s.told.Phase == Running {
		needs = s.began - 1
	}
	s.past[tick%player.HistoryTicks] = moment{s.Clock, tick, true, needs}
}

// BeforeTick and AfterTick are as for a run.Recorder.
func (s *Stopwatch) BeforeTick(dt float64, replay bool) {
	tick := s.recorder.Subject.Player().History.Tick
	switch was, oldest := &s.past[tick%player.HistoryTicks], &s.past[(tick+1)%player.HistoryTicks]; {
	case !replay && oldest.known:
		s.recorder.Forget(min(oldest.needs, was.needs))
	case !replay:
	case was.known && was.tick == tick:
		s.Clock = was.Clock
	default:
		s.dt = 0
		return
	}
	s.dt, s.recorder.Waiting = dt, s.Phase != Running
	s.recorder.BeforeTick(dt, replay)
}

func (s *Stopwatch) AfterTick(in *player.Command) {
	if s.dt > 0 {
		s.recorder.AfterTick(in)
		s.Follow(s.course, s.recorder.Subject.Player(), s.recorder.At(), s.dt)
		s.remember()
	}
}

// TickLength is that of the last tick.
func (s *Stopwatch) TickLength() float64 { return s.dt }

// News is what has happened to a clock.
type News struct {
	Started bool
	// Splits are new, and the first of them is that of checkpoint FirstSplit.
	Splits     []float64
	FirstSplit int
	// Finished is nil unless a run has.
	Finished *run.Run
}

// News returns what has happened since it was last asked. What a replay only moved is not told again.
func (s *Stopwatch) News() (news News) {
	told := s.told
	if s.told = s.Clock; s.Starts > told.Starts {
		news.Started, told = true, Clock{}
	}
	news.FirstSplit = min(len(told.Splits), len(s.Splits))
	news.Splits = s.Splits[news.FirstSplit:]
	if s.Phase == Finished && told.Phase != Finished {
		var first int
		if news.Finished, first = s.recorder.Cut(s.began-1, s.ended); len(news.Finished.Ticks) > 0 {
			news.Finished.Result = s.result(first)
		}
	}
	return news
}

// Reading is what a HUD shows of a timer.
type Reading struct {
	Phase    Phase
	Practice bool
	// Best and Difference are NaN where there is no run to compare with. Difference is at the last checkpoint, or the finish.
	Time, Best, Difference float64
	// Passed counts the checkpoints.
	Passed int
}

// Format gives seconds as in 1:05.250 or 2:01:05.250, rounded down.
func Format(seconds float64) string {
	ms := int64(seconds * 1000)
	if hours := ms / 3_600_000; hours > 0 {
		return fmt.Sprintf("%d:%02d:%02d.%03d", hours, ms/60_000%60, ms/1000%60, ms%1000)
	}
	return fmt.Sprintf("%d:%02d.%03d", ms/60_000, ms/1000%60, ms%1000)
}
