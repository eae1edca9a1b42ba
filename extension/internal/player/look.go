package player

import (
	"cmp"
	"math"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// groundProbe is how far below the hull a tick usually asks, in engine units.
const groundProbe = 3

// lookForTick shows the scene as the next tick sees it, as far as a tick of that length usually reaches.
// One that goes farther asks again, which is cheaper than watching more bodies on every tick.
func (p *Player) lookForTick(feet units.Point, dt float64, replay bool) bool {
	const longGap = 60
	if p.floorUnknown && !p.findFloor(false) {
		return false
	}
	h, t := &p.History, &p.scene.time
	frame, frameLength := p.scene.Clock()
	t.tick, t.frame, t.seconds, t.frames, t.dt, t.past, t.ticking = h.Tick+1, frame, dt, 1, dt, replay, true
	t.retracing, t.keeps, t.feet, t.base, t.edition = false, h.records != nil, feet, uint32(p.base>>32), 0
	if replay {
		first := h.recordOf(t.tick)
		t.frame, t.retracing, t.edition = cmp.Or(first.frame, frame), h.retraces(p.Move.Origin), first.edition
	} else if frames := min(frame-h.lastFrame(frame-1), longGap); frames > 0 && frameLength > 0 {
		t.frames, t.seconds = float64(frames), float64(frames)*frameLength
	}
	v := p.Move.Velocity.Scale(float32(dt))
	// The sphere around this box allows twice the player's own move, for another player coming the other way.
	across := math.Sqrt2 * pmove.Vec3{X: v.X, Y: v.Y}.Length()
	return p.scene.look(p.Frame(), p.Move.Origin, p.Hull(), pmove.Vec3{X: across, Y: across, Z: groundProbe + max(v.Z, -v.Z)})
}

// lookAround shows the scene around a box, for a question between ticks. With asLastSeen, or after a rewind, moving
// bodies are where the last tick saw them.
func (p *Player) lookAround(origin pmove.Vec3, box collide.Box, reach float32, asLastSeen bool) bool {
	h := &p.History
	frame, frameLength := p.scene.Clock()
	p.scene.time = sceneTime{
		tick: h.Tick, frame: frame, seconds: frameLength, frames: 1, dt: frameLength, past: asLastSeen || h.Rewound(),
		retracing: h.Rewound() && h.retraces(p.Move.Origin), keeps: h.records != nil, feet: p.Feet(), base: uint32(p.base >> 32),
	}
	return p.scene.look(p.Frame(), origin, box, pmove.Vec3{X: reach, Y: reach, Z: reach})
}

// findFloor names the floor of a restored state. needBody has it be among the scene's bodies too.
func (p *Player) findFloor(needBody bool) bool {
	r := p.History.recordOf(p.History.Tick)
	recorded := r.frame != 0 && r.origin == p.Move.Origin
	if p.Riding && (needBody || !recorded) && !p.lookAround(p.Move.Origin, p.Hull(), groundProbe, true) {
		return false
	}
	switch p.floorUnknown = false; {
	case !p.Riding:
		p.floor = 0
	case recorded:
		p.floor = r.floor
	default:
		p.floor = p.touched(p.Move.Origin, pmove.Vec3{Z: maxCarry})
	}
	if p.Riding {
		p.base = p.floor
	}
	return true
}

// Cramped reports whether the hull would touch anything but the floor and other characters if it were turned.
// Ask right after a tick: the level then knows a sphere around the hull, which holds it however it is turned.
func (p *Player) Cramped() bool {
	box := p.Hull()
	margin := float32(float64(box.Max.X)*(math.Sqrt2-1)) + 1
	box.Min, box.Max = box.Min.Sub(pmove.Vec3{X: margin, Y: margin, Z: -margin}), box.Max.Add(pmove.Vec3{X: margin, Y: margin})
	return p.scene.view.Peek(p.Move.Origin, &box, p.Params.Solids(), func(s *collide.Surface) bool {
		body := p.scene.body(s.ID)
		return body == nil || body.Kind != Character
	})
}

// touched is the Surface ID of what the hull is inside at a place, or else would meet on backing away from a direction.
func (p *Player) touched(origin, away pmove.Vec3) uint64 {
	if surface, inside := p.scene.view.Overlap(origin, p.Hull(), p.Params.Solids()); inside {
		return surface.ID
	}
	return p.sweep(origin, origin.Sub(away)).Surface.ID
}

func (p *Player) sweep(from, to pmove.Vec3) collide.Hit { return p.sweepBox(from, to, p.Hull()) }

func (p *Player) sweepBox(from, to pmove.Vec3, box collide.Box) collide.Hit {
	// gap is how far short of a surface the player is left when something else moves it.
	const gap = 1.0 / 32
	return p.scene.view.Sweep(collide.Sweep{Start: from, End: to, Box: box, Gap: gap, HitsInGap: true, Mask: p.Params.Solids()})
}

func (p *Player) blockedAt(origin pmove.Vec3) bool {
	_, blocked := p.scene.view.Overlap(origin, p.Hull(), p.Params.Solids())
	return blocked
}
