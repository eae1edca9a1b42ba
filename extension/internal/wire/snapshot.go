package wire

import (
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove"
)

// The second byte holds the engine and these.
const (
	engineMask = 1<<3 - 1
	hasNoclip  = 1 << 3
	hasAnchor  = 1 << 4
	hasRide    = 1 << 5
	hasWedged  = 1 << 6
	knownBits  = 1<<7 - 1
)

// AppendSnapshot appends a snapshot exactly. It fails only for a state that no tick could have produced.
func AppendSnapshot(b []byte, s *player.Snapshot) ([]byte, error) {
	return appendSnapshot(append(b, Version), s)
}

// ReadSnapshot is the inverse of [AppendSnapshot].
func ReadSnapshot(data []byte) (player.Snapshot, error) {
	r := versioned(data)
	s := r.snapshot()
	return s, r.end()
}

func appendSnapshot(b []byte, s *player.Snapshot) ([]byte, error) {
	head := len(b)
	b = le.AppendUint32(append(b, byte(s.Engine)), s.Tick)
	b = appendF32(b, s.Width, s.Height, s.Sole)
	b = appendTagged(b, []float64{s.Yaw, s.Pitch, s.PerMeter}, []float64{0, 0, units.PerMeter})
	if s.Noclip {
		b[head] |= hasNoclip
	}
	if s.Anchor != (units.Anchor{}) {
		b[head] |= hasAnchor
		for _, cell := range s.Anchor {
			b = le.AppendUint32(b, uint32(cell))
		}
	}
	if s.Remainder != (pmove.Vec3{}) || s.Platform != (pmove.Vec3{}) {
		b[head] |= hasRide
		b = appendF32(b, s.Remainder.X, s.Remainder.Y, s.Remainder.Z, s.Platform.X, s.Platform.Y, s.Platform.Z)
	}
	if s.Wedged != 0 {
		b[head] |= hasWedged
		b = appendF32(b, s.Wedged)
	}
	return s.Move.AppendBinary(b)
}

// snapshot reads to the end of the data.
func (r *reader) snapshot() player.Snapshot {
	head := r.u8()
	s := player.Snapshot{Engine: pmove.Engine(head & engineMask), Noclip: head&hasNoclip != 0, Tick: r.u32(), PerMeter: units.PerMeter}
	r.require(head <= knownBits && s.Engine.Valid(), "an unknown engine or flag")
	s.Width, s.Height, s.Sole = r.f32(), r.f32(), r.f32()
	r.tagged(&s.Yaw, &s.Pitch, &s.PerMeter)
	if head&hasAnchor != 0 {
		s.Anchor = units.Anchor{int32(r.u32()), int32(r.u32()), int32(r.u32())}
	}
	if head&hasRide != 0 {
		s.Remainder, s.Platform = r.vector(), r.vector()
	}
	if head&hasWedged != 0 {
		s.Wedged = r.f32()
	}
	if r.err == nil {
		r.err, r.rest = s.Move.UnmarshalBinary(r.rest), nil
	}
	r.requireInRange(&s)
	return s
}

func (r *reader) vector() pmove.Vec3 { return pmove.Vec3{X: r.f32(), Y: r.f32(), Z: r.f32()} }

// requireInRange leaves room beyond the controller's own limits, so that whatever it makes can be read.
func (r *reader) requireInRange(s *player.Snapshot) {
	const minScale, maxScale, largestHull, farthest, fastest = 0.1, 10000, 1 << 14, 2e6, 4 * pmove.VelocityLimit
	const longestWedge = 60
	within := func(v pmove.Vec3, limit float64) bool { return units.Within(units.Widen(v), limit) }
	r.require(s.PerMeter >= minScale && s.PerMeter <= maxScale, "a scale out of range")
	r.require(s.Width > 0 && s.Height > 0 && within(pmove.Vec3{X: s.Width, Y: s.Height, Z: s.Sole}, largestHull), "a hull out of range")
	r.require(within(s.Move.Origin, 4*units.Range) && within(s.Remainder, 1) && units.Within(s.Feet(), farthest), "a position out of range")
	r.require(within(s.Move.Velocity, fastest) && within(s.Platform, fastest), "a velocity out of range")
	r.require(s.Wedged >= 0 && s.Wedged <= longestWedge, "a time out of range")
}

// Pose is a snapshot for others to watch.
type Pose struct {
	// Time is in seconds on the sender's clock.
	Time float64
	Events
	player.Snapshot
}

// Events counts, round and round, so that a lost pose loses no signal.
type Events struct {
	Jumps, Landings uint8
	// FallSpeed is that of the last landing, in metres a second.
	FallSpeed float32
}

// Append fails as [AppendSnapshot] does.
func (p *Pose) Append(b []byte) ([]byte, error) {
	b = appendF64(append(b, Version), p.Time)
	return appendSnapshot(appendF32(append(b, p.Jumps, p.Landings), p.FallSpeed), &p.Snapshot)
}

// ReadPose is the inverse of [Pose.Append].
func ReadPose(data []byte) (Pose, error) {
	const latest = 1e10
	r := versioned(data)
	p := Pose{Time: r.f64(), Events: Events{Jumps: r.u8(), Landings: r.u8(), FallSpeed: r.f32()}, Snapshot: r.snapshot()}
	r.require(p.Time >= 0 && p.Time <= latest, "a time out of range")
	return p, r.end()
}
