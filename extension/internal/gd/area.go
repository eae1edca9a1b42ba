package gd

var insideTree = bind("Node", "is_inside_tree", 36873697)

// InsideTree is Node.is_inside_tree.
func (o Object) InsideTree() bool { return call0[bool](insideTree, o) }
