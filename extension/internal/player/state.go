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
	// Platform is the velocity of the floor, in engine units, which the player takes along on leaving it.
	Platform pmove.Vec3
	// Wedged is how many seconds the player has hung still in the air.
	Wedged float32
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
}

// Feet is the position in Godot's space.
func (s *Snapshot) Feet() units.Point {
	return s.Anchor.GodotPosition(s.Move.Origin, s.Sole, s.PerMeter)
}

// Velocity is in metres a second.
func (s *Snapshot) Velocity() units.Point {
	return units.Frame{PerMeter: s.PerMeter}.GodotVector(s.Move.Velocity)
}

// Size is the hull's width and height in metres.
func (s *Snapshot) Size() (width, height float64) {
	return float64(s.Width) / s.PerMeter, float64(s.Height) / s.PerMeter
}

// Snapshot describes the player as it is.
func (p *Player) Snapshot() Snapshot {
	hull := p.Hull()
	return Snapshot{
		State: p.State, Engine: p.Params.Engine, Noclip: p.Noclip, Tick: p.History.Tick, Yaw: p.Yaw, Pitch: p.Pitch,
		PerMeter: p.PerMeter, Width: hull.Max.X - hull.Min.X, Height: hull.Max.Z - hull.Min.Z, Sole: hull.Min.Z,
	}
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
	p.State, p.Yaw, p.Pitch, p.Noclip, p.History.Tick = s.State, s.Yaw, s.Pitch, s.Noclip, s.Tick
	p.floor, p.crushed, p.Last = 0, false, Outcome{}
	if p.InLevel() && p.Platform != (pmove.Vec3{}) && p.look(0) {
		p.findFloor()
	}
	p.ShowHull()
}

// Imitate takes the state and the hull of another peer's player, whose config may differ. SetParams undoes it.
func (p *Player) Imitate(s *Snapshot, feet, velocity units.Point) {
	p.State, p.Last = s.State, Outcome{}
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
	p.Move.Velocity = units.Narrow[pmove.Vec3](p.Frame().EngineVector(velocity))
}
