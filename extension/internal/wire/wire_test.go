package wire

import (
	"encoding/hex"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove"
)

type move = struct{ X, Y float32 }

func sampleSnapshot() player.Snapshot {
	params := pmove.Defaults(pmove.GoldSrc)
	s := player.Snapshot{Engine: pmove.GoldSrc, Tick: 258, Yaw: 0.1, Pitch: -0.5, PerMeter: units.PerMeter, Width: 32, Height: 72, Sole: -36}
	s.Move, s.Scales = pmove.NewState(&params, pmove.Vec3{X: 1, Y: 2, Z: 3}), player.Unscaled
	s.Input = player.Command{Yaw: s.Yaw, Pitch: s.Pitch}
	return s
}

func fullSnapshot() player.Snapshot {
	s := sampleSnapshot()
	s.Noclip, s.PerMeter, s.Anchor = true, 32, units.Anchor{-9, 0, 7}
	s.Remainder, s.Platform, s.Wedged = pmove.Vec3{X: 0.125}, pmove.Vec3{Y: 200}, 1.5
	s.Riding = true
	return s
}

var sampleGame = Game{
	Layout: 7, Disabled: 2, Values: []Value{{}, {Type: 1, Data: [2]uint64{1}}, {Type: 3}, {Type: 9, Data: [2]uint64{1, 2}}},
	Signals: []Signal{{Age: 3, Source: 1, Name: "dashed", Args: []Value{{Type: 2, Data: [2]uint64{5}}}}},
}

// hookedSnapshot has what version 1 had not.
func hookedSnapshot() player.Snapshot {
	s := fullSnapshot()
	s.Crushed, s.Belt.X, s.Scales.Gravity, s.Counts = true, 50, 0.5, player.Counts{Jumps: 1, Landings: 2, FallSpeed: -3}
	s.Touches.Wall.X, s.Touches.Count, s.Touches.List[0].Normal.X = 1, 1, 1
	s.Input.Extra, s.Stride.Wish.Y, s.Game = 0x8001, 320, string(sampleGame.Append(nil))
	return s
}

// eventfulSnapshot is of a player who has walked, fallen and been teleported.
func eventfulSnapshot() player.Snapshot {
	s := sampleSnapshot()
	s.Fresh, s.Displaced.Y, s.Counts = true, -900, player.Counts{Landings: 1, Footsteps: 9, FootstepVolume: 100, FallDamage: 27.1}
	s.Counts.Passages = player.Passages{Teleports: 2, ExitYaw: 0.3, PortalTurn: -3.1}
	return s
}

func TestAnEventfulSnapshotComesBack(t *testing.T) {
	s, err := ReadSnapshot(writeSnapshot(eventfulSnapshot()))
	require.NoError(t, err)
	assert.Equal(t, eventfulSnapshot(), s)
}

var sampleInput = player.Command{Move: move{0.5, -1}, Yaw: 0.1, Pitch: -0.5, Buttons: pmove.Jump | pmove.Walk}

func must(data []byte, err error) []byte {
	if err != nil {
		panic(err)
	}
	return data
}

// format decodes to a value, and encodes one.
type format struct {
	name   string
	sample any
	read   func([]byte) (any, error)
	write  func(any) []byte
	golden string
}

func formatOf[T any](name string, sample T, read func([]byte) (T, error), write func(T) []byte, golden string) format {
	return format{name, sample, func(b []byte) (any, error) { return read(b) }, func(v any) []byte { return write(v.(T)) }, golden}
}

func writeSnapshot(s player.Snapshot) []byte { return must(AppendSnapshot(nil, &s)) }

func readCommands(data []byte) (Commands, error) { return ReadCommands(data, nil) }
func unpack(data []byte) ([]Message, error)      { return Unpack(data, nil) }

func writePacket(messages []Message) []byte {
	packets := [][]byte{{Version}}
	for _, m := range messages {
		packets = Pack(packets, m)
	}
	return slices.Concat(packets...)
}

