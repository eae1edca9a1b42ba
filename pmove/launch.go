package pmove

// exit is what a teleporter does to the player who leaves it.
type exit struct {
	lift, speed   float32
	time          float32 // in the unit of the engine's timer
	keepsVelocity bool
}

// ExitTeleporter puts the player at a teleporter's exit by the engine's own rule. The angles are the exit's, as in
// [Command], and the caller turns the view to them.
//
//	NetQuake    3 up, at 300 along the view; the back key does nothing for 0.7 s
//	QuakeWorld  3 up, at 300; no steering until the player falls or lands, or for 0.7 s
//	Quake 2     10 up, at rest, and held there for 160 ms
//	Quake 3     1 up, at 400; every floor is slick for 160 ms
//	GoldSrc     1 up, at rest
//	Source      the velocity is kept, and not turned
func (s *State) ExitTeleporter(p *Params, feet Vec3, yaw, pitch float32) {
	if !finiteVec(feet) || !finite(yaw) || !finite(pitch) {
		return
	}
	rule := p.traits().exit
	s.Teleport(p, raised(feet, rule.lift))
	s.leaveGround()
	s.OnLadder, s.launched, s.flung = false, false, false
	s.timer, s.jolted, s.waterJumping = rule.time, rule.time > 0, p.traits().family == QuakeWorld
	if !rule.keepsVelocity {
		m := mover{engine: p.traits(), cmd: Command{Yaw: yaw, Pitch: pitch}}
		m.look()
		s.Velocity, s.base = m.forward.Scale(rule.speed), Vec3{}
	}
}

// Launch throws the player at a velocity, alike under every engine. Until it meets something the flight is not
// rounded, and MaxVelocity does not apply. A velocity that is not finite is ignored.
func (s *State) Launch(v Vec3) {
	if !finiteVec(v) {
		return
	}
	s.Velocity, s.base, s.OnLadder, s.tuckTimer, s.flung = clampVec(v, VelocityLimit), Vec3{}, false, 0, true
	s.endTimer()
	s.answer(v.Z)
}

// LaunchThrough is [State.Launch] at the velocity that takes the feet through a target, on ticks of length dt and with
// no keys held. The target is the top of the arc, unless it is under 16 units up: then the arc rises that much and
// comes down through it. With no gravity the player gets there in a second.
func (s *State) LaunchThrough(p *Params, target Vec3, dt float64) {
	const leastRise = 16
	way := target.Sub(raised(s.Origin, s.Hull(p).Min.Z))
	if s.jumped && s.Ducked && s.HeldButtons() == 0 {
		way.Z += p.duckDepth() // tucked feet come down again
	}
	if p.Gravity == 0 {
		s.Launch(way)
		return
	}
	rise := max(way.Z, leastRise)
	up := sqrt(2 * p.Gravity * rise)
	v := flat(way).Scale(p.Gravity / (up + sqrt(2*p.Gravity*(rise-way.Z))))
	if v.Z = up; p.traits().fallsFirst {
		v.Z += float32(p.Gravity * float32(dt) / 2)
	}
	s.Launch(v)
}
