package hud

import (
	"fmt"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/pmove"
)

const hudKeysWidth, hudJumpWidth = 100, 136

// The HUD is a follow.Follower of its player's, so that it misses no tick of a frame that has several.

func (h *speedHUD) BeforeTick(_ float64, replay bool) {
	if p := h.subject(); p != nil && !replay {
		h.jumps.Before(p)
	}
}

func (h *speedHUD) AfterTick(in *player.Command, replay bool) {
	if p := h.subject(); p != nil && !replay {
		h.stale = true
		h.jumps.After(p, in)
	}
}

func registerJumpFigures(class gd.Class[speedHUD]) {
	gd.ReadOnly(class, "jump_distance", func(h *speedHUD) float64 { return h.jumps.Last.Distance })
	gd.ReadOnly(class, "jump_prestrafe", func(h *speedHUD) float64 { return h.jumps.Last.Prestrafe })
	gd.ReadOnly(class, "jump_strafes", func(h *speedHUD) int64 { return int64(h.jumps.Last.Strafes) })
	gd.ReadOnly(class, "jump_sync", func(h *speedHUD) float64 { return h.jumps.Last.Sync() })
	gd.ReadOnly(class, "strafe_sync", func(h *speedHUD) float64 { return h.jumps.Flight.Sync() })
}

func (h *speedHUD) drawJump(p pen, _ *reading) {
	distance, prestrafe, strafes, sync := hudNone, hudNone, hudNone, hudNone
	if last := &h.jumps.Last; last.Ticks > 0 {
		distance, prestrafe, strafes = fmt.Sprintf("%.1f", last.Distance), fmt.Sprintf("%.1f", last.Prestrafe), fmt.Sprint(last.Strafes)
	}
	// In a chain of hops the flight under way has only just begun, and its figure would flicker.
	const settledTicks = 60
	shown := &h.jumps.Flight
	if h.jumps.Jumping() && shown.Ticks < settledTicks && h.jumps.Last.Ticks > 0 {
		shown = &h.jumps.Last
	}
	if shown.Ticks > 0 {
		sync = fmt.Sprintf("%.0f%%", 100*shown.Sync())
	}
	p.row(0, hudJumpWidth, "distance", distance, hudWhite)
	p.row(1, hudJumpWidth, "prestrafe", prestrafe, hudWhite)
	p.row(2, hudJumpWidth, "strafes", strafes, hudWhite)
	p.row(3, hudJumpWidth, "sync", sync, hudWhite)
}

// drawKeys shows directions, not letters, since the keys may be any.
func drawKeys(p pen, r *reading) {
	const side, gap, step = 30.0, 5.0, 35.0
	key := func(x, y, width float64, strength float32) gd.Color {
		if p.fill(x, y, width, side, faded(hudWhite, 0.12)); strength <= 0 {
			return hudGrey
		}
		p.fill(x, y, width, side, faded(hudYellow, 0.3+0.7*strength))
		return faded(hudBackground, 1)
	}
	arrow := func(column, row, right, down float64) {
		const reach = 5
		x, y := column*step, 2+row*step
		color := key(x, y, side, r.input.Move.X*float32(right)+r.input.Move.Y*float32(down))
		x, y = x+side/2-right*reach/2, y+side/2-down*reach/2
		for _, wing := range [...]float64{-reach, reach} {
			p.canvas.Line(p.at(x+right*reach, y+down*reach), p.at(x+down*wing, y+right*wing), color, float32(2*p.scale))
		}
	}
	arrow(1, 0, 0, -1)
	arrow(0, 1, -1, 0)
	arrow(1, 1, 0, 1)
	arrow(2, 1, 1, 0)
	button := func(x, y, width float64, name string, bit pmove.Buttons) {
		color := key(x, y, width, float32(min(r.input.Buttons&bit, 1)))
		p.text(x+width/2, y+side/2+4, gd.AlignCenter, min(12, width/3), color, name)
	}
	const half = (hudKeysWidth - gap) / 2
	button(0, 2, side, "walk", pmove.Walk)
	button(2*step, 2, side, "run", pmove.Sprint)
	button(0, 2+2*step, half, "crouch", pmove.Duck)
	button(half+gap, 2+2*step, half, "jump", pmove.Jump)
}
