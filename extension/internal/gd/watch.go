package gd

// #include "shim.h"
import "C"

import (
	"runtime"
	"unsafe"
)

// Watch records getter calls (questions) with their results (answers), and tells cheaply whether any result has changed.
// The calls are repeated in order and stop at the first change, so one that shows an object exists can guard later calls on it.
// A getter that is given a nil Watch records nothing.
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
