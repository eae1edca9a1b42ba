package player

import (
	"math"

	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// BodyKind says what moves a body.
type BodyKind uint8

// A Fixed body is not expected to move, though a script may move it. The game moves a Driven one, and the physics engine a Prop.
const (
	Fixed BodyKind = iota
	Driven
	Prop
	Character
)

// Solid is what a Level knows of a body beyond its pose. All of it is in Godot's space.
type Solid interface {
	// Pieces appends the shapes that block the player and touch a region.
	Pieces(region *collide.Bounds, into []*collide.Body) []*collide.Body
	// VelocityAt is how fast the body is moving at a point, as far as the physics engine knows.
	VelocityAt(point units.Point) units.Point
	// Mass is a Prop's, in kilograms.
	Mass() float64
	// Push gives a Prop at most impulse along direction, and never enough to send it faster than speed.
	Push(point, direction units.Point, speed, impulse float64)
}

// Body is a body as one player knows it. The Level keeps the exported fields up to date.
type Body struct {
	Solid
	// ID is in the upper half of the Surface ID of each of its pieces.
	ID    uint32
	Kind  BodyKind
	Layer uint32
	Pose  collide.Transform
	// Version changes whenever Pose does.
	Version uint64
	// Spin turns what stands on the body, which itself stays still. It is in radians a second.
	Spin units.Point
	// Near is false for a body that is listed only because it is Needed.
	Near bool
	// Partial means that Pieces has only the shapes that the player's queries have reached.
	Partial bool
	// Rewinds is set while the game itself puts the body where it was in a replayed tick.
	Rewinds bool

	// trail is where the body has been, oldest first, and trail[at] is where this tick sees it.
	trail []placing
	at    int
	// recorded is the Version of the trail's end. since is the first tick that knew the body, and nearAt the last that was near it.
	recorded      uint64
	since, nearAt uint32
	// moved is set if it moved in this tick, and moving also if it did in an earlier one of the same frame.
	moved, moving, needed bool
	// still is set for a Fixed body that has not moved.
	still bool
	// The player's sweeps leave a hidden body out, and see a displaced one moved by offset.
	hidden, displaced bool
	offset            collide.Transform
}

// placing is a pose, and when the body came to it.
type placing struct {
	pose  collide.Transform
	tick  uint32
	frame uint64
	// seconds is how long the move took, and frames how many physics ticks.
	seconds, frames float32
}

// Reset clears a Body for another use, but keeps its memory.
func (b *Body) Reset() { *b = Body{trail: b.trail[:0]} }

// Needed reports whether the Level must go on listing the body when it is no longer near.
func (b *Body) Needed() bool { return b.needed }

// Moves reports whether the body is one that moves, or has been seen to.
func (b *Body) Moves() bool { return b.Kind != Fixed || len(b.trail) > 1 }

// SeenPose is where the last tick saw it.
func (b *Body) SeenPose() *collide.Transform {
	if len(b.trail) == 0 {
		return &b.Pose
	}
	return &b.trail[b.at].pose
}

// inert reports whether the body leaves what stands on it where it is.
func (b *Body) inert() bool { return !b.Moves() && b.Spin == units.Point{} }

func (b *Body) loose() bool { return b.Kind == Prop || b.Kind == Character }

// staysPut reports whether arrange has nothing to do, as for most of a level.
func (b *Body) staysPut(t *sceneTime) bool {
	return b.still && b.recorded == b.Version && (t.past && !b.Rewinds || !earlier(t.tick, b.since))
}

// arrange puts the body where the scene's time has it, and reports whether the sweeps will see a change.
func (b *Body) arrange(t *sceneTime) bool {
	wasAltered := b.hidden || b.displaced
	b.hidden, b.displaced, b.moved, b.moving, b.still = false, false, false, false, false
	live := !t.past || b.Rewinds
	if !live && t.retracing && (len(b.trail) == 0 || earlier(t.tick, b.since)) && b.Moves() {
		// It was not here when the tick first ran.
		b.hidden = true
		return true
	}
	if len(b.trail) == 0 || live && t.ticking {
		b.record(t)
	}
	if b.Kind == Fixed && len(b.trail) == 1 && b.recorded == b.Version {
		b.at, b.needed, b.still = 0, false, true
		return wasAltered
	}
	for b.at = len(b.trail) - 1; b.at > 0 && earlier(t.tick, b.trail[b.at].tick); {
		b.at--
	}
	seen := &b.trail[b.at]
	if b.at > 0 {
		b.moved = seen.tick == t.tick
		b.moving = b.moved || !b.Rewinds && seen.frame == t.frame
	}
	if b.Near && !t.past {
		b.nearAt = t.tick
	}
	b.needed = b.ID == t.base || t.keeps && earlier(t.tick, b.nearAt+HistoryTicks)
	if b.displaced = !live && seen.pose != b.Pose; b.displaced {
		b.offset = between(&b.Pose, &seen.pose)
	}
	return wasAltered || b.displaced
}

// record ends the trail with the body's pose at this tick.
func (b *Body) record(t *sceneTime) {
	for len(b.trail) > 0 && !earlier(b.trail[len(b.trail)-1].tick, t.tick) {
		b.trail, b.recorded = b.trail[:len(b.trail)-1], b.Version-1
	}
	if len(b.trail) == 0 {
		// The motion of a body that has just come near is guessed from its velocity.
		before := b.Pose
		before.Origin = before.Origin.Sub(b.VelocityAt(t.feet).Scale(t.seconds))
		b.trail, b.recorded, b.since, b.nearAt = append(b.trail, placing{pose: before, tick: t.tick - 1}), b.Version-1, t.tick, t.tick
	}
	if b.recorded == b.Version {
		return
	}
	if b.recorded = b.Version; b.trail[len(b.trail)-1].pose == b.Pose {
		return
	}
	if earlier(t.tick, b.since) {
		b.since = t.tick
	}
	b.forget(t)
	now := placing{pose: b.Pose, tick: t.tick, frame: t.frame, seconds: float32(t.seconds), frames: float32(t.frames)}
	if b.Rewinds {
		now.seconds = float32(t.dt)
	}
	b.trail = append(b.trail, now)
}

// forget makes room in a full trail by dropping what no replay can ask for.
func (b *Body) forget(t *sceneTime) {
	if len(b.trail) < cap(b.trail) {
		return
	}
	old := 0
	for old+1 < len(b.trail) && (!t.keeps || earlier(b.trail[old+1].tick+HistoryTicks, t.tick)) {
		old++
	}
	b.trail = b.trail[:copy(b.trail, b.trail[old:])]
}

// shift displaces the body for this player alone, until the next tick.
func (b *Body) shift(by units.Point) {
	if !b.displaced {
		b.displaced, b.offset = true, collide.Identity
	}
	b.offset.Origin = b.offset.Origin.Add(by)
}

// between is the transform that takes a body from one pose to another.
func between(from, to *collide.Transform) collide.Transform {
	if from.Basis == to.Basis {
		return collide.Transform{Basis: collide.Identity.Basis, Origin: to.Origin.Sub(from.Origin)}
	}
	return to.Mul(from.Inverse())
}

// lastMove is the transform of the body's last move, and the placing that it led to. The body must be moving.
func (b *Body) lastMove() (collide.Transform, *placing) {
	return between(&b.trail[b.at-1].pose, &b.trail[b.at].pose), &b.trail[b.at]
}

// YawOf is how far a transform turns about the vertical.
func YawOf(t *collide.Transform) float64 {
	sin, cos := yawParts(t)
	return math.Atan2(sin, cos)
}

// yawParts are in the proportion of the sine and the cosine of YawOf.
func yawParts(t *collide.Transform) (sin, cos float64) {
	return t.Basis[0].Z - t.Basis[2].X, t.Basis[0].X + t.Basis[2].Z
}
