package gd

// #include "shim.h"
import "C"

import (
	"slices"
	"sync/atomic"
	"unsafe"
)

// Extension is what the library does as Godot starts, runs and stops.
type Extension struct {
	// Register declares the classes.
	Register func()
	// Editor runs only in the editor, after Register.
	Editor func()
	// Frame runs after every rendered frame.
	Frame func()
}

var (
	extension Extension
	cleanups  []func()
	frames    atomic.Uint64
)

// Main installs the extension. Call it from an init function.
func Main(e Extension) { extension = e }

// AtExit runs f as Godot stops, while its servers still exist. The last one added runs first.
func AtExit(f func()) { cleanups = append(cleanups, f) }

// RenderedFrames counts the iterations of the main loop.
func RenderedFrames() uint64 { return frames.Load() }

const (
	levelScene  = 2
	levelEditor = 3
)

type initialization struct {
	minimumLevel                       int32
	userdata, initialize, deinitialize uintptr
}

//export succ_init
func succ_init(getProcAddress, token, result C.word) C.uint8_t {
	library, getProcAddressFunc.address = uintptr(token), uintptr(getProcAddress)
	for name, f := range functions {
		// Export templates lack the editor's entries, and never call them.
		f.address = getProcAddressFunc.call(uintptr(unsafe.Pointer(cString(name))))
	}
	*at[initialization](uintptr(result)) = initialization{
		minimumLevel: levelScene,
		initialize:   uintptr(C.gdInitialize),
		deinitialize: uintptr(C.gdDeinitialize),
	}
	return 1
}

var started bool

//export gdInitialize
func gdInitialize(_ C.word, level C.int32_t) {
	defer contain()
	switch {
	case level == levelScene:
		start()
	case level == levelEditor && started && InEditor() && extension.Editor != nil:
		extension.Editor()
	}
}

func start() {
	loadKinds()
	AtExit(freeNames)
	// Some of the other methods have different hashes in a double-precision build.
	osHasFeature.load()
	if hasFeature("double") {
		Errorf("SUCC is off: this Godot was built with precision=double, and SUCC needs the usual single precision. Use a standard build.")
		return
	}
	loadMethods()
	inEditor = Singleton("Engine").Call("is_editor_hint").(bool)
	extension.Register()
	registerLoopHooks.call(library, uintptr(unsafe.Pointer(&struct{ startup, shutdown, frame uintptr }{
		startup: uintptr(C.gdConstantStartup), frame: uintptr(C.gdFrame),
	})))
	awaitEditorHelp()
	started = true
}

//export gdDeinitialize
func gdDeinitialize(_ C.word, level C.int32_t) {
	if level != levelScene {
		return
	}
	for _, cleanup := range slices.Backward(cleanups) {
		func() {
			defer contain()
			cleanup()
		}()
	}
	cleanups, started = nil, false
}

//export gdFrame
func gdFrame() {
	defer contain()
	frames.Add(1)
	if extension.Frame != nil {
		extension.Frame()
	}
}
