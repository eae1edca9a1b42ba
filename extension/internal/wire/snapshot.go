package wire

import (
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove"
)

// A snapshot's flags. Version 1 has one byte of them, whose lowest bits are the engine.
const (
	engineMask = 1<<3 - 1
	hasNoclip  = 1 << 3
	hasAnchor  = 1 << 4
	hasRide    = 1 << 5
	hasWedged  = 1 << 6
	isRiding   = 1 << 7

	isCrushed  = 1 << 8
	hasBelt    = 1 << 9
	hasTouches = 1 << 10
	hasScales  = 1 << 11
	hasCounts  = 1 << 12
	hasStride  = 1 << 13
	hasGame    = 1 << 14
	hasMishaps = 1 << 15

	// These took the engine's place.
	isFresh      = 1 << 0
	hasDisplaced = 1 << 1
	hasFootsteps = 1 << 2
)

// AppendSnapshot appends a snapshot exactly. It fails only for a state that no tick could have produced.
func AppendSnapshot(b []byte, s *player.Snapshot) ([]byte, error) {
	return appendSnapshot(append(b, Version), s)
}

// ReadSnapshot is the inverse of [AppendSnapshot]. It reads earlier versions too.
func ReadSnapshot(data []byte) (player.Snapshot, error) {
	r := versioned(data, oldestSaved)
	s := r.snapshot()
	return s, r.end()
}

func appendSnapshot(b []byte, s *player.Snapshot) ([]byte, error) {
	head, flags := len(b), uint16(0)
	has := func(flag uint16, present bool) bool {
		if present {
			flags |= flag
		}
		return present
	}
	has(hasNoclip, s.Noclip)
	has(isRiding, s.Riding)
	has(isCrushed, s.Crushed)
	has(isFresh, s.Fresh)
	b = appendF32(le.AppendUint32(append(b, 0, 0, byte(s.Engine)), s.Tick), s.Height, s.Sole)
	b = appendTagged(b, []float64{s.Yaw, s.Pitch, s.PerMeter, float64(s.Width)}, []float64{0, 0, units.PerMeter, usualWidth(s.Engine)})
	if has(hasAnchor, s.Anchor != units.Anchor{}) {
		for _, cell := range s.Anchor {
			b = le.AppendUint32(b, uint32(cell))
		}
	}
	if has(hasRide, s.Remainder != pmove.Vec3{} || s.Platform != pmove.Vec3{}) {
		b = appendVectors(b, s.Remainder, s.Platform)
	}
	if has(hasDisplaced, s.Displaced != pmove.Vec3{}) {
		b = appendVectors(b, s.Displaced)
	}
	if has(hasWedged, s.Wedged != 0) {
		b = appendF32(b, s.Wedged)
	}
	if has(hasBelt, s.Belt != pmove.Vec3{}) {
		b = appendVectors(b, s.Belt)
	}
	if t := &s.Touches; has(hasTouches, t.Count > 0 || t.Wall != pmove.Vec3{}) {
		b = append(appendVectors(b, t.Wall), t.Count)
		for _, touch := range t.List[:t.Count] {
			b = appendVectors(b, touch.Origin, touch.Normal)
		}
	}
	if has(hasScales, s.Scales != player.Unscaled) {
		b = appendF32(b, s.Scales.Speed, s.Scales.Gravity, s.Scales.Friction)
	}
	counts := &s.Counts
	if has(hasCounts, counts.Jumps != 0 || counts.Landings != 0 || counts.FallSpeed != 0) {
		b = appendF32(append(b, counts.Jumps, counts.Landings), counts.FallSpeed)
	}
	if has(hasFootsteps, counts.Footsteps != 0 || counts.FootstepVolume != 0) {
		b = append(b, counts.Footsteps, counts.FootstepVolume)
	}
	if has(hasMishaps, counts.FallDamage != 0 || counts.Passages != player.Passages{}) {
		rare := []float64{float64(counts.FallDamage), float64(counts.ExitYaw), float64(counts.PortalTurn)}
		b = appendTagged(append(b, counts.Teleports), rare, []float64{0, 0, 0})
	}
	if has(hasStride, s.Stride != player.Stride{}) {
		b = appendVectors(b, s.Stride.Wish, s.Stride.Moved, s.Stride.RealVelocity)
	}
	if has(hasGame, s.Game != "") {
		b = append(le.AppendUint16(b, uint16(len(s.Game))), s.Game...)
	}
	le.PutUint16(b[head:], flags)
	return s.Move.AppendBinary(appendInput(b, s.Input, player.Command{Yaw: s.Yaw, Pitch: s.Pitch}))
}

