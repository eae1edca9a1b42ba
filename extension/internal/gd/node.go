package gd

var (
	frameDelta   = bind("Node", "get_process_delta_time", 1740695150)
	viewportOf   = bind("Node", "get_viewport", 3596683776)
	physicsDelta = bind("Node", "get_physics_process_delta_time", 1740695150)
)

// PhysicsDelta is Node.get_physics_process_delta_time.
func (o Object) PhysicsDelta() float64 { return call0[float64](physicsDelta, o) }

// FrameDelta is Node.get_process_delta_time.
func (o Object) FrameDelta() float64 { return call0[float64](frameDelta, o) }

// NodeViewport is Node.get_viewport.
func (o Object) NodeViewport() Object { return call0[Object](viewportOf, o) }
