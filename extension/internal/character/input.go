package character

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
	"succ/pmove"
)

// input is SUCCInput. Its setters keep the command finite.
type input struct {
	player.Command
	// aimed is set when yaw is written, and cleared by a tick.
	aimed bool
	report.Complaints
}

func newInput(c player.Command) gd.Object {
	created := gd.Instance[input](gd.New("SUCCInput"))
	created.Command = c
	return created.Object
}

func registerInput() {
	class := gd.NewClass("SUCCInput", "RefCounted", func(o gd.Object) *input { return &input{Complaints: report.Complaints{Object: o}} })
	gd.Property(class, "move", gd.Exported, gd.Hint{}, func(in *input) gd.Vector2 { return in.Move }, (*input).setMove)
	gd.Property(class, "yaw", gd.Exported, gd.Hint{}, func(in *input) float64 { return in.Yaw }, func(in *input, yaw float64) {
		in.setAngle("yaw", &in.Yaw, yaw)
		in.aimed = true
	})
	gd.Property(class, "pitch", gd.Exported, gd.Hint{}, func(in *input) float64 { return in.Pitch }, func(in *input, pitch float64) {
		in.setAngle("pitch", &in.Pitch, pitch)
	})
	for bit, name := range []string{"jump", "crouch", "sprint", "walk"} {
		button := pmove.Jump << bit
		gd.Property(class, name, gd.Exported, gd.Hint{}, func(in *input) bool { return in.Buttons&button != 0 }, func(in *input, held bool) {
			if in.Buttons &^= button; held {
				in.Buttons |= button
			}
		})
	}
	gd.Get0(class, "to_bytes()", func(in *input) []byte { return wire.AppendInput(nil, in.Command) })
	gd.Static1(class, "from_bytes(bytes) -> SUCCInput", func(data []byte) gd.Object {
		in, err := wire.ReadInput(data)
		if err != nil {
			report.BadBytes(0, "SUCCInput.from_bytes()", data, err, "pass what SUCCInput.to_bytes() gave")
			return 0
		}
		return newInput(in)
	})
}

func (in *input) setMove(move gd.Vector2) {
	if !units.Finite(float64(move.X)) || !units.Finite(float64(move.Y)) {
		in.Refuse("move", move, "use numbers from -1 to 1")
		return
	}
	in.Withdraw("move")
	in.Move = gd.Vector2{X: min(max(move.X, -1), 1), Y: min(max(move.Y, -1), 1)}
}

func (in *input) setAngle(name string, angle *float64, value float64) {
	if !units.Finite(value) {
		in.Refuse(name, value, "use a finite angle in radians")
		return
	}
	in.Withdraw(name)
	*angle = value
}
