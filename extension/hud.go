package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/speedometer"
)

// speedHUD is SUCCSpeedHUD. This file finds and follows its player; hud_*.go read and draw the figures.
type speedHUD struct {
	object gd.Object
	complaints

	// chosen is the player property, and followed the player in use. Either may have been freed.
	chosen, followed gd.ID
	// listeners are the Callables for the followed player's signals, by name.
	listeners map[string]gd.Variant
	inTree    bool

	hops   speedometer.Hops
	graph  speedometer.Graph
	course speedometer.Course

	showGuide, showGraph, showHops bool
	canvas                         *gd.Canvas
	backdrop                       gd.Variant
}

func registerHUD() {
	const nodeTypeHint = 34
	class := gd.NewClass("SUCCSpeedHUD", "Control", newSpeedHUD)
	gd.Property(class, "player: SUCCController", gd.Exported, gd.RawHint(nodeTypeHint, "SUCCController"),
		func(h *speedHUD) gd.Object { return h.chosen.Object() }, (*speedHUD).setPlayer)
	section := func(name string, shown func(*speedHUD) *bool) {
		gd.Property(class, name, gd.Exported, gd.Hint{}, func(h *speedHUD) bool { return *shown(h) }, func(h *speedHUD, on bool) {
			*shown(h) = on
			h.canvas.Redraw()
		})
	}
	section("show_strafe_guide", func(h *speedHUD) *bool { return &h.showGuide })
	section("show_graph", func(h *speedHUD) *bool { return &h.showGraph })
	section("show_hops", func(h *speedHUD) *bool { return &h.showHops })
	gd.Get0(class, "get_followed_player() -> SUCCController", func(h *speedHUD) gd.Object { return h.followed.Object() })
	gd.Do0(class, "reset()", (*speedHUD).reset)
	registerHUDFigures(class)
}

func newSpeedHUD(o gd.Object) *speedHUD {
	const ignoreMouse, fullRect = 2, 15
	o.Call("set_mouse_filter", ignoreMouse)
	o.Call("set_anchors_preset", fullRect, true)
	h := &speedHUD{object: o, showGuide: true, showGraph: true, showHops: true, canvas: gd.NewCanvas(o)}
	h.backdrop = gd.New("StyleBoxFlat").Variant()
	h.backdrop.Call("set_bg_color", hudBackground)
	h.listeners = map[string]gd.Variant{
		"jumped": h.listener(func(c *controller) {
			h.hops.Jump(c.history.tick, speedometer.Speed(c.Move.Velocity), h.tickLength(c))
		}),
		"landed": h.listener(func(c *controller) { h.hops.Land(c.history.tick) }),
	}
	return h
}

func (h *speedHUD) listener(heard func(*controller)) gd.Variant {
	return gd.NewVariant(func(...gd.Variant) {
		// An earlier handler of the same signal may have freed the HUD or changed its player.
		if c := h.subject(); c != nil {
			heard(c)
		}
	})
}

func (h *speedHUD) Notify(what gd.Notification) {
	switch what {
	case gd.EnterTree:
		h.inTree = true
		h.object.Call("set_process_internal", !gd.InEditor())
		h.object.Call("set_physics_process_internal", !gd.InEditor())
		h.findPlayer()
	case gd.ExitTree:
		h.inTree = false
		h.follow(0)
	case gd.InternalPhysicsProcess:
		h.findPlayer()
		if c := h.subject(); c != nil {
			h.graph.Add(speedometer.Speed(c.Move.Velocity), h.object.PhysicsDelta())
			h.course.See(c.history.tick, c.Move.Velocity)
		}
	case gd.InternalProcess:
		h.canvas.Redraw()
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

func (h *speedHUD) setPlayer(o gd.Object) {
	if !h.accept(o == 0 || gd.Instance[controller](o) != nil, h.object, "player", label(o), "use a SUCCController, or null to let the HUD find one") {
		return
	}
	if h.chosen = 0; o != 0 {
		h.chosen = o.ID()
	}
	h.findPlayer()
}

// subject is the followed player, or nil.
func (h *speedHUD) subject() *controller { return gd.Instance[controller](h.followed.Object()) }

func (h *speedHUD) findPlayer() {
	if !h.inTree || gd.InEditor() {
		return
	}
	c := gd.Instance[controller](h.chosen.Object())
	if c == nil {
		c = h.nearestPlayer()
	}
	if c == nil {
		h.follow(0)
	} else {
		h.follow(c.object.ID())
	}
}

func (h *speedHUD) nearestPlayer() *controller {
	owner, viewer := gd.Ancestor[controller](h.object), gd.Ancestor[controller](h.canvas.Camera())
	switch {
	case owner == nil:
		return viewer
	case owner != viewer && !owner.object.IsAuthority():
		// Another peer's copy of a character scene must not draw over this peer's own.
		return nil
	}
	return owner
}

func (h *speedHUD) follow(player gd.ID) {
	if player == h.followed {
		return
	}
	h.wire("disconnect")
	h.followed = player
	h.reset()
	h.wire("connect")
}

func (h *speedHUD) reset() {
	h.hops, h.graph, h.course = speedometer.Hops{}, speedometer.Graph{}, speedometer.Course{}
}

func (h *speedHUD) wire(method string) {
	if player := h.followed.Object(); player != 0 {
		for signal, listener := range h.listeners {
			player.Call(method, signal, listener)
		}
	}
}
