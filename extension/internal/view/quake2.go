package view

import "math"

// quake2View works the camera out ten times a second, and blends from one result to the next.
type quake2View struct {
	from, to sway
	// blend is how far it is from one to the other.
	blend float64
	// steps counts footsteps, at rate for each result.
	steps, rate float64
	// landing is the nod that the next result starts.
	landing     float64
	nod, stairs fade
}

const (
	quake2Frame = 0.1
	crouchTime  = 0.1
)

func (q *quake2View) advance(s *step, style *Style) sway {
	q.from.lag, q.to.lag = q.from.lag-s.eyeRose, q.to.lag-s.eyeRose
	impact := s.FallSpeed * style.PerMeter
	if force := s.force(impact * impact); force >= 15 {
		q.landing = min(force/2, 40) * style.Kick
	}
	const rounding = 1e-9
	for q.blend += s.Dt / quake2Frame; q.blend > 1-rounding; q.blend = max(q.blend-1, 0) {
		q.from, q.to = q.to, q.result(s, style)
	}
	q.stairs.advance(s.Dt / quake2Frame)
	if s.Grounded && !s.OnMover && s.rose > 8-stepRounding && s.rose < 20*style.Stairs-stepRounding {
		q.stairs.start(-s.rose)
		q.stairs.advance(s.Dt / 2 / quake2Frame)
	}
	a, b := &q.from, &q.to
	return sway{
		lag: mix(a.lag, b.lag, q.blend) + q.stairs.value(), rise: mix(a.rise, b.rise, q.blend),
		pitch: mix(a.pitch, b.pitch, q.blend), roll: mix(a.roll, b.roll, q.blend), weaponShift: mixPoints(a.weaponShift, b.weaponShift, q.blend),
	}
}

// stepRounding allows for a height that has been through metres.
const stepRounding = 0.01

func (q *quake2View) result(s *step, style *Style) sway {
	switch {
	case s.speed < 5:
		q.steps, q.rate = 0, 0
	case !s.Grounded:
	case s.speed > 210:
		q.rate = 0.25
	case s.speed > 100+stepRounding:
		q.rate = 0.125
	default:
		q.rate = 0.0625
	}
	// At more than half a step for each result, the bob would seem to slow down.
	q.steps = math.Mod(q.steps+min(q.rate*style.Tempo, 0.5), 2)
	steps, lean := q.steps, s.speed
	if s.Ducked {
		steps, lean = 4*steps, 6*lean
	}
	add := stepSway(s, style, math.Abs(math.Sin(math.Pi*steps)), lean, math.Mod(steps, 2) >= 1)
	if q.nod.advance(quake2Frame / 0.3); q.landing > 0 {
		q.nod.start(q.landing)
		q.landing = 0
	}
	add.rise, add.pitch = add.rise-0.4*q.nod.value(), add.pitch+q.nod.value()
	return add
}

// stepSway is the bob and the lean that Quake 2 and 3 share. height is from 0 to 1, and lean is a speed.
func stepSway(s *step, style *Style, height, lean float64, leftFoot bool) (add sway) {
	bob := style.Bob * min(0.005*height*s.speed, 6)
	if add.weaponShift.Z = -weaponThrust * bob; style.Bobs {
		add.rise = bob
	}
	if !style.Tilts {
		return add
	}
	if style.Bobs {
		add.pitch = 0.002 * height * lean * style.Bob
		if add.roll = add.pitch; leftFoot {
			add.roll = -add.roll
		}
	}
	add.pitch, add.roll = add.pitch+0.002*s.ahead*style.Tilt, add.roll+0.005*s.aside*style.Tilt
	return add
}
