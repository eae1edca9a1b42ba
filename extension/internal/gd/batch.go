package gd

// #include "shim.h"
import "C"

import "unsafe"

// batch is a list of prepared calls that run in one crossing into C, which costs more than most calls do.
// Arguments and results are addresses in whatever heap object holds the batch.
type batch struct {
	calls     []C.gd_call
	arguments []*[3]uintptr
}

func (b *batch) add(f *function, args ...uintptr) {
	call := C.gd_call{f: C.word(f.address)}
	for i, arg := range args {
		call.args[i] = C.word(arg)
	}
	b.calls = append(b.calls, call)
}

func (b *batch) addMethod(m *method, o Object, result uintptr, args ...uintptr) {
	list := new([3]uintptr)
	copy(list[:], args)
	b.arguments = append(b.arguments, list)
	b.add(methodPtrcall, m.address, uintptr(o), addressOf(list), result)
}

// retarget points the method call of that index at another object.
func (b *batch) retarget(index int, o Object) { b.calls[index].args[1] = C.word(o) }

// run makes the calls from first on, and returns what the last one returned.
func (b *batch) run(first int) uintptr {
	C.gd_run(C.word(addressOf(&b.calls[first])), C.int(len(b.calls)-first))
	return b.returned(len(b.calls) - 1)
}

func (b *batch) returned(index int) uintptr { return uintptr(b.calls[index].returned) }

// arrayCall is a batch that ends with a call that returns an Array. The Array is kept until the next one replaces it.
type arrayCall struct {
	batch
	array uintptr
}

// prepare ends the batch with the call.
func (l *arrayCall) prepare(m *method, o Object, args ...uintptr) {
	l.addMethod(m, o, addressOf(&l.array), args...)
	l.add(arrayIndex, addressOf(&l.array), 0)
}

// fetch runs the batch, and views the Array's elements.
func (l *arrayCall) fetch() []Variant {
	first := l.run(0)
	if first == 0 {
		return nil
	}
	return unsafe.Slice(at[Variant](first), length(kindArray, addressOf(&l.array)))
}

func (l *arrayCall) free() {
	kinds[kindArray].destroy.pass(addressOf(&l.array))
	l.array = 0
}
