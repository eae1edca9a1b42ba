package gd

import (
	"fmt"
	"runtime/debug"
	"unsafe"
)

// Errorf reports an error in Godot's log and debugger.
func Errorf(format string, args ...any) {
	if printError.address == 0 {
		return // Godot has itself logged that it lacks the function
	}
	printError.call(uintptr(unsafe.Pointer(cString(fmt.Sprintf(format, args...)))),
		uintptr(unsafe.Pointer(cString("SUCC"))), uintptr(unsafe.Pointer(cString("addons/SUCC"))), 0, 0)
}

// contain is deferred in every callback, and turns a panic into an error: one that reached C would abort Godot.
func contain() {
	if cause := recover(); cause != nil {
		reportBug(cause)
	}
}

func reportBug(cause any) {
	Errorf("SUCC hit a bug of its own and skipped this call. Please report it: %v\n%s", cause, debug.Stack())
}
