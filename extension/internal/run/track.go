package run

import (
	"math"
	"sort"

	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
)

// A frame's lengths are in steps of about a millimetre, and its angles in steps of 0.005°.
const (
	stepsPerMeter  = 1024
	stepsPerRadian = (1 << 16) / (2 * math.Pi)
)

// Frame is how a player looked after a tick. It needs no level and no rules to be shown.
type Frame struct {
	X, Y, Z            int32
	Width, Height, Eye int32
	Yaw, Pitch         int16
	Posture            uint8
}

// The bits of a Posture.
const (
	grounded = 1 << iota
	crouched
)

func lengthSteps(meters float64) int32 { return int32(math.Round(meters * stepsPerMeter)) }
func meters(steps int32) float64       { return float64(steps) / stepsPerMeter }

func angleSteps(radians float64) int16 {
	if math.Abs(radians) > 4*math.Pi {
		radians = view.Wrap(radians)
	}
	return int16(int32(math.Round(radians * stepsPerRadian)))
}

func frameOf(p *player.Player) Frame {
	feet, width, height := p.Stance()
	f := Frame{
		X: lengthSteps(feet.X), Y: lengthSteps(feet.Y), Z: lengthSteps(feet.Z), Width: lengthSteps(width), Height: lengthSteps(height),
		Eye: lengthSteps(p.EyeHeight()), Yaw: angleSteps(p.Yaw), Pitch: angleSteps(p.Pitch),
	}
	if p.Move.Grounded {
		f.Posture |= grounded
	}
	if p.Move.Ducked {
		f.Posture |= crouched
	}
	return f
}

func (f *Frame) feet() units.Point {
	return units.Point{X: meters(f.X), Y: meters(f.Y), Z: meters(f.Z)}
}

// Pose is a run at one moment, in metres and radians.
type Pose struct {
	view.Pose
	Velocity           units.Point
	Width, Height      float64
	Grounded, Crouched bool
	// Tick is the one that is under way.
	Tick int
}

// pace is a stretch of ticks of one length. Nearly every run has just one.
type pace struct {
	tick     int
	time, dt float64
}

func (p pace) timeOf(tick int) float64 { return p.time + float64(float64(tick-p.tick)*p.dt) }

func (r *Run) findPaces() {
	r.paces = []pace{{dt: r.Ticks[0].Dt}}
	for i := range r.Ticks {
		if last, dt := r.paces[len(r.paces)-1], r.Ticks[i].Dt; dt != last.dt {
			r.paces = append(r.paces, pace{i, last.timeOf(i), dt})
		}
	}
}

// Duration is the length of all the ticks, in seconds.
func (r *Run) Duration() float64 {
	if len(r.Ticks) == 0 {
		return 0
	}
	return r.paces[len(r.paces)-1].timeOf(len(r.Ticks))
}

// frame is how the player looked before a tick, or at the nearer end of the run.
func (r *Run) frame(tick int) *Frame {
	if tick <= 0 {
		return &r.First
	}
	return &r.Ticks[min(tick, len(r.Ticks))-1].Frame
}

// At returns the pose that many seconds in, or at the nearer end. The run must not be blank.
func (r *Run) At(time float64) Pose {
	time = min(max(time, 0), r.Duration())
	p := r.paces[sort.Search(len(r.paces), func(i int) bool { return r.paces[i].time > time })-1]
	ticks := float64(p.tick) + (time-p.time)/p.dt
	tick := int(min(ticks, float64(len(r.Ticks)-1)))
	share, from, to := min(ticks-float64(tick), 1), tick, tick+1
	if r.teleports(tick) {
		from += int(math.Round(share))
		to = from
	}
	a, b := r.frame(from), r.frame(to)
	blend := func(a, b float64) float64 { return a + (b-a)*share }
	turn := func(a, b int16) float64 { return (float64(a) + float64(b-a)*share) / stepsPerRadian }
	moved, posture := b.feet().Sub(a.feet()), r.frame(tick+int(math.Round(share))).Posture
	return Pose{
		Pose: view.Pose{
			Feet: a.feet().Add(moved.Scale(share)), Eye: blend(r.smoothEye(from), r.smoothEye(to)),
			Yaw: turn(a.Yaw, b.Yaw), Pitch: view.LimitPitch(turn(a.Pitch, b.Pitch)),
		},
		Velocity: moved.Scale(1 / p.dt), Width: blend(meters(a.Width), meters(b.Width)), Height: blend(meters(a.Height), meters(b.Height)),
		Grounded: posture&grounded != 0, Crouched: posture&crouched != 0, Tick: tick,
	}
}

// teleports reports whether a tick went much farther than those beside it.
func (r *Run) teleports(tick int) bool {
	stride := func(tick int) float64 { return r.frame(tick + 1).feet().Sub(r.frame(tick).feet()).Length() }
	return stride(tick) > 2*max(stride(tick-1), stride(tick+1))+meters(r.frame(tick).Width)
}

// smoothEye is the eye's height above the feet before a tick, averaged over the nearest ticks on the ground so that stairs do not jolt it.
func (r *Run) smoothEye(tick int) float64 {
	const seconds, mostTicks = 0.06, 16
	height := func(tick int) float64 { return meters(r.frame(tick).Y) + meters(r.frame(tick).Eye) }
	walks := func(tick int) bool {
		return r.frame(tick).Posture&r.frame(tick+1).Posture&grounded != 0 && !r.teleports(tick)
	}
	sum, reach := height(tick), 0
	for most := int(min(seconds/r.Ticks[0].Dt, mostTicks)); reach < most && walks(tick+reach) && walks(tick-reach-1); {
		reach++
		sum += height(tick+reach) + height(tick-reach)
	}
	return sum/float64(2*reach+1) - meters(r.frame(tick).Y)
}