// A change to any of these bytes needs a new Version.
var formats = []format{
	formatOf("input", sampleInput, ReadInput, func(in player.Command) []byte { return AppendInput(nil, in) },
		"02b90000003f069a9999999999b93f000000bf"),
	formatOf("snapshot", sampleSnapshot(), ReadSnapshot, writeSnapshot,
		"020000040201000000009042000010c2069a9999999999b93f000000bf0000022000000000000007001d4004000000803f0000004000001c42000080bf0000803f0000004000001c420000e0410000803f"),
	formatOf("full snapshot", fullSnapshot(), ReadSnapshot, writeSnapshot,
		"02f800040201000000009042000010c2169a9999999999b93f000000bf00000042f7ffffff00000000070000000000003e00000000000000000000000000004843000000000000c03f0000022000000000000007001d4004000000803f0000004000001c42000080bf0000803f0000004000001c420000e0410000803f"),
	formatOf("hooked snapshot", hookedSnapshot(), ReadSnapshot, writeSnapshot,
		"02f87f040201000000009042000010c2169a9999999999b93f000000bf00000042f7ffffff00000000070000000000003e00000000000000000000000000004843000000000000c03f0000484200000000000000000000803f0000000000000000010000000000000000000000000000803f00000000000000000000803f0000003f0000803f0102000040c0000000000000a043000000000000000000000000000000000000000000000000000000002b0007000000020004800101830901000000000000000200000003010664617368656401020500000000000000001000010047022000000000000007001d4004000000803f0000004000001c42000080bf0000803f0000004000001c420000e0410000803f"),
	formatOf("pose", Pose{Time: 2.5, Snapshot: sampleSnapshot()}, ReadPose, func(p Pose) []byte { return must(p.Append(nil)) },
		"0200000000000004400000040201000000009042000010c2069a9999999999b93f000000bf0000022000000000000007001d4004000000803f0000004000001c42000080bf0000803f0000004000001c420000e0410000803f"),
	formatOf("commands", Commands{Session: 7, First: 9, Inputs: []player.Command{sampleInput, sampleInput, {}}}, readCommands, func(c Commands) []byte { return c.Append(nil) },
		"070000000900000003b90000003f069a9999999999b93f000000bfb90000003f0000050000000000000000"),
	formatOf("update", Update{1, 2, 3, 4, 5, 2, 6, 0.5, Floor{8, true, pmove.Vec3{X: 1}, 2}, sampleSnapshot()}, ReadUpdate, func(u Update) []byte { return must(u.Append(nil)) },
		"01000000020000000300000005000000080000000402060000003f010000803f0000000000000000000000400000040201000000009042000010c2069a9999999999b93f000000bf0000022000000000000007001d4004000000803f0000004000001c42000080bf0000803f0000004000001c420000e0410000803f"),
	formatOf("packet", []Message{{Character: 5, Kind: KindPose, Body: []byte{1, 2, 3}}}, unpack, writePacket,
		"020500000000000000030300010203"),
}

func TestGoldenBytes(t *testing.T) {
	for _, f := range formats {
		data := f.write(f.sample)
		assert.Equal(t, f.golden, hex.EncodeToString(data), f.name)
		read, err := f.read(data)
		require.NoError(t, err, f.name)
		assert.Equal(t, f.sample, read, f.name)
	}
}

func TestOtherLengthsAreRefused(t *testing.T) {
	for _, f := range formats {
		data := f.write(f.sample)
		for length := range len(data) {
			// The version alone is a packet of no messages.
			if _, err := f.read(data[:length]); f.name != "packet" || length != 1 {
				assert.Error(t, err, "%s cut to %d", f.name, length)
			}
		}
		for _, extra := range []int{1, 1 << 20} {
			_, err := f.read(append(data, make([]byte, extra)...))
			assert.Error(t, err, "%s with %d more", f.name, extra)
		}
	}
}

