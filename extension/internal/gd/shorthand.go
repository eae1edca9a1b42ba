package gd

// Flag registers a bool property that is saved, and that takes any value.
func Flag[T any](c Class[T], name string, field func(*T) *bool) {
	Property(c, name, Exported, Hint{}, func(t *T) bool { return *field(t) }, func(t *T, on bool) { *field(t) = on })
}

// ReadOnly registers a property that scripts can only read.
func ReadOnly[T, V any](c Class[T], declaration string, get func(*T) V) {
	Property(c, declaration, 0, Hint{}, get, nil)
}

// PathTo is the hint of a NodePath to a node of that class.
func PathTo(class string) Hint { return Hint{26, class} }

// Do3 registers a method.
func Do3[T, A, B, D any](c Class[T], signature string, f func(*T, A, B, D)) {
	a, b, d := codecFor[A](), codecFor[B](), codecFor[D]()
	c.add(signature, methodNormal, &thunk{args: []kind{a.kind, b.kind, d.kind}, run: func(self any, args *pointers, _ uintptr) {
		f(self.(*T), a.read(args[0]), b.read(args[1]), d.read(args[2]))
	}})
}

// Get1 registers a method.
func Get1[T, A, R any](c Class[T], signature string, f func(*T, A) R) {
	a, r := codecFor[A](), codecFor[R]()
	c.add(signature, methodNormal, &thunk{args: []kind{a.kind}, result: r.kind, returns: true, run: func(self any, args *pointers, result uintptr) {
		r.write(result, f(self.(*T), a.read(args[0])))
	}})
}

// Get2 registers a method.
func Get2[T, A, B, R any](c Class[T], signature string, f func(*T, A, B) R) {
	a, b, r := codecFor[A](), codecFor[B](), codecFor[R]()
	c.add(signature, methodNormal, &thunk{args: []kind{a.kind, b.kind}, result: r.kind, returns: true, run: func(self any, args *pointers, result uintptr) {
		r.write(result, f(self.(*T), a.read(args[0]), b.read(args[1])))
	}})
}

// Get4 registers a method.
func Get4[T, A, B, D, E, R any](c Class[T], signature string, f func(*T, A, B, D, E) R) {
	a, b, d, e, r := codecFor[A](), codecFor[B](), codecFor[D](), codecFor[E](), codecFor[R]()
	run := func(self any, args *pointers, result uintptr) {
		r.write(result, f(self.(*T), a.read(args[0]), b.read(args[1]), d.read(args[2]), e.read(args[3])))
	}
	c.add(signature, methodNormal, &thunk{args: []kind{a.kind, b.kind, d.kind, e.kind}, result: r.kind, returns: true, run: run})
}
