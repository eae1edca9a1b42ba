package run

import (
	"io"
	"math"

	"succ/pmove"
)

// column is one field of every tick. Stored side by side, as differences and a byte at a time, they compress well.
type column struct {
	// order is how many times the differences between neighbours are taken.
	order int
	get   func(*Tick) uint64
	set   func(*Tick, uint64)
}

func whole[N int32 | uint16 | ~uint8](order int, field func(*Tick) *N) column {
	return column{order, func(t *Tick) uint64 { return uint64(*field(t)) }, func(t *Tick, x uint64) { *field(t) = N(x) }}
}

func double(field func(*Tick) *float64) column {
	return column{1, func(t *Tick) uint64 { return math.Float64bits(*field(t)) }, func(t *Tick, x uint64) { *field(t) = math.Float64frombits(x) }}
}

func single(field func(*Tick) *float32) column {
	return column{
		1, func(t *Tick) uint64 { return uint64(math.Float32bits(*field(t))) }, func(t *Tick, x uint64) { *field(t) = math.Float32frombits(uint32(x)) },
	}
}

// turn is a frame's angle less its command's, which is 0 unless the tick turned the player.
func turn(field func(*Tick) (*int16, float64)) column {
	return column{
		get: func(t *Tick) uint64 {
			shown, asked := field(t)
			return uint64(*shown - angleSteps(asked))
		},
		set: func(t *Tick, x uint64) {
			shown, asked := field(t)
			*shown = int16(x) + angleSteps(asked)
		},
	}
}

// columns are in the order of the bytes.
var columns = []column{
	double(func(t *Tick) *float64 { return &t.Dt }),
	whole(0, func(t *Tick) *Change { return &t.Change }),
	single(func(t *Tick) *float32 { return &t.Command.Move.X }),
	single(func(t *Tick) *float32 { return &t.Command.Move.Y }),
	double(func(t *Tick) *float64 { return &t.Command.Yaw }),
	double(func(t *Tick) *float64 { return &t.Command.Pitch }),
	double(func(t *Tick) *float64 { return &t.Command.FloorYaw }),
	whole(0, func(t *Tick) *pmove.Buttons { return &t.Command.Buttons }),
	whole(0, func(t *Tick) *uint16 { return &t.Command.Extra }),
	whole(2, func(t *Tick) *int32 { return &t.Frame.X }),
	whole(2, func(t *Tick) *int32 { return &t.Frame.Y }),
	whole(2, func(t *Tick) *int32 { return &t.Frame.Z }),
	whole(1, func(t *Tick) *int32 { return &t.Frame.Width }),
	whole(1, func(t *Tick) *int32 { return &t.Frame.Height }),
	whole(1, func(t *Tick) *int32 { return &t.Frame.Eye }),
	turn(func(t *Tick) (*int16, float64) { return &t.Frame.Yaw, t.Command.Yaw }),
	turn(func(t *Tick) (*int16, float64) { return &t.Frame.Pitch, t.Command.Pitch }),
	whole(0, func(t *Tick) *uint8 { return &t.Frame.Posture }),
}

// fold moves the sign to the lowest bit. Unlike zigzag coding it keeps the low zeros of a float32 that is held in a float64.
func fold(x uint64) uint64 {
	if int64(x) < 0 {
		return -x<<1 | 1
	}
	return x << 1
}

func unfold(x uint64) uint64 {
	switch {
	case x == 1:
		return 1 << 63
	case x&1 != 0:
		return -(x >> 1)
	}
	return x >> 1
}

// columnBuffers are as long as a run.
type columnBuffers struct {
	values []uint64
	plane  []byte
}

func newColumnBuffers(ticks int) columnBuffers {
	return columnBuffers{make([]uint64, ticks), make([]byte, ticks)}
}

// write gives a mask of the bytes that are not 0 in every value, and then those planes. w must not fail.
func (c *column) write(w io.Writer, ticks []Tick, b columnBuffers) {
	var before [2]uint64
	var used uint64
	for i := range ticks {
		x := c.get(&ticks[i])
		for level := range c.order {
			x, before[level] = x-before[level], x
		}
		b.values[i] = fold(x)
		used |= b.values[i]
	}
	var mask byte
	for plane := range 8 {
		mask |= min(byte(used>>(8*plane)), 1) << plane
	}
	_, _ = w.Write([]byte{mask})
	for plane := range 8 {
		if mask>>plane&1 != 0 {
			for i, x := range b.values {
				b.plane[i] = byte(x >> (8 * plane))
			}
			_, _ = w.Write(b.plane)
		}
	}
}

func (c *column) read(r *reader, ticks []Tick, b columnBuffers) {
	clear(b.values)
	mask := next[uint8](r)
	for plane := range 8 {
		if mask>>plane&1 != 0 && r.fill(b.plane) {
			for i, x := range b.plane {
				b.values[i] |= uint64(x) << (8 * plane)
			}
		}
	}
	var before [2]uint64
	for i := 0; i < len(ticks) && r.err == nil; i++ {
		x := unfold(b.values[i])
		for level := c.order - 1; level >= 0; level-- {
			x += before[level]
			before[level] = x
		}
		c.set(&ticks[i], x)
	}
}
