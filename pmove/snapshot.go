package pmove

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"
)

// A snapshot is, little-endian:
//
//	1 byte    snapshotVersion
//	2 bytes   a bit for each of flags
//	3 bytes   WaterLevel, lastButtons, stuckTries
//	2 bytes   stuckClock
//	6 bytes   a bit for each of numbers, and the last for spareMs: set if its bits are not all zero
//	4 bytes   for each of numbers that is so marked
//	8 bytes   for spareMs, if marked
//
// Version 1 had the first 36 numbers, and 5 bytes of marks with spareMs as bit 36.
const (
	snapshotVersion = 2
	snapshotHeader  = 14
	flagCount       = 14
	numberCount     = 40
	spareBit        = 47
)

func (s *State) flags() [flagCount]*bool {
	return [...]*bool{
		&s.Grounded, &s.Ducked, &s.OnLadder, &s.sprinting, &s.jumpLatched, &s.placed, &s.launched, &s.waterJumping,
		&s.ducking, &s.walking, &s.jumped, &s.nearWall, &s.jolted, &s.flung,
	}
}

func (s *State) numbers() [numberCount]*float32 {
	return [...]*float32{
		&s.Origin.X, &s.Origin.Y, &s.Origin.Z,
		&s.Velocity.X, &s.Velocity.Y, &s.Velocity.Z,
		&s.GroundNormal.X, &s.GroundNormal.Y, &s.GroundNormal.Z,
		&s.belt.X, &s.belt.Y, &s.belt.Z,
		&s.waterPush.X, &s.waterPush.Y, &s.waterPush.Z,
		&s.bodyRight.X, &s.bodyRight.Y, &s.bodyRight.Z,
		&s.lastFree.X, &s.lastFree.Y, &s.lastFree.Z,
		&s.base.X, &s.base.Y, &s.base.Z,
		&s.ladderNormal.X, &s.ladderNormal.Y, &s.ladderNormal.Z,
		&s.impact, &s.slip, &s.timer, &s.eye, &s.duckTimer, &s.tuckTimer, &s.eyeTimer, &s.grip, &s.stuckWait,
		&s.stride, &s.beat, &s.fatigue, &s.jumpTimer,
	}
}

// outOfRange names a part of the state that no step could have produced, or returns "".
func (s *State) outOfRange() string {
	const unit, longestTimer, tallest = 1.01, 2000, 4096
	bounded := func(v Vec3, limit float32) bool { return abs(v.X) <= limit && abs(v.Y) <= limit && abs(v.Z) <= limit }
	timer := func(t float32) bool { return within(t, 0, longestTimer) }
	switch {
	case !finiteVec(s.Origin), !finiteVec(s.lastFree):
		return "position"
	case !finiteVec(s.Velocity), !bounded(s.belt, VelocityLimit), !bounded(s.base, VelocityLimit),
		!bounded(s.waterPush, unit*waterJumpPush), !within(s.impact, -VelocityLimit, 0):
		return "velocity"
	case !bounded(s.GroundNormal, unit), !bounded(s.ladderNormal, unit), !bounded(s.bodyRight, unit):
		return "direction"
	case !timer(s.timer), !timer(s.duckTimer), !timer(s.tuckTimer), !within(s.eyeTimer, 0, duckTimerStart),
		!timer(s.stride), !within(s.beat, 0, 100), !timer(s.fatigue), !timer(s.jumpTimer),
		!within(s.stuckWait, 0, 1), !(math.Abs(s.spareMs) < 1):
		return "timer"
	case !within(s.slip, 0, 1), !within(s.grip, 0, 4):
		return "friction"
	case !within(s.eye, -tallest, tallest):
		return "eye height"
	case s.WaterLevel > 3:
		return "water level"
	case s.lastButtons > allButtons:
		return "set of buttons"
	case int(s.stuckTries) > len(sourceOffsets):
		return "stuck count"
	}
	return ""
}

