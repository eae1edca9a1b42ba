package pmove

// counterStrike is GoldSrc with stamina, a tighter crop and a few small changes.
var counterStrike = func() traits {
	t := goldSrc
	t.name, t.stockSpeed, t.cropAbove, t.cropTo = "CStrike", 250, 1.2, 0.8
	t.limitsKeysFirst, t.duckSlowsAtOnce, t.staysStuck, t.regroups = true, true, true, true
	t.stock = func(p *Params) {
		goldSrc.stock(p)
		p.MaxSpeed, p.Acceleration, p.WaterAcceleration, p.StopSpeed = 250, 5, 5, 75
		p.WalkModifier, p.StandEye, p.Stamina = 0.52, 53, true
	}
	return t
}()

// counterStrikeKeys limits the keys to the top speed before walking scales them.
func (m *mover) counterStrikeKeys() {
	scale, limit := m.keyScale(), m.engine.stockSpeed
	if m.p.FixedKeySpeeds {
		limit = m.maxSpeed
	}
	k := keys{forward: 400 * m.cmd.Forward, side: 400 * m.cmd.Side}
	if scale > 0 {
		k.up = clamp(m.p.UpSpeed*m.valveUpAxis()/scale, VelocityLimit)
	}
	k = k.limit(limit).scale(m.walkFactor())
	m.keys = keys{trunc(k.forward), trunc(k.side), trunc(k.up)}.scale(scale).limit(m.maxSpeed)
}

// jumpFatigue is how many milliseconds a jump tires the player for.
const jumpFatigue = 1315.789429

// vigour is the share of a jump, or of a tick's speed on the ground, that a tired player keeps. It is 0.75 at least.
func (m *mover) vigour() float32 {
	return float32((100 - float64(float64(m.fatigue)*0.001*19)) * 0.01)
}

// dragFeet slows a tired player on the ground.
func (m *mover) dragFeet() {
	if m.fatigue > 0 {
		share := m.perTick(m.vigour())
		m.Velocity.X, m.Velocity.Y = float32(m.Velocity.X*share), float32(m.Velocity.Y*share)
	}
}
