package player

import (
	"bytes"
	"unsafe"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// rest is a step that changed nothing. While the scene stays as it is, the same step need not be run again.
// An engine that counts time in its state, as Source does, has no such step.
type rest struct {
	holds   bool
	move    pmove.State
	command pmove.Command
	params  pmove.Params
	events  pmove.Events
	// reached holds the step's queries that the level was told of.
	reached collide.Box
}

// advance is pmove's step.
func (p *Player) advance(params *pmove.Params, command *pmove.Command) {
	s, r := p.scene, &p.scene.rest
	if p.Move.Velocity != (pmove.Vec3{}) {
		r.holds = false
		p.Move.Advance(params, s.view, *command, &p.Last.Events)
		return
	}
	// The level is still asked what the step would have asked it.
	if r.holds && sameBits(&r.move, &p.Move) && sameBits(&r.command, command) && sameBits(&r.params, params) &&
		!s.Reached(pmove.Vec3{}, pmove.Vec3{}, r.reached) && !s.MetAny() {
		p.Last.Events = r.events
		return
	}
	r.move, r.command, r.params, r.reached = p.Move, *command, *params, collide.Box{Min: p.Move.Origin, Max: p.Move.Origin}
	r.holds = true
	// The level may know less on a later tick, so every query must be noted.
	s.view.Trust(collide.Ball{})
	p.Move.Advance(params, s.view, *command, &p.Last.Events)
	if r.holds = r.holds && sameBits(&r.move, &p.Move); r.holds {
		r.events = p.Last.Events
	}
}

// reach takes a box that went from one place to another.
func (r *rest) reach(from, to collide.Vec3, box *collide.Box) {
	low, high := units.Widen(r.reached.Min), units.Widen(r.reached.Max)
	for _, at := range [...]collide.Vec3{from, to} {
		low, high = low.Lower(units.Widen(at.Add(box.Min))), high.Upper(units.Widen(at.Add(box.Max)))
	}
	r.reached = collide.Box{Min: units.Narrow[collide.Vec3](low), Max: units.Narrow[collide.Vec3](high)}
}

// sameBits tells 0 from −0, as a snapshot's bytes do.
func sameBits[T any](a, b *T) bool {
	bits := func(t *T) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(t)), unsafe.Sizeof(*t)) }
	return bytes.Equal(bits(a), bits(b))
}
