package gd

import (
	"sync"
	"unsafe"
)

// at views memory that Go's collector does not move or free.
func at[T any](address uintptr) *T { return *(**T)(unsafe.Pointer(&address)) }

// addressOf is for values that are already on the heap and that the caller keeps alive.
func addressOf[T any](p *T) uintptr { return uintptr(unsafe.Pointer(p)) }

func cString(s string) *byte { return &append([]byte(s), 0)[0] }

// onHeap makes a value whose address can be handed to a batch.
//
//go:noinline
func onHeap[T any]() *T { return new(T) }

// scratch is heap memory for Godot to read and write during one call.
type scratch struct {
	args     [maxArgs]Variant
	pointers [maxArgs]uintptr
	self     Variant
	result   Variant
	number   int64
	failure  callError
}

const maxArgs = 8

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func borrowScratch() *scratch { return scratches.Get().(*scratch) }

func (s *scratch) release() {
	s.result, s.failure = Variant{}, callError{}
	scratches.Put(s)
}

// load places the arguments and returns the address of their pointers.
func (s *scratch) load(args ...Variant) uintptr {
	for i, arg := range args {
		s.args[i], s.pointers[i] = arg, addressOf(&s.args[i])
	}
	return addressOf(&s.pointers)
}