func TestOtherVersionsAreRefused(t *testing.T) {
	for _, f := range formats {
		// These two travel only inside a packet.
		if f.name != "commands" && f.name != "update" {
			data := f.write(f.sample)
			data[0]++
			_, err := f.read(data)
			assert.ErrorContains(t, err, "version 3", f.name)
		}
	}
}

func TestBadNumbersAreRefused(t *testing.T) {
	nan := float32(math.NaN())
	for want, spoilers := range map[string][]func(*player.Snapshot){
		"not finite": {
			func(s *player.Snapshot) { s.Yaw = math.Inf(1) }, func(s *player.Snapshot) { s.Pitch = math.NaN() },
			func(s *player.Snapshot) { s.Scales.Speed = nan },
			func(s *player.Snapshot) { s.Platform.X = nan }, func(s *player.Snapshot) { s.Sole = nan },
		},
		"engine":   {func(s *player.Snapshot) { s.Engine = 255 }},
		"contact":  {func(s *player.Snapshot) { s.Touches.Wall.X = 9 }},
		"type":     {func(s *player.Snapshot) { s.Game = "\x01\x00\x00\x00\x00\x00\x01\x98" }},
		"scale":    {func(s *player.Snapshot) { s.PerMeter = 0 }, func(s *player.Snapshot) { s.Scales.Friction = -1 }},
		"hull":     {func(s *player.Snapshot) { s.Width = 0 }, func(s *player.Snapshot) { s.Height = 1e9 }},
		"position": {func(s *player.Snapshot) { s.Move.Origin.X = 1e30 }, func(s *player.Snapshot) { s.Anchor[1] = math.MinInt32 }, func(s *player.Snapshot) { s.Remainder.Z = 99 }},
		"velocity": {func(s *player.Snapshot) { s.Move.Velocity.Y = 1e30 }, func(s *player.Snapshot) { s.Platform.Y = 1e30 }},
	} {
		for _, spoil := range spoilers {
			s := sampleSnapshot()
			spoil(&s)
			_, err := ReadSnapshot(writeSnapshot(s))
			assert.ErrorContains(t, err, want)
		}
	}
	for _, in := range []player.Command{{Move: move{1.5, 0}}, {Move: move{0, nan}}, {Yaw: math.NaN()}, {Pitch: math.Inf(-1)}} {
		_, err := ReadInput(AppendInput(nil, in))
		assert.Error(t, err, in)
	}
}

func randomInput(random *rand.Rand) player.Command {
	axes := []float32{0, 1, -1, float32(math.Copysign(0, -1)), 2*random.Float32() - 1}
	angles := []float64{0, math.Copysign(0, -1), float64(random.Float32()), random.NormFloat64(), 1e300}
	return player.Command{
		Move: move{axes[random.IntN(len(axes))], axes[random.IntN(len(axes))]}, Buttons: pmove.Buttons(random.IntN(16)),
		Extra: uint16(random.IntN(2) * random.Int()),
		Yaw:   angles[random.IntN(len(angles))], Pitch: angles[random.IntN(len(angles))],
	}
}

func inputBits(in player.Command) [5]uint64 {
	return [...]uint64{uint64(math.Float32bits(in.Move.X)), uint64(math.Float32bits(in.Move.Y)), math.Float64bits(in.Yaw), math.Float64bits(in.Pitch), uint64(in.Buttons) | uint64(in.Extra)<<8}
}

func TestRandomCommandsKeepEveryBit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var sent Commands
		for range 1 + random.IntN(MaxCommands) {
			sent.Inputs = append(sent.Inputs, randomInput(random))
		}
		got, err := ReadCommands(sent.Append(nil), nil)
		require.NoError(t, err)
		require.Len(t, got.Inputs, len(sent.Inputs))
		for i, in := range sent.Inputs {
			require.Equal(t, inputBits(in), inputBits(got.Inputs[i]))
		}
	}
}

