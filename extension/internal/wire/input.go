package wire

import (
	"math"
	"slices"

	"succ/pmove"
)

// Input is one tick's command in Godot's terms. It has no length and no noclip: those are the server's to choose.
type Input struct {
	// Move is right and back, each from −1 to 1.
	Move       [2]float32
	Yaw, Pitch float64
	Buttons    pmove.Buttons
}

const (
	buttonBits = 4
	// analogue is the tag of an axis that is none of keyAxes.
	analogue = 3
)

// keyAxes are the bits of 0, 1 and −1, which is all that a keyboard gives.
var keyAxes = []uint32{0, math.Float32bits(1), math.Float32bits(-1)}

// Append appends the input exactly, in 3 to 27 bytes.
func (in Input) Append(b []byte) []byte { return in.appendAfter(append(b, Version), Input{}) }

// ReadInput is the inverse of [Input.Append].
func ReadInput(data []byte) (Input, error) {
	r := versioned(data)
	in := r.inputAfter(Input{})
	return in, r.end()
}

func (in Input) appendAfter(b []byte, previous Input) []byte {
	head := len(b)
	b = append(b, byte(in.Buttons))
	for i, axis := range in.Move {
		tag := slices.Index(keyAxes, math.Float32bits(axis))
		if tag < 0 {
			tag, b = analogue, appendF32(b, axis)
		}
		b[head] |= byte(tag) << (buttonBits + i*tagBits)
	}
	return appendTagged(b, []float64{in.Yaw, in.Pitch}, []float64{previous.Yaw, previous.Pitch})
}

func (r *reader) inputAfter(previous Input) Input {
	head := r.u8()
	in := Input{Yaw: previous.Yaw, Pitch: previous.Pitch, Buttons: pmove.Buttons(head & (1<<buttonBits - 1))}
	for i := range in.Move {
		if tag := head >> (buttonBits + i*tagBits) & tagMask; tag == analogue {
			in.Move[i] = r.f32()
		} else {
			in.Move[i] = math.Float32frombits(keyAxes[tag])
		}
		r.require(in.Move[i] >= -1 && in.Move[i] <= 1, "a move beyond -1 to 1")
	}
	r.tagged(&in.Yaw, &in.Pitch)
	return in
}

// Released is the input with every key let go but crouch, so that the hull stays as it is.
func (in Input) Released() Input {
	return Input{Yaw: in.Yaw, Pitch: in.Pitch, Buttons: in.Buttons & pmove.Duck}
}
