package view

import "math"

// quake3View bobs in time with the movement's footsteps.
type quake3View struct {
	// stride is the last tick's. phase follows it, at the style's tempo.
	stride, phase float64
	// dip is the depth of the last landing's, which began sinceDip seconds ago.
	dip, sinceDip  float64
	stairs, crouch fade
}

func (q *quake3View) advance(s *step, style *Style) sway {
	q.phase = math.Mod(q.phase+256+math.Mod(math.Remainder(s.Stride-q.stride, 256)*style.Tempo, 256), 256)
	if q.stride = s.Stride; s.Stride == 0 && (s.speed < 5*style.Pace || s.FallSpeed > 0) {
		q.phase = 0
	}
	lean := max(s.speed, 200)
	if s.Ducked {
		lean *= 3
	}
	add := stepSway(s, style, math.Abs(math.Sin(math.Pi*math.Mod(q.phase, 128)/127)), lean, q.phase >= 128)
	add.rise -= q.advanceDip(s, style)

	q.stairs.advance(s.Dt / 0.2)
	if height := s.Stepped * style.PerMeter; style.Stairs > 0 && height > 2 {
		counted := min(max(4*math.Floor((height/style.Stairs+1+stepRounding)/4), 4), 16)
		q.stairs.start(max(q.stairs.value()-counted*style.Stairs, -32*style.Stairs))
	}
	if q.crouch.advance(s.Dt / crouchTime); s.eyeRose != 0 {
		q.crouch.start(-s.eyeRose)
	}
	add.lag = q.stairs.value() + q.crouch.value()
	return add
}

func (q *quake3View) advanceDip(s *step, style *Style) float64 {
	if q.sinceDip += s.Dt; s.FallSpeed > 0 {
		force := s.force(s.fell*s.fell - 2*style.Gravity*s.rose)
		if s.Ducked {
			force *= 2
		}
		for i, threshold := range [...]float64{7, 40, 60} {
			if force > threshold {
				q.dip, q.sinceDip = 8*float64(i+1)*style.Kick, 0
			}
		}
	}
	const down, up = 0.15, 0.3
	return q.dip * max(min(q.sinceDip/down, 1-(q.sinceDip-down)/up), 0)
}
