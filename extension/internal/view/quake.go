package view

import (
	"math"

	"succ/extension/internal/units"
	"succ/pmove"
)

// quakeView is the camera of Quake, which GoldSrc and Source kept with other numbers.
type quakeView struct {
	// bobs counts them, and bob is the height that it gave.
	bobs, bob float64
	// weaponBobs counts Source's sideways ones.
	weaponBobs float64
	stairs     float64
	crouch     fade
}

func (q *quakeView) advance(s *step, style *Style) (add sway) {
	valve := style.Family == pmove.GoldSrc || style.Family == pmove.Source
	q.advanceBob(s, style, valve)
	q.advanceStairs(s, style, valve)
	// Valve's crouch is eased by the movement. Quake has one only if it is lent.
	if q.crouch.advance(s.Dt / crouchTime); s.eyeRose != 0 && !valve {
		q.crouch.start(q.crouch.value() - s.eyeRose)
	}
	if add.lag = q.stairs + q.crouch.value(); style.Bobs {
		add.rise = q.bob
	}
	if style.Tilts {
		add.roll = 2 * style.Tilt * min(max(s.aside/200, -1), 1)
	}
	switch add.weaponShift.Z = -weaponThrust * q.bob; style.Family {
	case pmove.GoldSrc:
		add.weaponTurn = units.Point{X: -0.3, Y: -0.5, Z: -1}.Scale(q.bob)
	case pmove.Source:
		add.weaponShift, add.weaponTurn = q.sourceWeapon(s, style)
	}
	return add
}

// weaponThrust is the share of the eye's bob by which a weapon moves forward.
const weaponThrust = 0.4

func wave(cycles float64) float64 { return 0.3 + 0.7*math.Sin(2*math.Pi*cycles) }

// advanceBob lends GoldSrc's bob to Source, which has none.
func (q *quakeView) advanceBob(s *step, style *Style, valve bool) {
	if !s.Grounded && style.Family != pmove.NetQuake {
		return
	}
	size, period := 0.02, 0.6
	if valve {
		size, period = 0.01, 0.8
	}
	// Each run starts at the same point of the bob, whenever the eye was first looked through.
	if _, q.bobs = math.Modf(q.bobs + s.Dt*style.Tempo/period); s.speed == 0 {
		q.bobs = 0
	}
	q.bob = style.Bob * min(max(s.speed*size*wave(q.bobs), -7), 4)
}

func (q *quakeView) advanceStairs(s *step, style *Style, valve bool) {
	rate, limit := 80*style.Stairs, 12*style.Stairs
	if valve {
		rate, limit = 150*style.Stairs, 18*style.Stairs
	}
	source, lag := style.Family == pmove.Source, q.stairs-s.rose
	if !s.Grounded || valve && s.OnMover || source && s.eyeRose != 0 || !source && lag > 0 {
		lag = 0
	}
	q.stairs = math.Copysign(min(max(math.Abs(lag)-rate*s.Dt, 0), limit), lag)
}

func (q *quakeView) sourceWeapon(s *step, style *Style) (shift, turn units.Point) {
	speed := min(s.speed/style.Pace, 320)
	_, q.weaponBobs = math.Modf(q.weaponBobs + s.Dt*style.Tempo*speed/320/0.9)
	size := 0.005 * speed * style.Bob
	up, aside := size*wave(2*q.weaponBobs), size*wave(q.weaponBobs)
	return units.Point{X: 0.8 * aside, Y: 0.1 * up, Z: -0.1 * up}, units.Point{X: -0.4 * up, Y: -0.3 * aside, Z: 0.5 * up}
}
