package gd

var (
	parentOfNode = bind("Node", "get_parent", 3160264692)
	childOfNode  = bind("Node", "get_child", 541253412)
	childCount   = bind("Node", "get_child_count", 894402480)
)

// Children is Node.get_children, for a loop that adds and removes none.
func (o Object) Children(yield func(Object) bool) {
	for i := range call1[int64](childCount, o, false) {
		if !yield(call2[Object](childOfNode, o, i, false)) {
			return
		}
	}
}

// Parent is Node.get_parent.
func (o Object) Parent() Object { return call0[Object](parentOfNode, o) }

// Objects calls a method that returns an array of objects, such as get_children.
func (o Object) Objects(method string, args ...any) (list []Object) {
	for _, element := range o.Call(method, args...).([]any) {
		list = append(list, element.(Object))
	}
	return list
}

// Ask calls a method that returns an object or null.
func (o Object) Ask(method string, args ...any) Object {
	answer, _ := o.Call(method, args...).(Object)
	return answer
}

// AddInternalChild adds a child that get_children leaves out and that is not saved.
func (o Object) AddInternalChild(child Object) {
	const readableName, atBack = false, 2
	o.Call("add_child", child, readableName, atBack)
}

// Space is the physics space of a Node3D in the tree.
func (o Object) Space() RID { return o.Ask("get_world_3d").Call("get_space").(RID) }

// Find returns the Go side of an object as an interface, or nil if it is null or lacks those methods.
func Find[I any](o Object) (found I) {
	instances.RLock()
	defer instances.RUnlock()
	if instance := instances.byObject[o]; instance != nil {
		found, _ = instance.value.(I)
	}
	return found
}

// FindAbove is Find for the nearest such node, from a node upward.
func FindAbove[I comparable](node Object) (found I) {
	for none := found; node != 0 && found == none; node = node.Parent() {
		found = Find[I](node)
	}
	return found
}
