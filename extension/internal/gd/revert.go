package gd

// #include "shim.h"
import "C"

// reverter chooses what the inspector's revert arrow restores. nil leaves that to Godot.
type reverter interface{ RevertValue(property string) any }

// revertCallbacks returns the class callbacks for a *T that has the method RevertValue, and else none.
func revertCallbacks[T any]() (canRevert, getRevert uintptr) {
	if _, ok := any((*T)(nil)).(reverter); ok {
		return uintptr(C.gdCanRevert), uintptr(C.gdGetRevert)
	}
	return 0, 0
}

func revertValue(address, name C.word) any {
	return instanceAt(address).value.(reverter).RevertValue(nameAt(uintptr(name)))
}

//export gdCanRevert
func gdCanRevert(address, name C.word) C.uint8_t {
	defer contain()
	if revertValue(address, name) == nil {
		return 0
	}
	return 1
}

//export gdGetRevert
func gdGetRevert(address, name, result C.word) C.uint8_t {
	defer contain()
	value := revertValue(address, name)
	if value == nil {
		return 0
	}
	at[Variant](uintptr(result)).Free()
	*at[Variant](uintptr(result)) = NewVariant(value)
	return 1
}
