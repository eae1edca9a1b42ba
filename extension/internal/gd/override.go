package gd

// OverrideGet0 implements one of the engine's virtual methods. A script that defines it too replaces it.
func OverrideGet0[T, R any](c Class[T], name string, f func(*T) R) { c.override(name, get0(f)) }

// OverrideDo1 is OverrideGet0 for a method with one argument and no result.
func OverrideDo1[T, A any](c Class[T], name string, f func(*T, A)) { c.override(name, do1(f)) }

// OverrideGet1 is OverrideGet0 for a method with one argument.
func OverrideGet1[T, A, R any](c Class[T], name string, f func(*T, A) R) {
	a, r := codecFor[A](), codecFor[R]()
	c.override(name, &thunk{run: func(self any, args *pointers, result uintptr) { r.write(result, f(self.(*T), a.read(args[0]))) }})
}

// OverrideDo3 is OverrideGet0 for a method with three arguments and no result.
func OverrideDo3[T, A, B, D any](c Class[T], name string, f func(*T, A, B, D)) {
	a, b, d := codecFor[A](), codecFor[B](), codecFor[D]()
	c.override(name, &thunk{run: func(self any, args *pointers, _ uintptr) {
		f(self.(*T), a.read(args[0]), b.read(args[1]), d.read(args[2]))
	}})
}

func (c *class) override(name string, t *thunk) {
	t.name = c.name + "." + name
	pinnedThunks.Pin(t)
	c.virtuals[*intern(name)] = t
}
