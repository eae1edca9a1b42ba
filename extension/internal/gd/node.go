package gd

var (
	insideTree     = bind("Node", "is_inside_tree", 36873697)
	hasConnections = bind("Object", "has_connections", 2619796661)
	frameDelta     = bind("Node", "get_process_delta_time", 1740695150)
	viewportOf     = bind("Node", "get_viewport", 3596683776)
	physicsDelta   = bind("Node", "get_physics_process_delta_time", 1740695150)
)

// PhysicsDelta is Node.get_physics_process_delta_time.
func (o Object) PhysicsDelta() float64 { return call0[float64](physicsDelta, o) }

// FrameDelta is Node.get_process_delta_time.
func (o Object) FrameDelta() float64 { return call0[float64](frameDelta, o) }

// NodeViewport is Node.get_viewport.
func (o Object) NodeViewport() Object { return call0[Object](viewportOf, o) }

// InsideTree is Node.is_inside_tree.
func (o Object) InsideTree() bool { return call0[bool](insideTree, o) }

// HasConnections is Object.has_connections.
func (o Object) HasConnections(signal string) bool {
	return call1[bool](hasConnections, o, *intern(signal))
}
