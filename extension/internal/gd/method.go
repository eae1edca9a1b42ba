package gd

// #include "shim.h"
import "C"

import (
	"runtime"
	"strings"
	"unsafe"
)

// The functions here register methods. A signature reads "name(a, b: Class) -> Class", where only objects and enums
// name their type. DoN takes N arguments and returns nothing; GetN returns a value.

const (
	methodNormal  = 1
	methodVirtual = 8
	methodStatic  = 32
)

type pointers = [maxArgs]uintptr

// thunk is a Go method in ptrcall's encoding.
type thunk struct {
	// name is for errors, as in "SUCCConfig.set_changes".
	name    string
	args    []kind
	result  kind
	returns bool
	run     func(self any, args *pointers, result uintptr)
	// set is run for a method of one argument and no result.
	set func(self any, value uintptr)
}

// pinnedThunks holds every thunk for good, since Godot keeps their addresses.
var pinnedThunks runtime.Pinner

// Do0 registers a method.
func Do0[T any](c Class[T], signature string, f func(*T)) {
	c.add(signature, methodNormal, &thunk{run: func(self any, _ *pointers, _ uintptr) { f(self.(*T)) }})
}

// Do1 registers a method.
func Do1[T, A any](c Class[T], signature string, f func(*T, A)) {
	c.add(signature, methodNormal, do1(f))
}

func do1[T, A any](f func(*T, A)) *thunk {
	a := codecFor[A]()
	set := func(self any, value uintptr) { f(self.(*T), a.read(value)) }
	return &thunk{args: []kind{a.kind}, set: set, run: func(self any, args *pointers, _ uintptr) { set(self, args[0]) }}
}

// DoWithList registers a method whose middle argument is an Array of objects. Any other element is given as null.
func DoWithList[T, A, B any](c Class[T], signature string, f func(*T, A, []Object, B)) {
	a, b := codecFor[A](), codecFor[B]()
	c.add(signature, methodNormal, &thunk{args: []kind{a.kind, kindArray, b.kind}, run: func(self any, args *pointers, _ uintptr) {
		list := make([]Object, length(kindArray, args[1]))
		if len(list) > 0 {
			for i, element := range unsafe.Slice(at[Variant](arrayIndex.pass(args[1], 0)), len(list)) {
				list[i] = element.Object()
			}
		}
		f(self.(*T), a.read(args[0]), list, b.read(args[2]))
	}})
}

// Get0 registers a method.
func Get0[T, R any](c Class[T], signature string, f func(*T) R) {
	c.add(signature, methodNormal, get0(f))
}

func get0[T, R any](f func(*T) R) *thunk {
	r := codecFor[R]()
	return &thunk{result: r.kind, returns: true, run: func(self any, _ *pointers, result uintptr) { r.write(result, f(self.(*T))) }}
}

// Static0 registers a static method.
func Static0[T, R any](c Class[T], signature string, f func() R) {
	r := codecFor[R]()
	c.add(signature, methodNormal|methodStatic, &thunk{
		result: r.kind, returns: true, run: func(_ any, _ *pointers, result uintptr) { r.write(result, f()) },
	})
}

// Static1 registers a static method.
func Static1[T, A, R any](c Class[T], signature string, f func(A) R) {
	a, r := codecFor[A](), codecFor[R]()
	c.add(signature, methodNormal|methodStatic, &thunk{
		args: []kind{a.kind}, result: r.kind, returns: true,
		run: func(_ any, args *pointers, result uintptr) { r.write(result, f(a.read(args[0]))) },
	})
}

type methodInfo struct {
	name, userdata, varcall, ptrcall uintptr
	flags                            uint32
	returns                          bool
	result                           uintptr
	resultMetadata, argumentCount    uint32
	arguments, argumentMetadata      uintptr
	defaultCount                     uint32
	defaults                         uintptr
}

func (c *class) add(signature string, flags uint32, t *thunk) {
	head, resultClass, _ := strings.Cut(signature, "->")
	name, declarations, _ := strings.Cut(strings.TrimRight(head, ") "), "(")
	described := &struct {
		info     methodInfo
		result   propertyInfo
		args     [maxArgs]propertyInfo
		metadata [maxArgs]uint32
	}{result: describe(":"+resultClass, t.result)}
	for i, k := range t.args {
		described.args[i] = describe(strings.Split(declarations, ",")[i], k)
	}
	t.name = c.name + "." + name
	pinnedThunks.Pin(t)
	described.info = methodInfo{
		name: nameAddress(name), userdata: addressOf(t), varcall: uintptr(C.gdVarcall), ptrcall: uintptr(C.gdPtrcall),
		flags: flags, returns: t.returns, result: addressOf(&described.result),
		argumentCount: uint32(len(t.args)), arguments: addressOf(&described.args), argumentMetadata: addressOf(&described.metadata),
	}
	registerMethod.call(library, nameAddress(c.name), uintptr(unsafe.Pointer(described)))
	runtime.KeepAlive(described)
}
