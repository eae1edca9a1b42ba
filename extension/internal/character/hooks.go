package character

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/mechanics"
	"succ/extension/internal/player"
)

// hooks is a controller's side of the game's own mechanics.
type hooks struct {
	mechanics.Scripts
	// running is set inside a hook, moved unless that is _before_move, and replaying if it is in a replayed tick.
	running, moved, replaying bool
	// input is what hooks are given.
	input gd.Reference[input]
}

func registerHooks(class gd.Class[Controller]) {
	class.Group("Mechanics")
	registerScale(class, "speed_scale", func(s *player.Scales) *float32 { return &s.Speed })
	registerScale(class, "gravity_scale", func(s *player.Scales) *float32 { return &s.Gravity })
	registerScale(class, "friction_scale", func(s *player.Scales) *float32 { return &s.Friction })
	mechanics.Register(class, (*Controller).Scripts)
	class.Group("")
	gd.Do3(class, "scale_this_tick(speed, gravity, friction)", (*Controller).scaleThisTick)
	gd.ReadOnly(class, "last_input: SUCCInput", func(c *Controller) gd.Object { return newGatheredInput(c.player.Input) })
	gd.Get0(class, "is_replaying()", func(c *Controller) bool { return c.hooks.replaying })
	registerTraces(class)
}

const scaleFix = "use 0 to 100"

func registerScale(class gd.Class[Controller], name string, of func(*player.Scales) *float32) {
	gd.Property(class, name, gd.Exported, gd.Range(0, 4, 0.01, "or_greater"),
		func(c *Controller) float64 { return asWritten(*of(&c.player.Scales)) }, func(c *Controller, scale float64) {
			if !(scale >= 0 && scale <= player.MaxScale) {
				c.Refuse(name, scale, scaleFix)
				return
			}
			c.Withdraw(name)
			*of(&c.player.Scales) = float32(scale)
		})
}

// asWritten gives back 0.4, not 0.4000000059.
func asWritten(x float32) float64 {
	if short := math.Round(float64(x)*1e6) / 1e6; float32(short) == x {
		return short
	}
	return float64(x)
}

func (c *Controller) scaleThisTick(speed, gravity, friction float64) {
	scales := player.Scales{Speed: float32(speed), Gravity: float32(gravity), Friction: float32(friction)}
	if !scales.Valid() || !c.hooks.running || c.hooks.moved {
		c.Complain("scale_this_tick", "scale_this_tick(%v, %v, %v) did nothing. To fix it: call it from _before_move, and %s.", speed, gravity, friction, scaleFix)
		return
	}
	c.player.TickScales = c.player.TickScales.Times(scales)
}

func (c *Controller) Scripts() *mechanics.Scripts        { return &c.hooks.Scripts }
func (c *Controller) Layout() uint32                     { return c.hooks.Layout() }
func (c *Controller) ExtraActions() []string             { return c.controls.ExtraActions() }
func (c *Controller) SetAbilityActions(actions []string) { c.controls.SetAbilityActions(actions) }

func (c *Controller) Buttons(o gd.Object) (now, last *player.Command, ok bool) {
	if in := gd.Instance[input](o); in != nil {
		return &in.Command, &c.player.Input, true
	}
	return nil, nil, false
}

// Announced leaves a hook's signal for the end of its tick.
func (c *Controller) Announced() {
	if !c.hooks.running {
		c.hooks.Emit(c.player.History.Tick)
	}
}

// outsideHooks reports whether a method that runs or rewinds ticks may be called now.
func (c *Controller) outsideHooks(method string) bool {
	if c.hooks.running {
		c.Complain("hook", "%s() did nothing, since a hook called it in the middle of a tick. To fix it: call it from _physics_process or a signal.", method)
	}
	return !c.hooks.running
}

// callHook lets the scripts change a command, and takes up what they did to the node. It is false if they took it out of play.
func (c *Controller) callHook(hook mechanics.Hook, in *player.Command, t *tick) bool {
	h := &c.hooks
	// A script may have kept the last one.
	if h.input.Value == nil || h.input.Object().References() > 1 {
		h.input.Set(newInput(*in))
	}
	defer c.guard.Enter().Leave()
	h.input.Value.Command, h.running, h.moved, h.replaying = *in, true, hook != mechanics.BeforeMove, t.replay
	defer func() { h.running, h.replaying = false, false }()
	h.Call(hook, h.input.Variant(), t.delta, c.alive)
	if *in = h.input.Value.Command; c.alive() {
		c.adopt()
	}
	return c.alive()
}

// gatherInput is for where a command is made: on the peer that plays the character.
func (c *Controller) gatherInput(in *player.Command) {
	if c.hooks.Has(mechanics.GatherInput) && c.world != nil && !c.hooks.running && gd.OnMainThread() && c.link.Owned() {
		c.callHook(mechanics.GatherInput, in, &tick{})
	}
}

// beforeMove first has the node show just what it would after a restore, and face as the command does.
func (c *Controller) beforeMove(in *player.Command, t *tick) bool {
	p := &c.player
	yaw, pitch := in.Yaw, in.Pitch
	if p.Yaw, p.Pitch = yaw, pitch; c.node.turned {
		c.node.yaw = math.NaN()
	}
	c.publishMotion()
	if c.publishTransform(p.Feet()); c.world == nil || !c.callHook(mechanics.BeforeMove, in, t) {
		return false
	}
	if p.Yaw != yaw {
		in.Yaw = p.Yaw
	}
	if p.Pitch != pitch {
		in.Pitch = p.Pitch
	}
	return true
}
