package player

import (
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
