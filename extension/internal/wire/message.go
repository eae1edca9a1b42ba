package wire

import (
	"succ/extension/internal/player"
	"succ/pmove"
)

// Commands is a run of inputs from a character's owner.
type Commands struct {
	// Session is that of the server's updates.
	Session uint32
	// First is the number of Inputs[0]. A session's first command is 1.
	First  uint32
	Inputs []player.Command
}

// MaxCommands is the most inputs in one message, which then always fits a packet.
const MaxCommands = 27

// Append appends 1 to [MaxCommands] inputs.
func (c Commands) Append(b []byte) []byte {
	b = append(le.AppendUint32(le.AppendUint32(b, c.Session), c.First), byte(len(c.Inputs)))
	var previous player.Command
	for _, in := range c.Inputs {
		b, previous = appendInput(b, in, previous), in
	}
	return b
}

// ReadCommands is the inverse of [Commands.Append]. Its inputs take over the memory of spare.
func ReadCommands(data []byte, spare []player.Command) (Commands, error) {
	r := reader{rest: data}
	c := Commands{Session: r.u32(), First: r.u32(), Inputs: spare[:0]}
	count := r.u8()
	r.require(count >= 1 && count <= MaxCommands, "no commands, or too many")
	var in player.Command
	for ; count > 0 && r.err == nil; count-- {
		in = r.inputAfter(in)
		c.Inputs = append(c.Inputs, in)
	}
	return c, r.end()
}

// Update tells an owner the server's state.
type Update struct {
	// Session changes whenever the numbering of commands starts again. Serial orders all of a server's updates.
	Session, Serial uint32
	// Done is the last command that Snapshot accounts for. Waiting more have arrived.
	Done    uint32
	Waiting uint8
	// Fingerprint stands for the settings that both sides must share.
	Fingerprint uint32
	GameState   uint8
	// Turns counts the times that the server has turned the player, the last time to face Aim.
	Turns uint8
	Aim   float32
	Floor Floor
	player.Snapshot
}

// Floor is the last that a player stood on, and where it was at the player's last tick. Key is 0 for none.
type Floor struct {
	Key uint32
	// Moves is set for one that does.
	Moves bool
	// Origin is in metres, in Godot's axes.
	Origin pmove.Vec3
	Yaw    float32
}

// Append fails as [AppendSnapshot] does.
func (u *Update) Append(b []byte) ([]byte, error) {
	for _, number := range []uint32{u.Session, u.Serial, u.Done, u.Fingerprint, u.Floor.Key} {
		b = le.AppendUint32(b, number)
	}
	b = appendF32(append(b, u.Waiting, u.GameState, u.Turns), u.Aim)
	if u.Floor.Key != 0 {
		var moves byte
		if u.Floor.Moves {
			moves = 1
		}
		b = appendF32(appendVectors(append(b, moves), u.Floor.Origin), u.Floor.Yaw)
	}
	return appendSnapshot(b, &u.Snapshot)
}

// ReadUpdate is the inverse of [Update.Append].
func ReadUpdate(data []byte) (Update, error) {
	const gameStates = 4
	r := reader{rest: data, version: Version}
	u := Update{
		Session: r.u32(), Serial: r.u32(), Done: r.u32(), Fingerprint: r.u32(), Floor: Floor{Key: r.u32()},
		Waiting: r.u8(), GameState: r.u8(), Turns: r.u8(), Aim: r.f32(),
	}
	if u.Floor.Key != 0 {
		u.Floor.Moves, u.Floor.Origin, u.Floor.Yaw = r.u8() != 0, r.vector(), r.f32()
	}
	u.Snapshot = r.snapshot()
	r.require(u.GameState < gameStates, "an unknown game state")
	return u, r.end()
}
