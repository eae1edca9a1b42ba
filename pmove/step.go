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
	s.run(p, world, &c, &events)
	return s, events
}

// Advance is [Step] in place, which saves some copying.
func (s *State) Advance(p *Params, world *collide.View, c Command, events *Events) {
	*events = Events{}
	s.run(p, world, &c, events)
}

// run takes empty events.
func (s *State) run(p *Params, world *collide.View, c *Command, events *Events) {
	var m mover
	m.State = *s
	m.events, m.p, m.world, m.cmd = events, p, &heldView{world}, *c
	if !m.plainlyValid() {
		if events.Err = m.validate(); events.Err != nil {
			return
		}
	}
	m.step()
	m.footsteps(s)
	*s = m.State
}

// heldView keeps a View one pointer away. A View is on the heap, and Go would put all that a mover points to there too.
type heldView struct{ *collide.View }

// mover is one step in progress.
type mover struct {
	State
	events *Events
	p      *Params
	engine *traits
	world  *heldView
	cmd    Command

	hull collide.Box
	// probe is the last sweep. Only its path and box change from one to the next, and KeepStops: see stops.go.
	probe    collide.Sweep
	hitBrush bool // the last contact was with a brush
	trapped  collide.Hit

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

// plainlyValid is a quick form of validate. A sum is finite only if all its terms are.
func (m *mover) plainlyValid() bool {
	c, sum := &m.cmd, m.Origin.Add(m.Velocity)
	return m.p.Engine.Valid() && c.Dt > 0 && c.Dt <= MaxDt && finite(sum.X+sum.Y+sum.Z+(c.Forward+c.Side+(c.Yaw+c.Pitch)))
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
	m.limitVelocityTo(VelocityLimit)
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
	m.engine = m.p.traits()
	m.probe.Gap, m.probe.HitsInGap, m.probe.Mask = m.engine.gap, m.engine.hitsInGap, m.p.Solids()
	c.Forward, c.Side, c.Buttons = clamp(c.Forward, 1), clamp(c.Side, 1), c.Buttons&allButtons
	m.dt = float32(c.Dt)
	m.limitVelocityTo(VelocityLimit)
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
