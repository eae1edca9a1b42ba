package camera

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/view"
)

// ownClock is the time of a rollback addon, which runs ticks when it sees fit and says how far each frame is between them.
type ownClock struct {
	on bool
	// ticks counts the new ticks, the last of which took dt seconds.
	ticks, dt float64
	fraction  float64
	// shown is the time of the last frame, in ticks.
	shown float64
}

// SetFraction puts the eye that far from the next-to-last new tick to the last one, until FollowPhysics.
func (e *Eye) SetFraction(fraction float64) {
	if !e.clock.on {
		e.setClock(ownClock{on: true, dt: e.Character.Node().PhysicsDelta()})
	}
	if e.ticksLeft > 0 {
		e.catchUp(e.Character.Player(), e.tickMoment())
	}
	e.clock.fraction = view.Share(fraction)
	e.clock.shown = e.clock.ticks + e.clock.fraction
	e.Show()
}

// FollowPhysics goes back to Godot's physics clock.
func (e *Eye) FollowPhysics() {
	if e.clock.on {
		e.setClock(ownClock{})
	}
}

func (e *Eye) setClock(clock ownClock) {
	e.clock, e.ticksLeft = clock, 0
	e.eachCamera((*camera).review)
}

// moment is the time to show.
func (e *Eye) moment() view.Moment {
	if e.clock.on {
		return view.Moment{Now: e.clock.ticks + e.clock.fraction, PhysicsDelta: e.clock.dt}
	}
	node := e.Character.Node()
	now := view.Moment{Now: float64(gd.PhysicsFrames()), InPhysics: gd.InPhysicsFrame(), PhysicsDelta: node.PhysicsDelta()}
	if !now.InPhysics {
		now.Now, now.FrameDelta = now.Now+gd.TickFraction(), node.FrameDelta()
	}
	return now
}

// tickMoment is the time from which a correction fades.
func (e *Eye) tickMoment() view.Moment {
	if e.clock.on {
		return view.Moment{Now: e.clock.shown, PhysicsDelta: e.clock.dt}
	}
	return e.moment()
}

// next counts a new tick, and returns the time from which it is shown.
func (c *ownClock) next(dt float64) view.Moment {
	c.ticks, c.dt = c.ticks+1, dt
	return view.Moment{Now: c.ticks, InPhysics: true, PhysicsDelta: dt}
}
