package hud

import (
	"cmp"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/speedometer"
)

// reading is what the HUD shows of a player's last tick. Speeds are in engine units, but for metric.
type reading struct {
	speed, metric, runSpeed float64
	// course and wish are in radians to the left of the view. Each counts only if its flag is set.
	course, wish    float64
	moving, wishing bool
	gain            speedometer.Angles
	input           player.Command
}

func (r *reading) wishAngle() float64 {
	if !r.moving || !r.wishing {
		return 0
	}
	return speedometer.Turn(r.course, r.wish)
}

func (h *speedHUD) read() (r reading) {
	p := h.subject()
	if p == nil {
		return r
	}
	r.speed, r.runSpeed = speedometer.Speed(p.Move.Velocity), float64(p.Params.MaxSpeed)
	r.metric, r.input = r.speed/p.PerMeter, p.Input
	r.moving, r.wishing = r.speed >= 1, speedometer.Speed(p.Last.Wish) > 0
	h.course.See(p.History.Tick, p.Move.Velocity)
	r.course = speedometer.Turn(p.Yaw, h.course.Heading())
	r.wish = speedometer.Turn(p.Yaw, speedometer.Heading(p.Last.Wish))
	if !p.Noclip {
		r.gain = speedometer.GainAngles(&p.Params, &p.Move, &p.Last.Events, cmp.Or(p.Last.Dt, h.Object.PhysicsDelta()))
	}
	return r
}

func registerHUDFigures(class gd.Class[speedHUD]) {
	gd.ReadOnly(class, "speed", func(h *speedHUD) float64 { return h.read().speed })
	gd.ReadOnly(class, "hop_count", func(h *speedHUD) int64 { return int64(h.hops.Count) })
	gd.ReadOnly(class, "take_off_speed", func(h *speedHUD) float64 { return h.hops.TakeOff })
	gd.ReadOnly(class, "hop_gain", func(h *speedHUD) float64 { return h.hops.Gain })
	gd.ReadOnly(class, "hop_perfect", func(h *speedHUD) bool { return h.hops.Perfect() })
	gd.ReadOnly(class, "ticks_late", func(h *speedHUD) int64 { return int64(h.hops.Late) })
	gd.ReadOnly(class, "wish_angle", func(h *speedHUD) float64 {
		figures := h.read()
		return figures.wishAngle()
	})
	gd.ReadOnly(class, "gain_angles", func(h *speedHUD) gd.Vector3 {
		gain := h.read().gain
		return gd.Vector3{X: float32(gain.Least), Y: float32(gain.Best), Z: float32(gain.Most)}
	})
}
