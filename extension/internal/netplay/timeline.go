package netplay

import (
	"math"
	"slices"
	"sort"

	"succ/extension/internal/units"
	"succ/extension/internal/wire"
)

const (
	maxPoses = 512
	// restart is a jump of the sender's clock, in seconds, that means a new clock rather than a late pose.
	restart = 3
	// maxBehind is how far beyond its delay the playback may fall before it skips ahead.
	maxBehind = 0.5
)

// Timeline plays a remote character's poses a little behind the newest, so that there are two to blend between.
// It never extrapolates, so it shows no place where the character has not been.
type Timeline struct {
	poses []wire.Pose
	// head is the time shown, on the sender's clock.
	head float64
	// surplus is how much more than the delay lies ahead of head, and interval the time between poses. Both are smoothed.
	surplus, interval float64
	playing           bool
}

// View is what to show. Pose gives whatever cannot be blended.
type View struct {
	Pose           wire.Pose
	Feet, Velocity units.Point
	Yaw, Pitch     float64
	// Cut is set when the view does not follow on from the last.
	Cut bool
}

// Add takes poses in any order.
func (t *Timeline) Add(p wire.Pose) {
	if len(t.poses) > 0 {
		gap := p.Time - t.poses[len(t.poses)-1].Time
		if math.Abs(gap) > restart {
			*t = Timeline{poses: t.poses[:0]}
		} else if gap > 0 {
			t.interval += (min(gap, maxBehind) - t.interval) / 8
		}
	}
	i := sort.Search(len(t.poses), func(i int) bool { return t.poses[i].Time >= p.Time })
	switch {
	case i < len(t.poses) && t.poses[i].Time == p.Time:
		t.poses[i] = p
	case i > 0 || !t.playing:
		t.poses = slices.Insert(t.poses, i, p)
	}
	if len(t.poses) > maxPoses {
		t.poses = slices.Delete(t.poses, 0, 1)
	}
}

// Empty is true until the first pose.
func (t *Timeline) Empty() bool { return len(t.poses) == 0 }

// Advance plays dt seconds of a timeline that is not empty. The delay grows by itself if poses are too sparse for it.
func (t *Timeline) Advance(dt, delay float64) View {
	const smoothing, gain, maxSkew = 4, 1, 0.2
	newest := t.poses[len(t.poses)-1].Time
	delay = max(delay, 1.5*t.interval)
	cut := !t.playing || newest-t.head > delay+maxBehind+dt
	if cut {
		t.head, t.surplus, t.playing = newest-delay, 0, true
	} else {
		// The two clocks are kept together by playing a little fast or slow.
		t.head = min(t.head+dt*(1+min(max(gain*t.surplus, -maxSkew), maxSkew)), newest)
		t.surplus += (newest - t.head - delay - t.surplus) * min(1, smoothing*dt)
	}
	passed := 0
	for ; passed+1 < len(t.poses) && t.poses[passed+1].Time <= t.head; passed++ {
		cut = cut || teleported(&t.poses[passed], &t.poses[passed+1])
	}
	t.poses = slices.Delete(t.poses, 0, passed)

	from, to, share := &t.poses[0], &t.poses[0], 0.0
	if len(t.poses) > 1 && t.head > from.Time && !teleported(from, &t.poses[1]) {
		to = &t.poses[1]
		share = (t.head - from.Time) / (to.Time - from.Time)
	}
	return blend(from, to, share, cut)
}

func blend(from, to *wire.Pose, share float64, cut bool) View {
	point := func(a, b units.Point) units.Point { return a.Add(b.Sub(a).Scale(share)) }
	wrapped := func(angle float64) float64 { return math.Remainder(angle, 2*math.Pi) }
	angle := func(a, b float64) float64 { return wrapped(a) + wrapped(wrapped(b)-wrapped(a))*share }
	view := View{
		Pose: *from, Feet: point(from.Feet(), to.Feet()), Velocity: point(from.Velocity(), to.Velocity()),
		Yaw: angle(from.Yaw, to.Yaw), Pitch: angle(from.Pitch, to.Pitch), Cut: cut,
	}
	// Crouching in the air lifts the feet at once. Blended under the taller hull, that would put the head through a ceiling.
	if to.Height < from.Height {
		view.Pose.Snapshot = to.Snapshot
		view.Pose.Tick, view.Pose.Counts, view.Pose.Game = from.Tick, from.Counts, from.Game
	}
	return view
}

// teleported reports whether a teleporter lies between two poses, or they are farther apart than their speeds explain.
func teleported(a, b *wire.Pose) bool {
	const slack, margin = 1.5, 64
	speed := max(a.Velocity().Length(), b.Velocity().Length()) + float64(a.Platform.Length())/a.PerMeter
	return a.Counts.Passages != b.Counts.Passages || b.Feet().Sub(a.Feet()).Length() > slack*speed*(b.Time-a.Time)+margin/a.PerMeter
}
