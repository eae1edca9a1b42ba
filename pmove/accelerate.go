package pmove

// wish is where the player wants to go, and how fast.
type wish struct {
	direction Vec3
	speed     float32
}

// wishFor turns a wished velocity into a wish of at most the given speed.
func (m *mover) wishFor(velocity Vec3, limit float32) wish {
	direction, speed := m.normalize(velocity)
	return wish{direction, min(speed, limit)}
}

// levelWish is the wish of the keys on land, in which pitch plays no part.
func (m *mover) levelWish() wish {
	return m.wishFor(m.keys.along(m.heading(), m.unit(m.right)), m.maxSpeed)
}

// gain adds push along the wish, but no more than room. It reports whether there was any room.
// Where friction would win, it also gives back what that took along the wish.
func (m *mover) gain(w wish, room, push float32) bool {
	m.events.Wish = w.direction.Scale(w.speed)
	braked := m.braked
	if m.braked = (Vec3{}); room <= 0 {
		return false
	}
	if push < room && braked != (Vec3{}) && !m.swimming() && m.p.frictionWins() {
		push = float32(push) + max(braked.Dot(w.direction), 0)
	}
	m.Velocity = advance(m.Velocity, min(room, push), w.direction)
	return true
}

// accelerate brings the speed along the wish up to the wish speed. Speed across it is not limited, which is why
// turning gains speed.
func (m *mover) accelerate(w wish, rate, grip float32) bool {
	return m.gain(w, w.speed-m.Velocity.Dot(w.direction), rate*m.dt*w.speed*grip)
}

// airRoom is how much speed air control may still add along the wish.
func (m *mover) airRoom(w wish) float32 {
	if limit := m.p.MaxAirSpeed; limit > 0 && w.speed > limit {
		w.speed = limit
	}
	return w.speed - m.Velocity.Dot(w.direction)
}

// airAccelerate is accelerate with MaxAirSpeed as the target. The push still comes from the whole wish speed.
func (m *mover) airAccelerate(w wish, grip float32) {
	if !m.strafe(w) {
		m.gain(w, m.airRoom(w), m.p.AirAcceleration*w.speed*m.dt*grip)
	}
	m.controlAir(w)
}

// slow takes loss off the given speed by scaling the velocity, and returns the speed that is left.
func (m *mover) slow(speed, loss float32) float32 {
	return m.rescale(speed, speed-loss)
}

func (m *mover) rescale(speed, to float32) float32 {
	if speed == 0 {
		return 0
	}
	to = max(to, 0)
	before := m.Velocity
	m.Velocity = m.Velocity.Scale(to / speed)
	m.braked = before.Sub(m.Velocity)
	return to
}

// groundLoss is the speed that friction takes in one tick.
func (m *mover) groundLoss(speed, friction float32) float32 {
	if m.engine.regroups {
		return float32(friction * (max(speed, m.p.StopSpeed) * m.dt))
	}
	return float32(max(speed, m.p.StopSpeed) * friction * m.dt)
}

// waterLoss is the speed that water takes in one tick, in QuakeWorld, Quake 2 and Quake 3.
func (m *mover) waterLoss(speed float32) float32 {
	return float32(speed * m.p.WaterFriction * float32(m.WaterLevel) * m.dt)
}

// stopCreeping ends a crawl of under a unit a second, and reports whether friction has nothing more to do.
func (m *mover) stopCreeping(speed float32) bool {
	stops := m.creeps(speed)
	if stops {
		m.Velocity.X, m.Velocity.Y = 0, 0
	}
	return stops
}

// floorFriction is Friction, times EdgeFriction if a probe ahead of the player finds no floor.
func (m *mover) floorFriction(speed float32) float32 {
	if m.p.EdgeFriction == 1 {
		return m.p.Friction
	}
	reach := m.hull.Max.X
	start := m.Origin.Add(Vec3{
		X: float32(m.Velocity.X / speed * reach),
		Y: float32(m.Velocity.Y / speed * reach),
		Z: m.hull.Min.Z,
	})
	probe := m.hull
	if !m.engine.hullsOnly {
		probe.Min, probe.Max = Vec3{}, Vec3{}
	} else if !m.fits(start, probe) {
		return m.p.Friction // as the sweep would find, at more cost
	}
	if m.cast(start, raised(start, -m.p.tall(34)), &probe).Fraction < 1 {
		return m.p.Friction
	}
	return m.p.Friction * m.p.EdgeFriction
}

// limitVelocity clamps each axis to MaxVelocity.
func (m *mover) limitVelocity() {
	limit := m.p.MaxVelocity
	if limit == 0 || m.flung {
		limit = VelocityLimit
	}
	m.limitVelocityTo(limit)
}

func (m *mover) limitVelocityTo(limit float32) {
	if !slower(m.Velocity, limit) {
		m.Velocity = clampVec(m.Velocity, limit)
	}
}

// flightFriction is the friction of noclip in QuakeWorld, Quake 2 and Quake 3.
func (m *mover) flightFriction() {
	if speed := m.Velocity.Length(); m.creeps(speed) {
		m.Velocity = Vec3{}
	} else {
		m.slow(speed, m.groundLoss(speed, m.p.Friction*1.5))
	}
}

// flightKeys is the velocity that the keys ask for in noclip.
func (m *mover) flightKeys() Vec3 {
	return raised(m.keys.along(m.unit(m.forward), m.unit(m.right)), m.keys.up)
}

// spectate is noclip in QuakeWorld and Quake 2, where the player moves only on a tick that accelerates.
func (m *mover) spectate(limit float32) {
	m.float()
	m.flightFriction()
	if m.accelerate(m.wishFor(m.flightKeys(), limit), m.p.Acceleration, 1) {
		m.drift()
	}
}

// drift moves for one tick with no collision.
func (m *mover) drift() {
	m.limitVelocity()
	m.Origin = advance(m.Origin, m.dt, m.Velocity)
}

// Rates returns the friction and the acceleration that act on the player's next tick, out of water.
func (s *State) Rates(p *Params) (friction, acceleration float32) {
	grip := float32(1)
	switch family := p.Engine.Family(); {
	case family == GoldSrc:
		grip = s.goldSrcGrip(p)
	case family == Source:
		grip = s.grip
	case family == Quake2 && s.slip > 0:
		return 0, p.Acceleration
	case family == Quake3 && s.Grounded && s.slick():
		return 0, p.iceAcceleration()
	}
	if !s.Grounded {
		return 0, p.AirAcceleration * grip
	}
	return p.Friction * grip, p.Acceleration * grip
}
