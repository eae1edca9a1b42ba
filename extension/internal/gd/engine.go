package gd

import "sync"

var (
	engine = lazySingleton("Engine")

	tickFraction    = bind("Engine", "get_physics_interpolation_fraction", 1740695150)
	inPhysicsFrame  = bind("Engine", "is_in_physics_frame", 36873697)
	processFrames   = bind("Engine", "get_process_frames", 3905245786)
	physicsFrames   = bind("Engine", "get_physics_frames", 3905245786)
	isMainThread    = bind("Thread", "is_main_thread", 2240911060)
	physicsTickRate = bind("Engine", "get_physics_ticks_per_second", 3905245786)
)

// PhysicsFrames counts the physics ticks since Godot started.
func PhysicsFrames() uint64 { return call0[uint64](physicsFrames, engine()) }

// ProcessFrames is Engine.get_process_frames.
func ProcessFrames() uint64 { return call0[uint64](processFrames, engine()) }

// InPhysicsFrame is Engine.is_in_physics_frame.
func InPhysicsFrame() bool { return call0[bool](inPhysicsFrame, engine()) }

// TickFraction is Engine.get_physics_interpolation_fraction.
func TickFraction() float64 { return call0[float64](tickFraction, engine()) }

// PhysicsTickRate is Engine.physics_ticks_per_second.
func PhysicsTickRate() int64 { return call0[int64](physicsTickRate, engine()) }

// OnMainThread is Thread.is_main_thread.
func OnMainThread() bool { return call0[bool](isMainThread, 0) }

// Singleton returns one of the engine's singletons, which must exist by now.
func Singleton(name string) Object { return Object(getSingleton.pass(nameAddress(name))) }

// HasSingleton reports whether a singleton exists yet. The servers come up after the classes are registered.
func HasSingleton(name string) bool { return Singleton("Engine").Call("has_singleton", name).(bool) }

func lazySingleton(name string) func() Object {
	return sync.OnceValue(func() Object { return Singleton(name) })
}

var osHasFeature = bind("OS", "has_feature", 3927539163)

// hasFeature uses no Variant, whose size differs in a double-precision build.
func hasFeature(tag string) bool {
	t := newText(tag)
	defer t.free()
	return call1[bool](osHasFeature, Singleton("OS"), *t)
}

func hasMainLoop() bool {
	loop, _ := Singleton("Engine").Call("get_main_loop").(Object)
	return loop != 0
}
