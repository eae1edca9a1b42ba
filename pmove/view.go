package pmove

import "math"

// look limits the view angles and works out the view's axes.
func (m *mover) look() {
	// At a right angle the heading would be lost to rounding.
	m.cmd.Pitch = clamp(m.cmd.Pitch, m.engine.pitchLimit)
	if abs(m.cmd.Yaw) > 1e5 {
		m.cmd.Yaw = float32(math.Mod(float64(m.cmd.Yaw), 360))
	}
	sin, cos := m.sinCos(m.cmd.Yaw)
	m.right = Vec3{X: sin, Y: -cos}
	m.forward = m.pitched(m.sinCos(m.cmd.Pitch))
}

// pitched returns the forward axis at the view's yaw and the pitch that has this sine and cosine.
func (m *mover) pitched(sin, cos float32) Vec3 {
	return Vec3{X: float32(cos * -m.right.Y), Y: float32(cos * m.right.X), Z: -sin}
}

// heading is the view's forward axis, level and normalised.
func (m *mover) heading() Vec3 { return m.unit(flat(m.forward)) }

func (m *mover) sinCos(degrees float32) (sin, cos float32) {
	if degrees == 0 {
		return 0, 1
	}
	radians := float32(float64(degrees) * (math.Pi / 180))
	if m.engine.ownArithmetic {
		radians = degrees * (float32(math.Pi) / 180)
	}
	s, c := sinCos(float64(radians))
	return float32(s), float32(c)
}

// sinCos stands in for math.Sincos, whose last bits differ between CPUs. It is for |x| up to about 10⁶.
func sinCos(x float64) (sin, cos float64) {
	// π/2 in two parts. The first has 30 bits, so its multiples are exact.
	const quarterHigh = 1686629713.0 / (1 << 30)
	const quarterLow = math.Pi/2 - quarterHigh
	quarters := 0.0
	if math.Abs(x) > 0.75 {
		quarters = math.RoundToEven(x * (2 / math.Pi))
		x = x - float64(quarters*quarterHigh) - float64(quarters*quarterLow)
	}

	// Taylor series, which on ±π/4 reach float64's precision with these terms.
	x2 := float64(x * x)
	sin = x + float64(float64(x*x2)*polynomial(x2,
		-1.0/6, 1.0/120, -1.0/5040, 1.0/362880, -1.0/39916800, 1.0/6227020800, -1.0/1307674368000, 1.0/355687428096000))
	cos = 1 + float64(x2*polynomial(x2,
		-1.0/2, 1.0/24, -1.0/720, 1.0/40320, -1.0/3628800, 1.0/479001600, -1.0/87178291200, 1.0/20922789888000))

	switch int64(quarters) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// polynomial returns a + b·x + … + h·x⁷, summed in pairs so that the products can overlap.
func polynomial(x, a, b, c, d, e, f, g, h float64) float64 {
	x2 := float64(x * x)
	low := a + float64(b*x) + float64((c+float64(d*x))*x2)
	high := e + float64(f*x) + float64((g+float64(h*x))*x2)
	return low + float64(high*float64(x2*x2))
}
