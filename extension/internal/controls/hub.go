package controls

import (
	"slices"

	"succ/extension/internal/gd"
)

// hub does each frame's work for all the local players of a window. It also passes the window's events to those in
// SubViewports, which Godot gives none, or the mouse's only while the cursor is over them.
type hub struct {
	window gd.ID
	relay  *gd.Relay
	// seats and their members are replaced, never edited, since a script may add or remove a player while they are gone through.
	seats []*seat
}

var hubs = map[gd.ID]*hub{}

// sit gives a character the seat with that layout.
func sit(c *Controls, l layout) *seat {
	id := l.window.ID()
	h := hubs[id]
	if h == nil {
		h = &hub{window: id}
		hubs[id] = h
	}
	i := slices.IndexFunc(h.seats, func(s *seat) bool { return s.layout == l })
	if i < 0 {
		extras := len(c.extraActions)
		i, h.seats = len(h.seats), append(slices.Clip(h.seats), newSeat(l, extras))
	}
	h.seats[i].members = append(slices.Clip(h.seats[i].members), c)
	h.relay.Turn(true)
	if !h.relay.Alive() {
		// The window may be too busy to take a child.
		gd.Later(h.start)
	}
	return h.seats[i]
}

func (h *hub) start() {
	// Before cameras and scripts, so that they see this frame's view.
	const priority = -1001
	if window := h.window.Object(); window != 0 && !h.relay.Alive() {
		h.relay = gd.NewRelay(window, priority, h, h)
		h.relay.IgnorePause()
		h.relay.Turn(len(h.seats) > 0)
	}
}

func (s *seat) leave(c *Controls) {
	if s.members = without(s.members, c); len(s.members) == 0 {
		h := hubs[s.layout.window.ID()]
		h.seats = without(h.seats, s)
		h.relay.Turn(len(h.seats) > 0)
	}
}

func without[T comparable](list []T, one T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == one })
}

// PhysicsFrame catches Input.action_press() for characters that take no command in this frame.
func (h *hub) PhysicsFrame() {
	for _, s := range h.seats {
		if s.readOn != gd.PhysicsFrames() {
			s.buttons.poll()
		}
	}
}

func (h *hub) RenderedFrame() {
	frame := gd.ProcessFrames()
	for _, s := range h.seats {
		if len(s.members) == 0 {
			continue
		}
		right, down := s.lookStick()
		for _, c := range s.members {
			if c.seat == s {
				c.frame(frame, right, down)
			}
		}
	}
}

func (h *hub) Event(object gd.Object) {
	for _, s := range h.seats {
		for _, c := range s.members {
			if c.seat == s && s.layout.viewport != s.layout.window && c.Object.CanProcess() {
				c.eventFromWindow(object)
			}
		}
	}
}

// UnhandledEvent is for a SubViewport that is in no container.
func (h *hub) UnhandledEvent(object gd.Object) {
	for _, s := range h.seats {
		for _, c := range s.members {
			if c.seat == s && s.layout.viewport != s.layout.window && c.Object.CanProcess() {
				c.UnhandledEvent(object)
			}
		}
	}
}

func (h *hub) Paused() {}
