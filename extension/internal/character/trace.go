package character

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
)

func registerTraces(class gd.Class[Controller]) {
	gd.Get1(class, "trace(motion)", func(c *Controller, motion gd.Vector3) map[string]any {
		return c.trace("trace", gd.Vector3{}, motion, false)
	})
	gd.Get2(class, "trace_from(offset, motion)", func(c *Controller, offset, motion gd.Vector3) map[string]any {
		return c.trace("trace_from", offset, motion, false)
	})
	gd.Get2(class, "trace_ray(offset, motion)", func(c *Controller, offset, motion gd.Vector3) map[string]any {
		return c.trace("trace_ray", offset, motion, true)
	})
}

func (c *Controller) trace(method string, offset, motion gd.Vector3, ray bool) map[string]any {
	limit := player.MaxTrace / c.player.PerMeter
	if c.world == nil || !gd.OnMainThread() || !(units.Widen(offset).Length() <= limit && units.Widen(motion).Length() <= limit) {
		c.Complain(method, "%s() of %v from %v found nothing. To fix it: call it on the main thread in a running scene, with lengths of at most %.0f m.",
			method, motion, offset, math.Floor(limit))
		return nil
	}
	c.adopt()
	var hit player.Hit
	var stopped bool
	var err error
	var collider gd.ID
	level.With(func() {
		hit, stopped, err = c.player.Trace(units.Widen(offset), units.Widen(motion), ray, c.hooks.running)
		collider = level.ObjectOf(hit.Body)
	})
	if err != nil {
		c.Complain(method, "%s() found nothing: %v.", method, err)
		return nil
	}
	if c.Withdraw(method); !stopped {
		return nil
	}
	result := describeContact(&hit.Contact, collider)
	result["fraction"] = hit.Fraction
	return result
}
