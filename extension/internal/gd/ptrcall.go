package gd

// #include "shim.h"
import "C"

import (
	"fmt"
	"unsafe"
)

// method is an engine method, found by the hash of its signature.
type method struct {
	class, name string
	hash        uintptr
	address     uintptr
}

var methods []*method

func bind(class, name string, hash uintptr) *method {
	m := &method{class: class, name: name, hash: hash}
	methods = append(methods, m)
	return m
}

// loadMethods looks up every bound method, and returns the names of those that Godot lacks.
func loadMethods() (missing []string) {
	for _, m := range methods {
		if !m.load() {
			missing = append(missing, m.class+"."+m.name+"()")
		}
	}
	return missing
}

func (m *method) load() (found bool) {
	m.address = methodBind.call(nameAddress(m.class), nameAddress(m.name), m.hash)
	return m.address != 0
}

// builtinMethod is a method of a Variant type, such as Array.
type builtinMethod struct {
	function
	kind kind
	name string
	hash uintptr
}

var builtinMethods []*builtinMethod

func bindBuiltin(k kind, name string, hash uintptr) *builtinMethod {
	m := &builtinMethod{kind: k, name: name, hash: hash}
	builtinMethods = append(builtinMethods, m)
	return m
}

func loadBuiltinMethods() (missing []string) {
	for _, m := range builtinMethods {
		if m.address = variantBuiltin.pass(uintptr(m.kind), nameAddress(m.name), m.hash); m.address == 0 {
			missing = append(missing, fmt.Sprintf("%s() of Variant type %d", m.name, m.kind))
		}
	}
	return missing
}

// void stands for no argument, or no result.
type void struct{}

// call3 takes arguments in ptrcall's encoding: int64 for every integer, float64 for every float.
// The first two may be as large as a Transform, the third as a Variant.
func call3[R, A, B, D any](m *method, o Object, a A, b B, d D) R {
	var args C.gd_args
	*(*A)(unsafe.Pointer(&args.first)) = a
	*(*B)(unsafe.Pointer(&args.second)) = b
	*(*D)(unsafe.Pointer(&args.third)) = d
	result := C.gd_ptrcall(C.word(methodPtrcall.address), C.word(m.address), C.word(o), args)
	return *(*R)(unsafe.Pointer(&result))
}

func call2[R, A, B any](m *method, o Object, a A, b B) R { return call3[R](m, o, a, b, void{}) }
func call1[R, A any](m *method, o Object, a A) R         { return call3[R](m, o, a, void{}, void{}) }
func call0[R any](m *method, o Object) R                 { return call3[R](m, o, void{}, void{}, void{}) }
