package gd

// #include "shim.h"
import "C"

import "runtime/cgo"

// The functions here take Godot's calls to the methods of our classes.

// callError is GDExtensionCallError.
type callError struct{ code, argument, expected int32 }

const (
	callInvalidMethod    = 1
	callInvalidArgument  = 2
	callTooManyArguments = 3
	callTooFewArguments  = 4
)

func receiver(address C.word) any {
	if address == 0 {
		return nil
	}
	return instanceAt(address).value
}

// contain is the function contain, and also reports an argument that was refused for its size.
func (t *thunk) contain() {
	switch cause := recover(); cause {
	case nil:
	case errTooLarge:
		Errorf("%s() did nothing, since it was given %v. To fix it: pass a smaller one that does not hold itself.", t.name, cause)
	default:
		reportBug(cause)
	}
}

//export gdPtrcall
func gdPtrcall(userdata, self, args, result C.word) {
	t := at[thunk](uintptr(userdata))
	defer t.contain()
	t.run(receiver(self), at[pointers](uintptr(args)), uintptr(result))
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
	t := at[thunk](uintptr(userdata))
	defer t.contain()
	given, problem := at[pointers](uintptr(args)), at[callError](uintptr(failure))
	// This is how a script sets a property, so it skips the checks that it does not need.
	if count == 1 && t.set != nil && at[Variant](given[0]).kind == t.args[0] {
		if value := at[Variant](given[0]).inPlace(); value != 0 {
			*problem = callError{}
			t.set(receiver(self), value)
			return
		}
	}
	if *problem = t.check(uintptr(args), int(count)); problem.code == 0 {
		t.convertAndRun(receiver(self), given, uintptr(result))
	}
}

// inPlace is the address of a value that needs no call to Godot to be read, or else 0.
func (v *Variant) inPlace() uintptr {
	switch {
	case v.kind.inline():
		return addressOf(&v.data)
	case v.kind == kindObject && ID(v.data[0]).refCounted():
		return addressOf(&v.data[1])
	}
	return 0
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
			if given.kind == kindArray {
				// Godot would make text of each element, which may never end for one that holds itself.
				argumentValue(*given)
			}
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
