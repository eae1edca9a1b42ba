package view

import (
	"succ/extension/internal/units"
	"succ/pmove"
)

// punch is a jolt of the view that dies away: on a spring in Source, and steadily elsewhere, as in GoldSrc.
type punch struct {
	// Both are pitch, yaw and roll.
	angles, velocity units.Point
}

var punchLimit = units.Point{X: 89, Y: 179, Z: 89}

func limitPunch(a units.Point) units.Point { return a.Lower(punchLimit).Upper(punchLimit.Scale(-1)) }

func (p *punch) add(family pmove.Engine, angles units.Point) {
	if family == pmove.Source {
		p.velocity = p.velocity.Add(angles.Scale(20))
	} else {
		p.angles = limitPunch(p.angles.Add(angles))
	}
}

func (p *punch) decay(family pmove.Engine, dt float64) {
	switch a, w := p.angles, p.velocity; {
	case *p == punch{}:
	case family != pmove.Source:
		*p = punch{}
		if length := a.Length(); length > 0 {
			p.angles = a.Scale(max(length-(10+length/2)*dt, 0) / length)
		}
	case a.Dot(a) <= 0.001 && w.Dot(w) <= 0.001:
		*p = punch{}
	default:
		a = a.Add(w.Scale(dt))
		p.angles, p.velocity = limitPunch(a), w.Scale(max(1-9*dt, 0)).Sub(a.Scale(min(65*dt, 2)))
	}
}

// land rolls the view after a hard landing under Valve's rules.
func (p *punch) land(s *step, style *Style) {
	const goldSrcHard, sourceHard, sourceHurts = 350, 303, 526.5
	speed := s.fell
	switch source := style.Family == pmove.Source; {
	case source && speed > sourceHurts && !style.Multiplayer && s.WaterLevel == 0:
		speed -= sourceHurts
	case source && speed >= sourceHard, style.Family == pmove.GoldSrc && speed >= goldSrcHard:
	default:
		return
	}
	if style.Kick > 0 {
		p.angles = limitPunch(units.Point{X: min(p.angles.X, 8), Y: p.angles.Y, Z: 0.013 * speed * style.Kick})
	}
}

// AddPunch jolts the view by Godot's pitch, yaw and roll, in radians.
func (t *Track) AddPunch(angles units.Point, family pmove.Engine, at Moment) {
	t.Relax(family, at)
	before := t.motion.punch.angles
	t.motion.punch.add(family, units.Point{X: -angles.X, Y: angles.Y, Z: -angles.Z}.Scale(1/Degree))
	by := godotAngles(t.motion.punch.angles.Sub(before))
	t.from.Punch, t.to.Punch = t.from.Punch.Add(by), t.to.Punch.Add(by)
}

// Relax lets a punch die away while no ticks come, as in a vehicle.
func (t *Track) Relax(family pmove.Engine, at Moment) {
	const longestStep = 0.1
	idle := (at.Now - max(t.relaxed, t.start+2*t.length+1)) * at.PhysicsDelta
	if t.relaxed = max(t.relaxed, at.Now); idle > 0 && t.motion.punch != (punch{}) {
		t.motion.punch.decay(family, min(idle, longestStep))
		t.to.Punch = godotAngles(t.motion.punch.angles)
		t.from.Punch = t.to.Punch
	}
}
