package pmove

import "math"

// rounding says which axes Quantize applies to in this step.
type rounding struct{ level, vertical bool }

func (r rounding) any() bool { return r.level || r.vertical }

func (r rounding) apply(v Vec3, round func(Vec3) Vec3) Vec3 {
	rounded := round(v)
	if r.level {
		v.X, v.Y = rounded.X, rounded.Y
	}
	if r.vertical {
		v.Z = rounded.Z
	}
	return v
}

func (m *mover) chooseRounding() {
	// A grid takes up to a step from each axis of a move, which is 3% of a move this many steps long.
	const longMove = 48
	if p := m.p; p.Quantize && !m.flung {
		fitsGrid := p.MaxSpeed == m.stock().MaxSpeed || p.MaxSpeed*m.dt >= longMove*m.engine.grid || p.LiteralNumbers
		m.rounds.level = fitsGrid && m.brisk() && !m.cmd.FloorTurns
		keysLift := m.swimming() || m.OnLadder || m.cmd.Noclip
		m.rounds.vertical = m.stockFall() && (m.rounds.level || !keysLift)
	}
}

// milliseconds returns the command's length in Quake 2 and 3. Quantized, it is a whole number, and the rest is kept
// for the next command.
func (m *mover) milliseconds() float64 {
	ms := float64(m.cmd.Dt * 1000)
	if !m.rounds.any() {
		return ms
	}
	total := m.spareMs + ms
	ms = math.Floor(total + 1e-6)
	m.spareMs = total - ms
	return ms
}

// whole truncates a setting that Quake 2 and 3 hold as an integer.
func whole(setting float32, rounded bool) float32 {
	if rounded {
		return trunc(setting)
	}
	return setting
}

// fall is the speed that gravity adds in a tick.
func (m *mover) fall() float32 { return float32(whole(m.p.Gravity, m.rounds.vertical) * m.dt) }

func toEighths(v Vec3) Vec3 {
	return Vec3{X: trunc(v.X * 8), Y: trunc(v.Y * 8), Z: trunc(v.Z * 8)}.Scale(eighth)
}

// gridOrigin is the origin truncated to eighths, or as it is where it is too far out to be multiplied.
func (m *mover) gridOrigin() Vec3 {
	if at := m.rounds.apply(m.Origin, toEighths); finiteVec(at) {
		return at
	}
	return m.Origin
}

// quake2Quantize truncates the velocity and the origin to eighths, without ending in a solid. The tick began at start.
func (m *mover) quake2Quantize(start Vec3) {
	m.Velocity = m.rounds.apply(m.Velocity, toEighths)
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
		m.keepHeight(grid.Z)
	}
}

func roundToEven(v Vec3) Vec3 {
	return Vec3{
		X: float32(math.RoundToEven(float64(v.X))),
		Y: float32(math.RoundToEven(float64(v.Y))),
		Z: float32(math.RoundToEven(float64(v.Z))),
	}
}
