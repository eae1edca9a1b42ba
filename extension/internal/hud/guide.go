package hud

import (
	"fmt"
	"math"

	"succ/extension/internal/gd"
)

// The strafe guide is a dial seen from above, with the view pointing up, and beside it a magnified scale.
const (
	hudDialRadius  = hudHeight/2 - 4
	hudScaleLeft   = hudHeight + 12
	hudScaleWidth  = 120
	hudGuideWidth  = hudScaleLeft + hudScaleWidth
	hudScaleTop    = 58
	hudScaleHeight = 20
)

func drawStrafeGuide(p pen, r *reading) {
	const ring = 7
	p.dialArc(0, 2*math.Pi, faded(hudWhite, 0.12), ring)
	if r.gain.Most > 0 {
		// At speed the arcs would be too short to see.
		const shortest = 0.07
		extra := max(shortest-(r.gain.Most-r.gain.Least), 0) / 2
		for _, side := range [...]float64{-1, 1} {
			p.dialArc(r.course+side*(r.gain.Least-extra), r.course+side*(r.gain.Most+extra), hudGreen, ring)
		}
	}
	p.canvas.Line(p.dialPoint(0, hudDialRadius-ring), p.dialPoint(0, hudDialRadius+ring), hudGrey, float32(p.scale))
	if r.moving {
		p.dialArrow(r.course, hudBlue)
	}
	if r.wishing {
		p.dialArrow(r.wish, hudYellow)
	}
	p.text(hudScaleLeft, 13, gd.AlignLeft, 13, hudBlue, "velocity")
	p.text(hudGuideWidth, 13, gd.AlignRight, 13, hudYellow, "wish")
	drawAngleScale(p, r)
}

// dialPoint takes an angle to the left of the view.
func (p pen) dialPoint(angle, radius float64) gd.Vector2 {
	sin, cos := math.Sincos(angle)
	return p.at(hudHeight/2-sin*radius, hudHeight/2-cos*radius)
}

func (p pen) dialArc(from, to float64, color gd.Color, width float64) {
	const pointsPerRadian = 8
	points := 2 + int64(math.Abs(to-from)*pointsPerRadian)
	p.canvas.Arc(p.dialPoint(0, 0), hudDialRadius*p.scale, -math.Pi/2-from, -math.Pi/2-to, points, color, float32(width*p.scale))
}

func (p pen) dialArrow(angle float64, color gd.Color) {
	const length, barb, spread = hudDialRadius - 7, 8, 0.16
	tip := p.dialPoint(angle, length)
	for _, from := range [...]gd.Vector2{p.dialPoint(0, 0), p.dialPoint(angle-spread, length-barb), p.dialPoint(angle+spread, length-barb)} {
		p.canvas.Line(from, tip, color, float32(2*p.scale))
	}
}

// drawAngleScale magnifies the gaining angles on the side of the wish. Turning left moves the wish's mark left.
func drawAngleScale(p pen, r *reading) {
	const middle, overhang, degrees = hudScaleLeft + hudScaleWidth/2, 4, 180 / math.Pi
	p.fill(hudScaleLeft, hudScaleTop, hudScaleWidth, hudScaleHeight, faded(hudWhite, 0.12))
	angle, wishColor := r.wishAngle(), hudYellow
	if r.gain.Gains(angle) {
		wishColor = hudGreen
	}
	if r.moving && r.wishing {
		p.text(middle, 44, gd.AlignCenter, 20, wishColor, fmt.Sprintf("%.1f°", math.Abs(angle)*degrees))
	}
	if r.gain.Most == 0 {
		caption := "strafe guide"
		if r.moving {
			caption = "no angle gains"
		}
		p.text(middle, 98, gd.AlignCenter, 13, hudGrey, caption)
		return
	}
	p.text(middle, 98, gd.AlignCenter, 13, hudGrey, fmt.Sprintf("best %.1f°", r.gain.Best*degrees))
	centre, span := (r.gain.Least+r.gain.Most)/2, max(2*(r.gain.Most-r.gain.Least), 16/degrees)
	x := func(off float64) float64 {
		return middle - math.Copysign(hudScaleWidth, angle)*min(max((off-centre)/span, -0.5), 0.5)
	}
	least, most := x(r.gain.Least), x(r.gain.Most)
	p.fill(min(least, most), hudScaleTop, math.Abs(most-least), hudScaleHeight, faded(hudGreen, 0.6))
	p.fill(x(r.gain.Best)-1, hudScaleTop, 2, hudScaleHeight, hudWhite)
	if r.wishing {
		p.fill(x(math.Abs(angle))-1.5, hudScaleTop-overhang, 3, hudScaleHeight+2*overhang, hudYellow)
	}
}
