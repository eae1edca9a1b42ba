// Package hud is SUCCSpeedHUD.
package hud

import (
	"succ/extension/internal/follow"
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/speedometer"
)

// speedHUD is SUCCSpeedHUD. This file finds and follows its player.
type speedHUD struct {
	report.Complaints

	// chosen is the player property, and followed the player in use. Either may have been freed.
	chosen, followed gd.ID
	// listeners are the Callables for the followed player's signals, by name.
	listeners map[string]gd.Variant
	inTree    bool
	// stale is set by each tick. Drawing costs more than the rest of a player's frame, so frames between ticks do without.
	stale bool

	hops   speedometer.Hops
	graph  speedometer.Graph
	course speedometer.Course
	jumps  speedometer.Jumps

	showGuide, showGraph, showHops bool
	showKeys, showJump, showTimer  bool
	canvas                         *gd.Canvas
	backdrop                       gd.Variant
}

// Register declares the class.
func Register() {
	class := gd.NewClass("SUCCSpeedHUD", "Control", newSpeedHUD)
	gd.NodeProperty(class, "player", "SUCCController", func(h *speedHUD) gd.ID { return h.chosen }, (*speedHUD).setPlayer)
	section := func(name string, shown func(*speedHUD) *bool) {
		gd.Property(class, name, gd.Exported, gd.Hint{}, func(h *speedHUD) bool { return *shown(h) }, func(h *speedHUD, on bool) {
			*shown(h) = on
			h.canvas.Redraw()
		})
	}
	section("show_strafe_guide", func(h *speedHUD) *bool { return &h.showGuide })
	section("show_graph", func(h *speedHUD) *bool { return &h.showGraph })
	section("show_hops", func(h *speedHUD) *bool { return &h.showHops })
	section("show_jump", func(h *speedHUD) *bool { return &h.showJump })
	section("show_keys", func(h *speedHUD) *bool { return &h.showKeys })
	section("show_timer", func(h *speedHUD) *bool { return &h.showTimer })
	gd.Get0(class, "get_followed_player() -> SUCCController", func(h *speedHUD) gd.Object { return h.followed.Object() })
	gd.Do0(class, "reset()", (*speedHUD).reset)
	registerHUDFigures(class)
	registerJumpFigures(class)
}

func newSpeedHUD(o gd.Object) *speedHUD {
	const ignoreMouse, fullRect = 2, 15
	o.Call("set_mouse_filter", ignoreMouse)
	o.Call("set_anchors_preset", fullRect, true)
	h := &speedHUD{Complaints: report.Complaints{Object: o}, showGuide: true, showGraph: true, showHops: true, showTimer: true, canvas: gd.NewCanvas(o)}
	h.backdrop = gd.New("StyleBoxFlat").Variant()
	h.backdrop.Call("set_bg_color", hudBackground)
	h.listeners = map[string]gd.Variant{
		"jumped": h.listener(func(p *player.Player) {
			h.hops.Jump(p.History.Tick, speedometer.Speed(p.Move.Velocity), p.Last.Dt)
		}),
		"landed": h.listener(func(p *player.Player) { h.hops.Land(p.History.Tick) }),
	}
	return h
}

func (h *speedHUD) listener(heard func(*player.Player)) gd.Variant {
	return gd.NewVariant(func(...gd.Variant) {
		// An earlier handler of the same signal may have freed the HUD or changed its player.
		if p := h.subject(); p != nil {
			heard(p)
		}
	})
}

func (h *speedHUD) Notify(what gd.Notification) {
	switch what {
	case gd.EnterTree:
		h.inTree = true
		h.Object.Call("set_process_internal", !gd.InEditor())
		h.Object.Call("set_physics_process_internal", !gd.InEditor())
		h.findPlayer()
	case gd.ExitTree:
		h.inTree = false
		h.watch(0)
	case gd.InternalPhysicsProcess:
		h.stale = true
		h.findPlayer()
		if p := h.subject(); p != nil {
			h.graph.Add(speedometer.Speed(p.Move.Velocity), h.Object.PhysicsDelta())
			h.course.See(p.History.Tick, p.Move.Velocity)
		}
	case gd.InternalProcess:
		if h.stale {
			h.stale = false
			h.canvas.Redraw()
		}
	case gd.Draw:
		if h.subject() != nil || gd.InEditor() {
			h.draw()
		}
	}
}

func (h *speedHUD) Freed() {
	h.backdrop.Free()
	for _, listener := range h.listeners {
		listener.Free()
	}
}

func (h *speedHUD) setPlayer(o gd.Object, id gd.ID) {
	if !h.Accept(o == 0 || gd.Find[follow.Character](o) != nil, "player", report.Label(o), "use a SUCCController, or null to let the HUD find one") {
		return
	}
	h.chosen = id
	h.findPlayer()
}

func (h *speedHUD) character() follow.Character {
	return gd.Find[follow.Character](h.followed.Object())
}

// subject is the followed player, or nil.
func (h *speedHUD) subject() *player.Player {
	if c := h.character(); c != nil {
		return c.Player()
	}
	return nil
}

func (h *speedHUD) findPlayer() {
	if !h.inTree || gd.InEditor() {
		return
	}
	c := gd.Find[follow.Character](h.chosen.Object())
	if c == nil {
		c = h.nearestPlayer()
	}
	if c == nil {
		h.watch(0)
	} else {
		h.watch(c.Node().ID())
	}
}

func (h *speedHUD) nearestPlayer() follow.Character {
	owner, viewer := gd.FindAbove[follow.Character](h.Object), gd.FindAbove[follow.Character](h.canvas.Camera())
	switch {
	case owner == nil:
		return viewer
	case owner != viewer && !owner.Owned():
		// Another peer's copy of a character scene must not draw over this peer's own.
		return nil
	}
	return owner
}

func (h *speedHUD) watch(character gd.ID) {
	if character == h.followed {
		return
	}
	h.wire("disconnect", follow.Character.Unfollow)
	h.followed = character
	h.reset()
	h.wire("connect", follow.Character.Follow)
}

func (h *speedHUD) reset() {
	h.hops, h.graph, h.course, h.jumps = speedometer.Hops{}, speedometer.Graph{}, speedometer.Course{}, speedometer.Jumps{}
}

func (h *speedHUD) wire(method string, ticks func(follow.Character, follow.Follower)) {
	if c := h.character(); c != nil {
		ticks(c, h)
		for signal, listener := range h.listeners {
			c.Node().Call(method, signal, listener)
		}
	}
}
