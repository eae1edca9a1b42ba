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
