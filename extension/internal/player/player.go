// Package player runs one tick of a player in a Godot level: pmove's step, and around it what the original engines'
// movement code leaves to the game. That is platforms, crushers, props, and getting out of a solid.
package player

import (
	"errors"
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
	"succ/pmove"
)

// State is everything that the next tick reads.
type State = wire.Motion

// Player is a State in a level. Its methods that use World need level.Lock.
type Player struct {
	State
	Params   pmove.Params
	PerMeter float64
	// Node is the CharacterBody3D, whose platform settings apply. PushForce is in newtons.
	Node      gd.Object
	PushForce float64
	World     *level.Surroundings
	// Last is what happened in the last tick.
	Last Outcome

	// floor is the Surface ID of what the player stands on, or 0.
	floor uint64
	// ridden is the last physics tick whose motion has been applied.
	ridden  uint64
	crushed bool
}

// Outcome is what happened in a tick.
type Outcome struct {
	pmove.Events
	// Turned is how far the floor turned the player, in radians.
	Turned float64
	// Crushed is set on the first tick that a moving body, Crusher, leaves no room.
	Crushed bool
	Crusher uint64
}

// ErrSpaceBusy means that the physics space is being stepped on another thread.
var ErrSpaceBusy = errors.New("the physics space is being stepped on another thread. Call it from _physics_process")

// Frame relates the player's engine space to Godot's.
func (p *Player) Frame() units.Frame { return units.Frame{PerMeter: p.PerMeter, Anchor: p.Anchor} }

// Tick moves the player by one command.
// Call ShowHull afterwards. A replay is a tick that has been run before, and has no effect on the level.
func (p *Player) Tick(command pmove.Command, replay bool) error {
	if !p.look(command.Dt) {
		return ErrSpaceBusy
	}
	p.Last.Turned, p.Last.Crushed = 0, false
	levelMoved := !replay && p.ridden != p.World.PhysicsTick()
	if levelMoved {
		p.ridden = p.World.PhysicsTick()
	}
	if !command.Noclip {
		p.ride(levelMoved, replay, command.Dt)
		p.makeRoom(levelMoved)
	}
	from, wasGrounded := p.Move.Origin, p.Move.Grounded
	p.Move.Advance(&p.Params, p.World.View, command, &p.Last.Events)
	p.escapeWedge(from, &command)
	p.changeFloors(wasGrounded)
	if !replay {
		p.pushProps(command.Dt)
	}
	p.rebase()
	return p.Last.Err
}

// look brings the surroundings up to date, as far as a tick of that length usually reaches.
func (p *Player) look(dt float64) bool {
	// A tick that goes farther asks again, which is cheaper than watching more bodies on every tick.
	const groundProbe = 3
	v := p.Move.Velocity.Scale(float32(dt))
	// The sphere around this box allows twice the player's own move, for another player coming the other way.
	across := math.Sqrt2 * pmove.Vec3{X: v.X, Y: v.Y}.Length()
	reach := pmove.Vec3{X: across, Y: across, Z: groundProbe + max(v.Z, -v.Z)}
	p.World.SetFrame(p.Frame())
	hull := p.Move.Hull(&p.Params)
	if !p.World.Update(p.Move.Origin, hull, reach) {
		return false
	}
	p.World.View.Focus(p.Move.Origin, hull)
	return true
}

// Restore replaces the state.
func (p *Player) Restore(state State) {
	p.State, p.floor, p.crushed, p.Last = state, 0, false, Outcome{}
	if p.World != nil && p.Platform != (pmove.Vec3{}) && p.look(0) {
		p.findFloor()
	}
}
