package gd

// #include "shim.h"
import "C"

import (
	"runtime/cgo"
	"sync"
	"unsafe"
)

// Class is a Godot class whose instances are backed by a *T. If *T has these methods, they are called:
//
//	Notify(what Notification)
//	Freed()                                    // the object is being destroyed; do not call it
//	AdjustUsage(property string, usage Usage) Usage
//	RevertValue(property string) any
type Class[T any] struct{ *class }

type class struct {
	name string
	// nameAt and parentAt are the addresses of the two classes' names.
	nameAt, parentAt uintptr
	create           func(Object) any
	virtuals         map[stringName]*thunk
}

// instance is what Godot's pointer to an extension instance leads to. instances keeps it alive, and Go's heap never moves.
type instance struct {
	// ignored is read by the shim.
	ignored  Notification
	object   Object
	class    *class
	value    any
	notified interface{ Notify(Notification) }
}

var instances = struct {
	sync.RWMutex
	byObject map[Object]*instance
}{byObject: map[Object]*instance{}}

func instanceAt(address C.word) *instance { return at[instance](uintptr(address)) }

type classInfo struct {
	isVirtual, isAbstract, isExposed, isRuntime bool
	iconPath                                    uintptr
	_                                           [4]uintptr // set, get and the dynamic property list
	canRevert, getRevert                        uintptr
	validateProperty, notification              uintptr
	_                                           [3]uintptr // to_string and reference counting
	create, free, recreate                      uintptr
	getVirtual, findVirtual, callVirtual        uintptr
	userdata                                    uintptr
}

// NewClass registers a class that inherits the engine class parent. create must not call methods that the class adds.
func NewClass[T any](name, parent string, create func(Object) *T) Class[T] {
	return newClass(name, parent, true, create)
}

// NewHiddenClass is NewClass for a class that scripts and the editor do not list.
func NewHiddenClass[T any](name, parent string, create func(Object) *T) Class[T] {
	return newClass(name, parent, false, create)
}

func newClass[T any](name, parent string, exposed bool, create func(Object) *T) Class[T] {
	c := &class{name: name, nameAt: nameAddress(name), parentAt: nameAddress(parent), virtuals: map[stringName]*thunk{}}
	c.create = func(o Object) any { return create(o) }
	info := &classInfo{
		isExposed: exposed, create: uintptr(C.gdCreate), free: uintptr(C.gdFree),
		findVirtual: uintptr(C.gdFindVirtual), callVirtual: uintptr(C.gdCallVirtual), userdata: uintptr(cgo.NewHandle(c)),
	}
	if _, ok := any((*T)(nil)).(interface{ Notify(Notification) }); ok {
		info.notification = uintptr(C.gd_notify_address())
	}
	if _, ok := any((*T)(nil)).(usageAdjuster); ok {
		info.validateProperty = uintptr(C.gdValidateProperty)
	}
	info.canRevert, info.getRevert = revertCallbacks[T]()
	registerClass.call(library, nameAddress(name), nameAddress(parent), uintptr(unsafe.Pointer(info)))
	AtExit(func() {
		// After an early unloading this runs before Godot has released its scripts, which may hold instances.
		if !unloadedEarly || !hasInstance(func(of *class) bool { return of == c }) {
			unregisterClass.call(library, nameAddress(name))
		}
	})
	return Class[T]{c}
}

// Instance returns the Go side of an object, or nil if it is null or of another class.
func Instance[T any](o Object) *T {
	instances.RLock()
	defer instances.RUnlock()
	if found := instances.byObject[o]; found != nil {
		value, _ := found.value.(*T)
		return value
	}
	return nil
}

// Ignore keeps one notification from the Go side of an object of ours, in place of any other. 0 is for none.
func (o Object) Ignore(what Notification) {
	instances.RLock()
	defer instances.RUnlock()
	instances.byObject[o].ignored = what
}

// hasInstance reports whether any object exists of a class that matches.
func hasInstance(matches func(*class) bool) bool {
	instances.RLock()
	defer instances.RUnlock()
	for _, each := range instances.byObject {
		if matches(each.class) {
			return true
		}
	}
	return false
}

// New makes an instance. Unlike the function New, it works for a hidden class too.
func (c Class[T]) New() *T {
	created := c.extend(Object(objectConstruct.pass(c.parentAt)))
	created.object.postinitialize()
	return created.value.(*T)
}

// extend turns a new object of the parent class into one of ours.
func (c *class) extend(o Object) *instance {
	created := &instance{object: o, class: c, value: c.create(o)}
	created.notified, _ = created.value.(interface{ Notify(Notification) })
	instances.Lock()
	instances.byObject[o] = created
	instances.Unlock()
	objectSetInstance.pass(uintptr(o), c.nameAt, addressOf(created))
	return created
}

//export gdCreate
func gdCreate(handle C.word, postinitialize C.uint8_t) (object C.word) {
	defer contain()
	c := cgo.Handle(handle).Value().(*class)
	o := Object(objectConstruct.pass(c.parentAt))
	// If the constructor panics, the caller gets the bare parent.
	object = C.word(o)
	c.extend(o)
	if postinitialize != 0 {
		o.postinitialize()
	}
	return object
}

//export gdFree
func gdFree(_, address C.word) {
	defer contain()
	freed := instanceAt(address)
	instances.Lock()
	delete(instances.byObject, freed.object)
	instances.Unlock()
	if owner, ok := freed.value.(interface{ Freed() }); ok {
		owner.Freed()
	}
}

//export gdNotify
func gdNotify(address C.word, what C.int32_t) {
	defer contain()
	instanceAt(address).notified.Notify(Notification(what))
}

type usageAdjuster interface {
	AdjustUsage(property string, usage Usage) Usage
}

//export gdValidateProperty
func gdValidateProperty(address, property C.word) C.uint8_t {
	defer contain()
	info := at[propertyInfo](uintptr(property))
	info.usage = instanceAt(address).value.(usageAdjuster).AdjustUsage(nameAt(info.name), info.usage)
	return 1
}
