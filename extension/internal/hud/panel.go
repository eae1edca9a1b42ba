package hud

import (
	"fmt"
	"math"
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/speedometer"
)

// The panel's measures, in the pixels of a window of hudWindowWidth by hudWindowHeight.
const (
	hudWindowWidth, hudWindowHeight = 1280, 720

	hudHeight, hudPadding, hudMargin, hudCorner = 104, 14, 16, 10
	hudSpeedWidth, hudGraphWidth, hudHopsWidth  = 116, 200, 150
)

// hudNone stands for a figure that there is not yet.
const hudNone = "–"

var (
	hudBackground = gd.Color{R: 0.04, G: 0.06, B: 0.1, A: 0.8}
	hudWhite      = gd.Color{R: 1, G: 1, B: 1, A: 1}
	hudGrey       = gd.Color{R: 0.64, G: 0.7, B: 0.8, A: 1}
	hudGreen      = gd.Color{R: 0.35, G: 0.92, B: 0.5, A: 1}
	hudRed        = gd.Color{R: 1, G: 0.42, B: 0.38, A: 1}
	hudBlue       = gd.Color{R: 0.38, G: 0.76, B: 1, A: 1}
	hudYellow     = gd.Color{R: 1, G: 0.8, B: 0.25, A: 1}
)

// pen draws one section of the panel, in the panel's measures. Scaling them here, and not by the canvas's
// transform, keeps the text sharp.
type pen struct {
	canvas *gd.Canvas
	font   gd.Object
	origin gd.Vector2
	scale  float64
}

func (p pen) at(x, y float64) gd.Vector2 {
	return gd.Vector2{X: p.origin.X + float32(x*p.scale), Y: p.origin.Y + float32(y*p.scale)}
}

func (p pen) area(x, y, width, height float64) gd.Rect {
	return gd.Rect{Position: p.at(x, y), Size: gd.Vector2{X: float32(width * p.scale), Y: float32(height * p.scale)}}
}

func (p pen) fill(x, y, width, height float64, color gd.Color) {
	p.canvas.Fill(p.area(x, y, width, height), color)
}

// rule is a line across that never vanishes between two rows of pixels.
func (p pen) rule(y, width float64, color gd.Color) { p.fill(0, y, width, max(1, 1/p.scale), color) }

func (p pen) text(x, y float64, align gd.Alignment, size float64, color gd.Color, s string) {
	p.canvas.Text(p.font, p.at(x, y), s, align, max(int64(math.Round(size*p.scale)), 1), color)
}

// row is one of a section's four named figures.
func (p pen) row(index, width float64, name, value string, color gd.Color) {
	y := 17 + 27*index
	p.text(0, y, gd.AlignLeft, 13, hudGrey, name)
	p.text(width, y, gd.AlignRight, 17, color, value)
}

func faded(color gd.Color, alpha float32) gd.Color {
	color.A = alpha
	return color
}

// trendColor is green for a gain and red for a loss.
func trendColor(change float64, steady gd.Color) gd.Color {
	const noticeable = 0.5
	switch {
	case change > noticeable:
		return hudGreen
	case change < -noticeable:
		return hudRed
	}
	return steady
}

