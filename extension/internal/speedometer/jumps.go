package speedometer

import (
	"math"

	"succ/extension/internal/player"
	"succ/extension/internal/units"
)

// Jump has the figures by which players judge a long jump. Lengths and speeds are in engine units.
type Jump struct {
	// Distance is how far the hull went, plus its width: the widest gap that it could have crossed.
	Distance float64
	// Prestrafe is the speed that the jump's tick began with.
	Prestrafe float64
	// Strafes counts the presses of a key that the last strafe did not use.
	Strafes int
	// Ticks are those in the air, and Gains those of them that added speed.
	Ticks, Gains int
}

// Sync is the share of the ticks that added speed.
func (j *Jump) Sync() float64 { return float64(j.Gains) / float64(max(j.Ticks, 1)) }

// Jumps follows a player through each flight. The zero value has seen none.
type Jumps struct {
	// Last is the last jump that landed. Flight is the time in the air that is under way or was last, jump or fall.
	Last, Flight Jump

	// from is where the flight began, and jumped is set if that was with a jump that nothing has spoiled.
	from           units.Point
	flying, jumped bool
	// keys are those of the last strafe.
	keys [2]float64
	// feet and speed are as the tick began.
	feet  units.Point
	speed float64
}

// Jumping reports whether a jump is under way.
func (j *Jumps) Jumping() bool { return j.flying && j.jumped }

// Before and After take each new tick.
func (j *Jumps) Before(p *player.Player) {
	feet := p.Feet().Scale(p.PerMeter)
	if feet.Sub(j.feet).Length() > float64(p.Params.Width) {
		j.flying = false
	}
	j.feet, j.speed = feet, Speed(p.Move.Velocity)
}

func (j *Jumps) After(p *player.Player, in *player.Command) {
	last, feet := &p.Last, p.Feet().Scale(p.PerMeter)
	if p.Noclip || p.Move.OnLadder || p.Move.WaterLevel > 1 || last.Passage.By != player.NoEffect {
		j.flying, j.feet = false, feet
		return
	}
	switch {
	case last.Jumped:
		// A tick can find the ground and jump at once.
		j.land(j.feet, p)
		j.takeOff(true)
	case !j.flying && !p.Move.Grounded:
		j.takeOff(false)
	}
	if j.flying {
		j.fly(in, Speed(p.Move.Velocity))
	}
	if j.feet = feet; p.Move.Grounded {
		j.land(feet, p)
	}
}

func (j *Jumps) takeOff(jumped bool) {
	j.Flight, j.from, j.flying, j.jumped, j.keys = Jump{Prestrafe: j.speed}, j.feet, true, jumped, [2]float64{}
}

func (j *Jumps) fly(in *player.Command, speed float64) {
	const noise, deadZone = 1e-3, 0.3
	if j.Flight.Ticks++; speed > j.speed+noise {
		j.Flight.Gains++
	}
	key := func(axis float32) float64 {
		if math.Abs(float64(axis)) < deadZone {
			return 0
		}
		return math.Copysign(1, float64(axis))
	}
	// Forward and back are strafes only in a sideways jump, with no side key.
	keys := [2]float64{key(in.Move.X), 0}
	if keys[0] == 0 && speed > j.speed+noise {
		keys[1] = key(in.Move.Y)
	}
	if keys != j.keys && keys != [2]float64{} {
		j.keys = keys
		j.Flight.Strafes++
	}
}

func (j *Jumps) land(feet units.Point, p *player.Player) {
	if j.Jumping() {
		j.Last = j.Flight
		j.Last.Distance = math.Hypot(feet.X-j.from.X, feet.Z-j.from.Z) + float64(p.Params.Width)
	}
	j.flying = false
}
