package gd

import (
	"fmt"
	"sync"
	"unsafe"
)

// CharacterBody3D keeps what is_on_floor() and its kin report in private fields, which only move_and_slide() and
// apply_floor_snap() write. Each costs more than our whole tick, and a method of our own with the same name is not
// reached through a variable typed CharacterBody3D. So the fields are written in place. Nothing is assumed about where
// they are: each is found on a scratch body, by the getter that reads it.

// Motion is what a CharacterBody3D reports of its last move.
type Motion struct {
	OnFloor, OnWall, OnCeiling                bool
	FloorNormal, WallNormal                   Vector3
	Velocity, RealVelocity, LastMotion        Vector3
	PlatformVelocity, PlatformAngularVelocity Vector3
}

var (
	flagGetters = [...]*method{
		bind("CharacterBody3D", "is_on_floor", 36873697),
		bind("CharacterBody3D", "is_on_wall", 36873697),
		bind("CharacterBody3D", "is_on_ceiling", 36873697),
	}
	vectorGetters = [...]*method{
		bind("CharacterBody3D", "get_velocity", 3360562783),
		bind("CharacterBody3D", "get_floor_normal", 3360562783),
		bind("CharacterBody3D", "get_wall_normal", 3360562783),
		bind("CharacterBody3D", "get_real_velocity", 3360562783),
		bind("CharacterBody3D", "get_last_motion", 3360562783),
		bind("CharacterBody3D", "get_platform_velocity", 3360562783),
		bind("CharacterBody3D", "get_platform_angular_velocity", 3360562783),
	}
	flagOffsets   [len(flagGetters)]uintptr
	vectorOffsets [len(vectorGetters)]uintptr
)

// LocateMotion finds the fields, once the physics server is up. SetMotion and Velocity may be used only if it succeeds.
var LocateMotion = sync.OnceValue(locateMotion)

func locateMotion() error {
	body := New("CharacterBody3D")
	defer body.Free()
	const marker = float32(0.123456)
	body.Call("set_safe_margin", marker)
	// The margin is the class's first field; the rest follow within the span.
	const inheritedLimit, span = 8192, 512
	first := uintptr(0)
	for *at[float32](uintptr(body) + first) != marker {
		if first += 4; first > inheritedLimit {
			return fmt.Errorf("the fields of CharacterBody3D were not found")
		}
	}
	var err error
	for i, getter := range flagGetters {
		if flagOffsets[i], err = locate(body, getter, true, first, first+span); err != nil {
			return err
		}
	}
	for i, getter := range vectorGetters {
		if vectorOffsets[i], err = locate(body, getter, Vector3{1, 2, 3}, first, first+span); err != nil {
			return err
		}
	}
	return nil
}

// locate tries each zeroed place in turn, and puts it back before anything but the getter can see it.
func locate[T comparable](body Object, getter *method, probe T, from, to uintptr) (uintptr, error) {
	var zero T
	for offset := from; offset < to; offset += unsafe.Alignof(probe) {
		field := at[T](uintptr(body) + offset)
		if !allZero(field) {
			continue
		}
		*field = probe
		found := call0[T](getter, body) == probe
		*field = zero
		if found {
			return offset, nil
		}
	}
	return 0, fmt.Errorf("the field behind CharacterBody3D.%s() was not found", getter.name)
}

func allZero[T any](field *T) bool {
	for _, b := range unsafe.Slice((*byte)(unsafe.Pointer(field)), unsafe.Sizeof(*field)) {
		if b != 0 {
			return false
		}
	}
	return true
}

// Velocity is CharacterBody3D.get_velocity.
func (o Object) Velocity() Vector3 { return *at[Vector3](uintptr(o) + vectorOffsets[0]) }

// SetMotion sets what a CharacterBody3D's own getters return.
func (o Object) SetMotion(m *Motion) {
	flag := func(i int, value bool) { *at[bool](uintptr(o) + flagOffsets[i]) = value }
	vector := func(i int, value Vector3) { *at[Vector3](uintptr(o) + vectorOffsets[i]) = value }
	flag(0, m.OnFloor)
	flag(1, m.OnWall)
	flag(2, m.OnCeiling)
	vector(0, m.Velocity)
	vector(1, m.FloorNormal)
	vector(2, m.WallNormal)
	vector(3, m.RealVelocity)
	vector(4, m.LastMotion)
	vector(5, m.PlatformVelocity)
	vector(6, m.PlatformAngularVelocity)
}
