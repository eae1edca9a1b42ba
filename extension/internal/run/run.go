// Package run is a recorded run, with no Godot in it: how it is recorded, stored, played back and verified.
package run

import (
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"

	"succ/extension/internal/config"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
)

// MaxTicks is the length of the longest run: 4 hours and 20 minutes at 128 Hz.
const MaxTicks = 2_000_000

// Run never changes once it is made. The zero value is a blank one, and any other has a tick.
type Run struct {
	// Config is how the rules differ from the default ones, by property.
	Config   map[string]float64
	PerMeter float64
	// States has the start, and then the player after each change from outside, for as long as there was room.
	States []State
	// First is how the player looked at the start.
	First Frame
	Ticks []Tick
	// Sum covers the start and each tick's whole Check, of which the bytes keep only a part.
	Sum uint32
	// Result is nil unless a timer made the run.
	Result *Result

	paces []pace
}

// Tick is one tick of a run.
type Tick struct {
	Command player.Command
	Dt      float64
	// Frame is how it ended.
	Frame Frame
	// Check stands for the command and the exact position and velocity. Only its lowest byte is saved.
	Check uint32
	// Change is what the game did since the tick before.
	Change Change
}

// State is the player before a tick. It stays as bytes, so that a ghost plays even if this build cannot read them.
type State struct {
	Tick     int
	Snapshot []byte
}

// Change is something that the game did to a player, other than by commands and hooks.
type Change uint8

// The changes.
const (
	Unchanged Change = iota
	StateChanged
	RulesChanged
	PaceChanged
)

// Result is what a timer measured, in seconds.
type Result struct {
	// LeadIn is from the start of the run to that of the clock, and the others count from there.
	LeadIn, Time float64
	Splits       []float64
	Practice     bool
}

// MaxSplits is how many checkpoints a course may have.
const MaxSplits = 255

// Equal compares two results exactly.
func (r *Result) Equal(other *Result) bool {
	return r.LeadIn == other.LeadIn && r.Time == other.Time && slices.Equal(r.Splits, other.Splits) && r.Practice == other.Practice
}

// StateBefore returns the snapshot that a tick began with, or nil if the run does not hold it.
func (r *Run) StateBefore(tick int) []byte {
	if i, found := slices.BinarySearchFunc(r.States, tick, func(s State, tick int) int { return s.Tick - tick }); found {
		return r.States[i].Snapshot
	}
	return nil
}

// Rules returns the config that the run began under.
func (r *Run) Rules() (config.Config, error) {
	changes := map[string]any{}
	for name, value := range r.Config {
		changes[name] = value
	}
	rules, refused := config.Default.WithChanges(changes)
	if len(refused) > 0 {
		name := slices.Min(slices.Collect(maps.Keys(refused)))
		return rules, fmt.Errorf("its config has %q at %v, which this version of SUCC does not take", name, r.Config[name])
	}
	return rules, nil
}

// savedConfig leaves out how the player likes the mouse.
func savedConfig(c config.Config) map[string]float64 {
	saved := map[string]float64{}
	for name, value := range c.WithPlayerSettings(config.Default).Changes(config.Default) {
		switch x := value.(type) {
		case float64:
			saved[name] = x
		case int64:
			saved[name] = float64(x)
		case bool:
			saved[name] = map[bool]float64{true: 1}[x]
		}
	}
	return saved
}

// Round gives a command angles that take half the bytes. It is for before the command is run.
func Round(in *player.Command) {
	for _, angle := range [...]*float64{&in.Yaw, &in.Pitch} {
		if float64(float32(*angle)) != *angle {
			*angle = float64(float32(math.Remainder(*angle, 2*math.Pi)))
		}
	}
}

// checkOf is FNV-1a, a word at a time. It leaves out the rest of the state, whose form changes between versions.
func checkOf(in *player.Command, p *player.Player) uint32 {
	const offset, prime = 14695981039346656037, 1099511628211
	hash := uint64(offset)
	add := func(word uint64) {
		hash = (hash ^ word) * prime
		hash ^= hash >> 32
	}
	feet, velocity := units.Widen(p.Move.Origin).Add(p.Anchor.Offset()), units.Widen(p.Move.Velocity)
	for _, x := range [...]float64{
		float64(in.Move.X), float64(in.Move.Y), in.Yaw, in.Pitch, in.FloorYaw, float64(in.Buttons), float64(in.Extra),
		feet.X, feet.Y, feet.Z, velocity.X, velocity.Y, velocity.Z,
	} {
		// Adding 0 makes −0 into 0.
		add(math.Float64bits(x + 0))
	}
	return uint32(hash)
}

func (r *Run) firstSum() uint32 { return crc32.ChecksumIEEE(r.States[0].Snapshot) }

func nextSum(sum, check uint32) uint32 {
	const prime = 16777619
	return (sum ^ check) * prime
}

var errBlank = errors.New("it is blank")
