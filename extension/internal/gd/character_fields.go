package gd

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"unsafe"
)

// CharacterBody3D keeps what is_on_floor() and its kin report in private fields, which only move_and_slide() and
// apply_floor_snap() write. Each costs more than our whole tick, and Godot does not let a class replace the getters.
// So the fields are written in place, and this file finds them.
//
// Godot does not tell an object's size, so the search writes to no object. It copies the start of one into a larger
// buffer, changes each place there in turn, and calls the getter on the buffer. A place that the getter reads is a field.

// fieldOffsets says where the fields of Motion are in a CharacterBody3D.
type fieldOffsets struct {
	onFloor, onWall, onCeiling                uintptr
	floorNormal, wallNormal                   uintptr
	velocity, realVelocity, lastMotion        uintptr
	platformVelocity, platformAngularVelocity uintptr
}

// searchReach is how far from the velocity, on either side, the other fields are looked for.
const searchReach = 512

var (
	isOnFloor                  = bind("CharacterBody3D", "is_on_floor", 36873697)
	isOnWall                   = bind("CharacterBody3D", "is_on_wall", 36873697)
	isOnCeiling                = bind("CharacterBody3D", "is_on_ceiling", 36873697)
	getFloorNormal             = bind("CharacterBody3D", "get_floor_normal", 3360562783)
	getWallNormal              = bind("CharacterBody3D", "get_wall_normal", 3360562783)
	getRealVelocity            = bind("CharacterBody3D", "get_real_velocity", 3360562783)
	getLastMotion              = bind("CharacterBody3D", "get_last_motion", 3360562783)
	getPlatformVelocity        = bind("CharacterBody3D", "get_platform_velocity", 3360562783)
	getPlatformAngularVelocity = bind("CharacterBody3D", "get_platform_angular_velocity", 3360562783)
	getPositionDelta           = bind("CharacterBody3D", "get_position_delta", 3360562783)
)

func field[T any](o Object, offset uintptr) *T { return at[T](uintptr(o) + offset) }

// motionFields is nil, after one error, on a Godot where they cannot be found. The physics server must be up.
var motionFields = sync.OnceValue(func() *fieldOffsets {
	fields, err := findMotionFields()
	if err != nil {
		Errorf("SUCCController moves, but is_on_floor(), get_floor_normal() and the other reports that it inherits from "+
			"CharacterBody3D stay empty in this version of Godot: %v. To fix it: use Godot 4.6, or a newer SUCC.", err)
	}
	return fields
})

func findMotionFields() (*fieldOffsets, error) {
	body := New("CharacterBody3D")
	defer body.Free()
	velocity := findVelocity(body)
	if velocity < searchReach {
		return nil, fmt.Errorf("the field behind velocity was not found")
	}
	c := copyBody(body, velocity)
	defer c.pinner.Unpin()
	flag := func(getter *method) uintptr { return findField(c, getter, true, true) }
	vector := func(getter *method) uintptr { return findField(c, getter, Vector3{1, 2, 3}, Vector3{1, 2, 3}) }
	fields := &fieldOffsets{
		onFloor: flag(isOnFloor), onWall: flag(isOnWall), onCeiling: flag(isOnCeiling),
		floorNormal: vector(getFloorNormal), wallNormal: vector(getWallNormal),
		velocity: vector(getVelocity), realVelocity: vector(getRealVelocity), lastMotion: vector(getLastMotion),
		platformVelocity: vector(getPlatformVelocity), platformAngularVelocity: vector(getPlatformAngularVelocity),
	}
	if c.missing != nil {
		return nil, fmt.Errorf("the field behind %s() was not found", c.missing.name)
	}
	return fields, nil
}

// findVelocity finds the one field that has a setter, by reading alone. It returns 0 if it cannot.
func findVelocity(body Object) uintptr {
	// If the field is not there, the reading may run into memory that does not exist.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() { _ = recover() }()
	const largestBody = 8192
	marker := Vector3{0.123456, 0.234567, 0.345678}
	call1[void](setVelocity, body, marker)
	for offset := uintptr(0); offset < largestBody; offset += unsafe.Alignof(marker) {
		if *field[Vector3](body, offset) == marker {
			return offset
		}
	}
	return 0
}

var previousPosition struct {
	found  atomic.Bool
	once   sync.Once
	offset uintptr
}

// previousPositionField returns the offset of what get_position_delta() subtracts from the global position, or 0.
// It is found apart from the rest, since that getter works only on a body in the tree.
func previousPositionField(body Object) uintptr {
	if !previousPosition.found.Load() {
		findPreviousPosition(body)
	}
	return previousPosition.offset
}

func findPreviousPosition(body Object) {
	previousPosition.once.Do(func() {
		defer previousPosition.found.Store(true)
		fields := motionFields()
		if fields == nil {
			return
		}
		position := body.GlobalTransform(nil).Origin
		c := copyBody(body, fields.velocity)
		defer c.pinner.Unpin()
		// Large enough not to be lost in the rounding of any position that a player can have.
		probe := Vector3{1e7, 2e7, 3e7}
		if previousPosition.offset = findField(c, getPositionDelta, probe, position.minus(probe)); c.missing != nil {
			Errorf("SUCCController.get_position_delta() is wrong in this version of Godot: its field was not found. " +
				"To fix it: multiply get_real_velocity() by the tick's delta instead.")
		}
	})
}

// bodyCopy is a CharacterBody3D's bytes up to its velocity, and then zeroes.
type bodyCopy struct {
	object   Object
	velocity uintptr
	pinner   runtime.Pinner
	// missing is a getter whose field was not found.
	missing *method
}

func copyBody(body Object, velocity uintptr) *bodyCopy {
	// The spare room is for a getter whose field lies beyond the search.
	buffer := make([]byte, velocity+16*searchReach)
	copy(buffer, unsafe.Slice(field[byte](body, 0), velocity))
	c := &bodyCopy{object: Object(addressOf(&buffer[0])), velocity: velocity}
	c.pinner.Pin(&buffer[0])
	return c
}

// findField returns the place at which probe makes the getter return want, or 0. It tries only places that hold zeroes,
// so it spoils no pointer that the getter follows.
func findField[T comparable](c *bodyCopy, getter *method, probe, want T) uintptr {
	var zero T
	for offset := c.velocity - searchReach; offset < c.velocity+searchReach; offset += unsafe.Alignof(probe) {
		place := field[T](c.object, offset)
		if !allZero(place) {
			continue
		}
		*place = probe
		found := call0[T](getter, c.object) == want
		*place = zero
		if found {
			return offset
		}
	}
	c.missing = getter
	return 0
}

func allZero[T any](place *T) bool {
	for _, b := range unsafe.Slice((*byte)(unsafe.Pointer(place)), unsafe.Sizeof(*place)) {
		if b != 0 {
			return false
		}
	}
	return true
}
