package gd

// #include "shim.h"
import "C"

import (
	"runtime/cgo"
	"unsafe"
)

type callableInfo struct {
	userdata, token     uintptr
	object              ID
	call, isValid, free uintptr
	_                   [5]uintptr
}

// callableVariant wraps f, whose arguments are borrowed for the length of the call.
func callableVariant(f func(args ...Variant)) Variant { return callableWithFree(f, func() {}) }

// goCallable is what a Callable's handle leads to.
type goCallable struct {
	call  func(args ...Variant)
	freed func()
}

// callableWithFree is callableVariant, and runs freed when the last copy of the Callable goes.
func callableWithFree(f func(args ...Variant), freed func()) Variant {
	callable := new([2]uintptr)
	callableCreate.call(uintptr(unsafe.Pointer(callable)), uintptr(unsafe.Pointer(&callableInfo{
		userdata: uintptr(cgo.NewHandle(goCallable{f, freed})), token: library,
		call: uintptr(C.gdCallableCall), free: uintptr(C.gdCallableFree),
	})))
	v := variantAt(kindCallable, addressOf(callable))
	kinds[kindCallable].destroy.call(uintptr(unsafe.Pointer(callable)))
	return v
}

// Later runs f on the main thread, once the current frame or tick is done.
func Later(f func()) {
	callable := callableVariant(func(...Variant) { f() })
	defer callable.Free()
	callable.Call("call_deferred")
}

//export gdCallableCall
func gdCallableCall(handle, args C.word, count C.int64_t, _, failure C.word) {
	defer contain()
	*at[callError](uintptr(failure)) = callError{}
	s := borrowScratch()
	defer s.release()
	cgo.Handle(handle).Value().(goCallable).call(s.borrow(uintptr(args), int(count))...)
}

//export gdCallableFree
func gdCallableFree(handle C.word) {
	defer contain()
	defer cgo.Handle(handle).Delete()
	cgo.Handle(handle).Value().(goCallable).freed()
}
