package wire

import (
	"math"
	"slices"

	"succ/extension/internal/player"
	"succ/pmove"
)

const (
	buttonBits = 4
	// analogue is the tag of an axis that is none of keyAxes.
	analogue = 3
)

// keyAxes are the bits of 0, 1 and −1, which is all that a keyboard gives.
var keyAxes = []uint32{0, math.Float32bits(1), math.Float32bits(-1)}

// AppendInput appends a command exactly, in 3 to 35 bytes.
func AppendInput(b []byte, in player.Command) []byte {
	return appendInput(append(b, Version), in, player.Command{})
}

// ReadInput is the inverse of [AppendInput].
func ReadInput(data []byte) (player.Command, error) {
	r := versioned(data, oldestSaved)
	in := r.inputAfter(player.Command{})
	return in, r.end()
}

func appendInput(b []byte, in, previous player.Command) []byte {
	head := len(b)
	b = append(b, byte(in.Buttons))
	for i, axis := range [...]float32{in.Move.X, in.Move.Y} {
		tag := slices.Index(keyAxes, math.Float32bits(axis))
		if tag < 0 {
			tag, b = analogue, appendF32(b, axis)
		}
		b[head] |= byte(tag) << (buttonBits + i*tagBits)
	}
	return appendTagged(b, []float64{in.Yaw, in.Pitch, float64(in.Extra), in.FloorYaw},
		[]float64{previous.Yaw, previous.Pitch, float64(previous.Extra), previous.FloorYaw})
}

func (r *reader) inputAfter(previous player.Command) player.Command {
	head := r.u8()
	in := player.Command{Yaw: previous.Yaw, Pitch: previous.Pitch, FloorYaw: previous.FloorYaw, Buttons: pmove.Buttons(head & (1<<buttonBits - 1))}
	for i, axis := range [...]*float32{&in.Move.X, &in.Move.Y} {
		if tag := head >> (buttonBits + i*tagBits) & tagMask; tag == analogue {
			*axis = r.f32()
		} else {
			*axis = math.Float32frombits(keyAxes[tag])
		}
		r.require(*axis >= -1 && *axis <= 1, "a move beyond -1 to 1")
	}
	extra := float64(previous.Extra)
	r.tagged(&in.Yaw, &in.Pitch, &extra, &in.FloorYaw)
	in.Extra = uint16(min(max(extra, 0), math.MaxUint16))
	r.require(float64(in.Extra) == extra && math.Abs(in.FloorYaw) <= 4*math.Pi, "buttons or an angle out of range")
	return in
}