// usualWidth takes no bytes.
func usualWidth(engine pmove.Engine) float64 {
	if engine.Valid() && engine.Family() == pmove.Quake3 {
		return 30
	}
	return 32
}

func appendVectors(b []byte, vectors ...pmove.Vec3) []byte {
	for _, v := range vectors {
		b = appendF32(b, v.X, v.Y, v.Z)
	}
	return b
}

// snapshot reads to the end of the data.
func (r *reader) snapshot() player.Snapshot {
	flags := uint16(r.u8())
	engine := pmove.Engine(flags & engineMask)
	if r.version == 1 {
		flags &^= engineMask
	} else {
		flags, engine = flags|uint16(r.u8())<<8, pmove.Engine(r.u8())
	}
	s := player.Snapshot{Engine: engine, Noclip: flags&hasNoclip != 0, Tick: r.u32(), PerMeter: units.PerMeter}
	s.Riding, s.Crushed, s.Scales = flags&isRiding != 0, flags&isCrushed != 0, player.Unscaled
	r.require(s.Engine.Valid(), "an unknown engine")
	width := usualWidth(engine)
	if r.version == 1 {
		width = float64(r.f32())
	}
	s.Height, s.Sole = r.f32(), r.f32()
	r.tagged(&s.Yaw, &s.Pitch, &s.PerMeter, &width)
	s.Width = float32(width)
	if flags&hasAnchor != 0 {
		s.Anchor = units.Anchor{int32(r.u32()), int32(r.u32()), int32(r.u32())}
	}
	if flags&hasRide != 0 {
		s.Remainder, s.Platform = r.vector(), r.vector()
	}
	if s.Fresh = flags&isFresh != 0; flags&hasDisplaced != 0 {
		s.Displaced = r.vector()
	}
	if flags&hasWedged != 0 {
		s.Wedged = r.f32()
	}
	if flags&hasBelt != 0 {
		s.Belt = r.vector()
	}
	if flags&hasTouches != 0 {
		s.Touches = r.touches()
	}
	if flags&hasScales != 0 {
		s.Scales = player.Scales{Speed: r.f32(), Gravity: r.f32(), Friction: r.f32()}
	}
	if flags&hasCounts != 0 {
		s.Counts = player.Counts{Jumps: r.u8(), Landings: r.u8(), FallSpeed: r.f32()}
	}
	if flags&hasFootsteps != 0 {
		s.Counts.Footsteps, s.Counts.FootstepVolume = r.u8(), r.u8()
	}
	if flags&hasMishaps != 0 {
		r.mishaps(&s.Counts)
	}
	if flags&hasStride != 0 {
		s.Stride = player.Stride{Wish: r.vector(), Moved: r.vector(), RealVelocity: r.vector()}
	}
	if flags&hasGame != 0 {
		if s.Game = string(r.take(int(r.u16()))); r.err == nil {
			_, r.err = ReadGame(s.Game)
		}
	}
	if s.Input = (player.Command{Yaw: s.Yaw, Pitch: s.Pitch}); r.version > 1 {
		s.Input = r.inputAfter(s.Input)
	}
	if r.err == nil {
		r.err, r.rest = s.Move.UnmarshalBinary(r.rest), nil
	}
	if r.version == 1 {
		// It had a platform's velocity only on that platform, or until the tick after an impulse.
		s.Riding = s.Move.Grounded || s.Platform != pmove.Vec3{}
	}
	r.requireInRange(&s)
	return s
}

