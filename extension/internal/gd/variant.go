package gd

import "unsafe"

// kind is Godot's Variant.Type.
type kind uint32

const (
	kindNil        kind = 0
	kindBool       kind = 1
	kindInt        kind = 2
	kindFloat      kind = 3
	kindString     kind = 4
	kindVector2    kind = 5
	kindVector3    kind = 9
	kindPlane      kind = 14
	kindTransform  kind = 18
	kindColor      kind = 20
	kindName       kind = 21
	kindNodePath   kind = 22
	kindRID        kind = 23
	kindObject     kind = 24
	kindCallable   kind = 25
	kindDictionary kind = 27
	kindArray      kind = 28
	kindBytes      kind = 29
	kindInts       kind = 30
	kindFloats     kind = 32
	kindStrings    kind = 34
	kindVectors    kind = 36
	kindCount      kind = 39
)

// kinds holds Godot's functions for each Variant type.
var kinds [kindCount]struct{ wrap, unwrap, destroy, copy function }

// sizeMethods holds size() for Dictionary and for each kind of array.
var sizeMethods = func() (methods [kindCount]*builtinMethod) {
	for k := kindDictionary; k < kindCount; k++ {
		methods[k] = bindBuiltin(k, "size", 3173160232)
	}
	return methods
}()

func loadKinds() {
	for k := kindBool; k < kindCount; k++ {
		kinds[k].wrap.address = variantFromType.pass(uintptr(k))
		kinds[k].unwrap.address = variantInternal.pass(uintptr(k))
		kinds[k].destroy.address = variantDestructor.pass(uintptr(k))
		if k != kindObject {
			kinds[k].copy.address = variantConstructor.pass(uintptr(k), 1)
		}
	}
}

// inline reports whether a Variant of this kind holds its value in itself and owns nothing.
func (k kind) inline() bool {
	return k <= kindFloat || k == kindVector2 || k == kindVector3 || k == kindPlane || k == kindColor || k == kindRID
}

// isContainer reports whether a Variant of this kind is converted element by element.
func (k kind) isContainer() bool { return k >= kindDictionary && k < kindCount && k != kindBytes }

// Variant is Godot's Variant. The zero value is null. Whoever gets one from this package frees it.
type Variant struct {
	kind kind
	_    uint32
	data [2]uint64
}

func inlineVariant[T any](k kind, value T) Variant {
	v := Variant{kind: k}
	*(*T)(unsafe.Pointer(&v.data)) = value
	return v
}

func inlineValue[T any](v Variant) T { return *(*T)(unsafe.Pointer(&v.data)) }

// Int returns an int Variant, which needs no freeing.
func Int[T ~int64](value T) Variant { return inlineVariant(kindInt, value) }

// Int returns what an int Variant holds.
func (v Variant) Int() int64 { return inlineValue[int64](v) }

// True reports whether the Variant is the bool true.
func (v Variant) True() bool { return v.kind == kindBool && inlineValue[bool](v) }

// Float returns a float Variant, which needs no freeing.
func Float(value float64) Variant { return inlineVariant(kindFloat, value) }

// variantAt copies a bare value of that kind into a new Variant.
//
//go:uintptrescapes
func variantAt(k kind, address uintptr) Variant {
	s := borrowScratch()
	defer s.release()
	kinds[k].wrap.pass(addressOf(&s.result), address)
	return s.result
}

// payload returns the address of the bare value inside the Variant at address.
func payload(address uintptr) uintptr {
	v := at[Variant](address)
	if v.kind.inline() {
		return addressOf(&v.data)
	}
	return kinds[v.kind].unwrap.pass(address)
}

// construct makes a Variant of that kind from the arguments, as the GDScript constructor does.
func construct(k kind, args ...Variant) Variant {
	s := borrowScratch()
	defer s.release()
	variantConstruct.pass(uintptr(k), addressOf(&s.result), s.load(args...), uintptr(len(args)), addressOf(&s.failure))
	return s.result
}

// Copy returns another reference to the same value.
func (v Variant) Copy() Variant {
	s := borrowScratch()
	defer s.release()
	s.self = v
	variantCopy.pass(addressOf(&s.result), addressOf(&s.self))
	return s.result
}

// Free releases the value and leaves null.
func (v *Variant) Free() {
	// Cleared first: releasing an object can run scripts that come back here.
	held := *v
	*v = Variant{}
	if held.kind.inline() {
		return
	}
	s := borrowScratch()
	defer s.release()
	s.self = held
	variantDestroy.pass(addressOf(&s.self))
}

// Object returns the object held, or null for anything else, a freed object included.
func (v Variant) Object() Object {
	if v.kind != kindObject {
		return 0
	}
	// A Variant keeps a RefCounted alive, so only another object needs looking up.
	if id := ID(v.data[0]); !id.refCounted() {
		return id.Object()
	}
	return Object(v.data[1])
}

// Get returns an element of an array or dictionary, or null if there is none.
func (v Variant) Get(key any) Variant {
	s := borrowScratch()
	defer s.release()
	s.self, s.args[0] = v, NewVariant(key)
	defer s.args[0].Free()
	variantGet.pass(addressOf(&s.self), addressOf(&s.args[0]), addressOf(&s.result), addressOf(&s.number))
	if !isTrue(uintptr(s.number)) {
		s.result.Free()
	}
	return s.result
}

// Set writes an element of an array or dictionary.
func (v Variant) Set(key, value any) {
	s := borrowScratch()
	defer s.release()
	s.self, s.args[0], s.args[1] = v, NewVariant(key), NewVariant(value)
	defer s.args[0].Free()
	defer s.args[1].Free()
	variantSet.pass(addressOf(&s.self), addressOf(&s.args[0]), addressOf(&s.args[1]), addressOf(&s.number))
}

// length returns the size of the bare array or dictionary of that kind at address.
func length(k kind, address uintptr) int {
	s := borrowScratch()
	defer s.release()
	sizeMethods[k].pass(address, 0, addressOf(&s.number), 0)
	return int(s.number)
}

// size returns the number of elements in a container, and 0 for anything else.
func (v Variant) size() int {
	if !v.kind.isContainer() {
		return 0
	}
	s := borrowScratch()
	defer s.release()
	s.self = v
	return length(v.kind, payload(addressOf(&s.self)))
}

// Elements views a PackedFloat32Array or PackedVector3Array in place, until v is freed.
func Elements[T float32 | ~struct{ X, Y, Z float32 }](v Variant) []T {
	var element T
	if unsafe.Sizeof(element) == 4 {
		return view[T](v, kindFloats, floatsIndexConst)
	}
	return view[T](v, kindVectors, vectorsIndexConst)
}

func view[T any](v Variant, k kind, index *function) []T {
	if v.kind != k {
		return nil
	}
	s := borrowScratch()
	defer s.release()
	s.self = v
	array := payload(addressOf(&s.self))
	count := length(k, array)
	if count == 0 {
		return nil
	}
	return unsafe.Slice(at[T](index.pass(array, 0)), count)
}
