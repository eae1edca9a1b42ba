package controls

import (
	"math"

	"succ/extension/internal/gd"
)

// probe is where a batch leaves the state of one source.
type probe struct {
	source
	// down must all be set, for a key or a button.
	down []*bool
	// along is an axis, and across the other one of its stick.
	along, across *float64
}

var modifierKeys = map[int64]int64{1 << 25: keyShift, 1 << 26: keyAlt, 1 << 27: keyMeta, 1 << 28: keyCtrl}

// newProbe asks nothing of a mouse button, which counts only when its event was meant for the player.
func newProbe(batch *gd.InputBatch, s source, pad int64) probe {
	p := probe{source: s}
	switch s.kind {
	case physicalKey:
		p.down = append(p.down, batch.PhysicalKeyDown(s.code))
	case latinKey:
		p.down = append(p.down, batch.KeyDown(s.code))
	case labelledKey:
		p.down = append(p.down, batch.KeyLabelDown(s.code))
	case padButton:
		p.down = append(p.down, batch.PadButtonDown(pad, s.code))
	case padAxis:
		p.along, p.across = batch.PadAxis(pad, s.code), new(float64)
	case padStick:
		p.along, p.across = batch.PadAxis(pad, s.code), batch.PadAxis(pad, s.code^1)
	default:
		return p
	}
	for bit, key := range modifierKeys {
		if s.modifiers&bit != 0 {
			p.down = append(p.down, batch.KeyDown(key))
		}
	}
	return p
}

// strength is how far the source is held, from 0 to 1.
func (p *probe) strength() float64 {
	if p.along != nil {
		return tilt(*p.along*p.sign, math.Abs(*p.across), p.deadzone)
	}
	strength := 0.0
	for _, down := range p.down {
		if strength = 1; !*down {
			return 0
		}
	}
	return strength
}

// tilt stretches a stick's circle to the keys' square, so that a full diagonal is as fast as two keys.
func tilt(along, across, deadzone float64) float64 {
	if !(along > 0) {
		return 0
	}
	past := (min(math.Hypot(along, across), 1) - deadzone) / (1 - deadzone)
	if !(past > 0) {
		return 0
	}
	return past * along / max(along, across)
}

// madeBy reports whether one of an event's sources is this one.
func (p *probe) madeBy(e *event) bool {
	for _, s := range e.sources {
		if s.kind == p.kind && s.code == p.code && (!e.pressed || p.modifiers&^s.modifiers == 0) {
			return true
		}
	}
	return false
}
