package view

import (
	"math"

	"succ/extension/internal/units"
)

// Degree is one degree, in radians.
const Degree = math.Pi / 180

// LimitPitch stops short of straight up and down.
func LimitPitch(pitch float64) float64 { return min(max(pitch, -89*Degree), 89*Degree) }

// Wrap returns the same angle between −π and π.
func Wrap(angle float64) float64 { return math.Remainder(angle, 2*math.Pi) }

// Position is where the eye is.
func (p Pose) Position() units.Point { return p.Feet.Add(units.Point{Y: p.Eye + p.Bob}) }

// Basis returns the rows of the eye's rotation: roll, then pitch, then yaw.
func (p Pose) Basis() [3]units.Point {
	sy, cy := math.Sincos(p.Yaw)
	sp, cp := math.Sincos(p.Pitch)
	sr, cr := math.Sincos(p.Roll)
	return [3]units.Point{
		{X: cy*cr + sy*sp*sr, Y: sy*sp*cr - cy*sr, Z: sy * cp},
		{X: cp * sr, Y: cp * cr, Z: -sp},
		{X: cy*sp*sr - sy*cr, Y: sy*sr + cy*sp*cr, Z: cy * cp},
	}
}

// Back is the direction opposite to the gaze.
func (p Pose) Back() units.Point {
	rows := p.Basis()
	return units.Point{X: rows[0].Z, Y: rows[1].Z, Z: rows[2].Z}
}
