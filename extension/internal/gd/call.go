package gd

import "fmt"

// Call calls a method by name, with arguments as for NewVariant and a result as from Value.
func (v Variant) Call(method string, args ...any) any { return v.CallVariant(method, args...).take() }

// CallVariant is Call for a result that must be kept alive.
func (v Variant) CallVariant(method string, args ...any) Variant {
	var converted [maxArgs]Variant
	for i, arg := range args {
		converted[i] = NewVariant(arg)
	}
	defer func() {
		for i := range args {
			converted[i].Free()
		}
	}()
	return v.invoke(method, converted[:len(args)])
}

// Invoke is CallVariant for a tick: it takes Variants, and allocates nothing.
func (o Object) Invoke(method string, args ...Variant) Variant {
	return o.borrowed().invoke(method, args)
}

func (v Variant) invoke(method string, args []Variant) Variant {
	s := borrowScratch()
	defer s.release()
	s.self = v
	variantCall.pass(addressOf(&s.self), nameAddress(method), s.load(args...), uintptr(len(args)), addressOf(&s.result), addressOf(&s.failure))
	if s.failure.code != 0 {
		panic(fmt.Sprintf("Godot refused %s(): %+v", method, s.failure))
	}
	return s.result
}
