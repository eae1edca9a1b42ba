package hud

import (
	"fmt"
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/stopwatch"
)

// timer is a SUCCTimer.
type timer interface{ Reading() stopwatch.Reading }

// readTimer is of the first of the player's timers that is running, or else ready, finished or idle.
func (h *speedHUD) readTimer() (shown stopwatch.Reading, found bool) {
	urgency := [...]int{stopwatch.Idle: 0, stopwatch.Finished: 1, stopwatch.Ready: 2, stopwatch.Running: 3}
	if c := h.character(); c != nil {
		for _, follower := range c.Followers() {
			if t, ok := follower.(timer); ok {
				if r := t.Reading(); !found || urgency[r.Phase] > urgency[shown.Phase] {
					shown, found = r, true
				}
			}
		}
	}
	return shown, found
}

// drawTimer is for a pen at the middle of the control's top edge.
func (h *speedHUD) drawTimer(p pen, r *stopwatch.Reading) {
	const width, height, inner = 250, 78, 125 - hudPadding
	p.origin = p.at(0, hudMargin)
	h.canvas.Box(h.backdrop.Object(), p.area(-width/2, 0, width, height))
	color, caption := hudWhite, ""
	switch {
	case r.Practice:
		color, caption = hudYellow, "practice"
	case r.Phase == stopwatch.Finished:
		color, caption = hudGreen, "finish"
	case r.Phase == stopwatch.Ready:
		caption = "ready"
	case r.Phase == stopwatch.Idle:
		color = hudGrey
	case r.Passed > 0:
		caption = fmt.Sprintf("split %d", r.Passed)
	}
	p.text(0, 43, gd.AlignCenter, 36, color, stopwatch.Format(r.Time))
	if !math.IsNaN(r.Difference) {
		caption += fmt.Sprintf("  %+.3f", r.Difference)
		color = map[bool]gd.Color{true: hudRed, false: hudGreen}[r.Difference > 0]
	} else if !r.Practice {
		color = hudGrey
	}
	p.text(-inner, 66, gd.AlignLeft, 14, color, caption)
	if !math.IsNaN(r.Best) {
		p.text(inner, 66, gd.AlignRight, 14, hudGrey, "best "+stopwatch.Format(r.Best))
	}
}
