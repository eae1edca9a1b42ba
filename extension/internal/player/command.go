package player

import (
	"succ/extension/internal/units"
	"succ/pmove"
)

// Command is one tick's input, in Godot's terms. It has no length and no noclip: those are not a client's to choose.
type Command struct {
	// Move is right and back, each from −1 to 1.
	Move       struct{ X, Y float32 }
	Yaw, Pitch float64
	Buttons    pmove.Buttons
	// Extra has a bit for each of the game's own buttons.
	Extra uint16
	// FloorYaw is how a floor that moves was turned for the peer that made the command, or 0. Another peer, whose
	// floor is turned otherwise, takes Yaw relative to that.
	FloorYaw float64
}

// Holding is the command with every key let go but those buttons.
func (c Command) Holding(buttons pmove.Buttons) Command {
	return Command{Yaw: c.Yaw, Pitch: c.Pitch, Buttons: buttons}
}

func (c *Command) toEngine(yaw, dt float64, noclip bool) pmove.Command {
	return pmove.Command{
		Forward: 0 - c.Move.Y, Side: c.Move.X, Yaw: units.Degrees(yaw), Pitch: 0 - units.Degrees(c.Pitch),
		Buttons: c.Buttons, Noclip: noclip, Dt: dt,
	}
}
