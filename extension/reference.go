package main

import "succ/extension/internal/gd"

// reference holds one of our RefCounted objects, or null, and keeps it alive.
type reference[T any] struct {
	held  gd.Variant
	value *T
}

// set reports false, and changes nothing, for an object of another class: Godot does not check what set() passes.
func (r *reference[T]) set(o gd.Object) bool {
	value := gd.Instance[T](o)
	if value == nil && o != 0 {
		return false
	}
	old := r.held
	r.held, r.value = o.Variant(), value
	old.Free()
	return true
}

func (r *reference[T]) object() gd.Object { return r.held.Object() }
