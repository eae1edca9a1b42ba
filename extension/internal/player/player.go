// Package player is one whole tick of a player, with no Godot in it: pmove's step, and around it what the original engines'
// movement code leaves to the game. That is platforms, crushers, props, getting out of a solid, and replays.
package player

import (
	"errors"
	"slices"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// Player is a State in a Level.
type Player struct {
	State
	Params   pmove.Params
	PerMeter float64
	// PushForce is in newtons, and Mass in kilograms.
	PushForce, Mass           float64
	Noclip, TurnWithPlatforms bool
	// Seated is set while something else moves the player, such as a vehicle.
	Seated bool
	// Yaw and Pitch are where the player looks, in Godot's radians.
	Yaw, Pitch float64
	// TickScales apply to the next tick alone, on top of Scales.
	TickScales Scales
	History    History
	Herald     Herald
	// PropNear is set if the last tick had one within reach.
	PropNear bool
	// Last is what happened in the last tick.
	Last Outcome

	scene  *scene
	visits visits
	// floor is the Surface ID of what the player stands on, or 0, and base that of the last floor that could carry it.
	floor, base uint64
	// floorUnknown is set after a restore, since a State names no body.
	floorUnknown bool
	// towed is set if the node's parent has moved the player since the last tick.
	towed bool
	// scaled and pieces are memory to reuse.
	scaled pmove.Params
	pieces []*collide.Body
}

// Outcome is what happened in a tick.
type Outcome struct {
	pmove.Events
	// Dt is the tick's length, and Moved how far the feet went, in metres.
	Dt    float64
	Moved units.Point
	// FloorTurn is how far the floor turned, and Turned how far that turned the player, in radians.
	FloorTurn, Turned float64
	// FloorYaw is what a Command's should be, to say how the floor stood in this tick, or in the air when it was left.
	FloorYaw float64
	// Crusher is set on the first tick that a moving body leaves no room.
	Crusher *Body
	Passage Passage
	// touchedIDs go with the State's Touches.
	touchedIDs [MaxTouches]uint64
}

// The defaults of PushForce, which slides a crate of up to about 60 kg, and of Mass.
const (
	DefaultPushForce = 600
	DefaultMass      = 80
)

// ErrLevelBusy means that the physics space is being stepped on another thread.
var ErrLevelBusy = errors.New("the physics space is being stepped on another thread. Call it from _physics_process")

// New returns a player at the origin, in no level.
func New(params pmove.Params) Player {
	return Player{
		State: State{Move: pmove.NewState(&params, pmove.Vec3{}), Scales: Unscaled, Fresh: true}, TickScales: Unscaled,
		Params: params, PerMeter: units.PerMeter, PushForce: DefaultPushForce, Mass: DefaultMass,
	}
}

// SetParams changes the rules in mid-play.
func (p *Player) SetParams(params *pmove.Params) {
	p.Move.Reconfigure(&p.Params, params)
	p.Params = *params
}

// Enter puts the player in a level, or with nil in none.
func (p *Player) Enter(level Level) {
	if p.scene, p.Last.Crusher, p.floorUnknown = nil, nil, true; level != nil {
		p.scene = newScene(level)
	}
}

// InLevel reports whether the player can tick.
func (p *Player) InLevel() bool { return p.scene != nil }

// Tick moves the player by one command. A replay is a tick that has been run before: it sees moving bodies where they
// were then, and has no effect on the level.
func (p *Player) Tick(in *Command, dt float64, replay bool) error {
	feet := p.Feet()
	if !p.lookForTick(feet, dt, replay) {
		return ErrLevelBusy
	}
	last := &p.Last
	if last.FloorTurn, last.Turned = 0, 0; last.Crusher != nil || last.Passage.By != NoEffect {
		last.Crusher, last.Passage = nil, Passage{}
	}
	if p.Riding || p.base == 0 {
		last.FloorYaw = 0
	}
	p.startVisits(replay)
	start, stuck := p.Move.Origin, false
	if !p.Noclip {
		stuck = !p.makeRoom(p.ride(feet, dt))
	}
	yaw, carried := in.Yaw, p.Move.Origin
	if in.FloorYaw != 0 && last.FloorYaw != 0 {
		yaw += last.FloorYaw - in.FloorYaw
	}
	if stuck {
		// The engines' own ways out of a solid would take the player through the wall that it is pressed against.
		p.Move.Velocity, last.Events = pmove.Vec3{}, pmove.Events{}
	} else {
		p.step(in.toEngine(yaw, dt, p.Noclip))
	}
	p.changeFloors()
	if len(last.Contacts()) > 0 || last.Wall.Normal != p.Touches.Wall || p.Touches.Count > 0 {
		if p.noteContacts(); !replay {
			p.pushProps(dt)
		}
	}
	if p.scene.HasVolumes() {
		p.passVolumes(start, carried, dt)
	} else {
		p.visits.inside = p.visits.inside[:0]
	}
	p.rebase()
	p.PropNear = slices.ContainsFunc(p.scene.Bodies(), func(b *Body) bool { return b.Kind == Prop && b.Near })
	if p.TurnWithPlatforms {
		last.Turned = last.FloorTurn
	}
	p.Yaw, p.Pitch = last.Passage.turn(yaw+last.Turned, in.Pitch)
	p.TickScales, p.towed = Unscaled, false
	if last.Dt, last.Moved = dt, p.ShowHull().Sub(feet); last.Passage.By != NoEffect {
		last.Moved = last.Moved.Sub(last.Passage.To.Sub(last.Passage.From))
	}
	p.Counts.add(last)
	p.History.advance(replay, record{
		frame: p.scene.time.frame, origin: p.Move.Origin, floor: p.floor, edition: min(p.scene.edition, p.scene.VolumeEdition()),
	})
	return last.Err
}

func (p *Player) step(command pmove.Command) {
	params, lift := &p.Params, float32(0)
	if p.Scales != Unscaled || p.TickScales != Unscaled || len(p.visits.inside) > 0 {
		params, lift = p.weigh(p.Scales.Times(p.TickScales))
	}
	if lift > 0 && !p.Noclip && !p.Move.OnLadder && p.Move.WaterLevel < swimming {
		// No engine has a gravity that pulls up.
		p.Move.AddImpulse(pmove.Vec3{Z: lift * float32(command.Dt)})
	}
	from := p.Move.Origin
	command.FloorTurns = p.Last.FloorTurn != 0
	p.advance(params, &command)
	p.escapeWedge(params, from, &command)
}

// Seat starts or ends being Seated. A player sits down at rest, touching nothing.
func (p *Player) Seat(seated bool) {
	if p.Seated = seated; seated {
		feet := p.Feet()
		p.State, p.Last = State{Move: pmove.NewState(&p.Params, pmove.Vec3{}), Scales: p.Scales, Counts: p.Counts, Fresh: true}, Outcome{}
		p.Place(feet)
	}
}

// Sit is the tick of a Seated player, which only looks around.
func (p *Player) Sit(in *Command, replay bool) {
	p.Yaw, p.Pitch, p.Last = in.Yaw, in.Pitch, Outcome{}
	if p.LeaveVolumes(); !replay {
		p.Herald.Leave()
	}
	p.History.advance(replay, record{})
}
