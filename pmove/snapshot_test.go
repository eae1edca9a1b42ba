package pmove

import (
	"encoding/hex"
	"math"
	"reflect"
	"slices"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// eachLeaf calls visit with a settable value for every number and flag in a struct, exported or not.
func eachLeaf(v reflect.Value, name string, visit func(string, reflect.Value)) {
	if v.Kind() != reflect.Struct {
		visit(name, reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem())
		return
	}
	for i := range v.NumField() {
		eachLeaf(v.Field(i), name+"."+v.Type().Field(i).Name, visit)
	}
}

// fill gives a leaf the nth of a series of values that are in range and not zero.
func fill(t testing.TB, name string, leaf reflect.Value, n int) {
	switch {
	case leaf.Kind() == reflect.Bool:
		leaf.SetBool(true)
	case leaf.CanUint():
		leaf.SetUint(uint64(n%3 + 1))
	case name == "State.impact":
		leaf.SetFloat(-1)
	case leaf.CanFloat():
		leaf.SetFloat(float64(n+1) / 64)
	default:
		t.Fatalf("%s is a %s, which a snapshot cannot hold", name, leaf.Kind())
	}
}

func fullState(t testing.TB) (s State) {
	n := 0
	eachLeaf(reflect.ValueOf(&s).Elem(), "State", func(name string, leaf reflect.Value) {
		fill(t, name, leaf, n)
		n++
	})
	return s
}

func snapshotOf(t testing.TB, s State) []byte {
	b, err := s.AppendBinary(nil)
	require.NoError(t, err)
	return b
}

func TestSnapshotForgetsNoField(t *testing.T) {
	var s State
	eachLeaf(reflect.ValueOf(&s).Elem(), "State", func(name string, leaf reflect.Value) {
		fill(t, name, leaf, 0)
		restored := fullState(t)
		require.NoError(t, restored.UnmarshalBinary(snapshotOf(t, s)), name)
		assert.Equal(t, s, restored, name)
		leaf.SetZero()
	})
}

// If this fails, the format has changed, and snapshotVersion must change with it.
func TestSnapshotFormatIsPinned(t *testing.T) {
	const full = "02ff3f0102030200ffffffffff800000803c0000003d0000403d0000803d0000a03d0000c03d0000e03d0000003e000010" +
		"3e0000a03e0000a83e0000b03e0000d03e0000d83e0000e03e0000e83e0000f03e0000f83e0000003f0000043f000008" +
		"3f0000103f0000143f0000183f00003c3f0000403f0000443f000080bf0000b83e0000c03e00001c3f0000243f000030" +
		"3f0000343f0000383f0000503f0000603f0000643f0000683f00006c3f000000000080e13f"
	assert.Equal(t, full, hex.EncodeToString(snapshotOf(t, fullState(t))))
	assert.Equal(t, "02010002000000000400000000000000c841", hex.EncodeToString(snapshotOf(t, State{Origin: Vec3{Z: 25}, Grounded: true, WaterLevel: 2})))
}

func TestVersion1SnapshotsLoad(t *testing.T) {
	const full = "01ff070102030200ffffffff1f0000803c0000003d0000403d0000803d0000a03d0000c03d0000e03d0000003e000010" +
		"3e0000a03e0000a83e0000b03e0000d03e0000d83e0000e03e0000e83e0000f03e0000f83e0000003f0000043f000008" +
		"3f0000103f0000143f0000183f00003c3f0000403f0000443f000080bf0000b83e0000c03e00001c3f0000243f000030" +
		"3f0000343f0000383f0000503f000000000080e13f"
	then := fullState(t)
	then.nearWall, then.jolted, then.flung, then.stride, then.beat, then.fatigue, then.jumpTimer = false, false, false, 0, 0, 0, 0
	for saved, want := range map[string]State{full: then, "010100020000000004000000000000c841": {Origin: Vec3{Z: 25}, Grounded: true, WaterLevel: 2}} {
		b, err := hex.DecodeString(saved)
		require.NoError(t, err)
		var s State
		require.NoError(t, s.UnmarshalBinary(b))
		assert.Equal(t, want, s)
		assert.Error(t, s.UnmarshalBinary(b[:len(b)-1]))
		b[12] |= 0x20
		assert.Error(t, s.UnmarshalBinary(b))
	}
}

func TestSnapshotAppends(t *testing.T) {
	b, err := fullState(t).AppendBinary([]byte("head"))
	require.NoError(t, err)
	assert.Equal(t, append([]byte("head"), snapshotOf(t, fullState(t))...), b)
}

func TestBadSnapshotsChangeNothing(t *testing.T) {
	good := snapshotOf(t, fullState(t))
	patched := func(at int, with ...byte) []byte {
		b := slices.Clone(good)
		copy(b[at:], with)
		return b
	}
	bad := [][]byte{
		append(slices.Clone(good), 0), make([]byte, 1<<20),
		patched(0, 3), patched(0, 0), patched(0, 1), patched(2, 0xff), patched(3, 4), patched(4, 16), patched(5, 200), patched(13, 0xff),
		patched(len(good)-2, 0xff, 0x7f), // spareMs
	}
	for size := range len(good) {
		bad = append(bad, good[:size])
	}
	for i := range numberCount {
		bad = append(bad, patched(snapshotHeader+4*i, 0, 0, 0xc0, 0x7f), patched(snapshotHeader+4*i, 0, 0, 0x80, 0xff))
	}
	p := Defaults(Source)
	for _, b := range bad {
		s := NewState(&p, vec(1, 2, 3))
		assert.Error(t, s.UnmarshalBinary(b))
		assert.Equal(t, NewState(&p, vec(1, 2, 3)), s)
	}
	_, err := State{Origin: Vec3{X: float32(math.NaN())}}.AppendBinary(nil)
	assert.ErrorContains(t, err, "position")
}

// FuzzSnapshot checks that whatever is accepted survives a round trip, and can be stepped under any engine.
func FuzzSnapshot(f *testing.F) {
	r := newRig(f, Defaults(Source), playground(f)...)
	f.Add(snapshotOf(f, fullState(f)))
	f.Add(snapshotOf(f, r.hold(run, 1).State))
	f.Fuzz(func(t *testing.T, data []byte) {
		var s, again State
		if s.UnmarshalBinary(data) != nil {
			require.Equal(t, State{}, s)
			return
		}
		require.NoError(t, again.UnmarshalBinary(snapshotOf(t, s)))
		require.Equal(t, s, again)
		for _, e := range engines {
			p := Defaults(e)
			next, events := Step(&p, r.world, s, Command{Forward: 1, Buttons: Buttons(data[len(data)-1]), Dt: 0.01})
			require.NoError(t, events.Err)
			snapshotOf(t, next)
		}
	})
}
