package gd

// Reference holds one of our RefCounted objects, or null, and keeps it alive.
type Reference[T any] struct {
	held  Variant
	Value *T
}

// Set reports false, and changes nothing, for an object of another class: Godot does not check what set() passes.
func (r *Reference[T]) Set(o Object) bool {
	value := Instance[T](o)
	if value == nil && o != 0 {
		return false
	}
	old := r.held
	r.held, r.Value = o.Variant(), value
	old.Free()
	return true
}

// Object is what is held.
func (r *Reference[T]) Object() Object { return r.held.Object() }

// Variant is what is held, borrowed.
func (r *Reference[T]) Variant() Variant { return r.held }
