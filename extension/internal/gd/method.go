package gd

// #include "shim.h"
import "C"

import (
	"runtime"
	"runtime/cgo"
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
	args    []kind
	result  kind
	returns bool
	run     func(self any, args *pointers, result uintptr)
	// set is run for a method of one argument and no result.
	set func(self any, value uintptr)
}

// thunks keeps alive what Godot holds the address of.
var thunks []*thunk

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
	thunks = append(thunks, t)
	described.info = methodInfo{
		name: nameAddress(name), userdata: addressOf(t), varcall: uintptr(C.gdVarcall), ptrcall: uintptr(C.gdPtrcall),
		flags: flags, returns: t.returns, result: addressOf(&described.result),
		argumentCount: uint32(len(t.args)), arguments: addressOf(&described.args), argumentMetadata: addressOf(&described.metadata),
	}
	registerMethod.call(library, nameAddress(c.name), uintptr(unsafe.Pointer(described)))
	runtime.KeepAlive(described)
}

func receiver(address C.word) any {
	if address == 0 {
		return nil
	}
	return instanceAt(address).value
}

//export gdPtrcall
func gdPtrcall(userdata, self, args, result C.word) {
	defer contain()
	at[thunk](uintptr(userdata)).run(receiver(self), at[pointers](uintptr(args)), uintptr(result))
}

//export gdFindVirtual
func gdFindVirtual(handle, name C.word, _ C.uint32_t) C.word {
	defer contain()
	return C.word(addressOf(cgo.Handle(handle).Value().(*class).virtuals[*at[stringName](uintptr(name))]))
}

//export gdCallVirtual
func gdCallVirtual(self, _, userdata, args, result C.word) { gdPtrcall(userdata, self, args, result) }

// gdVarcall serves untyped callers: it checks and converts their Variants, then goes the way of a ptrcall.
//
//export gdVarcall
func gdVarcall(userdata, self, args C.word, count C.int64_t, result, failure C.word) {
	defer contain()
	t := at[thunk](uintptr(userdata))
	given, problem := at[pointers](uintptr(args)), at[callError](uintptr(failure))
	// This is how a script sets a property, so it is worth a short way.
	if count == 1 && t.set != nil && t.args[0].inline() && at[Variant](given[0]).kind == t.args[0] {
		*problem = callError{}
		t.set(receiver(self), payload(given[0]))
	} else if *problem = t.check(uintptr(args), int(count)); problem.code == 0 {
		t.convertAndRun(receiver(self), given, uintptr(result))
	}
}

func (t *thunk) convertAndRun(self any, args *pointers, result uintptr) {
	s := borrowScratch()
	defer s.release()
	for i, want := range t.args {
		address := args[i]
		switch given := at[Variant](address); {
		case want == kindObject:
			s.args[i].data[0] = uint64(given.Object())
			s.pointers[i] = addressOf(&s.args[i].data)
		case given.kind != want:
			s.args[i] = construct(want, *given)
			defer s.args[i].Free()
			s.pointers[i] = payload(addressOf(&s.args[i]))
		default:
			s.pointers[i] = payload(address)
		}
	}
	t.runToVariant(self, s, result)
}

func (t *thunk) check(args uintptr, count int) callError {
	switch {
	case count > len(t.args):
		return callError{code: callTooManyArguments, expected: int32(len(t.args))}
	case count < len(t.args):
		return callError{code: callTooFewArguments, expected: int32(len(t.args))}
	}
	for i, want := range t.args {
		given := at[Variant](at[pointers](args)[i]).kind
		if given != want && !isTrue(variantCanConvert.pass(uintptr(given), uintptr(want))) {
			return callError{code: callInvalidArgument, argument: int32(i), expected: int32(want)}
		}
	}
	return callError{}
}

// runToVariant fills the null Variant at result.
func (t *thunk) runToVariant(self any, s *scratch, result uintptr) {
	switch {
	case t.result == kindObject:
		s.number = 0
		t.run(self, &s.pointers, addressOf(&s.number))
		// The reference that was just taken passes to the Variant.
		*at[Variant](result) = Object(s.number).borrowed()
	case t.result.inline():
		*at[Variant](result) = Variant{kind: t.result}
		t.run(self, &s.pointers, payload(result))
	default:
		*at[Variant](result) = construct(t.result)
		t.run(self, &s.pointers, payload(result))
	}
}