// AppendBinary appends an exact snapshot of the state to b: 182 bytes at most, and about 60 as a rule. It fails only
// if an exported field has been set to something that [State.UnmarshalBinary] would refuse.
func (s State) AppendBinary(b []byte) ([]byte, error) {
	if part := s.outOfRange(); part != "" {
		return b, fmt.Errorf("pmove: the state holds a %s that is not finite or is out of range", part)
	}
	var flags uint16
	for i, flag := range s.flags() {
		if *flag {
			flags |= 1 << i
		}
	}
	le := binary.LittleEndian
	b = le.AppendUint16(append(b, snapshotVersion), flags)
	b = le.AppendUint16(append(b, s.WaterLevel, byte(s.lastButtons), s.stuckTries), s.stuckClock)
	marksAt, marks := len(b), uint64(0)
	b = append(b, 0, 0, 0, 0, 0, 0)
	for i, number := range s.numbers() {
		if raw := math.Float32bits(*number); raw != 0 {
			b, marks = le.AppendUint32(b, raw), marks|1<<i
		}
	}
	if raw := math.Float64bits(s.spareMs); raw != 0 {
		b, marks = le.AppendUint64(b, raw), marks|1<<spareBit
	}
	le.PutUint32(b[marksAt:], uint32(marks))
	le.PutUint16(b[marksAt+4:], uint16(marks>>32))
	return b, nil
}

// UnmarshalBinary restores a snapshot made by [State.AppendBinary]. It refuses data that is truncated, oversized, of
// a later version, not finite or out of range, and then leaves the state as it was.
func (s *State) UnmarshalBinary(b []byte) error {
	if len(b) >= snapshotHeader-1 && len(b) <= longestVersion1 && b[0] == 1 {
		var room [longestVersion1 + 1]byte
		b = fromVersion1(room[:0], b)
	}
	if len(b) > 0 && b[0] > snapshotVersion {
		return fmt.Errorf("pmove: the snapshot is of version %d; this build reads up to version %d", b[0], snapshotVersion)
	}
	if len(b) < snapshotHeader {
		return fmt.Errorf("pmove: the snapshot has %d bytes; it must have at least %d", len(b), snapshotHeader)
	}
	le := binary.LittleEndian
	flags, marks := le.Uint16(b[1:]), uint64(le.Uint32(b[8:]))|uint64(le.Uint16(b[12:]))<<32
	if flags>>flagCount != 0 || marks&^(1<<spareBit)>>numberCount != 0 || b[0] != snapshotVersion {
		return errors.New("pmove: the snapshot's header has unknown bits set")
	}
	if size := snapshotHeader + 4*(bits.OnesCount64(marks)+int(marks>>spareBit)); len(b) != size {
		return fmt.Errorf("pmove: the snapshot has %d bytes; its header calls for %d", len(b), size)
	}

	read := State{WaterLevel: b[3], lastButtons: Buttons(b[4]), stuckTries: b[5], stuckClock: le.Uint16(b[6:])}
	for each := read.flags(); flags != 0; flags &= flags - 1 {
		*each[bits.TrailingZeros16(flags)] = true
	}
	b, marks = b[snapshotHeader:], marks&^(1<<spareBit)
	numbers := read.numbers()
	for ; marks != 0; marks &= marks - 1 {
		*numbers[bits.TrailingZeros64(marks)], b = math.Float32frombits(le.Uint32(b)), b[4:]
	}
	if len(b) > 0 {
		read.spareMs = math.Float64frombits(le.Uint64(b))
	}
	if part := read.outOfRange(); part != "" {
		return fmt.Errorf("pmove: the snapshot holds a %s that is not finite or is out of range", part)
	}
	*s = read
	return nil
}

const longestVersion1 = 165

// fromVersion1 appends a snapshot of version 1 in the present form. Marks that it could not have stay unknown ones.
func fromVersion1(to, old []byte) []byte {
	const lastMarks, spareMark = 12, 1 << 4
	to = append(append(to, snapshotVersion), old[1:lastMarks]...)
	to = append(to, old[lastMarks]&(spareMark-1), old[lastMarks]&spareMark<<3|old[lastMarks]>>5)
	return append(to, old[lastMarks+1:]...)
}
