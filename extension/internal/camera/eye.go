package camera

import (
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
	// style is here so that passing it makes no garbage.
	style view.Style
	clock ownClock
	// carried is set from a portal until its tick has been taken.
	carried bool
	cameras []*camera
	local   bool
}

const (
	ticksToFollow = 128
	// correctionReach is the longest correction that the eye glides after, in engine units.
	correctionReach = 64
)

// Transform is the eye at this moment.
func (e *Eye) Transform() gd.Transform {
	pose := e.pose()
	return transformOf(pose.Basis(), pose.Position())
}

func transformOf(basis [3]units.Point, origin units.Point) gd.Transform {
	t := gd.Transform{Origin: units.Narrow[gd.Vector3](origin)}
	for i, row := range basis {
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
	e.track.Relax(e.family(), now)
	if e.Character.Mounted() {
		pose := mountedPose(e.Character.Node(), p.EyeHeight(), yaw-p.Yaw, view.LimitPitch(pitch))
		pose.Punch = e.track.Last().Punch
		return pose
	}
	// A rollback addon may be half-way through a replay.
	if !e.clock.on {
		e.catchUp(p, now)
	}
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

// catchUp takes whatever has changed with no new tick.
func (e *Eye) catchUp(p *player.Player, now view.Moment) {
	e.track.Correct(p.Feet(), correctionReach/p.PerMeter, now)
	e.track.Resize(p.EyeHeight())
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

// Cut puts the eye where the player is, with nothing in between.
func (e *Eye) Cut() {
	e.ticksLeft, e.carried = 0, false
	for _, cam := range e.cameras {
		cam.boom.cut()
	}
	e.Show()
}

// Displaced takes a script's move of the node. A short one in a physics frame may be made on every tick, so it is interpolated.
func (e *Eye) Displaced(by units.Point, short bool) {
	switch {
	case e.ticksLeft == 0:
	case short && !e.clock.on && gd.InPhysicsFrame():
		e.track.Nudge(by, e.moment())
	default:
		e.track.Shift(by)
	}
}

// Teleported carries the eye through a portal: the feet went in at from and came out at to, turned to the left by turn.
// Call it in a new tick, before Ticked.
func (e *Eye) Teleported(from, to units.Point, turn float64) {
	if e.ticksLeft > 0 {
		e.track.Carry(from, to, turn)
		e.carried = true
	}
}

// Ticked takes a new tick.
func (e *Eye) Ticked() {
	if e.ticksLeft == 0 || e.Character.Mounted() {
		return
	}
	p, now := e.Character.Player(), e.tickMoment()
	tick := tickOf(p)
	tick.Stepped, tick.Turned, tick.Dt = float64(p.Last.Stepped)/p.PerMeter, p.Last.Turned, p.Last.Dt
	if p.Last.Landed {
		tick.FallSpeed = float64(-p.Last.FallSpeed) / p.PerMeter
	}
	if !e.carried {
		e.track.Correct(tick.Feet.Sub(p.Last.Moved), correctionReach/p.PerMeter, now)
	}
	e.advance(tick, now)
}

// Follow is Ticked for a character that ran no tick, and was restored to the state that many ticks of dt seconds on.
func (e *Eye) Follow(ticks int, dt float64) {
	if e.ticksLeft == 0 || !(dt > 0) {
		return
	}
	p := e.Character.Player()
	end, start := tickOf(p), e.track.Last().Feet
	moved := end.Feet.Sub(start)
	if ticks >= e.ticksLeft || moved.Length() > end.Velocity.Length()*dt*float64(ticks)+correctionReach/p.PerMeter {
		e.Cut()
		return
	}
	for i := range ticks {
		tick := end
		tick.Feet, tick.Dt = start.Add(moved.Scale(float64(i+1)/float64(ticks))), dt
		e.track.Infer(&tick)
		e.advance(tick, e.tickMoment())
	}
}

func (e *Eye) advance(tick view.Tick, now view.Moment) {
	if e.clock.on {
		now = e.clock.next(tick.Dt)
	}
	e.ticksLeft, e.carried = e.ticksLeft-1, false
	e.style = view.StyleOf(e.Character.Rules(), e.Character.Player().PerMeter)
	e.track.Advance(tick, &e.style, now)
}

// Show moves the cameras now, for a change that would otherwise wait for their next frame.
func (e *Eye) Show() { e.eachCamera((*camera).show) }

// Moved is Show for a move of the node. One in a physics frame can wait for the rendered frame that follows.
func (e *Eye) Moved() {
	if e.ticksLeft > 0 && !gd.InPhysicsFrame() {
		e.Show()
	}
}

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
