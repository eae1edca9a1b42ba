package pmove

// The originals' thresholds and grids were chosen for their own numbers and tick rates. This file says when they still
// hold, so that with any others a parameter does what its name says. Params.LiteralNumbers keeps them all.

// shortestTick is the shortest ordinary tick, 4 ms. A shorter one is slow motion.
const shortestTick = 0.00399

func (m *mover) stock() *Params { return &stockParams[m.p.Engine] }

func (m *mover) slowMotion() bool { return m.cmd.Dt < shortestTick && !m.p.LiteralNumbers }

// stockFall reports whether jumps and falls are the game's own. The vertical rounding needs that, and so do the quirks
// of a fall that ends just above the floor, since every slow fall does.
func (m *mover) stockFall() bool {
	p, stock := m.p, m.stock()
	return p.LiteralNumbers || m.cmd.Dt >= shortestTick && p.Gravity == stock.Gravity && p.JumpSpeed == stock.JumpSpeed
}

// brisk reports whether a tick changes the level velocity by no less than in the game, so that rounding it, and
// dropping its smallest values, hides no more than it does there.
func (m *mover) brisk() bool {
	p, stock := m.p, m.stock()
	return p.LiteralNumbers || m.cmd.Dt >= shortestTick &&
		p.MaxSpeed >= stock.MaxSpeed && p.slowestGait() >= stock.slowestGait() &&
		p.Acceleration >= stock.Acceleration && p.AirAcceleration >= stock.AirAcceleration &&
		p.Friction >= stock.Friction && p.StopSpeed >= stock.StopSpeed &&
		p.WaterAcceleration >= stock.WaterAcceleration && p.WaterFriction >= stock.WaterFriction
}

// shortMoves reports whether the hull may creep right up to a plane, where rounding makes a move along it a hit. A
// slide that hits the same plane twice then backs off a little, where the original would stop dead.
func (m *mover) shortMoves() bool {
	return !m.brisk() || m.p.Gravity < m.stock().Gravity && !m.p.LiteralNumbers
}

// slowestGait is the least speed that a whole key with at most one modifier asks for.
func (p *Params) slowestGait() float32 {
	speed, share := p.MaxSpeed, float32(1)
	if p.SpeedLimit > 0 && p.SpeedLimit < speed && p.traits().family == Source {
		speed = p.SpeedLimit
	}
	if p.SprintModifier < share {
		share = p.SprintModifier
	}
	if p.WalkModifier < share {
		share = p.WalkModifier
	}
	if p.CanCrouch && p.CrouchModifier < share {
		share = p.CrouchModifier
	}
	if speed *= share; speed < p.LadderSpeed {
		return speed
	}
	return p.LadderSpeed
}

// frictionWins reports whether friction would keep some gait from its speed, or nearly.
func (p *Params) frictionWins() bool {
	const margin = 0.85 // in the games, friction takes at most 0.8 of what acceleration gives
	speed := p.slowestGait()
	return !p.LiteralNumbers && p.Friction*max(speed, p.StopSpeed) > margin*p.Acceleration*speed
}

// creeps reports whether a speed is so low that the player stops. That must not catch one who is setting off.
func (m *mover) creeps(speed float32) bool {
	return speed < 1 && (speed == 0 || m.keys == keys{} || m.brisk())
}

// weakJump reports whether a take-off is slower or lower than the game's, so that the ground test might undo it.
func (m *mover) weakJump(speed float32) bool {
	stock := m.stock()
	return !m.p.LiteralNumbers &&
		(speed < stock.JumpSpeed || speed*speed*stock.Gravity < stock.JumpSpeed*stock.JumpSpeed*m.p.Gravity)
}

// inProportion scales a speed that the game fixes as a parameter has been scaled from its stock value.
func (m *mover) inProportion(speed, parameter, stock float32) float32 {
	if m.p.LiteralNumbers {
		return speed
	}
	return min(float32(speed*(parameter/stock)), VelocityLimit)
}

// slowedWith is inProportion for a speed that is only ever lowered.
func (m *mover) slowedWith(speed, parameter, stock float32) float32 {
	return m.inProportion(speed, min(parameter, stock), stock)
}

// bankSpeed raises the speed of a water jump so that it clears the same bank under a stronger gravity.
func (m *mover) bankSpeed(speed float32) float32 {
	const usualGravity = 800
	return m.inProportion(speed, sqrt(max(m.p.Gravity/usualGravity, 1)), 1)
}

// perTick weakens a factor that the game applies once a tick, so that slow motion applies it no faster.
func (m *mover) perTick(factor float32) float32 {
	const usualTick = 0.01
	if m.slowMotion() {
		return 1 - float32((1-factor)*(m.dt/usualTick))
	}
	return factor
}

// Scaled returns the Params with every speed that the keys ask for, gravity and the ground's friction multiplied.
// A jump keeps its take-off speed, so a lower gravity jumps higher. Valid Params stay valid: each result stops at its
// limit, and a scale that is negative or not a number counts as 0.
func (p *Params) Scaled(speed, gravity, friction float32) Params {
	scale := func(value *float32, by, limit float32) {
		if *value *= by; !(*value > 0) {
			*value = 0
		}
		*value = min(*value, limit)
	}
	scaled := *p
	for _, value := range [...]*float32{&scaled.MaxSpeed, &scaled.UpSpeed, &scaled.LadderSpeed, &scaled.MaxAirSpeed, &scaled.SpeedLimit} {
		scale(value, speed, VelocityLimit)
	}
	scale(&scaled.Gravity, gravity, maxRate)
	scale(&scaled.Friction, friction, maxRate)
	return scaled
}
