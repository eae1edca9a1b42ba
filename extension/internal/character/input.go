package character

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
	"succ/extension/internal/wire"
	"succ/pmove"
)

// input is SUCCInput. Its setters keep the command finite.
type input struct {
	player.Command
	// aimed is set when yaw is written, and cleared by a tick.
	aimed bool
	// gathered is set in one that has been through _gather_input, on this peer or another.
	gathered bool
	report.Complaints
}

func newInput(c player.Command) gd.Object {
	created := gd.Instance[input](gd.New("SUCCInput"))
	created.Command = c
	return created.Object
}

func newGatheredInput(c player.Command) gd.Object {
	created := newInput(c)
	gd.Instance[input](created).gathered = true
	return created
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
	gd.Property(class, "buttons", gd.Exported, gd.Hint{}, func(in *input) int64 { return int64(in.Extra) }, (*input).setButtons)
	gd.Get0(class, "get_look_direction()", func(in *input) gd.Vector3 {
		return units.Narrow[gd.Vector3](view.Pose{Yaw: in.Yaw, Pitch: view.LimitPitch(in.Pitch)}.Back().Scale(-1))
	})
	gd.Get0(class, "get_move_direction()", func(in *input) gd.Vector3 {
		move := units.Point{X: float64(in.Move.X), Z: float64(in.Move.Y)}
		rows := units.Yawed(gd.Translation(gd.Vector3{}).Basis, in.Yaw)
		move = move.Scale(1 / max(move.Length(), 1))
		return gd.Vector3{X: float32(units.Widen(rows[0]).Dot(move)), Z: float32(units.Widen(rows[2]).Dot(move))}
	})
	gd.Get0(class, "to_bytes()", func(in *input) []byte { return wire.AppendInput(nil, in.Command) })
	gd.Static1(class, "from_bytes(bytes) -> SUCCInput", func(data []byte) gd.Object {
		in, err := wire.ReadInput(data)
		if err != nil {
			report.BadBytes(0, "SUCCInput.from_bytes()", data, err, "pass what SUCCInput.to_bytes() gave")
			return 0
		}
		return newGatheredInput(in)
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

func (in *input) setButtons(bits int64) {
	if bits < 0 || bits > math.MaxUint16 {
		in.Refuse("buttons", bits, "use only the lowest 16 bits")
		return
	}
	in.Withdraw("buttons")
	in.Extra = uint16(bits)
}

func (in *input) setAngle(name string, angle *float64, value float64) {
	if !units.Finite(value) {
		in.Refuse(name, value, "use a finite angle in radians")
		return
	}
	in.Withdraw(name)
	*angle = value
}