func (r *reader) vector() pmove.Vec3 { return pmove.Vec3{X: r.f32(), Y: r.f32(), Z: r.f32()} }

// mishaps reads the counts that most players never have.
func (r *reader) mishaps(counts *player.Counts) {
	const mostDamage, widestTurn = 1e12, 100
	var damage, yaw, turn float64
	counts.Teleports = r.u8()
	r.tagged(&damage, &yaw, &turn)
	r.require(damage >= 0 && damage <= mostDamage && max(yaw, -yaw, turn, -turn) <= widestTurn, "a damage or a turn out of range")
	counts.FallDamage, counts.ExitYaw, counts.PortalTurn = float32(damage), float32(yaw), float32(turn)
}

func (r *reader) touches() player.Touches {
	t := player.Touches{Wall: r.vector(), Count: r.u8()}
	if r.require(t.Count <= player.MaxTouches, "too many contacts"); r.err != nil {
		return player.Touches{}
	}
	for i := range t.Count {
		t.List[i] = player.Touch{Origin: r.vector(), Normal: r.vector()}
	}
	return t
}

func within(v pmove.Vec3, limit float64) bool { return units.Within(units.Widen(v), limit) }

// requireInRange leaves room beyond the controller's own limits, so that whatever it makes can be read.
func (r *reader) requireInRange(s *player.Snapshot) {
	const minScale, maxScale, largestHull, farthest, fastest = 0.1, 10000, 1 << 14, 2e6, 4 * pmove.VelocityLimit
	const longestWedge, longestNormal = 60, 1.01
	r.require(s.PerMeter >= minScale && s.PerMeter <= maxScale, "a scale out of range")
	r.require(s.Width > 0 && s.Height > 0 && within(pmove.Vec3{X: s.Width, Y: s.Height, Z: s.Sole}, largestHull), "a hull out of range")
	r.require(within(s.Move.Origin, 4*units.Range) && within(s.Remainder, 1) && units.Within(s.Feet(), farthest), "a position out of range")
	r.require(within(s.Displaced, 2*farthest*maxScale), "a position out of range")
	r.require(within(s.Move.Velocity, fastest) && within(s.Platform, fastest) && s.Counts.FallSpeed <= 0, "a velocity out of range")
	r.require(s.Wedged >= 0 && s.Wedged <= longestWedge, "a time out of range")
	r.require(s.Counts.FootstepVolume <= player.FullVolume, "a volume out of range")
	r.require(s.Scales.Valid(), "a speed, gravity or friction scale out of range")
	r.require(within(s.Touches.Wall, longestNormal), "a contact out of range")
	for _, touch := range s.Touches.List[:s.Touches.Count] {
		r.require(within(touch.Origin, 2*fastest) && within(touch.Normal, longestNormal), "a contact out of range")
	}
}

// Pose is a snapshot for others to watch.
type Pose struct {
	// Time is in seconds on the sender's clock.
	Time float64
	player.Snapshot
}

// Append fails as [AppendSnapshot] does.
func (p *Pose) Append(b []byte) ([]byte, error) {
	return appendSnapshot(appendF64(append(b, Version), p.Time), &p.Snapshot)
}

// ReadPose is the inverse of [Pose.Append]. It reads earlier versions too.
func ReadPose(data []byte) (Pose, error) {
	const latest = 1e10
	r := versioned(data, oldestSaved)
	p := Pose{Time: r.f64()}
	if r.version == 1 {
		// Its counts came first, with the fall speed in metres.
		counts := player.Counts{Jumps: r.u8(), Landings: r.u8(), FallSpeed: r.f32()}
		p.Snapshot = r.snapshot()
		p.Counts, p.Counts.FallSpeed = counts, float32(max(min(float64(counts.FallSpeed)*p.PerMeter, 0), -pmove.VelocityLimit))
	} else {
		p.Snapshot = r.snapshot()
	}
	r.require(p.Time >= 0 && p.Time <= latest, "a time out of range")
	return p, r.end()
}
