package gd

/*
#include "shim.h"
extern void gdVarargCall(word, word, word, int64_t, word, word);
*/
import "C"

import (
	"runtime"
	"runtime/cgo"
	"unsafe"
)

// This file is what a game's scripts and the extension ask of each other inside a tick. None of it allocates.

// HookWith declares a method with no result, for scripts to define.
func (c *class) HookWith(name string, args ...Argument) {
	metadata := onHeap[[maxArgs]uint32]()
	described := onHeap[[maxArgs]Argument]()
	copy(described[:], args)
	info := &virtualInfo{
		name: nameAddress(name), flags: methodNormal | methodVirtual, result: describe("", kindNil),
		argumentCount: uint32(len(args)), arguments: addressOf(described), argumentMetadata: addressOf(metadata),
	}
	info.result.usage = 0
	registerVirtual.call(library, nameAddress(c.name), uintptr(unsafe.Pointer(info)))
	runtime.KeepAlive(described)
	runtime.KeepAlive(metadata)
}

// Defines reports whether the object's script has a method.
func (o Object) Defines(method string) bool {
	return isTrue(hasScriptMethod.pass(uintptr(o), nameAddress(method)))
}

// CallHook calls a method of the object's script, and reports whether that takes such arguments.
func (o Object) CallHook(method string, args ...Variant) bool {
	s := borrowScratch()
	defer s.release()
	callScriptMethod.pass(uintptr(o), nameAddress(method), s.load(args...), uintptr(len(args)), addressOf(&s.result), addressOf(&s.failure))
	s.result.Free()
	return s.failure.code == 0
}

// Plain is a bool, a number or a vector, as its Variant.Type and its bytes. The zero value is none.
type Plain = struct {
	Type uint8
	Data [2]uint64
}

// Plain returns what a Variant holds, which may not be plain. The bytes past its size mean nothing.
func (v Variant) Plain() Plain { return Plain{uint8(v.kind), v.data} }

// PlainVariant needs no freeing. The type must be one whose Variant owns nothing.
func PlainVariant(p Plain) Variant { return Variant{kind: kind(p.Type), data: p.Data} }

// GetPlain reads a property, and reports whether there is one. Only the Type means anything if it is not plain.
func (o Object) GetPlain(property string) (Plain, bool) {
	s := borrowScratch()
	defer s.release()
	s.self, s.args[0] = o.borrowed(), inlineVariant(kindName, *intern(property))
	variantGet.pass(addressOf(&s.self), addressOf(&s.args[0]), addressOf(&s.result), addressOf(&s.number))
	defer s.result.Free()
	return s.result.Plain(), isTrue(uintptr(s.number))
}

// SetPlain writes a property.
func (o Object) SetPlain(property string, value Plain) {
	s := borrowScratch()
	defer s.release()
	s.self, s.args[0], s.args[1] = o.borrowed(), inlineVariant(kindName, *intern(property)), PlainVariant(value)
	variantSet.pass(addressOf(&s.self), addressOf(&s.args[0]), addressOf(&s.args[1]), addressOf(&s.number))
}

var referenceCount = bind("RefCounted", "get_reference_count", 3905245786)

// References is RefCounted.get_reference_count.
func (o Object) References() int64 { return call0[int64](referenceCount, o) }

// SignalName is the name of a Signal and the object that has it, or "" for any other value.
func (v Variant) SignalName() (string, Object) {
	const kindSignal = 26
	if v.kind != kindSignal {
		return "", 0
	}
	owner, _ := v.Call("get_object").(Object)
	return v.Call("get_name").(string), owner
}

// DoAny registers a method that takes any arguments, which are borrowed for the call. Only the first maxArgs are given.
func DoAny[T any](c Class[T], name string, f func(*T, []Variant)) {
	c.addVararg(name, methodNormal, func(self any, args []Variant) { f(self.(*T), args) })
}

// StaticDoAny is DoAny for a static method.
func StaticDoAny[T any](c Class[T], name string, f func([]Variant)) {
	c.addVararg(name, methodNormal|methodStatic, func(_ any, args []Variant) { f(args) })
}

func (c *class) addVararg(name string, flags uint32, run func(any, []Variant)) {
	const vararg = 16
	registerMethod.call(library, nameAddress(c.name), uintptr(unsafe.Pointer(&methodInfo{
		name: nameAddress(name), userdata: uintptr(cgo.NewHandle(run)), varcall: uintptr(C.gdVarargCall), flags: flags | vararg,
	})))
}

//export gdVarargCall
func gdVarargCall(handle, self, args C.word, count C.int64_t, _, failure C.word) {
	defer contain()
	*at[callError](uintptr(failure)) = callError{}
	s := borrowScratch()
	defer s.release()
	cgo.Handle(handle).Value().(func(any, []Variant))(receiver(self), s.borrow(uintptr(args), int(count)))
}

// borrow copies the Variants that a list of pointers leads to, without taking references.
func (s *scratch) borrow(list uintptr, count int) []Variant {
	given := s.args[:min(count, maxArgs)]
	for i := range given {
		given[i] = *at[Variant](at[pointers](list)[i])
	}
	return given
}
