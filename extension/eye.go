package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
)

// eye is a controller's point of view. It follows the ticks only while something looks through it.
type eye struct {
	// attention is how many more ticks it follows, unless it is looked through again.
	attention int
	track     view.Track
	cameras   []*camera
	// The hull as the cameras last heard of it.
	hullWidth, hullHeight float64
}

const (
	eyeAttention = 128
	// correctionReach is the longest correction that the eye glides after, in engine units.
	correctionReach = 64
)

func registerEye(class gd.Class[controller]) {
	gd.Get0(class, "get_eye_transform()", func(c *controller) gd.Transform { return eyeTransform(c.eyePose()) })
}

func eyeTransform(pose view.Pose) gd.Transform {
	t := gd.Transform{Origin: units.Narrow[gd.Vector3](pose.Position())}
	for i, row := range pose.Basis() {
		t.Basis[i] = units.Narrow[gd.Vector3](row)
	}
	return t
}

// eyePose is the eye at this moment.
func (c *controller) eyePose() view.Pose {
	if c.World == nil {
		return c.placedPose()
	}
	c.adoptTransform()
	e, now := &c.eye, c.moment()
	if e.attention == 0 {
		e.track.Snap(c.eyeTick())
	}
	e.attention = eyeAttention
	e.track.Correct(c.Feet(), correctionReach/c.PerMeter, now)
	e.track.Resize(c.EyeHeight())
	pose, turnAhead := e.track.At(now)
	switch {
	case c.steered():
		pose.Yaw, pose.Pitch = c.aim()
		pose.Yaw -= turnAhead
	case c.yaw != e.track.Last().Yaw || c.pitch != e.track.Last().Pitch:
		pose.Yaw, pose.Pitch = c.yaw, c.pitch
	}
	pose.Pitch = view.LimitPitch(pose.Pitch)
	return pose
}

// placedPose is the eye of a node that is not in play: in the editor, or outside the tree.
func (c *controller) placedPose() view.Pose {
	c.adoptConfig()
	position, rotation := "get_position", "get_rotation"
	if c.object.Call("is_inside_tree") == true {
		position, rotation = "get_global_position", "get_global_rotation"
	}
	return view.Pose{
		Feet: units.Widen(c.object.Call(position).(gd.Vector3)), Eye: c.EyeHeight(),
		Yaw: float64(c.object.Call(rotation).(gd.Vector3).Y), Pitch: c.pitch,
	}
}

func (c *controller) moment() view.Moment {
	now := view.Moment{Now: float64(gd.PhysicsFrames()), InPhysics: gd.InPhysicsFrame(), PhysicsDelta: c.object.PhysicsDelta()}
	if !now.InPhysics {
		now.Now, now.FrameDelta = now.Now+gd.TickFraction(), c.object.FrameDelta()
	}
	return now
}

func (c *controller) eyeTick() view.Tick {
	_, height := c.Size()
	return view.Tick{
		Pose:     view.Pose{Feet: c.Feet(), Eye: c.EyeHeight(), Yaw: c.yaw, Pitch: c.pitch},
		Velocity: c.Velocity(), Hull: height, Grounded: c.Move.Grounded,
	}
}

func (c *controller) eyeStyle() view.Style {
	style := view.Style{SmoothSteps: c.rules.SmoothVerticalStep, BobPeriod: c.rules.BobPeriod, TopSpeed: float64(c.Params.MaxSpeed) / c.PerMeter}
	if c.rules.ViewBob {
		style.BobHeight = c.rules.BobHeight / c.PerMeter
	}
	if c.rules.ViewTilt {
		style.TiltAngle = c.rules.TiltAngle * view.Degree
	}
	return style
}

// snap puts the eye where the player is and aims it where the player faces, with nothing in between.
func (e *eye) snap(c *controller) {
	e.attention = 0
	c.local.aim.face(c.yaw)
	for _, cam := range e.cameras {
		cam.boom.cut()
	}
	e.show()
}

// displaced takes a script's move of the node. A short one in a physics frame may be made on every tick, so it is interpolated.
func (e *eye) displaced(c *controller, by units.Point) {
	if e.attention == 0 {
		return
	}
	if width, _ := c.Size(); by.Length() < width && gd.InPhysicsFrame() {
		e.track.Nudge(by, c.moment())
	} else {
		e.track.Shift(by)
	}
}

func (e *eye) ticked(c *controller, delta float64, replay bool) {
	if e.attention > 0 || c.local.listening {
		e.follow(c, delta, replay)
	}
}

func (e *eye) follow(c *controller, delta float64, replay bool) {
	var turned float64
	if c.turnWithPlatforms {
		turned = c.Last.Turned
	}
	c.local.aim.ticked(c.yaw, turned)
	if replay || e.attention == 0 {
		return
	}
	e.attention--
	tick, moved, now := c.eyeTick(), units.Widen(c.node.motion.LastMotion), c.moment()
	tick.Rose, tick.Stepped, tick.Turned, tick.Dt = moved.Y, float64(c.Last.Stepped)/c.PerMeter, turned, delta
	e.track.Correct(tick.Feet.Sub(moved), correctionReach/c.PerMeter, now)
	e.track.Advance(tick, c.eyeStyle(), now)
}

// show moves the cameras now, for a change that would otherwise wait for their next frame.
func (e *eye) show() {
	// Moving a camera can run a script that removes one.
	for i := 0; i < len(e.cameras); i++ {
		e.cameras[i].show()
	}
}

// followHull tells the cameras of a crouch or another config.
func (e *eye) followHull(c *controller) {
	if e.hullHeight != c.hull.height || e.hullWidth != c.hull.width {
		e.hullWidth, e.hullHeight = c.hull.width, c.hull.height
		for i := 0; i < len(e.cameras); i++ {
			e.cameras[i].rest()
		}
	}
}
