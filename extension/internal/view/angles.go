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
func (p Pose) Position() units.Point { return units.Add(p.Feet, units.Point{0, p.Eye + p.Bob, 0}) }

// Basis returns the rows of the eye's rotation: roll, then pitch, then yaw.
func (p Pose) Basis() [3]units.Point {
	sy, cy := math.Sincos(p.Yaw)
	sp, cp := math.Sincos(p.Pitch)
	sr, cr := math.Sincos(p.Roll)
	return [3]units.Point{
		{cy*cr + sy*sp*sr, sy*sp*cr - cy*sr, sy * cp},
		{cp * sr, cp * cr, -sp},
		{cy*sp*sr - sy*cr, sy*sr + cy*sp*cr, cy * cp},
	}
}

// Back is the direction opposite to the gaze.
func (p Pose) Back() units.Point {
	rows := p.Basis()
	return units.Point{rows[0][2], rows[1][2], rows[2][2]}
}
