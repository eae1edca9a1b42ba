package gd

import "fmt"

// Call calls a method by name, with arguments as for NewVariant and a result as from Value.
func (v Variant) Call(method string, args ...any) any { return v.CallVariant(method, args...).take() }

// CallVariant is Call for a result that must be kept alive.
func (v Variant) CallVariant(method string, args ...any) Variant {
	s := borrowScratch()
	defer s.release()
	s.self = v
	for i, arg := range args {
		s.args[i], s.pointers[i] = NewVariant(arg), addressOf(&s.args[i])
		defer s.args[i].Free()
	}
	variantCall.pass(addressOf(&s.self), nameAddress(method), addressOf(&s.pointers), uintptr(len(args)),
		addressOf(&s.result), addressOf(&s.failure))
	if s.failure.code != 0 {
		panic(fmt.Sprintf("Godot refused %s%v: %+v", method, args, s.failure))
	}
	return s.result
}
