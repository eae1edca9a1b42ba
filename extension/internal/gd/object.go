package gd

// Object is a borrowed pointer to a Godot object; 0 is null. To keep one across calls, hold its ID or a Variant.
type Object uintptr

// ID names one object and is never reused, so it is safe to hold after it is freed.
type ID uint64

// Object returns null if the object is gone.
func (id ID) Object() Object { return Object(objectFromID.pass(uintptr(id))) }

func (id ID) refCounted() bool { return id>>63 != 0 }

// ID returns the object's instance ID.
func (o Object) ID() ID { return ID(objectID.pass(uintptr(o))) }

// New makes an object of an engine class or of one of ours. Hold a RefCounted in a Variant at once.
func New(class string) Object {
	o := Object(objectConstruct.pass(nameAddress(class)))
	o.postinitialize()
	return o
}

var objectNotification = bind("Object", "notification", 4023243586)

func (o Object) postinitialize() { call2[void](objectNotification, o, int64(0), false) }

// Free destroys an object that is not RefCounted.
func (o Object) Free() { objectDestroy.pass(uintptr(o)) }

// Variant returns a reference that keeps a RefCounted object alive until it is freed.
func (o Object) Variant() Variant {
	if o == 0 {
		return Variant{}
	}
	s := borrowScratch()
	defer s.release()
	s.pointers[0] = uintptr(o)
	return variantAt(kindObject, addressOf(&s.pointers))
}

// borrowed is a Variant that takes no reference, so it is safe while the object is being made or destroyed.
func (o Object) borrowed() Variant {
	if o == 0 {
		return Variant{}
	}
	return Variant{kind: kindObject, data: [2]uint64{uint64(o.ID()), uint64(o)}}
}

// Call calls a method by name: see Variant.Call.
func (o Object) Call(method string, args ...any) any { return o.borrowed().Call(method, args...) }

// CallVariant is Call for a result that must be kept alive.
func (o Object) CallVariant(method string, args ...any) Variant {
	return o.borrowed().CallVariant(method, args...)
}

// Is reports whether the object inherits one of the engine's own classes. For ours, use Instance.
func (o Object) Is(class string) bool {
	return o != 0 && castTo.pass(uintptr(o), classTag.pass(nameAddress(class))) != 0
}

var emitSignal = bind("Object", "emit_signal", 4047867050)

// Emit emits a signal. Its handlers can do anything, so hold no lock.
func (o Object) Emit(signal string, args ...Variant) {
	s := borrowScratch()
	defer s.release()
	var all [maxArgs]Variant
	all[0] = inlineVariant(kindName, *intern(signal))
	count := 1 + copy(all[1:], args)
	methodCall.pass(emitSignal.address, uintptr(o), s.load(all[:count]...), uintptr(count), addressOf(&s.result), addressOf(&s.failure))
}

// Allows calls a hook that the object's script may define. Only a hook that returns false forbids.
func (o Object) Allows(hook string) bool {
	name := nameAddress(hook)
	if !isTrue(hasScriptMethod.pass(uintptr(o), name)) {
		return true
	}
	s := borrowScratch()
	defer s.release()
	callScriptMethod.pass(uintptr(o), name, 0, 0, addressOf(&s.result), addressOf(&s.failure))
	defer s.result.Free()
	return s.result.kind != kindBool || inlineValue[bool](s.result)
}
