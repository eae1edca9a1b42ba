// Package pmove moves a first-person player as NetQuake, QuakeWorld, Quake 2, Quake 3, GoldSrc, Source,
// Counter-Strike 1.6 and CPM do, tick for tick. It is pure Go, allocates nothing in a step, and gives the same
// bits on every CPU.
//
// Lengths are in engine units, 39.37 to the metre. Z is up.
//
//   - Choose the rules with [Defaults], [Surf] or [Bhop]. Change any of the [Params], then [Params.Validate] them.
//   - Build a world with package [succ/pmove/collide].
//   - Place a player with [NewState], and call [Step] with a [Command] on each tick. [Events] says what happened.
//   - Move a player from outside with [State.AddImpulse], [State.SetVelocity], [State.Teleport] and [State.Translate].
//   - Apply a game's forces with [State.Explode], [State.ExitTeleporter], [State.Launch] and [State.LaunchThrough].
//   - Change the rules in mid-play with [State.Reconfigure].
//   - Roll back by keeping a copy of the [State]. Send one with [State.AppendBinary] and [State.UnmarshalBinary].
//
// Step only reads its Params, so players on different goroutines may share them. Each needs its own View.
package pmove
