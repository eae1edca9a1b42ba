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

// MountedOn stands the pose on a basis, given by its rows, whose scale and shear are left out.
func (p Pose) MountedOn(basis [3]units.Point) Pose {
	axes := transpose(basis)
	right, back := axes[0].Scale(1/axes[0].Length()), axes[0].Cross(axes[1])
	back = back.Scale(1 / back.Length())
	p.mount, p.mounted = transpose([3]units.Point{right, back.Cross(right), back}), units.Within(back, 2)
	return p
}

// Raised is the point at that height above the feet.
func (p *Pose) Raised(height float64) units.Point {
	if p.mounted {
		return p.Feet.Add(transpose(p.mount)[1].Scale(height))
	}
	return p.Feet.Add(units.Point{Y: height})
}

// Position is where the eye is.
func (p *Pose) Position() units.Point { return p.Raised(p.Eye + p.Bob) }

// Rotation returns the rows of a roll about Z, then a pitch about X, then a yaw about Y.
func Rotation(angles units.Point) [3]units.Point {
	sy, cy := math.Sincos(angles.Y)
	sp, cp := math.Sincos(angles.X)
	sr, cr := math.Sincos(angles.Z)
	return [3]units.Point{
		{X: cy*cr + sy*sp*sr, Y: sy*sp*cr - cy*sr, Z: sy * cp},
		{X: cp * sr, Y: cp * cr, Z: -sp},
		{X: cy*sp*sr - sy*cr, Y: sy*sr + cy*sp*cr, Z: cy * cp},
	}
}

func (p *Pose) rotation(angles units.Point) [3]units.Point {
	if p.mounted {
		return Multiply(p.mount, Rotation(angles))
	}
	return Rotation(angles)
}

// Basis returns the rows of the eye's rotation.
func (p *Pose) Basis() [3]units.Point {
	return p.rotation(units.Point{X: p.Pitch, Y: p.Yaw}.Add(p.Lean).Add(p.Punch))
}

// BodyBasis is Basis for a body, which only turns.
func (p *Pose) BodyBasis() [3]units.Point { return p.rotation(units.Point{Y: p.Yaw}) }

// Back is the direction opposite to the aim.
func (p Pose) Back() units.Point { return transpose(p.rotation(units.Point{X: p.Pitch, Y: p.Yaw}))[2] }

// Multiply returns the product of two matrices, all given by their rows.
func Multiply(a, b [3]units.Point) (product [3]units.Point) {
	for i, row := range a {
		product[i] = b[0].Scale(row.X).Add(b[1].Scale(row.Y)).Add(b[2].Scale(row.Z))
	}
	return product
}

func transpose(m [3]units.Point) [3]units.Point {
	return [3]units.Point{{X: m[0].X, Y: m[1].X, Z: m[2].X}, {X: m[0].Y, Y: m[1].Y, Z: m[2].Y}, {X: m[0].Z, Y: m[1].Z, Z: m[2].Z}}
}

// turned is a vector after a turn to the left.
func turned(v units.Point, yaw float64) units.Point {
	sin, cos := math.Sincos(yaw)
	return units.Point{X: v.X*cos + v.Z*sin, Y: v.Y, Z: v.Z*cos - v.X*sin}
}
