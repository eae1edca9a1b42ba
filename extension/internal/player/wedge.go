package player

import "succ/pmove"

const (
	// swimming is the water level from which the player swims.
	swimming = 2
	// wedgedAfter is how many seconds a player must hang still before it may jump. A shorter stay is the engine's to decide.
	wedgedAfter = 3
	// retryAfter is the wait after a jump that the faces stifled.
	retryAfter = 0.25
)

// escapeWedge lets a player jump out from between faces that hold it up but are too steep to stand on. The engines would
// keep it there for good, and rely on their level designers to leave no such place. from is where the tick began.
func (p *Player) escapeWedge(params *pmove.Params, from pmove.Vec3, command *pmove.Command) {
	// Quake 3 rattles in a wedge at up to this many units a second, and Quake 2 by its grid.
	const rattle, grid = 80, 0.25
	m := &p.Move
	if m.Grounded || m.OnLadder || m.WaterLevel >= swimming || command.Noclip || m.Origin.Sub(from).Length() > float32(rattle*command.Dt)+grid {
		p.Wedged = 0
		return
	}
	p.Wedged = min(p.Wedged+float32(command.Dt), wedgedAfter)
	if p.Wedged < wedgedAfter || command.Buttons&pmove.Jump == 0 || params.Gravity == 0 || len(p.Last.Contacts()) == 0 {
		return
	}
	// With a push along the keys, since air control alone would drop the player back in.
	jump := pmove.Vec3{X: p.Last.Wish.X / 2, Y: p.Last.Wish.Y / 2, Z: params.JumpSpeed}
	m.Velocity, p.Wedged, p.Last.Jumped = pmove.Vec3{}, wedgedAfter-retryAfter, true
	m.AddImpulse(jump)
}
