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
	Look(frame units.Frame, expected collide.Ball) (known collide.Ball, changed, ok bool)
	Reached(from, to collide.Vec3, box collide.Box) bool
	Met(id uint64) bool
	MetAny() bool

	// Bodies are those that are near. Each keeps its address for as long as it is listed.
	Bodies() []*Body
	HasVolumes() bool
	// VolumesNear appends the volumes that may touch a region, now or in a replay.
	VolumesNear(region *collide.Bounds, into []*Volume) []*Volume
	// Volumes appends the water, ladders and pushes that touched a region in an edition.
	Volumes(region *collide.Bounds, edition uint64, into []*collide.Body) []*collide.Body
	// VolumeEdition is above 0, and grows with every change to a volume.
	VolumeEdition() uint64
	// Layers are the player's own.
	Layers() (layer, mask uint32)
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
