package pmove

import "succ/pmove/collide"

// State is everything that the next tick reads. It holds no pointers: copy it to save it, and compare it with ==.
// Make the first one with [NewState].
type State struct {
	// Origin follows the engine's convention: the feet in Source, the hull's centre in GoldSrc, and 24 above the feet
	// in the Quakes. The feet are at Origin.Z + Hull(p).Min.Z.
	Origin   Vec3
	Velocity Vec3
	// GroundNormal is the floor's normal, and zero when not Grounded.
	GroundNormal               Vec3
	Grounded, Ducked, OnLadder bool
	// WaterLevel is 0 when dry, 1 with wet feet, 2 when swimming and 3 with the eye under water.
	WaterLevel uint8

	lastButtons Buttons
	sprinting   bool
	jumpLatched bool    // the Quakes: the jump key must be released before it jumps again
	placed      bool    // something other than a tick put the player here
	launched    bool    // an impulse is lifting the player, so nothing is ground
	impact      float32 // fall speed of a floor hit that has not yet become a landing
	belt        Vec3    // velocity of the conveyor underfoot
	slip        float32 // of the floor underfoot

	// timer runs during a water jump, after a jolt, and after a landing in Quake 2 and 3. It is in each engine's own unit.
	timer        float32
	waterJumping bool
	waterPush    Vec3

	// NetQuake.
	bodyRight Vec3
	lastFree  Vec3

	// Quake 2 and 3: the part of a millisecond that is left over.
	spareMs float64

	// GoldSrc and Source. The timers are in milliseconds.
	base      Vec3
	eye       float32
	ducking   bool // between standing and ducked
	duckTimer float32

	// Source.
	walking      bool
	jumped       bool // a tucked jump has not yet been stood up from
	tuckTimer    float32
	eyeTimer     float32
	grip         float32 // factor on friction and acceleration; GoldSrc works it out anew each tick
	ladderNormal Vec3
	stuckClock   uint16  // ticks since the last routine stuck test was due
	stuckTries   uint8   // offsets tried, counted round the cycle from 1; 0 when free
	stuckWait    float32 // seconds until the next may be tried; in other engines, seconds in a false stop

	nearWall bool // a wall was hit, and may still be at hand
	jolted   bool // a blast or a teleporter started the timer
	flung    bool // in flight from a launch

	// Footsteps. Each engine counts its stride in its own way.
	stride float32
	beat   float32 // Quake 2: milliseconds into the tenth of a second. GoldSrc and Source: steps taken in deep water

	// Milliseconds left of a jump's effect.
	fatigue   float32 // on Stamina
	jumpTimer float32 // on DoubleJump
}

// NewState returns a player standing at rest with the feet at the given point. The first tick finds the ground.
func NewState(p *Params, feet Vec3) State {
	s := State{grip: 1, bodyRight: Vec3{Y: -1}, eye: p.eye(false)}
	s.Teleport(p, feet)
	return s
}

// Hull returns the player's box, relative to Origin. Min.Z is the feet.
func (s *State) Hull(p *Params) collide.Box { return p.hull(s.Ducked) }

// Eye returns the height of the eye above Origin.
func (s *State) Eye(p *Params) float32 {
	if p.traits().easesEye {
		return s.eye
	}
	return p.eye(s.Ducked)
}

// Sprinting reports whether the sprint gait was in use on the last tick.
func (s *State) Sprinting() bool { return s.sprinting }

// HeldButtons returns the buttons that a frozen player should keep holding to stay as it is: Duck in a crouch that the
// player chose, and nothing in Source's jump tuck.
func (s *State) HeldButtons() Buttons {
	if s.Ducked || s.ducking {
		return s.lastButtons & Duck
	}
	return 0
}

// Teleport puts the feet at a point. It keeps the velocity and the crouch, and ends a water jump. Grounded and the
// like stay as they are until the next tick has looked.
func (s *State) Teleport(p *Params, feet Vec3) {
	s.Origin = raised(feet, p.originHeight(s.Ducked))
	s.lastFree, s.placed, s.impact = s.Origin, true, 0
	s.endWaterJump()
}

// Translate moves every position that the state holds, with no other effect. Use it to carry the player on a
// platform, or to shift a floating origin.
func (s *State) Translate(by Vec3) {
	s.Origin, s.lastFree = s.Origin.Add(by), s.lastFree.Add(by)
}

// AddImpulse adds to the velocity. An upward impulse, however small, takes the player off the ground. One that is not
// finite is ignored.
func (s *State) AddImpulse(v Vec3) {
	if !finiteVec(v) {
		return
	}
	if v.Z > 0 && s.Grounded && s.Velocity.Z < 0 {
		s.Velocity.Z = 0 // left over from a landing or a slope
	}
	s.Velocity = clampVec(s.Velocity.Add(v), VelocityLimit)
	s.answer(v.Z)
}

// SetVelocity replaces the velocity. Unlike writing the field, it takes the player off the ground if it is more upward
// than before, however slightly, and ends a water jump. One that is not finite is ignored.
func (s *State) SetVelocity(v Vec3) {
	if !finiteVec(v) || v == s.Velocity {
		return
	}
	rise := v.Z - s.Velocity.Z
	s.Velocity = clampVec(v, VelocityLimit)
	s.endWaterJump()
	s.answer(rise)
}

// answer makes every engine take a change of velocity alike, given its vertical part.
func (s *State) answer(rise float32) {
	if s.jolted {
		s.endTimer()
	}
	switch {
	case rise > 0:
		s.lift()
	case rise < 0 && s.Grounded && !s.placed && s.Velocity.Z < 0:
		s.Velocity.Z = 0 // or Quake 3 would bounce, and QuakeWorld lose a jump
	}
}

// lift keeps a rising player off the ground until the rise ends.
func (s *State) lift() {
	if s.Velocity.Z > 0 {
		s.launched = true
		s.leaveGround()
	}
}

// Reconfigure fits the state to new Params in mid-play. The feet and the velocity stay, and whatever the new rules
// cannot hold is cleared. A larger hull may overlap a solid.
func (s *State) Reconfigure(old, new *Params) {
	was := *s
	feet := raised(was.Origin, was.Hull(old).Min.Z)
	if old.Engine != new.Engine {
		*s = NewState(new, feet)
		s.Velocity, s.Grounded, s.GroundNormal, s.WaterLevel = was.Velocity, was.Grounded, was.GroundNormal, was.WaterLevel
		s.Ducked, s.launched = was.Ducked && new.shrinks(), was.launched
		s.lastButtons = was.lastButtons&Jump | was.HeldButtons()
		s.jumpLatched = s.lastButtons&Jump != 0
	}
	s.Ducked = s.Ducked && new.shrinks()
	if old.Engine != new.Engine || was.Hull(old) != s.Hull(new) {
		s.Teleport(new, feet)
	}
	if old.Engine != new.Engine || old.eye(was.Ducked) != new.eye(s.Ducked) {
		s.eye = new.eye(s.Ducked)
	}
	if new.Grid() > old.Grid() {
		s.placed = true
	}
}

func (s *State) leaveGround() {
	s.Grounded, s.GroundNormal, s.belt, s.slip = false, Vec3{}, Vec3{}, 0
}

func (s *State) endWaterJump() {
	if s.waterJumping {
		s.endTimer()
	}
}

func (s *State) endTimer() { s.timer, s.waterJumping, s.jolted = 0, false, false }

// countDown runs the timer, which ends on reaching zero.
func (s *State) countDown(by float32) {
	if s.timer -= by; s.timer <= 0 {
		s.endTimer()
	}
}
