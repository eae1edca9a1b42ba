package gd

// #include "shim.h"
import "C"

import (
	"runtime"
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

func loadMethods() {
	for _, m := range methods {
		m.load()
	}
}

func (m *method) load() {
	if m.address = methodBind.call(nameAddress(m.class), nameAddress(m.name), m.hash); m.address == 0 {
		panic("this version of Godot lacks " + m.class + "." + m.name)
	}
}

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

// Watch records the engine's answers to some questions, and tells cheaply whether it would still give them.
// Questions are asked again in order up to the first changed answer, so an early one can guard a later one.
// A nil Watch only asks.
type Watch struct{ record []uint64 }

// Reset forgets the questions.
func (w *Watch) Reset() { w.record = w.record[:0] }

// Holds reports whether every recorded question still has its answer. It is false when there are none.
func (w *Watch) Holds() bool {
	if len(w.record) == 0 {
		return false
	}
	from := addressOf(&w.record[0])
	same := C.gd_same_answers(C.word(methodPtrcall.address), C.word(from), C.word(from+8*uintptr(len(w.record))))
	runtime.KeepAlive(w)
	return same != 0
}

// ask calls a method whose result owns no memory. A first argument of 0 also serves as a zero Vector3.
func ask[R any](w *Watch, m *method, o Object, first, second uint64) R {
	answer := call2[[6]uint64](m, o, first, second)
	result := *(*R)(unsafe.Pointer(&answer))
	if w != nil {
		words := (uint64(unsafe.Sizeof(result)) + 7) / 8
		w.record = append(append(w.record, uint64(m.address), uint64(o), first, second|words<<32), answer[:words]...)
	}
	return result
}
