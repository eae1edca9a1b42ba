package gd

// #include "shim.h"
import "C"

import (
	"fmt"
	"sync/atomic"
	"unsafe"
)

// This file makes `Class.NAME` work for a float, although Godot's class constants can only be integers.
//
// A read-only property satisfies GDScript's analyser. At run time GDScript asks its own object for the class,
// which knows nothing of properties, so a native script instance is attached to that object to answer.
// This leans on engine internals, so the result is checked at start-up.

var constant struct {
	class, name string
	value       float64
	attempted   atomic.Bool
	classObject Variant
}

// FloatConstant registers the extension's one float constant.
func FloatConstant[T any](c Class[T], name string, value float64) {
	constant.class, constant.name, constant.value = c.name, name, value
	Property(c, name, 0, Hint{}, func(*T) float64 { return value }, nil)

	// GDScript is not up yet, and autoloads run before the main loop's start-up hook. A resource is loaded in between,
	// so a resource loader, which recognises no file, is called at the right time.
	loaders := NewHiddenClass("SUCCConstantLoader", "ResourceFormatLoader", func(o Object) *Object { return &o })
	OverrideGet0(loaders, "_recognize_path", func(*Object) bool {
		if !constant.attempted.Load() && scriptsMayRun() {
			attachConstant()
		}
		return false
	})
	loader := loaders.New().Variant()
	Singleton("ResourceLoader").Call("add_resource_format_loader", loader, true)
	AtExit(func() {
		Singleton("ResourceLoader").Call("remove_resource_format_loader", loader)
		loader.Free()
		if object := constant.classObject.Object(); object != 0 {
			scriptAttach.call(uintptr(object), 0)
		}
		constant.classObject.Free()
	})
}

// scriptsMayRun makes a game that the editor started wait for its main loop, which is still before any autoload. The first
// line of GDScript polls the debugger, which with no scene tree would drop the editor's first messages, each with an error.
func scriptsMayRun() bool {
	if !HasSingleton("RenderingServer") {
		return false
	}
	return hasMainLoop() || Singleton("EngineDebugger").Call("is_active") == false
}

type scriptInfo struct {
	set, get   uintptr
	_          [13]uintptr // property and method lists
	call       uintptr
	_          [3]uintptr // notification, to_string, refcount_incremented
	mayBeFreed uintptr
	_          [6]uintptr
}

var constantScript scriptInfo

func attachConstant() {
	if constant.class == "" || constant.attempted.Swap(true) {
		return
	}
	script := New("GDScript").Variant()
	defer script.Free()
	// Fully typed, since the project's warnings-as-errors apply to it.
	script.Call("set_source_code", fmt.Sprintf("@tool\nextends Object\n"+
		"static func class_object() -> Object:\n\treturn %[1]s\n"+
		"static func read() -> float:\n\treturn %[1]s.%[2]s\n", constant.class, constant.name))
	var got any
	if script.Call("reload") == int64(0) {
		constant.classObject = script.CallVariant("class_object")
		if object := constant.classObject.Object(); object != 0 {
			constantScript = scriptInfo{get: uintptr(C.gdConstantGet), call: uintptr(C.gdConstantCall), mayBeFreed: uintptr(C.gdConstantMayBeFreed)}
			scriptAttach.call(uintptr(object), scriptCreate.call(uintptr(unsafe.Pointer(&constantScript)), 0))
			got = script.Call("read")
		}
	}
	if got != constant.value {
		Errorf("%[1]s.%[2]s does not work in this version of Godot: scripts read %[3]v instead of %[4]v. Write %[4]v, or read it from an instance.",
			constant.class, constant.name, got, constant.value)
	}
}

//export gdConstantStartup
func gdConstantStartup() {
	defer contain()
	attachConstant()
}

//export gdConstantGet
func gdConstantGet(_, name, result C.word) C.uint8_t {
	defer contain()
	if *at[stringName](uintptr(name)) != *intern(constant.name) {
		return 0
	}
	at[Variant](uintptr(result)).Free()
	*at[Variant](uintptr(result)) = Float(constant.value)
	return 1
}

// gdConstantCall must report that it has no such method, or the class's new() would return null.
//
//export gdConstantCall
func gdConstantCall(self, method, args C.word, count C.int64_t, result, failure C.word) {
	at[callError](uintptr(failure)).code = callInvalidMethod
}

//export gdConstantMayBeFreed
func gdConstantMayBeFreed(C.word) C.uint8_t { return 1 }
