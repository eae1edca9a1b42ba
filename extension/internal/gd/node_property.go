package gd

// NodeProperty registers a saved property that holds a node of a class, by an ID that outlives the node.
// set is given the ID too, which is 0 for null. Godot does not check the class of what a script sets.
func NodeProperty[T any](c Class[T], name, class string, get func(*T) ID, set func(*T, Object, ID)) {
	const nodeTypeHint = 34
	Property(c, name+": "+class, Exported, RawHint(nodeTypeHint, class), func(t *T) Object { return get(t).Object() }, func(t *T, o Object) {
		var id ID
		if o != 0 {
			id = o.ID()
		}
		set(t, o, id)
	})
}
