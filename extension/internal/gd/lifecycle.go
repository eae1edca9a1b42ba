package gd

// #include "shim.h"
import "C"

import (
	"slices"
	"strings"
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

// succ_init is the entry point. It succeeds even when it refuses to start, or Godot would add errors of its own, and the
// editor would try again at each scan.
//
//export succ_init
func succ_init(getProcAddress, token, result C.word) C.uint8_t {
	stayLoaded()
	callbacks := at[initialization](uintptr(result))
	*callbacks = initialization{minimumLevel: levelScene, initialize: uintptr(C.gdIgnoreLevel), deinitialize: uintptr(C.gdIgnoreLevel)}
	if library != 0 {
		// Go's variables outlive an unloading, and still hold what Godot freed then.
		Errorf("SUCC was loaded a second time, as when its folder goes and comes back, and its library can start " +
			"only once. To fix it: restart the editor, or the game.")
		return 1
	}
	library = uintptr(token)
	if missing := loadFunctions(function{uintptr(getProcAddress)}); len(missing) > 0 {
		reportMissing(missing)
		return 1
	}
	callbacks.initialize, callbacks.deinitialize = initializer(), uintptr(C.gdDeinitialize)
	return 1
}

func reportMissing(names []string) {
	Errorf("SUCC is off: this version of Godot lacks %s. To fix it: use a standard build of Godot 4.6, or a newer SUCC.",
		strings.Join(names, ", "))
}

//export gdIgnoreLevel
func gdIgnoreLevel(C.word, C.int32_t) {}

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
	// This comes first, since some of the other methods have different hashes in a double-precision build.
	if osHasFeature.load() && hasFeature("double") {
		Errorf("SUCC is off: this Godot was built with precision=double, and SUCC needs the usual single precision. Use a standard build.")
		return
	}
	if missing := append(loadMethods(), loadBuiltinMethods()...); len(missing) > 0 {
		reportMissing(missing)
		return
	}
	inEditor = engine().Call("is_editor_hint").(bool)
	extension.Register()
	registerLoopHooks.call(library, uintptr(unsafe.Pointer(&struct{ startup, shutdown, frame uintptr }{
		startup: uintptr(C.gdConstantStartup), frame: uintptr(C.gdFrame),
	})))
	awaitEditorHelp()
	started = true
}

//export gdDeinitialize
func gdDeinitialize(_ C.word, level C.int32_t) {
	defer contain()
	if level != levelScene {
		return
	}
	if started && hasMainLoop() {
		outliveUnloading()
	} else {
		stop()
	}
}

func stop() {
	for _, cleanup := range slices.Backward(cleanups) {
		func() {
			defer contain()
			cleanup()
		}()
	}
	cleanups, started = nil, false
}

// unloadedEarly is set if Godot unloaded the addon while it went on running.
var unloadedEarly bool

// outliveUnloading is for an addon that is unloaded while Godot runs, as when its folder goes. Our objects, such as the
// nodes of an open scene, point into Godot's GDExtension resource, so that is kept alive with its classes. Godot will not
// call again, so the clean-up waits for the main loop to be destroyed, and its metadata with it.
func outliveUnloading() {
	unloadedEarly = true
	resource := Object(library).Variant()
	resource.Call("set_path", "")
	atDestruction := callableWithFree(func(...Variant) {}, func() {
		if stop(); !hasInstance(func(*class) bool { return true }) {
			resource.Free()
		}
	})
	defer atDestruction.Free()
	engine().Call("get_main_loop").(Object).Call("set_meta", "_succ_exit", atDestruction)
}

//export gdFrame
func gdFrame() {
	defer contain()
	frames.Add(1)
	if extension.Frame != nil {
		extension.Frame()
	}
}
