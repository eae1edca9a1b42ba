package run

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/units"
	"succ/pmove"
)

const tenMinutes = 10 * 60 * 125

func eventful() *Run {
	runner := newRunner(pmove.Quake2, 3).play(20)
	runner.player.AddImpulse(units.Point{Y: 5})
	r := runner.play(20).recorder.All()
	r.Result = &Result{LeadIn: 0.01, Time: 0.2, Splits: []float64{0.05, 0.1}, Practice: true}
	return r
}

func TestBytesHoldEverything(t *testing.T) {
	r, random := eventful(), rand.New(rand.NewPCG(1, 2))
	for i := range r.Ticks {
		tick := &r.Ticks[i]
		tick.Check &= math.MaxUint8
		tick.Command.Yaw, tick.Command.Pitch, tick.Command.FloorYaw = random.NormFloat64()*1e9, math.Copysign(0, float64(i%2)-0.5), random.Float64()
		tick.Command.Move.X, tick.Command.Extra, tick.Frame.X = random.Float32()*2-1, uint16(random.Uint32()), int32(random.Uint32())
	}
	read := reread(t, r)
	assert.Equal(t, r, read)
	assert.True(t, math.Signbit(read.Ticks[2].Command.Pitch))
}

func TestTenMinutesTakeUnderAMegabyte(t *testing.T) {
	size := len(recorded(tenMinutes).Bytes())
	t.Logf("%d bytes", size)
	assert.Less(t, size*4/3, 1_000_000, "even in base64, as a .tres file has it")
}

func TestDamagedBytesAreRefused(t *testing.T) {
	data := eventful().Bytes()
	for i := range data {
		_, err := Read(data[:i])
		assert.ErrorContains(t, err, "cut short")
		flipped := slices.Clone(data)
		flipped[i] ^= 1 << (i % 8)
		_, err = Read(flipped)
		assert.Error(t, err, "byte %d", i)
	}
	_, err := Read(append(slices.Clone(data), 0))
	assert.ErrorContains(t, err, "corrupt")
	_, err = Read([]byte("[gd_resource type=\"SUCCRun\"]"))
	assert.ErrorContains(t, err, "not a run")
	data[len(magic)]++
	_, err = Read(data)
	assert.ErrorContains(t, err, "version 2")
}

// sealed gives any body the header and the sum of a good run, as a forger would.
func sealed(ticks uint32, checks int, body []byte) []byte {
	out := bytes.NewBuffer(make([]byte, binary.Size(header{})+checks))
	w, _ := flate.NewWriter(out, flate.HuffmanOnly)
	_, _ = w.Write(body)
	_ = w.Close()
	data := out.Bytes()
	_, _ = binary.Encode(data, le, header{magic, Version, uint32(len(data) + sumBytes), ticks})
	return le.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func bodyOf(r *Run) []byte {
	var body bytes.Buffer
	r.writeBody(&body)
	return body.Bytes()
}

func TestALengthIsRefusedBeforeItIsAllocated(t *testing.T) {
	assert.Greater(t, MaxTicks, 4*60*60*128)
	body := bodyOf(eventful())
	for want, data := range map[string][]byte{"limits": sealed(MaxTicks+1, MaxTicks+1, body), "corrupt": sealed(MaxTicks, 40, body)} {
		var err error
		assert.Less(t, testing.AllocsPerRun(1, func() { _, err = Read(data) }), 10.0)
		assert.ErrorContains(t, err, want)
	}
}

func TestForgedValuesAreRefused(t *testing.T) {
	for name, forge := range map[string]func(*Run){
		"tick length": func(r *Run) { r.Ticks[3].Dt = 0 },
		"change":      func(r *Run) { r.Ticks[3].Change = 9 },
		"move":        func(r *Run) { r.Ticks[3].Command.Move.Y = float32(math.NaN()) },
		"buttons":     func(r *Run) { r.Ticks[3].Command.Buttons = 128 },
		"yaw":         func(r *Run) { r.Ticks[3].Command.Yaw = math.Inf(1) },
		"time":        func(r *Run) { r.Result.Time = -1 },
		"split":       func(r *Run) { r.Result.Splits[0] = math.NaN() },
		"scale":       func(r *Run) { r.PerMeter = 0 },
		"config":      func(r *Run) { r.Config["gravity"] = math.NaN() },
		"no start":    func(r *Run) { r.States = r.States[1:] },
		"late state":  func(r *Run) { r.States[1].Tick = 40 },
	} {
		r := eventful()
		forge(r)
		_, err := Read(r.Bytes())
		assert.ErrorContains(t, err, "it holds", name)
	}
	_, err := Read(sealed(40, 40, append(bodyOf(eventful()), 0)))
	assert.ErrorContains(t, err, "more than a run")
}

// FuzzRead also seals each input, or hardly any would get past the sum.
func FuzzRead(f *testing.F) {
	f.Add(uint8(40), bodyOf(eventful()))
	f.Add(uint8(5), bodyOf(recorded(5)))
	f.Add(uint8(0), eventful().Bytes())
	f.Fuzz(func(t *testing.T, ticks uint8, data []byte) {
		for _, data := range [][]byte{data, sealed(uint32(ticks), int(ticks), data)} {
			if r, err := Read(data); err == nil {
				require.Equal(t, r, reread(t, r))
				for _, share := range []float64{0, 0.37, 1} {
					pose := r.At(share * r.Duration())
					require.True(t, units.Finite(pose.Position().Length()+pose.Yaw+pose.Pitch))
				}
				verify(r)
			}
		}
	})
}

func BenchmarkBytes(b *testing.B) {
	r := recorded(tenMinutes)
	for b.Loop() {
		r.Bytes()
	}
}

func BenchmarkRead(b *testing.B) {
	data := recorded(tenMinutes).Bytes()
	for b.Loop() {
		_, _ = Read(data)
	}
}