// draw lays the sections out side by side, at the middle of the control's bottom edge.
func (h *speedHUD) draw() {
	sections := [...]struct {
		shown bool
		width float64
		draw  func(pen, *reading)
	}{
		{h.showKeys, hudKeysWidth, drawKeys},
		{h.showGuide, hudGuideWidth, drawStrafeGuide},
		{true, hudSpeedWidth, drawSpeed},
		{h.showGraph, hudGraphWidth, h.drawGraph},
		{h.showHops, hudHopsWidth, h.drawHops},
		{h.showJump, hudJumpWidth, h.drawJump},
	}
	width := float64(hudPadding)
	for _, section := range sections {
		if section.shown {
			width += section.width + hudPadding
		}
	}
	font := h.Object.CallVariant("get_theme_default_font")
	defer font.Free()
	size, window := h.canvas.Size(), h.canvas.ViewportSize()
	if gd.InEditor() {
		window = size
	}
	p := pen{h.canvas, font.Object(), gd.Vector2{X: size.X / 2, Y: size.Y}, float64(min(window.X/hudWindowWidth, window.Y/hudWindowHeight))}
	if p.scale <= 0 {
		return
	}
	h.backdrop.Call("set_corner_radius_all", int(hudCorner*p.scale))
	if timer, found := h.readTimer(); found && h.showTimer {
		top := p
		top.origin.Y = 0
		h.drawTimer(top, &timer)
	}
	p.origin = p.at(-width/2, -hudHeight-hudPadding-hudMargin)
	h.canvas.Box(h.backdrop.Object(), p.area(0, -hudPadding, width, hudHeight+2*hudPadding))
	p.origin = p.at(hudPadding, 0)
	figures := h.read()
	for _, section := range sections {
		if section.shown {
			section.draw(p, &figures)
			p.origin = p.at(section.width+hudPadding, 0)
		}
	}
}

func drawSpeed(p pen, r *reading) {
	const middle, fourDigits = hudSpeedWidth / 2, 9999.5
	size := 46.0
	if r.speed >= fourDigits {
		size = 32
	}
	p.text(middle, 46, gd.AlignCenter, size, hudWhite, fmt.Sprintf("%.0f", r.speed))
	p.text(middle, 66, gd.AlignCenter, 13, hudGrey, "units/s")
	p.text(middle, 96, gd.AlignCenter, 18, hudBlue, fmt.Sprintf("%.1f m/s", r.metric))
}

func (h *speedHUD) drawGraph(p pen, r *reading) {
	const column, thickness, headroom = float64(hudGraphWidth) / speedometer.GraphSamples, 2, 16
	speeds := h.graph.Speeds[:]
	peak := max(slices.Max(speeds), r.speed)
	top := max(peak, 1.5*r.runSpeed, 1)
	y := func(speed float64) float64 { return hudHeight - thickness - speed/top*(hudHeight-headroom-thickness) }
	p.fill(0, 0, hudGraphWidth, hudHeight, faded(hudWhite, 0.05))
	for i, speed := range speeds {
		before, x := speeds[max(i-1, 0)], float64(i)*column
		upper, lower := y(max(speed, before)), y(min(speed, before))
		p.fill(x, y(speed), column, hudHeight-y(speed), faded(hudBlue, 0.18))
		p.fill(x, upper, column, lower-upper+thickness, trendColor(speed-before, hudBlue))
	}
	p.rule(y(r.runSpeed), hudGraphWidth, faded(hudWhite, 0.3))
	p.text(hudGraphWidth-4, 12, gd.AlignRight, 11, hudGrey, fmt.Sprintf("— run %.0f", r.runSpeed))
	p.text(4, 12, gd.AlignLeft, 11, hudGrey, fmt.Sprintf("peak %.0f", peak))
}

func (h *speedHUD) drawHops(p pen, _ *reading) {
	count, takeOff, gain, timing, timingColor := hudNone, hudNone, hudNone, hudNone, hudWhite
	if h.hops.Count > 0 {
		count, takeOff = fmt.Sprint(h.hops.Count), fmt.Sprintf("%.0f", h.hops.TakeOff)
	}
	if h.hops.Count > 1 {
		gain = fmt.Sprintf("%+d", int(math.Round(h.hops.Gain)))
		switch timing, timingColor = fmt.Sprintf("%d ticks late", h.hops.Late), hudYellow; h.hops.Late {
		case 0:
			timing, timingColor = "perfect", hudGreen
		case 1:
			timing = "1 tick late"
		}
	}
	p.row(0, hudHopsWidth, "hop", count, hudWhite)
	p.row(1, hudHopsWidth, "take-off", takeOff, hudWhite)
	p.row(2, hudHopsWidth, "gain", gain, trendColor(h.hops.Gain, hudWhite))
	p.row(3, hudHopsWidth, "timing", timing, timingColor)
}
