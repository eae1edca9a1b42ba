package pmove

import "succ/pmove/collide"

// footsteps sets Events.Footstep at the end of a step that began in the given state.
func (m *mover) footsteps(before *State) {
	ms := float32(m.cmd.Dt * 1000)
	switch m.engine.family {
	case Quake2:
		m.quake2Footsteps(ms)
	case GoldSrc, Source:
		m.valveFootsteps(before, ms)
	default:
		m.quake3Footsteps(ms)
	}
}

// gaitSpeed lowers a speed that tells gaits apart, for a player who is slower than the game's.
func (m *mover) gaitSpeed(speed float32) float32 {
	return m.slowedWith(speed, m.p.MaxSpeed, m.stock().MaxSpeed)
}

// softLanding sounds a footstep for a landing that is felt, but is too light for a sound of its own.
func (m *mover) softLanding(hardForce float32) (felt bool) {
	force := m.landingForce()
	if force >= 1 && force <= hardForce {
		m.events.Footstep = 1
	}
	return force >= 1
}

// quake2Footsteps advances a stride from 0 to 1 on every tenth of a second.
func (m *mover) quake2Footsteps(ms float32) {
	const frame = 100
	m.softLanding(15)
	speed := flat(m.Velocity).Length()
	if speed < 5 {
		m.stride, m.beat = 0, 0
		return
	}
	for m.beat += ms; m.beat >= frame; m.beat -= frame {
		rate := float32(0.0625)
		if speed > m.gaitSpeed(210) {
			rate = 0.25
		} else if speed > m.gaitSpeed(100) {
			rate = 0.125
		}
		m.stride += rate
		if m.stride -= trunc(m.stride); m.stride+rate >= 1 && m.Grounded && speed > m.gaitSpeed(225) {
			m.events.Footstep = 1
		}
	}
}

// quake3Footsteps advances a stride of two steps from 0 to 256, whatever the speed.
func (m *mover) quake3Footsteps(ms float32) {
	if m.softLanding(7) {
		m.stride = 0
	}
	if !m.Grounded {
		return
	}
	if m.cmd.Forward == 0 && m.cmd.Side == 0 || m.p.MaxSpeed == 0 {
		if flat(m.Velocity).Length() < 5 {
			m.stride = 0
		}
		return
	}
	rate, audible := float32(0.4), m.WaterLevel < 3
	if m.Ducked {
		rate, audible = 0.5, audible && m.WaterLevel > 0
	} else if m.held(Walk) {
		rate, audible = 0.3, audible && m.WaterLevel > 0
	}
	next := whole(m.stride+float32(rate*ms), !m.slowMotion())
	if audible && int32((m.stride+64)/128) != int32((next+64)/128) {
		m.events.Footstep = 1
	}
	if m.stride = next; next >= 256 {
		m.stride -= float32(256 * trunc(next/256))
	}
}

// valveSteps holds the numbers in which GoldSrc's and Source's footsteps differ.
type valveSteps struct {
	least, leastLow, running   float32 // speeds; low is ducked or on a ladder
	ladderVolume, duckedVolume float32
	hardFall, afterHardFall    float32 // a speed, and the milliseconds to the next step if they are reset
}

// valveFootsteps counts the stride down in milliseconds.
func (m *mover) valveFootsteps(before *State, ms float32) {
	rules := &m.engine.steps
	if runDown(&m.stride, ms); m.stride == 0 && (before.Grounded || before.OnLadder) && !m.cmd.Noclip {
		m.valveFootstep(before)
	}
	if m.landing.speed >= rules.hardFall {
		switch m.stride = max(m.stride, rules.afterHardFall); {
		case m.WaterLevel > 0:
			m.events.Footstep = 0.5
		case m.landing.speed > m.engine.safeFall:
			m.events.Footstep = 1
		default:
			m.events.Footstep = 0.85
		}
	}
	if m.events.Jumped {
		m.events.Footstep = 1
	}
}

func (m *mover) valveFootstep(before *State) {
	rules, speed := &m.engine.steps, before.Velocity.Length()
	least, running, delay := rules.least, rules.running, float32(0)
	if before.Ducked || before.OnLadder {
		least, running, delay = rules.leastLow, 80, 100
	}
	if speed == 0 || speed < m.gaitSpeed(least) {
		return
	}
	period, volume := float32(400), float32(0.2)
	switch {
	case before.OnLadder:
		period, volume = 350, rules.ladderVolume
	case m.engine.family == Source && before.WaterLevel == 2:
		if m.beat = float32((int(m.beat) + 1) % 4); m.beat == 1 {
			return // the first of every three comes a tick late
		}
		period, volume = 600, 0.65
	case m.engine.family == GoldSrc && m.kneeDeep():
		period, volume = 600, 0.65
		if m.beat = float32((int(m.beat) + 1) % 4); m.beat == 1 {
			volume = 0
		}
	case speed >= m.gaitSpeed(running):
		period, volume = 300, 0.5
	}
	if before.Ducked {
		volume *= rules.duckedVolume
	}
	m.stride, m.events.Footstep = period+delay, volume
}

func (m *mover) kneeDeep() bool {
	return m.WaterLevel > 0 && m.pointIn(raised(m.Origin, m.hull.Min.Z+float32(0.2*m.p.height(m.Ducked))), collide.Water)
}
