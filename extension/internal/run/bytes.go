package run

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"math"
	"slices"

	"succ/extension/internal/units"
	"succ/pmove"
)

// docs/runs.md describes the bytes.

// Version is that of the bytes that are written.
const Version = 1

// MaxBytes is more than a run of MaxTicks takes, whatever is in it.
const MaxBytes = 256 << 20

const (
	// maxStateBytes is for all of a run's states, each of which counts stateOverhead more than its length.
	maxStateBytes = 32 << 20
	stateOverhead = 64
	sumBytes      = 4
)

var (
	magic = [7]byte([]byte("SUCCRUN"))
	le    = binary.LittleEndian
)

// header is not compressed.
type header struct {
	Magic         [7]byte
	Version       uint8
	Length, Ticks uint32
}

// opening is the first of what is compressed.
type opening struct {
	PerMeter     float64
	First        Frame
	Sum          uint32
	Timing       uint8
	LeadIn, Time float64
	Splits       uint8
	Properties   uint8
	States       uint32
}

// The values of Timing.
const (
	untimed = iota
	timed
	practice
)

// Bytes returns the plain form, which for a blank run is empty.
func (r *Run) Bytes() []byte {
	if len(r.Ticks) == 0 {
		return nil
	}
	// Nothing here can fail: the level is valid, the values have fixed sizes and a Buffer takes everything.
	out := bytes.NewBuffer(make([]byte, binary.Size(header{})))
	for i := range r.Ticks {
		out.WriteByte(byte(r.Ticks[i].Check))
	}
	body, _ := flate.NewWriter(out, flate.DefaultCompression)
	r.writeBody(body)
	_ = body.Close()
	data := out.Bytes()
	_, _ = binary.Encode(data, le, header{magic, Version, uint32(len(data) + sumBytes), uint32(len(r.Ticks))})
	return le.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func (r *Run) writeBody(w io.Writer) {
	put := func(values ...any) {
		for _, value := range values {
			_ = binary.Write(w, le, value)
		}
	}
	o := opening{PerMeter: r.PerMeter, First: r.First, Sum: r.Sum, Properties: uint8(len(r.Config)), States: uint32(len(r.States))}
	var splits []float64
	if result := r.Result; result != nil {
		o.Timing, o.LeadIn, o.Time, o.Splits, splits = timed, result.LeadIn, result.Time, uint8(len(result.Splits)), result.Splits
		if result.Practice {
			o.Timing = practice
		}
	}
	put(o, splits)
	for _, name := range slices.Sorted(maps.Keys(r.Config)) {
		put(uint8(len(name)), []byte(name), r.Config[name])
	}
	for _, s := range r.States {
		put(uint32(s.Tick), uint16(len(s.Snapshot)), s.Snapshot)
	}
	buffers := newColumnBuffers(len(r.Ticks))
	for _, c := range columns {
		c.write(w, r.Ticks, buffers)
	}
}

// Read is the inverse of [Run.Bytes]. The bytes may come from anyone.
func Read(data []byte) (*Run, error) {
	checks, compressed, err := open(data)
	if err != nil {
		return nil, err
	}
	rest := bytes.NewReader(compressed)
	body, run := &reader{from: flate.NewReader(rest)}, &Run{}
	if run.readOpening(body, len(checks)); body.err == nil {
		run.readTicks(body, checks)
	}
	if body.err == nil {
		extra, err := io.CopyN(io.Discard, body.from, 1)
		body.require(extra == 0 && err == io.EOF && rest.Len() == 0, "more than a run")
	}
	if body.err != nil {
		return nil, body.err
	}
	run.findPaces()
	return run, nil
}

// open checks all that can be checked without allocating. Each tick has a byte that is not compressed, so a few bytes
// cannot ask for much memory.
func open(data []byte) (checks, compressed []byte, err error) {
	var h header
	size, err := binary.Decode(data, le, &h)
	end := len(data) - sumBytes
	switch {
	case !bytes.HasPrefix(magic[:], data[:min(len(data), len(magic))]):
		err = errors.New("it is not a run")
	case err != nil:
		err = errors.New("it is cut short")
	case h.Version != Version:
		err = fmt.Errorf("it is of version %d, and this build reads version %d", h.Version, Version)
	case h.Ticks > MaxTicks || len(data) > MaxBytes:
		err = fmt.Errorf("it has %d ticks, and the limits are %d ticks and %d bytes", h.Ticks, MaxTicks, MaxBytes)
	case int64(len(data)) < int64(h.Length):
		err = fmt.Errorf("it is cut short of its %d bytes", h.Length)
	case len(data) != int(h.Length) || h.Ticks == 0 || size+int(h.Ticks) > end || crc32.ChecksumIEEE(data[:end]) != le.Uint32(data[end:]):
		err = errors.New("it is corrupt")
	default:
		return data[size : size+int(h.Ticks)], data[size+int(h.Ticks) : end], nil
	}
	return nil, nil, err
}

func (r *Run) readOpening(from *reader, ticks int) {
	isTime := func(x float64) bool { return x >= 0 && x <= MaxTicks*pmove.MaxDt }
	o := next[opening](from)
	from.require(o.PerMeter > 0 && units.Finite(o.PerMeter), "a scale out of range")
	from.require(o.Timing <= practice && isTime(o.LeadIn) && isTime(o.Time) && (o.Timing != untimed || o.Splits == 0), "a time out of range")
	from.require(o.States > 0, "no start")
	r.PerMeter, r.First, r.Sum, r.Config = o.PerMeter, o.First, o.Sum, map[string]float64{}
	if o.Timing != untimed {
		r.Result = &Result{LeadIn: o.LeadIn, Time: o.Time, Practice: o.Timing == practice}
	}
	for i := 0; i < int(o.Splits) && from.err == nil; i++ {
		r.Result.Splits = append(r.Result.Splits, next[float64](from))
		from.require(isTime(r.Result.Splits[i]), "a time out of range")
	}
	for range o.Properties {
		name := string(from.take(int(next[uint8](from))))
		r.Config[name] = next[float64](from)
		from.require(units.Finite(r.Config[name]), "a number that is not finite")
	}
	for i, room := 0, maxStateBytes; int64(i) < int64(o.States) && from.err == nil; i++ {
		tick, size := int(next[uint32](from)), int(next[uint16](from))
		room -= size + stateOverhead
		from.require(tick < ticks && (i == 0 && tick == 0 || i > 0 && tick > r.States[i-1].Tick), "a state out of order")
		from.require(room >= 0, "too many states")
		r.States = append(r.States, State{tick, from.take(size)})
	}
}

func (r *Run) readTicks(from *reader, checks []byte) {
	const knownButtons = pmove.Jump | pmove.Duck | pmove.Sprint | pmove.Walk
	r.Ticks = make([]Tick, len(checks))
	buffers := newColumnBuffers(len(checks))
	for i := 0; i < len(columns) && from.err == nil; i++ {
		columns[i].read(from, r.Ticks, buffers)
	}
	for i := 0; i < len(r.Ticks) && from.err == nil; i++ {
		t := &r.Ticks[i]
		in := &t.Command
		t.Check = uint32(checks[i])
		from.require(t.Dt >= math.SmallestNonzeroFloat32 && t.Dt <= pmove.MaxDt && t.Change <= PaceChanged, "a tick's length or change out of range")
		from.require(min(in.Move.X, in.Move.Y) >= -1 && max(in.Move.X, in.Move.Y) <= 1 && in.Buttons&^knownButtons == 0, "a move or a button out of range")
		from.require(units.Finite(in.Yaw) && units.Finite(in.Pitch) && math.Abs(in.FloorYaw) <= 4*math.Pi, "an angle out of range")
	}
}

// reader keeps the first error, and gives zeros from then on.
type reader struct {
	from io.Reader
	err  error
}

func (r *reader) fill(data []byte) bool {
	if r.err == nil {
		_, err := io.ReadFull(r.from, data)
		r.require(err == nil, "compressed data that is corrupt")
	}
	return r.err == nil
}

func (r *reader) take(count int) []byte {
	data := make([]byte, count)
	if !r.fill(data) {
		clear(data)
	}
	return data
}

// next reads a value of a fixed size.
func next[T any](r *reader) (value T) {
	_, _ = binary.Decode(r.take(binary.Size(value)), le, &value)
	return value
}

func (r *reader) require(good bool, bad string) {
	if !good && r.err == nil {
		r.err = errors.New("it holds " + bad)
	}
}
