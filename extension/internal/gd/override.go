package gd

// OverrideGet1 is OverrideGet0 for a method with one argument.
func OverrideGet1[T, A, R any](c Class[T], name string, f func(*T, A) R) {
	a, r := codecFor[A](), codecFor[R]()
	c.override(name, &thunk{run: func(self any, args *pointers, result uintptr) { r.write(result, f(self.(*T), a.read(args[0]))) }})
}
