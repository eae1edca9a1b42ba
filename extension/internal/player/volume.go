package player

import (
	"slices"

	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Effect is what a volume does to a player who enters it, beyond telling the game.
type Effect uint8

// A Teleport lets the player out by the engine's own rule, and a Portal just as it went in.
const (
	NoEffect Effect = iota
	Teleport
	Portal
	Launch
	LaunchThrough
)

// Volume is a region that the hull passes through. All players share it. It remembers its last changes, so that a
// replayed tick meets it as it was.
type Volume struct {
	// ID orders volumes that are met at once. It means nothing to another peer.
	ID uint64
	// Node and Owner are for the Level's user.
	Node  uint64
	Owner any
	// Gone is set once it has left the level, for good.
	Gone bool
	// forms are oldest first.
	forms []Form
}

// Form is a volume as it is between two changes, in Godot's space.
type Form struct {
	// Pieces are convex.
	Pieces      []collide.Body
	Bounds      collide.Bounds
	Pose        collide.Transform
	Layer, Mask uint32
	Effect      Effect
	// Target is where a teleport leads or a launch aims, and Velocity that of a plain Launch.
	Target   collide.Transform
	Velocity units.Point
	Gravity  Gravity

	// edition is the level's when the form began, and frame its clock.
	edition, frame uint64
}

// Equal reports whether two forms are alike, whenever they began.
func (f *Form) Equal(g *Form) bool {
	return g != nil && f.Pose == g.Pose && f.Layer == g.Layer && f.Mask == g.Mask && f.Effect == g.Effect && f.Target == g.Target &&
		f.Velocity == g.Velocity && f.Gravity == g.Gravity && slices.Equal(f.Pieces, g.Pieces)
}

// Change gives the volume a new form, from one of the level's editions on.
func (v *Volume) Change(form *Form, edition, frame uint64) {
	// A game that rewinds a volume changes it many times in a frame.
	const mostForms = 16 * HistoryTicks
	pieces := v.Forget(frame)
	if len(v.forms) == mostForms {
		v.forms = slices.Delete(v.forms, 0, mostForms/2)
	}
	v.forms = append(v.forms, *form)
	added := &v.forms[len(v.forms)-1]
	added.Pieces, added.edition, added.frame = append(pieces[:0], form.Pieces...), edition, frame
}

// Forget drops the forms that no replay can ask for, and returns memory to reuse.
func (v *Volume) Forget(frame uint64) (spare []collide.Body) {
	for len(v.forms) > 1 && v.forms[1].frame+HistoryTicks < frame {
		spare, v.forms = v.forms[0].Pieces, v.forms[1:]
		v.forms[0].edition = 0
	}
	return spare
}

// Settled reports whether it remembers no form but its present one.
func (v *Volume) Settled() bool { return len(v.forms) <= 1 }

// At is the form that it had in an edition of the level, or nil if it was not there.
func (v *Volume) At(edition uint64) *Form {
	for i := len(v.forms) - 1; i >= 0 && !v.Gone; i-- {
		if v.forms[i].edition <= edition {
			return &v.forms[i]
		}
	}
	return nil
}

// Now is the edition that shows each volume as it is.
const Now = ^uint64(0)

// Meets reports whether the volume acts on a body. Either may ask for the other: the player as it does for a wall, or
// the volume as any Area3D does.
func (f *Form) Meets(layer, mask uint32) bool {
	return f != nil && (f.Layer&mask != 0 || f.Mask&layer != 0)
}

// Crossing is the hull coming into a volume or out of it.
type Crossing struct {
	Volume  *Volume
	Entered bool
	// Fraction is the share of the tick that had passed.
	Fraction float64
	// along is the number of the path's leg, plus the share of that leg.
	along float64
}
