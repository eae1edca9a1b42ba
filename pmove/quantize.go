package pmove

import "math"

// milliseconds returns the command's length in Quake 2 and 3. Quantized, it is a whole number, and the rest is kept
// for the next command.
func (m *mover) milliseconds() float64 {
	ms := float64(m.cmd.Dt * 1000)
	if !m.p.Quantize {
		return ms
	}
	total := m.spareMs + ms
	ms = math.Floor(total + 1e-6)
	m.spareMs = total - ms
	return ms
}

// whole truncates a setting that Quake 2 and 3 hold as an integer.
func (m *mover) whole(setting float32) float32 {
	if m.p.Quantize {
		return trunc(setting)
	}
	return setting
}

// fall is the speed that gravity adds in a tick of Quake 2 or 3.
func (m *mover) fall() float32 { return float32(m.whole(m.p.Gravity) * m.dt) }

func toEighths(v Vec3) Vec3 {
	return Vec3{X: trunc(v.X * 8), Y: trunc(v.Y * 8), Z: trunc(v.Z * 8)}.Scale(eighth)
}

// gridOrigin is the origin truncated to eighths, or as it is where it is too far out to be multiplied.
func (m *mover) gridOrigin() Vec3 {
	if at := toEighths(m.Origin); finiteVec(at) {
		return at
	}
	return m.Origin
}

// quake2Quantize truncates the velocity and the origin to eighths, without ending in a solid. The tick began at start.
func (m *mover) quake2Quantize(start Vec3) {
	m.Velocity = toEighths(m.Velocity)
	exact, grid := m.Origin, m.gridOrigin()
	// A platform carries the player off the grid. Truncating an axis that has not moved would drag the player off it.
	if exact.X == start.X {
		grid.X = exact.X
	}
	if exact.Y == start.Y {
		grid.Y = exact.Y
	}
	if exact.Z == start.Z {
		grid.Z = exact.Z
	}
	if m.Origin = grid; m.cmd.Noclip || exact == start || m.fits(grid, m.hull) {
		return
	}
	lost := exact.Sub(grid)
	x, y, z := float32(sign(lost.X)*eighth), float32(sign(lost.Y)*eighth), float32(sign(lost.Z)*eighth)
	if !m.nudge([]Vec3{{Z: z}, {X: x}, {Y: y}, {X: x, Y: y}, {X: x, Z: z}, {Y: y, Z: z}, {X: x, Y: y, Z: z}}) {
		m.Origin = start
	}
}

func roundToEven(v Vec3) Vec3 {
	return Vec3{
		X: float32(math.RoundToEven(float64(v.X))),
		Y: float32(math.RoundToEven(float64(v.Y))),
		Z: float32(math.RoundToEven(float64(v.Z))),
	}
}
