package main

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove"
)

// command is one tick's input, in Godot's terms.
type command struct {
	move       gd.Vector2
	yaw, pitch float64
	buttons    pmove.Buttons
}

func (c command) toEngine(dt float64, noclip bool) pmove.Command {
	return pmove.Command{
		Forward: 0 - c.move.Y, Side: c.move.X, Yaw: units.Degrees(c.yaw), Pitch: 0 - units.Degrees(c.pitch),
		Buttons: c.buttons, Noclip: noclip, Dt: dt,
	}
}

// input is SUCCInput. Its setters keep the command finite.
type input struct {
	object gd.Object
	command
	// aimed is set when yaw is written, and cleared by a tick.
	aimed bool
	complaints
}

func newInput(c command) gd.Object {
	created := gd.Instance[input](gd.New("SUCCInput"))
	created.command = c
	return created.object
}

func registerInput() {
	class := gd.NewClass("SUCCInput", "RefCounted", func(o gd.Object) *input { return &input{object: o} })
	gd.Property(class, "move", gd.Exported, gd.Hint{}, func(in *input) gd.Vector2 { return in.move }, (*input).setMove)
	gd.Property(class, "yaw", gd.Exported, gd.Hint{}, func(in *input) float64 { return in.yaw }, func(in *input, yaw float64) {
		in.setAngle("yaw", &in.yaw, yaw)
		in.aimed = true
	})
	gd.Property(class, "pitch", gd.Exported, gd.Hint{}, func(in *input) float64 { return in.pitch }, func(in *input, pitch float64) {
		in.setAngle("pitch", &in.pitch, pitch)
	})
	for bit, name := range []string{"jump", "crouch", "sprint", "walk"} {
		button := pmove.Jump << bit
		gd.Property(class, name, gd.Exported, gd.Hint{}, func(in *input) bool { return in.buttons&button != 0 }, func(in *input, held bool) {
			if in.buttons &^= button; held {
				in.buttons |= button
			}
		})
	}
	registerInputBytes(class)
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func (in *input) setMove(move gd.Vector2) {
	if !finite(float64(move.X)) || !finite(float64(move.Y)) {
		in.refuse(in.object, "move", move, "use numbers from -1 to 1")
		return
	}
	in.settle("move")
	in.move = gd.Vector2{X: min(max(move.X, -1), 1), Y: min(max(move.Y, -1), 1)}
}

func (in *input) setAngle(name string, angle *float64, value float64) {
	if !finite(value) {
		in.refuse(in.object, name, value, "use a finite angle in radians")
		return
	}
	in.settle(name)
	*angle = value
}
