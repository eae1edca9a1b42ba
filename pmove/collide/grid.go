package collide

import "math"

// Levels are drawn on a grid of engine units, and the engines' rules compare positions exactly. Storing a level as
// float32 metres moves its points by a few ten-thousandths of a unit, so placing puts those back on the grid.

// gridPull is how near to a multiple of 1/8 a coordinate must be to be taken for it.
const gridPull = 1.0 / 2048

func nearestEighth(x float64) float64 {
	const shift = 3 << 48 // adding it leaves three bits after the point
	return x + shift - shift
}

func snapToGrid(x float64) float64 {
	if line := nearestEighth(x); math.Abs(line-x) < gridPull {
		return line
	}
	return x
}

func (v Vec64) gridSnapped() Vec64 { return Vec64{snapToGrid(v.X), snapToGrid(v.Y), snapToGrid(v.Z)} }

func (b Bounds) gridSnapped() Box {
	return Box{b.Min.gridSnapped().narrow(), b.Max.gridSnapped().narrow()}
}

// gridPlane returns the plane through a face's corners if they all belong on the grid, or else the rough one.
func (f *face) gridPlane(t *Transform, rough widePlane) widePlane {
	var corners [3]Vec64
	for i, corner := range f.corners {
		p := t.point(corner)
		corners[i] = Vec64{nearestEighth(p.X), nearestEighth(p.Y), nearestEighth(p.Z)}
		if off := corners[i].Sub(p).abs(); off.X >= gridPull || off.Y >= gridPull || off.Z >= gridPull {
			return rough
		}
	}
	n := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).unit()
	if n.Dot(rough.normal) < 0 {
		n = n.neg()
	}
	if !n.narrow().sameWay(rough.normal.narrow()) || math.Abs(rough.normal.Dot(corners[0])-rough.distance) > roundoff {
		return rough
	}
	return widePlane{n, n.Dot(corners[0])}
}

func (b Box) onGrid() bool {
	for _, x := range [...]float32{b.Min.X, b.Min.Y, b.Min.Z, b.Max.X, b.Max.Y, b.Max.Z} {
		if nearestEighth(float64(x)) != float64(x) {
			return false
		}
	}
	return true
}
