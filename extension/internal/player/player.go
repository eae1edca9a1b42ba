// Package player is one whole tick of a player, with no Godot in it: pmove's step, and around it what the original engines'
// movement code leaves to the game. That is platforms, crushers, props, and getting out of a solid.
package player

import (
	"errors"
	"math"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// Player is a State in a Level.
type Player struct {
	State
	Params   pmove.Params
	PerMeter float64
	// PushForce is in newtons.
	PushForce                 float64
	Noclip, TurnWithPlatforms bool
	// Yaw and Pitch are where the player looks, in Godot's radians.
	Yaw, Pitch float64
	History    History
	// Last is what happened in the last tick.
	Last Outcome

	scene *scene
	// pieces is memory to reuse.
	pieces []*collide.Body
	// floor is the Surface ID of what the player stands on, or 0.
	floor uint64
	// seen is the physics tick of the last look, whose motion took motionTicks. ridden is the last whose motion has been applied.
	seen, ridden, motionTicks uint64
	crushed                   bool
}

// Outcome is what happened in a tick.
type Outcome struct {
	pmove.Events
	// Dt is the tick's length, and Moved how far the feet went, in metres.
	Dt    float64
	Moved units.Point
	// FloorTurn is how far the floor turned, and Turned how far that turned the player, in radians.
	FloorTurn, Turned float64
	// Crusher is set on the first tick that a moving body leaves no room.
	Crusher *Body
}

// ErrLevelBusy means that the physics space is being stepped on another thread.
var ErrLevelBusy = errors.New("the physics space is being stepped on another thread. Call it from _physics_process")

// New returns a player at the origin, in no level.
func New(params pmove.Params) Player {
	return Player{State: State{Move: pmove.NewState(&params, pmove.Vec3{})}, Params: params, PerMeter: units.PerMeter}
}

// SetParams changes the rules in mid-play.
func (p *Player) SetParams(params *pmove.Params) {
	p.Move.Reconfigure(&p.Params, params)
	p.Params = *params
}

// Enter puts the player in a level, or with nil in none.
func (p *Player) Enter(level Level) {
	if p.scene, p.Last.Crusher = nil, nil; level != nil {
		p.scene = &scene{Level: level}
		p.scene.view = collide.NewView(p.scene)
	}
}

// InLevel reports whether the player can tick.
func (p *Player) InLevel() bool { return p.scene != nil }

// Tick moves the player by one command. A replay is a tick that has been run before, and has no effect on the level.
func (p *Player) Tick(in *Command, dt float64, replay bool) error {
	if !p.look(dt) {
		return ErrLevelBusy
	}
	command, feet := in.toEngine(dt, p.Noclip), p.Feet()
	p.Last.FloorTurn, p.Last.Turned, p.Last.Crusher = 0, 0, nil
	levelMoved := !replay && p.ridden != p.seen
	if levelMoved {
		p.ridden = p.seen
	}
	if !p.Noclip {
		p.ride(levelMoved, replay, dt)
		p.makeRoom(levelMoved)
	}
	from, wasGrounded := p.Move.Origin, p.Move.Grounded
	p.Move.Advance(&p.Params, p.scene.view, command, &p.Last.Events)
	p.escapeWedge(from, &command)
	p.changeFloors(wasGrounded)
	if !replay {
		p.pushProps(dt)
	}
	p.rebase()
	if p.TurnWithPlatforms {
		p.Last.Turned = p.Last.FloorTurn
	}
	p.Yaw, p.Pitch = in.Yaw+p.Last.Turned, in.Pitch
	p.Last.Dt, p.Last.Moved = dt, p.ShowHull().Sub(feet)
	p.History.advance(replay)
	return p.Last.Err
}

// look brings the scene up to date, as far as a tick of that length usually reaches.
func (p *Player) look(dt float64) bool {
	// A tick that goes farther asks again, which is cheaper than watching more bodies on every tick.
	const groundProbe, longGap = 3, 60
	v := p.Move.Velocity.Scale(float32(dt))
	// The sphere around this box allows twice the player's own move, for another player coming the other way.
	across := math.Sqrt2 * pmove.Vec3{X: v.X, Y: v.Y}.Length()
	reach, hull, s := pmove.Vec3{X: across, Y: across, Z: groundProbe + max(v.Z, -v.Z)}, p.Hull(), p.scene
	s.setFrame(p.Frame())
	known, changed, ok := s.Look(p.Frame(), collide.Box{Min: p.Move.Origin.Add(hull.Min.Sub(reach)), Max: p.Move.Origin.Add(hull.Max.Add(reach))})
	if !ok {
		return false
	}
	now, seconds := s.Clock()
	newTick := now != p.seen
	if newTick {
		p.seen, p.motionTicks = now, min(now-p.seen, longGap)
	}
	for _, b := range s.Bodies() {
		if newTick || b.tracked == 0 {
			b.track(p.Feet(), seconds*float64(p.motionTicks))
		}
		changed, b.shift = changed || b.shift != units.Point{}, units.Point{}
	}
	s.refresh(changed)
	s.view.Trust(known)
	s.view.Focus(p.Move.Origin, hull)
	return true
}
