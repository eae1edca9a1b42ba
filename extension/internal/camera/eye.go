package camera

import (
	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
)

// Eye is a character's point of view. It follows the ticks only while something looks through it.
type Eye struct {
	Character Character
	// ticksLeft is how many more ticks it follows, unless it is looked through again.
	ticksLeft int
	track     view.Track
	cameras   []*camera
	local     bool
}

const (
	ticksToFollow = 128
	// correctionReach is the longest correction that the eye glides after, in engine units.
	correctionReach = 64
)

// Transform is the eye at this moment.
func (e *Eye) Transform() gd.Transform { return transformOf(e.pose()) }

func transformOf(pose view.Pose) gd.Transform {
	t := gd.Transform{Origin: units.Narrow[gd.Vector3](pose.Position())}
	for i, row := range pose.Basis() {
		t.Basis[i] = units.Narrow[gd.Vector3](row)
	}
	return t
}

func (e *Eye) pose() view.Pose {
	p := e.Character.Player()
	if !p.InLevel() {
		return placedPose(e.Character.Node(), p)
	}
	yaw, pitch, steered := e.Character.Aim()
	now := e.moment()
	if e.ticksLeft == 0 {
		e.track.Snap(tickOf(p))
	}
	e.ticksLeft = ticksToFollow
	e.track.Correct(p.Feet(), correctionReach/p.PerMeter, now)
	e.track.Resize(p.EyeHeight())
	pose, turnAhead := e.track.At(now)
	switch {
	case steered:
		pose.Yaw, pose.Pitch = yaw-turnAhead, pitch
	case p.Yaw != e.track.Last().Yaw || p.Pitch != e.track.Last().Pitch:
		pose.Yaw, pose.Pitch = p.Yaw, p.Pitch
	}
	pose.Pitch = view.LimitPitch(pose.Pitch)
	return pose
}

// placedPose is the eye of a node that is not in play: in the editor, or outside the tree.
func placedPose(node gd.Object, p *player.Player) view.Pose {
	position, rotation := "get_position", "get_rotation"
	if node.Call("is_inside_tree") == true {
		position, rotation = "get_global_position", "get_global_rotation"
	}
	return view.Pose{
		Feet: units.Widen(node.Call(position).(gd.Vector3)), Eye: p.EyeHeight(), Yaw: float64(node.Call(rotation).(gd.Vector3).Y), Pitch: p.Pitch,
	}
}

func (e *Eye) moment() view.Moment {
	node := e.Character.Node()
	now := view.Moment{Now: float64(gd.PhysicsFrames()), InPhysics: gd.InPhysicsFrame(), PhysicsDelta: node.PhysicsDelta()}
	if !now.InPhysics {
		now.Now, now.FrameDelta = now.Now+gd.TickFraction(), node.FrameDelta()
	}
	return now
}

func tickOf(p *player.Player) view.Tick {
	feet, _, height := p.Stance()
	return view.Tick{
		Pose: view.Pose{Feet: feet, Eye: p.EyeHeight(), Yaw: p.Yaw, Pitch: p.Pitch}, Velocity: p.Velocity(), Hull: height, Grounded: p.Move.Grounded,
	}
}

func styleOf(rules *config.Rules, perMeter float64) view.Style {
	style := view.Style{SmoothSteps: rules.SmoothVerticalStep, BobPeriod: rules.BobPeriod, TopSpeed: float64(rules.MaxSpeed) / perMeter}
	if rules.ViewBob {
		style.BobHeight = rules.BobHeight / perMeter
	}
	if rules.ViewTilt {
		style.TiltAngle = rules.TiltAngle * view.Degree
	}
	return style
}

// Cut puts the eye where the player is, with nothing in between.
func (e *Eye) Cut() {
	e.ticksLeft = 0
	for _, cam := range e.cameras {
		cam.boom.cut()
	}
	e.Show()
}

// Displaced takes a script's move of the node. A short one in a physics frame may be made on every tick, so it is interpolated.
func (e *Eye) Displaced(by units.Point, short bool) {
	switch {
	case e.ticksLeft == 0:
	case short && gd.InPhysicsFrame():
		e.track.Nudge(by, e.moment())
	default:
		e.track.Shift(by)
	}
}

// Ticked takes a new tick.
func (e *Eye) Ticked() {
	if e.ticksLeft == 0 {
		return
	}
	e.ticksLeft--
	p, now := e.Character.Player(), e.moment()
	tick := tickOf(p)
	tick.Rose, tick.Stepped, tick.Turned, tick.Dt = p.Last.Moved.Y, float64(p.Last.Stepped)/p.PerMeter, p.Last.Turned, p.Last.Dt
	e.track.Correct(tick.Feet.Sub(p.Last.Moved), correctionReach/p.PerMeter, now)
	e.track.Advance(tick, styleOf(e.Character.Rules(), p.PerMeter), now)
}

// Show moves the cameras now, for a change that would otherwise wait for their next frame.
func (e *Eye) Show() { e.eachCamera((*camera).show) }

// Resized tells the cameras of a crouch or another config.
func (e *Eye) Resized() { e.eachCamera((*camera).rest) }

// SetLocal says whether the person at this machine plays the character.
func (e *Eye) SetLocal(local bool) {
	e.local = local
	e.eachCamera((*camera).review)
}

// eachCamera allows for a script that removes a camera as one is moved.
func (e *Eye) eachCamera(do func(*camera)) {
	for i := 0; i < len(e.cameras); i++ {
		do(e.cameras[i])
	}
}
