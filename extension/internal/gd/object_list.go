package gd

import "unsafe"

// DoWithList registers a method whose middle argument is an Array of objects. Any other element is given as null.
func DoWithList[T, A, B any](c Class[T], signature string, f func(*T, A, []Object, B)) {
	a, b := codecFor[A](), codecFor[B]()
	c.add(signature, methodNormal, &thunk{args: []kind{a.kind, kindArray, b.kind}, run: func(self any, args *pointers, _ uintptr) {
		list := make([]Object, length(kindArray, args[1]))
		if len(list) > 0 {
			for i, element := range unsafe.Slice(at[Variant](arrayIndex.pass(args[1], 0)), len(list)) {
				list[i] = element.Object()
			}
		}
		f(self.(*T), a.read(args[0]), list, b.read(args[2]))
	}})
}
