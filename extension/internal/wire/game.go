package wire

import (
	"bytes"
	"unicode/utf8"
)

// Game is the state of a character's scripts and abilities. A snapshot holds it as bytes.
type Game struct {
	// Layout stands for the lists of abilities, actions and properties. It is 0 if they are all empty.
	Layout uint32
	// Disabled has a bit for each ability.
	Disabled uint16
	Values   []Value
	// Signals are those of the last ticks, oldest first.
	Signals []Signal
}

// Value is a bool, a number or a vector: Godot's Variant.Type for it, and its bytes. The zero value is none.
type Value = struct {
	Type uint8
	Data [2]uint64
}

// Signal is one that a script announced Age ticks ago. Source is 0 for the character, or else counts its abilities from 1.
type Signal struct {
	Age, Source uint8
	Name        string
	Args        []Value
}

// The most bytes that a Game's values and its signals take, by ValueSize and SignalSize.
const (
	MaxValueBytes  = 288
	MaxSignalBytes = 128
	maxGameBytes   = 8 + MaxValueBytes + MaxSignalBytes
)

// valueSizes are by Variant.Type: none, bool, int, float, Vector2, Vector2i, Vector3, Vector3i, Vector4, Vector4i, Quaternion and Color.
var valueSizes = [...]uint8{0: 1, 1: 2, 2: 9, 3: 9, 5: 9, 6: 9, 9: 13, 10: 13, 12: 17, 13: 17, 15: 17, 20: 17}

// ValueSize is the most bytes that a value of a type takes, or 0 if it cannot be one.
func ValueSize(variantType uint8) int {
	if int(variantType) >= len(valueSizes) {
		return 0
	}
	return int(valueSizes[variantType])
}

// SignalSize is the most bytes that a signal takes.
func SignalSize(s *Signal) int {
	size := 4 + len(s.Name)
	for _, arg := range s.Args {
		size += ValueSize(arg.Type)
	}
	return size
}

// allZero marks the type of a value whose bytes are left out.
const allZero = 1 << 7

func appendValues(b []byte, values []Value) []byte {
	b = append(b, byte(len(values)))
	for _, v := range values {
		var data [16]byte
		le.PutUint64(data[:], v.Data[0])
		le.PutUint64(data[8:], v.Data[1])
		if used := data[:ValueSize(v.Type)-1]; bytes.Equal(used, zeros[:len(used)]) {
			b = append(b, v.Type|allZero)
		} else {
			b = append(append(b, v.Type), used...)
		}
	}
	return b
}

func (r *reader) values() (values []Value) {
	const boolType = 1
	for count := r.u8(); count > 0 && r.err == nil; count-- {
		head := r.u8()
		v, data := Value{Type: head &^ allZero}, [16]byte{}
		if r.require(ValueSize(v.Type) > 0, "a value of a type that cannot be saved"); r.err == nil && head&allZero == 0 {
			copy(data[:], r.take(ValueSize(v.Type)-1))
		}
		r.require(v.Type != boolType || data[0] <= 1, "a bool that is neither true nor false")
		v.Data = [2]uint64{le.Uint64(data[:]), le.Uint64(data[8:])}
		values = append(values, v)
	}
	return values
}

// Append appends a Game that is within the limits. One with nothing in it takes no bytes.
func (g *Game) Append(b []byte) []byte {
	if g.Layout == 0 && len(g.Signals) == 0 {
		return b
	}
	b = appendValues(le.AppendUint16(le.AppendUint32(b, g.Layout), g.Disabled), g.Values)
	for _, s := range g.Signals {
		b = appendValues(append(append(b, s.Age, s.Source, byte(len(s.Name))), s.Name...), s.Args)
	}
	return b
}

// ReadGame is the inverse of [Game.Append].
func ReadGame(data string) (g Game, err error) {
	if data == "" {
		return g, nil
	}
	r := reader{rest: []byte(data)}
	r.require(len(data) <= maxGameBytes, "too much of the game's own state")
	g = Game{Layout: r.u32(), Disabled: r.u16(), Values: r.values()}
	for r.err == nil && len(r.rest) > 0 {
		s := Signal{Age: r.u8(), Source: r.u8(), Name: string(r.take(int(r.u8()))), Args: r.values()}
		r.require(utf8.ValidString(s.Name), "a signal's name that is not text")
		g.Signals = append(g.Signals, s)
	}
	r.require(g.Layout != 0 || len(g.Signals) > 0 && g.Disabled == 0 && g.Values == nil, "an empty state of the game's own")
	return g, r.end()
}

// LayoutOf is the Layout of a Game's bytes.
func LayoutOf(game string) uint32 {
	r := reader{rest: []byte(game[:min(len(game), 4)])}
	return r.u32()
}
