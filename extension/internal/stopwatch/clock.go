// Package stopwatch times a player through a course, with no Godot in it.
package stopwatch

import (
	"slices"

	"succ/extension/internal/player"
	"succ/extension/internal/run"
	"succ/extension/internal/units"
	"succ/pmove"
)

// Course names volumes by their Node.
type Course struct {
	Start, Finish uint64
	// Checkpoints returns those that must be entered, in order. It is asked only when a volume is.
	Checkpoints func() []uint64
	// MaxStartSpeed is in metres a second. With 0 there is none.
	MaxStartSpeed float64
}

// Phase is how far a run has got.
type Phase int64

// A clock is Ready while the player is in the start, and runs from when it leaves.
const (
	Idle Phase = iota
	Ready
	Running
	Finished
)

// Clock is one player's time. A copy is independent.
type Clock struct {
	Phase Phase
	// Time and Splits are in seconds.
	Time     float64
	Splits   []float64
	Practice bool
	// Starts counts them.
	Starts int

	// armed is set once the player has been seen in the start. A run then holds a tick there, whatever its first state claims.
	armed bool
	// feet is where the last tick ended.
	feet units.Point
	// began and ended are the ticks of the start and of the finish. early is the time that began ran before the start.
	began, ended int
	early, dt    float64
}

// tick is what a clock needs to know of one.
type tick struct {
	number    int
	dt        float64
	crossings []player.Crossing
	inStart   bool
	// placed is set if a script put the player somewhere else before it.
	placed, noclip bool
}

func (c *Course) holds(p *player.Player) bool {
	return slices.ContainsFunc(p.Inside(), func(v *player.Volume) bool { return v.Node == c.Start })
}

// Follow takes the tick that a player has just run.
func (c *Clock) Follow(course *Course, p *player.Player, number int, dt float64) {
	feet, width, _ := p.Stance()
	placed := p.Seated || p.Last.Passage.By == player.NoEffect && feet.Sub(p.Last.Moved).Sub(c.feet).Length() > width
	c.advance(course, &tick{number, dt, p.Crossings(), course.holds(p), placed, p.Noclip})
	c.feet = feet
}

func (c *Clock) advance(course *Course, t *tick) {
	for _, crossing := range t.crossings {
		if c.cross(course, t, crossing) {
			break
		}
	}
	if c.armed = t.inStart; c.armed && c.Phase == Idle {
		c.Phase = Ready
	}
	if c.Phase == Running {
		c.Time, c.Practice = c.Time+t.dt, c.Practice || t.noclip
	}
}

// cross reports whether the crossing was the finish. Meanwhile Time is as of the tick's beginning.
func (c *Clock) cross(course *Course, t *tick, crossing player.Crossing) bool {
	volume, passed := crossing.Volume.Node, float64(crossing.Fraction*t.dt)
	if c.Phase == Running && crossing.Entered {
		switch checkpoints := course.Checkpoints(); {
		case len(c.Splits) >= min(len(checkpoints), run.MaxSplits):
			if volume == course.Finish {
				c.Phase, c.Time, c.ended, c.Practice = Finished, c.Time+passed, t.number, c.Practice || t.noclip
				return true
			}
		case volume == checkpoints[len(c.Splits)]:
			c.Splits = append(slices.Clip(c.Splits), c.Time+passed)
		}
	}
	switch {
	case volume != course.Start:
	case crossing.Entered:
		*c = Clock{Phase: Ready, Starts: c.Starts, armed: true}
	case !c.armed || t.placed && crossing.Fraction == 0:
		if c.armed = false; c.Phase == Ready {
			c.Phase = Idle
		}
	default:
		*c = Clock{Phase: Running, Starts: c.Starts + 1, Time: -passed, began: t.number, early: passed, dt: t.dt}
	}
	return false
}

// result is for a run whose first tick has that number.
func (c *Clock) result(first int) *run.Result {
	return &run.Result{LeadIn: float64(float64(max(c.began-first, 0))*c.dt) + c.early, Time: c.Time, Splits: c.Splits, Practice: c.Practice}
}

// Restrain caps the level speed of a player whose last tick touched the start, and reports whether it had to.
// A cap on leaving alone would let the rest of that tick pass at any speed.
func (c *Course) Restrain(p *player.Player) bool {
	leaves := func(crossing player.Crossing) bool { return crossing.Volume.Node == c.Start }
	if c.MaxStartSpeed == 0 || !c.holds(p) && !slices.ContainsFunc(p.Crossings(), leaves) {
		return false
	}
	level := pmove.Vec3{X: p.Move.Velocity.X, Y: p.Move.Velocity.Y}
	if !p.Riding {
		level = level.Add(pmove.Vec3{X: p.Platform.X, Y: p.Platform.Y})
	}
	excess := 1 - float32(c.MaxStartSpeed*p.PerMeter)/level.Length()
	if !(excess > 0) {
		return false
	}
	if p.Move.Grounded {
		// Or the player would be thrown off a slope.
		level.Z = p.Move.Velocity.Z
	}
	p.Move.Velocity = p.Move.Velocity.Sub(level.Scale(excess))
	return true
}

// Rehearse returns a new clock, to be called after each tick of a run. It gives a result if that tick was the finish.
func (c *Course) Rehearse() func(p *player.Player, dt float64) *run.Result {
	clock, number := Clock{}, -1
	return func(p *player.Player, dt float64) *run.Result {
		number++
		if clock.Follow(c, p, number, dt); clock.Phase != Finished || clock.ended != number {
			return nil
		}
		return clock.result(0)
	}
}
