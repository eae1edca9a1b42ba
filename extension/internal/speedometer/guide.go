// Package speedometer works out what the speed HUD shows: the angles that gain speed, the figures of each hop, and the
// recent speeds. It is pure Go, in engine units.
package speedometer

import (
	"math"

	"succ/pmove"
)

// Speed is the horizontal speed of a velocity.
func Speed(v pmove.Vec3) float64 { return math.Hypot(float64(v.X), float64(v.Y)) }

// Heading is the horizontal direction of a vector as a yaw, in radians.
func Heading(v pmove.Vec3) float64 { return math.Atan2(float64(v.Y), float64(v.X)) }

// Turn is the angle from one yaw to another, from −π to π. Positive is to the left.
func Turn(from, to float64) float64 { return math.Remainder(to-from, 2*math.Pi) }

// Angles are between the velocity and the wish direction, to either side, in radians.
// A wish from Least to Most gains speed, and one at Best gains the most. All are 0 when none does.
type Angles struct{ Least, Best, Most float64 }

// Gains reports whether a wish at that angle to the velocity gains speed.
func (a Angles) Gains(angle float64) bool {
	return a.Most > 0 && math.Abs(angle) >= a.Least && math.Abs(angle) <= a.Most
}

// GainAngles returns the angles for a next tick of length dt, on level ground or in the air, at the last tick's wish
// speed. It leaves out edge friction, the rounding of Quake 2 and 3, what gravity adds on ice in Quake 3,
// stamina, CPM's air stop, and the help that acceleration gets where friction would outrun it.
func GainAngles(p *pmove.Params, s *pmove.State, last *pmove.Events, dt float64) Angles {
	speed, wish := Speed(s.Velocity), Speed(last.Wish)
	if speed < 1 || s.OnLadder || s.WaterLevel > 1 {
		return Angles{}
	}
	if wish == 0 {
		wish = float64(p.MaxSpeed)
	}
	friction, acceleration := s.Rates(p)
	target := wish
	if !s.Grounded && last.Strafed {
		acceleration = p.StrafeAcceleration
	} else if !s.Grounded && p.MaxAirSpeed > 0 {
		target = min(wish, float64(p.MaxAirSpeed))
	}
	slowed := max(speed-max(speed, float64(p.StopSpeed))*float64(friction)*dt, 0)
	return solve(speed, slowed, target, float64(acceleration)*wish*dt)
}

// solve works with x, the speed along the wish after friction. A tick adds a = min(target − x, push) along the wish,
// which raises the square of the speed by 2ax + a². That must make up for what friction took.
func solve(speed, slowed, target, push float64) Angles {
	lost := speed*speed - slowed*slowed
	best := min(max(target-push, 0), slowed)
	if added := min(target-best, push); added <= 0 || added*(2*best+added) <= lost {
		return Angles{}
	}
	if slowed == 0 {
		return Angles{Most: math.Pi}
	}
	highest := math.Sqrt(target*target - lost)
	lowest := (lost - push*push) / (2 * push)
	if lowest > target-push {
		lowest = -highest
	}
	angle := func(x float64) float64 { return math.Acos(min(max(x/slowed, -1), 1)) }
	return Angles{Least: angle(highest), Best: angle(best), Most: angle(lowest)}
}
