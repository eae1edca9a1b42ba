package player

import (
	"math"

	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Level is the world around one player. It finds out about bodies only as far as the player's queries need.
// Look and the methods of collide.LazySource report whether the bodies or volumes have changed.
type Level interface {
	// Look must come before anything else in a tick. expected is where its queries should stay, in the frame's engine space,
	// and known is where the level now knows every body. ok is false while another thread is changing the level.
	Look(frame units.Frame, expected collide.Box) (known collide.Box, changed, ok bool)
	Reached(from, to collide.Vec3, box collide.Box) bool
	Met(id uint64) bool
	MetAny() bool

	// Bodies are those that are near. Each keeps its address for as long as it is listed.
	Bodies() []*Body
	// Volumes appends the water, ladders and pushes that touch a region.
	Volumes(region *collide.Bounds, into []*collide.Body) []*collide.Body
	// Clock is the number of the physics tick, and its length in seconds.
	Clock() (tick uint64, seconds float64)
	// PlatformRules are the layers that carry the player, and what it takes along from them.
	PlatformRules() (layers uint32, onLeave OnLeave)
	// ShowHull moves the box that other players meet, given in metres.
	ShowHull(feet units.Point, width, height float64)
}

// OnLeave is CharacterBody3D.PlatformOnLeave.
type OnLeave int64

// What a player takes along from a moving floor.
const (
	AddVelocity OnLeave = iota
	AddUpwardVelocity
	AddNothing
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
	// Version is never 0, and changes whenever Pose does.
	Version uint64

	// The body went from before to after between the player's last two physics ticks.
	before, after collide.Transform
	moved         bool
	tracked       uint64 // the Version of after
	// shift displaces the body for this player alone, until the next tick.
	shift units.Point
}

// track starts a new physics tick's motion. That of a body which has just come near is guessed from its velocity.
func (b *Body) track(near units.Point, seconds float64) {
	if b.moved = false; b.tracked == b.Version {
		return
	}
	if b.tracked == 0 {
		b.after = b.Pose
		b.after.Origin = b.Pose.Origin.Sub(b.VelocityAt(near).Scale(seconds))
	}
	b.before, b.after, b.moved, b.tracked = b.after, b.Pose, b.after != b.Pose, b.Version
}

// motion is how far the body's move took a point that was fixed to it, and how far it turned about the vertical.
func (b *Body) motion(point units.Point) (displacement units.Point, yaw float64) {
	if b.before.Basis == b.after.Basis {
		return b.after.Origin.Sub(b.before.Origin), 0
	}
	motion := b.after.Mul(b.before.Inverse())
	rows := &motion.Basis
	return motion.Apply(point).Sub(point), math.Atan2(rows[0].Z-rows[2].X, rows[0].X+rows[2].Z)
}
