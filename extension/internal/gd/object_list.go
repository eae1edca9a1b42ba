package gd

// DoWithList registers a method whose middle argument is an Array of objects. Any other element is given as null.
func DoWithList[T, A, B any](c Class[T], signature string, f func(*T, A, []Object, B)) {
	a, b := codecFor[A](), codecFor[B]()
	c.add(signature, methodNormal, &thunk{args: []kind{a.kind, kindArray, b.kind}, run: func(self any, args *pointers, _ uintptr) {
		list := make([]Object, length(kindArray, args[1]))
		for i := range list {
			list[i] = at[Variant](arrayIndex.call(args[1], uintptr(i))).Object()
		}
		f(self.(*T), a.read(args[0]), list, b.read(args[2]))
	}})
}
