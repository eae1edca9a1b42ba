package player

import (
	"fmt"

	"succ/extension/internal/units"
	"succ/pmove"
)

// State is everything about a player's movement that the next tick reads. It means the same on every peer.
type State struct {
	Move   pmove.State
	Anchor units.Anchor
	// Remainder is the part of a platform's motion that the origin was too coarse to take yet.
	Remainder pmove.Vec3
	// Platform is what Move.Velocity is relative to: the velocity of the floor, or in the air of the floor that was left.
	// Belt is the velocity of a conveyor underfoot. Both are in engine units.
	Platform, Belt pmove.Vec3
	// Riding is set if the last tick ended on a floor, and Crushed if it left the player no room.
	Riding, Crushed bool
	// Fresh is set until a player's first tick in a level, and Displaced is how far scripts have moved it since its last.
	// They tell which volumes it is in.
	Fresh     bool
	Displaced pmove.Vec3
	// Wedged is how many seconds the player has hung still in the air.
	Wedged  float32
	Touches Touches
	Scales  Scales
	Counts  Counts
	// Input is the last tick's command, as it came.
	Input Command
}

// Scales multiply a config's top speed, gravity and friction.
type Scales struct{ Speed, Gravity, Friction float32 }

// MaxScale is the largest of them.
const MaxScale = 100

// Unscaled changes nothing.
var Unscaled = Scales{1, 1, 1}

// Valid reports whether each is from 0 to MaxScale.
func (s Scales) Valid() bool {
	return min(s.Speed, s.Gravity, s.Friction) >= 0 && max(s.Speed, s.Gravity, s.Friction) <= MaxScale
}

// Times applies both.
func (s Scales) Times(t Scales) Scales {
	return Scales{min(s.Speed*t.Speed, MaxScale), min(s.Gravity*t.Gravity, MaxScale), min(s.Friction*t.Friction, MaxScale)}
}

// Counts counts events, round and round, so that a peer which sees only some of the states misses no signal.
type Counts struct {
	Jumps, Landings, Footsteps uint8
	// FootstepVolume is that of the last footstep, of FullVolume.
	FootstepVolume uint8
	// FallSpeed and FallDamage are those of the last landing. The speed is in engine units.
	FallSpeed, FallDamage float32
	Passages
}

// FullVolume is a footstep's loudest.
const FullVolume = 200

func (c *Counts) add(last *Outcome) {
	if last.Jumped {
		c.Jumps++
	}
	if last.Landed {
		c.Landings, c.FallSpeed, c.FallDamage = c.Landings+1, last.FallSpeed, last.FallDamage
	}
	if last.Footstep > 0 {
		c.Footsteps, c.FootstepVolume = c.Footsteps+1, uint8(float32(last.Footstep*FullVolume)+0.5)
	}
	if last.Passage.By != NoEffect {
		c.Add(&last.Passage)
	}
}

// ownVelocity is relative to the floor on one, and to the world in the air. It is in engine units.
func (s *State) ownVelocity() pmove.Vec3 {
	if s.Riding {
		return s.Move.Velocity
	}
	return s.Move.Velocity.Add(s.Platform)
}

// Snapshot is a State with its tick and view, and enough to show the player without its config.
type Snapshot struct {
	State
	Engine     pmove.Engine
	Noclip     bool
	Tick       uint32
	Yaw, Pitch float64
	PerMeter   float64
	// Width and Height are the hull's, and Sole is where it begins relative to the origin, in engine units.
	Width, Height, Sole float32
	// Game and Stride are set only for a character that has hooks. Game is the state of its scripts, as package wire writes it.
	Game   string
	Stride Stride
}

// Stride is what a hook can read of the last tick's motion: the wish in engine units, and the rest in metres.
type Stride struct{ Wish, Moved, RealVelocity pmove.Vec3 }

// Feet is the position in Godot's space.
func (s *Snapshot) Feet() units.Point {
	return s.Anchor.GodotPosition(s.Move.Origin, s.Sole, s.PerMeter)
}

// Velocity is in metres a second.
func (s *Snapshot) Velocity() units.Point {
	return units.Frame{PerMeter: s.PerMeter}.GodotVector(s.ownVelocity())
}

// Size is the hull's width and height in metres.
func (s *Snapshot) Size() (width, height float64) {
	return float64(s.Width) / s.PerMeter, float64(s.Height) / s.PerMeter
}

// Snapshot describes the player as it is.
func (p *Player) Snapshot() (s Snapshot) {
	p.Describe(&s)
	return s
}

// Describe is Snapshot in place, for a blank one.
func (p *Player) Describe(s *Snapshot) {
	hull := p.Hull()
	s.State = p.State
	s.Engine, s.Noclip, s.Tick, s.Yaw, s.Pitch = p.Params.Engine, p.Noclip, p.History.Tick, p.Yaw, p.Pitch
	s.PerMeter, s.Width, s.Height, s.Sole = p.PerMeter, hull.Max.X-hull.Min.X, hull.Max.Z-hull.Min.Z, hull.Min.Z
}

// Check says why a snapshot would mean something else to this player.
func (p *Player) Check(s *Snapshot) error {
	switch {
	case s.Engine != p.Params.Engine:
		return fmt.Errorf("it was made under the rules of %v, and the controller has those of %v", s.Engine, p.Params.Engine)
	case s.PerMeter != p.PerMeter:
		return fmt.Errorf("it was made at %v units a metre, and the controller has %v", s.PerMeter, p.PerMeter)
	}
	return nil
}

// Restore takes a snapshot that passes Check.
func (p *Player) Restore(s *Snapshot) {
	// A rollback addon ends each frame by restoring the present, and a HUD still wants to know of the last tick.
	if s.Tick != p.History.Tick || !sameBits(&s.State, &p.State) && s.State != p.State {
		p.Last = Outcome{}
		p.Last.Wish = s.Stride.Wish
	}
	p.State = s.State
	p.Yaw, p.Pitch, p.Noclip, p.History.Tick = s.Yaw, s.Pitch, s.Noclip, s.Tick
	p.floorUnknown, p.visits.unknown, p.TickScales = true, true, Unscaled
	p.ShowHull()
}

// Imitate takes the state and the hull of another peer's player, whose config may differ. SetParams undoes it.
func (p *Player) Imitate(s *Snapshot, feet, velocity units.Point) {
	p.State, p.Last, p.History.Tick = s.State, Outcome{}, s.Tick
	if s.Engine != p.Params.Engine {
		theirs := pmove.Defaults(s.Engine)
		p.Move.Reconfigure(&theirs, &p.Params)
	}
	scale := float32(p.PerMeter / s.PerMeter)
	if p.Params.Width = s.Width * scale; p.Move.Ducked {
		p.Params.CrouchHeight = s.Height * scale
	} else {
		p.Params.StandHeight = s.Height * scale
	}
	p.Place(feet)
	p.Riding, p.floorUnknown, p.Fresh, p.Displaced = s.Riding, true, true, pmove.Vec3{}
	p.Move.Velocity = units.Narrow[pmove.Vec3](p.Frame().EngineVector(velocity))
}
