package character

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove"
)

func registerForces(class gd.Class[Controller]) {
	gd.Get4(class, "apply_explosion(centre, damage, radius, is_own)", (*Controller).applyExplosion)
	gd.Get0(class, "get_fall_damage()", func(c *Controller) float64 { return float64(c.player.Counts.FallDamage) })
}

func (c *Controller) applyExplosion(centre gd.Vector3, damage, radius float64, own bool) float64 {
	const method, mostDamage = "apply_explosion", 1e9
	limit := math.Floor(player.MaxTrace / c.player.PerMeter)
	if c.world == nil || !gd.OnMainThread() {
		c.Complain(method, "apply_explosion() did nothing. To fix it: call it on the main thread in a running scene.")
		return 0
	}
	if !units.Within(units.Widen(centre), player.MaxDistance) || !(damage >= 0 && damage <= mostDamage && radius >= 0 && radius <= limit) {
		c.Complain(method, "apply_explosion(%v, %v, %v) did nothing. To fix it: pass a centre within 1,000 km of the origin, "+
			"a damage from 0 to %.0f and a radius from 0 to %.0f m.", centre, damage, radius, mostDamage, limit)
		return 0
	}
	c.adopt()
	var dealt float32
	var err error
	level.With(func() { dealt, err = c.player.Explode(units.Widen(centre), damage, radius, own, c.hooks.running) })
	if err != nil {
		c.Complain(method, "apply_explosion() did nothing: %v.", err)
		return 0
	}
	c.Withdraw(method)
	c.publishMotion()
	return float64(dealt)
}

// walker is a character whose footsteps are announced.
type walker interface{ underfoot() gd.ID }

func underfoot(p *player.Player) (object gd.ID) {
	level.With(func() {
		if ladder, body := p.Underfoot(); ladder != nil {
			object = gd.ID(ladder.Node)
		} else {
			object = level.ObjectOf(body)
		}
	})
	return object
}

func (c *Controller) underfoot() gd.ID { return underfoot(&c.player) }

// underfoot has a stand-in look, since a pawn has no player of its own.
func (p *pawn) underfoot() gd.ID {
	if p.world == nil {
		return 0
	}
	if p.node.Read(); !validTransform(p.node.Transform) {
		return 0
	}
	if p.standIn == nil {
		standIn := player.New(pmove.Defaults(p.shown.Engine))
		p.standIn = &standIn
		p.standIn.Enter(p.world)
	}
	p.world.Follow(p.node)
	p.standIn.PerMeter = p.shown.PerMeter
	p.standIn.Imitate(&p.shown, units.Widen(p.node.Transform.Origin), units.Point{})
	return underfoot(p.standIn)
}

func announceFootstep(node gd.Object, guard *gd.Guard, who walker, volume uint8) {
	if !guard.Freed && node.HasConnections("footstep") {
		collider := who.underfoot().Object().Variant()
		defer collider.Free()
		guard.Emit(node, "footstep", collider, gd.Float(float64(volume)/player.FullVolume))
	}
}
