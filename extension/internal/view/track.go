// Package view turns a player's ticks into an eye for any moment between them. It works in metres, in Godot's axes.
package view

import (
	"math"

	"succ/extension/internal/units"
)

// Pose is where a player is and where it looks.
type Pose struct {
	Feet units.Point
	// Eye is the eye's height above the feet.
	Eye        float64
	Yaw, Pitch float64
	// Only a Track sets the rest. Bob is added to the eye's height, and Lean and Punch to its pitch, yaw and roll.
	Bob         float64
	Lean, Punch units.Point
	// A weapon in the hand is shifted and turned by these, in the eye's space.
	WeaponShift, WeaponTurn units.Point
	// A mounted pose's up and angles are those of mount, which holds the rows of a rotation.
	mount   [3]units.Point
	mounted bool
}

// Moment is a time, counted in physics frames.
type Moment struct {
	Now float64
	// InPhysics is set during a physics frame, when Now is the time from which its ticks are shown.
	InPhysics bool
	// PhysicsDelta and FrameDelta are the lengths of a physics frame and of a rendered one, in seconds.
	PhysicsDelta, FrameDelta float64
}

// Track follows a player, one tick behind.
type Track struct {
	from, to Pose
	// The eye goes from one pose to the other between start and start + length.
	start, length float64
	// turned is how much of that change of yaw was the floor's doing.
	turned float64
	// error is how far behind a correction the eye was at errorAt. It fades.
	error   units.Point
	errorAt float64
	// relaxed is when Relax last ran.
	relaxed float64
	motion  motion
}

// correctionTime is how long the eye takes to follow a correction, in seconds.
const correctionTime = 0.1

// Snap forgets the past.
func (t *Track) Snap(to Tick) {
	*t = Track{from: to.pose(), to: to.pose(), start: math.Inf(-1), length: 1, motion: newMotion(&to)}
}

// Shift moves the eye at once, with its past.
func (t *Track) Shift(by units.Point) {
	t.from.Feet, t.to.Feet = t.from.Feet.Add(by), t.to.Feet.Add(by)
}

// Carry takes the eye through a portal, with its past: what was at one point is now at the other, turned to the left.
func (t *Track) Carry(from, to units.Point, turn float64) {
	for _, pose := range [...]*Pose{&t.from, &t.to} {
		pose.Feet, pose.Yaw = to.Add(turned(pose.Feet.Sub(from), turn)), pose.Yaw+turn
	}
	t.error = turned(t.error, turn)
}

// Nudge adds to the motion of this physics frame.
func (t *Track) Nudge(by units.Point, at Moment) {
	t.begin(at, 1)
	t.to.Feet = t.to.Feet.Add(by)
}

// Correct takes a player that turns out to be elsewhere, as after a rollback. The eye glides there if it is within reach.
func (t *Track) Correct(feet units.Point, reach float64, at Moment) {
	const rounding = 1e-5
	by := feet.Sub(t.to.Feet)
	if units.Within(by, rounding) {
		return
	}
	t.Shift(by)
	t.error, t.errorAt = t.remainingError(at).Sub(by), at.Now
	if t.error.Length() > reach {
		t.error = units.Point{}
	}
}

// Resize takes an eye height that changed with no tick.
func (t *Track) Resize(eye float64) {
	by := eye - t.motion.last.Eye
	t.from.Eye, t.to.Eye, t.motion.last.Eye = t.from.Eye+by, t.to.Eye+by, eye
}

func (t *Track) remainingError(at Moment) units.Point {
	return t.error.Scale(1 - Share((at.Now-t.errorAt)*at.PhysicsDelta/correctionTime))
}

// Infer fills in the stair and the landing of a tick that was not run here.
func (t *Track) Infer(tick *Tick) {
	moved, last := tick.Feet.Sub(t.to.Feet), &t.motion.last
	switch {
	case !tick.Grounded:
	case !last.Grounded:
		tick.FallSpeed = max(-last.Velocity.Y, 0)
	case !tick.OnMover && moved.Y > math.Hypot(moved.X, moved.Z)/2 && math.Abs(tick.Velocity.Y*tick.Dt) < moved.Y/2:
		tick.Stepped = moved.Y
	}
}

// Advance takes a tick.
func (t *Track) Advance(tick Tick, style *Style, at Moment) {
	t.begin(at, tick.Dt/at.PhysicsDelta)
	t.to = t.motion.advance(&tick, tick.Feet.Y-t.to.Feet.Y, style)
	t.turned += tick.Turned
}

// begin starts the next stretch of the path. The ticks of one physics frame make one stretch.
func (t *Track) begin(at Moment, length float64) {
	start, due := at.Now, t.start+t.length
	switch {
	case at.InPhysics && start == t.start:
		t.length = max(t.length, length)
		return
	case at.InPhysics:
		length = max(length, 1)
	case start > due && start-due < at.FrameDelta/at.PhysicsDelta:
		// A script that ticks from _process is up to a frame late.
		start = due
	}
	t.from, t.start, t.length, t.turned = t.to, start, length, 0
}

// At returns the pose to show, and how much of the floor's turn is still to come. In a physics frame it is the last tick's.
func (t *Track) At(at Moment) (pose Pose, turnAhead float64) {
	part := 1.0
	if !at.InPhysics {
		part = Share((at.Now - t.start) / t.length)
	}
	a, b := &t.from, &t.to
	return Pose{
		Feet: mixPoints(a.Feet, b.Feet, part).Add(t.remainingError(at)), Eye: mix(a.Eye, b.Eye, part),
		Yaw: b.Yaw - Wrap(b.Yaw-a.Yaw)*(1-part), Pitch: mix(a.Pitch, b.Pitch, part),
		Bob: mix(a.Bob, b.Bob, part), Lean: mixPoints(a.Lean, b.Lean, part), Punch: mixPoints(a.Punch, b.Punch, part),
		WeaponShift: mixPoints(a.WeaponShift, b.WeaponShift, part), WeaponTurn: mixPoints(a.WeaponTurn, b.WeaponTurn, part),
	}, t.turned * (1 - part)
}

// mix is exact at the end.
func mix(from, to, part float64) float64 { return to - (to-from)*(1-part) }

func mixPoints(from, to units.Point, part float64) units.Point {
	return to.Sub(to.Sub(from).Scale(1 - part))
}

// Share limits x to 0 to 1, and takes NaN as 1: with time stopped, whatever was under way is over.
func Share(x float64) float64 {
	if x < 1 {
		return max(x, 0)
	}
	return 1
}

// Last is the pose that the last tick left.
func (t *Track) Last() *Pose { return &t.to }