func TestTheLargestMessagesAreSpreadOverPackets(t *testing.T) {
	var largest Commands
	for i := range MaxCommands {
		largest.Inputs = append(largest.Inputs, player.Command{Move: move{0.3, 0.3}, Yaw: float64(i) + 0.1, Pitch: float64(i) + 0.1, Extra: uint16(i + 1), FloorYaw: float64(i+1) / 10.1})
	}
	var packets [][]byte
	var sent, got []Message
	for i := range uint64(20) {
		sent = append(sent, Message{i, KindCommands, largest.Append(nil)}, Message{i, KindWatch, []byte{}})
	}
	for _, m := range sent {
		packets = Pack(packets, m)
	}
	for _, packet := range packets {
		require.LessOrEqual(t, len(packet), MaxPacket)
		messages, err := Unpack(packet, nil)
		require.NoError(t, err)
		got = append(got, messages...)
	}
	assert.Equal(t, sent, got)
	assert.Len(t, packets, 20)
}

func TestTheLargestUpdateFitsAPacket(t *testing.T) {
	const largestMove = 200
	u := Update{Floor: Floor{Key: 1}, Snapshot: hookedSnapshot()}
	u.Displaced.X, u.Counts = 1, eventfulSnapshot().Counts
	u.Touches.Count, u.Game, u.Input = player.MaxTouches, string(make([]byte, maxGameBytes)), player.Command{Move: move{0.3, 0.3}, Yaw: 0.3, Pitch: 0.3, Extra: 1}
	assert.LessOrEqual(t, 1+messageHeader+len(must(u.Append(nil)))-len(must(u.Move.AppendBinary(nil)))+largestMove, MaxPacket)
}

// These bytes were made by the first release.
func TestVersion1OpensWhole(t *testing.T) {
	const body = "020100000000004200009042000010c2"
	const state = "012000000000000007001d40040000803f0000004000001c42000080bf0000803f0000004000001c420000e0410000803f"
	const plain = "04" + body + "069a9999999999b93f000000bf" + state
	decoded := func(text string) []byte { return must(hex.DecodeString(text)) }

	in, err := ReadInput(decoded("01b90000003f069a9999999999b93f000000bf"))
	require.NoError(t, err)
	assert.Equal(t, sampleInput, in)
	s, err := ReadSnapshot(decoded("017c" + body + "169a9999999999b93f000000bf00000042f7ffffff00000000070000000000003e00000000000000000000000000004843000000000000c03f" + state))
	require.NoError(t, err)
	assert.Equal(t, fullSnapshot(), s)
	pose, err := ReadPose(decoded("0100000000000004400102000040c0" + plain))
	require.NoError(t, err)
	want := Pose{Time: 2.5, Snapshot: sampleSnapshot()}
	want.Counts = player.Counts{Jumps: 1, Landings: 2, FallSpeed: -3 * units.PerMeter}
	assert.Equal(t, want, pose)
	_, err = Unpack(decoded("010500000000000000030300010203"), nil)
	assert.ErrorContains(t, err, "version 1", "peers of two versions do not play together")
}

func FuzzGame(f *testing.F) {
	f.Add(sampleGame.Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		if game, err := ReadGame(string(data)); err == nil {
			again, err := ReadGame(string(game.Append(nil)))
			require.NoError(t, err)
			require.Equal(t, game, again)
		}
	})
}

// Whatever a decoder takes must survive being written and read again.
func FuzzDecoders(f *testing.F) {
	for i, format := range formats {
		f.Add(uint8(i), format.write(format.sample))
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		format := formats[int(which)%len(formats)]
		value, err := format.read(data)
		if err != nil {
			return
		}
		// A NaN would differ from itself.
		again, err := format.read(format.write(value))
		require.NoError(t, err)
		require.Equal(t, value, again)
	})
}
