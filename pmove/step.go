package pmove

import (
	"fmt"

	"succ/pmove/collide"
)

// Step runs one tick, and returns the next state and what happened. It allocates nothing, and gives the same bits on
// every CPU. p must pass [Params.Validate].
//
// A command, Origin or Velocity that is not finite, or a Dt out of range, returns s unchanged with Events.Err set.
//
// A body of kind Ladder is a volume to climb in under GoldSrc, and a solid under the other engines. A Push
// body's Surface.Velocity is base velocity in GoldSrc, where it also throws a grounded player up, and in Source.
// It sets the velocity in the Quakes. A floor with a
// Surface.Velocity is a conveyor, and Water with one is a current.
func Step(p *Params, world *collide.View, s State, c Command) (next State, events Events) {
	s.Advance(p, world, c, &events)
	return s, events
}

// Advance is [Step] in place, which saves some copying.
func (s *State) Advance(p *Params, world *collide.View, c Command, events *Events) {
	var m mover
	m.State = *s
	m.p, m.world, m.cmd = p, world, c
	if m.events.Err = m.validate(); m.events.Err == nil {
		m.step()
		m.footsteps(s)
	}
	// One at a time, or each would be copied twice.
	*s = m.State
	*events = m.events
}

// mover is one step in progress. It holds the state and the events by value so that they stay on the stack.
type mover struct {
	State
	events Events
	p      *Params
	engine *traits
	world  *collide.View
	cmd    Command

	hull      collide.Box
	solid     collide.Kind
	keepStops bool // see stops.go
	hitBrush  bool // the last contact was with a brush
	trapped   collide.Hit

	dt             float32
	keys           keys
	maxSpeed       float32
	forward, right Vec3 // of the view

	startFeet, startNormal Vec3
	foundFloor, hitFloor   bool
	aloft                  bool    // the next floor is a landing
	fallSpeed              float32 // the vertical velocity that the tick began with
	fallFrom               float32 // and the height
	landing                fall
	current                Vec3    // GoldSrc and Source
	laterTicks             float32 // seconds of the step that are left after this tick
	braked                 Vec3    // what friction has just taken

	rounds rounding // Quake 2 and 3

	groundPlane    Vec3 // Quake 3: may be too steep to stand on
	hasGroundPlane bool
	wetSamples     [3]wetSample // Source
}

func (m *mover) validate() error {
	if !m.p.Engine.Valid() {
		return m.p.Validate()
	}
	if !finiteVec(m.Origin) || !finiteVec(m.Velocity) {
		return fmt.Errorf("pmove: the state has Origin %v and Velocity %v; both must be finite", m.Origin, m.Velocity)
	}
	return m.cmd.validate()
}

func (m *mover) step() {
	m.begin()
	if m.engine.family != Quake3 { // which counts in its own ticks
		m.recoverFromJump(float32(m.cmd.Dt * 1000))
	}
	switch m.engine.family {
	case NetQuake:
		m.netQuakeTick()
	case QuakeWorld:
		m.quakeWorldCommand()
	case Quake2:
		m.quake2Tick()
	case Quake3:
		m.quake3Command()
	case GoldSrc:
		m.goldSrcTick()
	case Source:
		m.sourceTick()
	}
	m.Velocity = clampVec(m.Velocity, VelocityLimit)
	m.lastButtons = m.cmd.Buttons
	m.placed = m.placed && m.engine.family == Quake2 // which may have skipped the tick
	if m.launched && (m.Velocity.Z <= 0 || m.hitFloor) {
		m.launched = false
	}
	if m.Grounded && !m.foundFloor {
		// The tick was skipped or cut short before any ground test.
		m.events.Floor = m.sweepDown(2).Surface
	}
	if m.Grounded || m.events.count > 0 || m.OnLadder || m.swimming() || m.cmd.Noclip {
		m.flung = false
	}
	if m.events.Landed {
		m.events.FallDamage = m.fallDamage()
	}
	m.endPath()
	m.forgetImpact()
	m.findWall()
}

func (m *mover) begin() {
	c := &m.cmd
	m.engine, m.solid = m.p.traits(), m.p.Solids()
	c.Forward, c.Side, c.Buttons = clamp(c.Forward, 1), clamp(c.Side, 1), c.Buttons&allButtons
	m.dt = float32(c.Dt)
	m.Velocity = clampVec(m.Velocity, VelocityLimit)
	if m.p.AutoBhop {
		m.jumpLatched = false
		m.lastButtons &^= Jump
	}
	if m.Velocity.Z <= 0 {
		m.launched = false
	}
	m.look()
	m.setDucked(m.Ducked && m.p.shrinks())
	m.noteFall()
	m.startPath()
	m.startFeet, m.startNormal = raised(m.Origin, m.hull.Min.Z), m.GroundNormal
	m.world.Focus(m.Origin, m.hull)
}

func (m *mover) setDucked(ducked bool) { m.Ducked, m.hull = ducked, m.p.hull(ducked) }

// standOn makes the hit surface the ground.
func (m *mover) standOn(floor *collide.Hit) {
	if m.aloft {
		m.noteLanding()
	}
	m.Grounded, m.GroundNormal, m.foundFloor, m.events.Floor = true, floor.Normal, true, floor.Surface
	m.belt, m.slip = flat(tame(floor.Surface.Velocity)), 0
	if floor.Surface.Slip > 0 {
		m.slip = min(floor.Surface.Slip, 1)
	}
}

// float clears all that ties the player to the world, for noclip in the Quakes.
func (m *mover) float() {
	m.leaveGround()
	m.setDucked(false)
	m.WaterLevel, m.OnLadder = 0, false
}
