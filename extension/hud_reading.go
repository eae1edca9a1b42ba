package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/speedometer"
	"succ/extension/internal/units"
)

// hudReading is what the HUD shows of a player's last tick. Speeds are in engine units, but for metric.
type hudReading struct {
	speed, metric, runSpeed float64
	// course and wish are in radians to the left of the view. Each counts only if its flag is set.
	course, wish    float64
	moving, wishing bool
	gain            speedometer.Angles
}

func (r *hudReading) wishAngle() float64 {
	if !r.moving || !r.wishing {
		return 0
	}
	return speedometer.Turn(r.course, r.wish)
}

func (h *speedHUD) read() (r hudReading) {
	c := h.subject()
	if c == nil {
		return r
	}
	r.speed, r.runSpeed = speedometer.Speed(c.Move.Velocity), float64(c.Params.MaxSpeed)
	r.metric = r.speed / c.PerMeter
	r.moving, r.wishing = r.speed >= 1, speedometer.Speed(c.Last.Wish) > 0
	h.course.See(c.history.tick, c.Move.Velocity)
	r.course = speedometer.Turn(c.yaw, h.course.Heading())
	r.wish = speedometer.Turn(c.yaw, speedometer.Heading(c.Last.Wish))
	if !c.noclip {
		r.gain = speedometer.GainAngles(&c.Params, &c.Move, &c.Last.Events, h.tickLength(c))
	}
	return r
}

// tickLength is that of the player's last tick, which simulate() may have chosen.
func (h *speedHUD) tickLength(c *controller) float64 {
	if speed := units.Widen(c.node.motion.RealVelocity).Length(); speed > 0 {
		return units.Widen(c.node.motion.LastMotion).Length() / speed
	}
	return h.object.PhysicsDelta()
}

func registerHUDFigures(class gd.Class[speedHUD]) {
	hudFigure(class, "speed", func(h *speedHUD) float64 { return h.read().speed })
	hudFigure(class, "hop_count", func(h *speedHUD) int64 { return int64(h.hops.Count) })
	hudFigure(class, "take_off_speed", func(h *speedHUD) float64 { return h.hops.TakeOff })
	hudFigure(class, "hop_gain", func(h *speedHUD) float64 { return h.hops.Gain })
	hudFigure(class, "hop_perfect", func(h *speedHUD) bool { return h.hops.Perfect() })
	hudFigure(class, "ticks_late", func(h *speedHUD) int64 { return int64(h.hops.Late) })
	hudFigure(class, "wish_angle", func(h *speedHUD) float64 {
		reading := h.read()
		return reading.wishAngle()
	})
	hudFigure(class, "gain_angles", func(h *speedHUD) gd.Vector3 {
		gain := h.read().gain
		return gd.Vector3{X: float32(gain.Least), Y: float32(gain.Best), Z: float32(gain.Most)}
	})
}

func hudFigure[V any](class gd.Class[speedHUD], name string, get func(*speedHUD) V) {
	gd.Property(class, name, 0, gd.Hint{}, get, nil)
}
