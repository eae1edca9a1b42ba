package camera

import "succ/extension/internal/gd"

// A camera changes a few properties of its own node and of its body's while it is awake. Their true values are kept in the
// nodes' metadata, which duplicate() and pack() copy, so that a copy of a live character can be put right.

// borrowable is in the order of giving back: clearing top_level changes the transform.
var borrowable = [...]string{"top_level", "physics_interpolation_mode", "transform", "layers", "cull_mask", "current"}

const metaPrefix = "_succ_"

func owe(node gd.Object, property string, value any) {
	node.Call("set_meta", metaPrefix+property, value)
}

func borrow(node gd.Object, property string, value any) {
	owe(node, property, node.Call("get", property))
	node.Call("set", property, value)
}

func forgive(node gd.Object, property string) { node.Call("remove_meta", metaPrefix+property) }

func giveBack(node gd.Object, properties ...string) {
	for _, property := range properties {
		if node.Call("has_meta", metaPrefix+property) == true {
			node.Call("set", property, node.Call("get_meta", metaPrefix+property))
			forgive(node, property)
		}
	}
}

// RestoreCopy undoes what a camera had done to the character that this one was copied from. Call it as the character enters the tree.
func RestoreCopy(character gd.Object) {
	const recursive, ownedOnly = true, false
	for _, node := range character.Objects("find_children", "*", "Node3D", recursive, ownedOnly) {
		if len(node.Call("get_meta_list").([]any)) > 0 {
			giveBack(node, borrowable[:]...)
		}
	}
}

// detachFromParent lets a node be placed on every frame, clear of its parent's motion and of Godot's own interpolation.
func detachFromParent(node gd.Object, detached bool) {
	if !detached {
		giveBack(node, "top_level", "physics_interpolation_mode", "transform")
		return
	}
	const interpolationOff = 2
	owe(node, "transform", node.LocalTransform())
	borrow(node, "physics_interpolation_mode", interpolationOff)
	borrow(node, "top_level", true)
}
