package gd

import "unsafe"

var bytesResize = bindBuiltin(kindBytes, "resize", 848867239)

// Bytes views a PackedByteArray in place, until v is freed. It is nil for any other value.
func (v Variant) Bytes() []byte { return view[byte](v, kindBytes, bytesIndexConst) }

// bytesAt views the bare PackedByteArray at address, until that changes.
func bytesAt(address uintptr) []byte {
	if count := length(kindBytes, address); count > 0 {
		return unsafe.Slice(at[byte](bytesIndexConst.pass(address, 0)), count)
	}
	return nil
}

// setBytes fills the bare PackedByteArray at address.
func setBytes(address uintptr, data []byte) {
	if resize(bytesResize, address, len(data)); len(data) > 0 {
		copy(unsafe.Slice(at[byte](bytesIndex.pass(address, 0)), len(data)), data)
	}
}

// resize calls that method of a bare array.
func resize(method *builtinMethod, address uintptr, count int) {
	s := borrowScratch()
	defer s.release()
	s.number = int64(count)
	s.pointers[0] = addressOf(&s.number)
	method.pass(address, addressOf(&s.pointers), addressOf(&s.self), 1)
}
