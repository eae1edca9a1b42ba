// Package wire turns snapshots, commands and network messages into bytes and back. All numbers are little-endian.
//
// A decoder refuses data that is truncated, oversized, of another version, not finite or out of range.
package wire

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// Version is the first byte of a snapshot, an input, a pose and a packet.
const Version = 2

// oldestSaved is the first version of what a game may have saved.
const oldestSaved = 1

var (
	le           = binary.LittleEndian
	errTruncated = errors.New("it is cut short")
)

// reader keeps the first error, and gives zeros from then on.
type reader struct {
	rest    []byte
	version uint8
	err     error
}

// versioned starts reading after the version.
func versioned(data []byte, oldest uint8) reader {
	r := reader{rest: data}
	if r.version = r.u8(); r.err == nil && (r.version < oldest || r.version > Version) {
		r.err = fmt.Errorf("it is of version %d, and this build reads version %d", r.version, Version)
	}
	return r
}

var zeros [16]byte

func (r *reader) take(n int) []byte {
	if r.err == nil && len(r.rest) < n {
		r.err = errTruncated
	}
	if r.err != nil {
		return zeros[:]
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) u8() uint8   { return r.take(1)[0] }
func (r *reader) u16() uint16 { return le.Uint16(r.take(2)) }
func (r *reader) u32() uint32 { return le.Uint32(r.take(4)) }
func (r *reader) u64() uint64 { return le.Uint64(r.take(8)) }

func (r *reader) f32() float32 {
	x := math.Float32frombits(r.u32())
	r.require(math.Abs(float64(x)) <= math.MaxFloat32, "a number that is not finite")
	return x
}

func (r *reader) f64() float64 {
	x := math.Float64frombits(r.u64())
	r.require(math.Abs(x) <= math.MaxFloat64, "a number that is not finite")
	return x
}

// require notes that the data holds something bad, unless good is true.
func (r *reader) require(good bool, bad string) {
	if !good && r.err == nil {
		r.err = errors.New("it holds " + bad)
	}
}

// end returns the first error, which may be that there is more data.
func (r *reader) end() error {
	if r.err == nil && len(r.rest) > 0 {
		return fmt.Errorf("it has %d bytes too many", len(r.rest))
	}
	return r.err
}

func appendF32(b []byte, numbers ...float32) []byte {
	for _, x := range numbers {
		b = le.AppendUint32(b, math.Float32bits(x))
	}
	return b
}

func appendF64(b []byte, x float64) []byte { return le.AppendUint64(b, math.Float64bits(x)) }

// A number that is often predictable has a tag of two bits, and takes only the bytes that it needs to stay exact.
const (
	asExpected = iota
	asFloat32
	asFloat64
	tagBits = 2
	tagMask = 1<<tagBits - 1
)

// appendTagged appends a byte of tags and then up to four numbers.
func appendTagged(b []byte, numbers, expected []float64) []byte {
	tags := len(b)
	b = append(b, 0)
	for i, x := range numbers {
		switch {
		case math.Float64bits(x) == math.Float64bits(expected[i]):
		case math.Abs(x) <= math.MaxFloat32 && float64(float32(x)) == x:
			b[tags] |= asFloat32 << (i * tagBits)
			b = appendF32(b, float32(x))
		default:
			b[tags] |= asFloat64 << (i * tagBits)
			b = appendF64(b, x)
		}
	}
	return b
}

// tagged overwrites those numbers that are not as expected.
func (r *reader) tagged(numbers ...*float64) {
	tags := r.u8()
	for _, x := range numbers {
		switch tags & tagMask {
		case asExpected:
		case asFloat32:
			*x = float64(r.f32())
		case asFloat64:
			*x = r.f64()
		default:
			r.require(false, "an unknown tag")
		}
		tags >>= tagBits
	}
	r.require(tags == 0, "an unknown tag")
}
