package gd

var (
	localTransform        = bind("Node3D", "get_transform", 3229777777)
	interpolatedTransform = bind("Node3D", "get_global_transform_interpolated", 4183770049)
	spatialParent         = bind("Node3D", "get_parent_node_3d", 151077316)
	visualBase            = bind("VisualInstance3D", "get_base", 2944877500)
	visualLayers          = bind("VisualInstance3D", "get_layer_mask", 3905245786)
	cameraCullMask        = bind("Camera3D", "get_cull_mask", 3905245786)
)

// LocalTransform is Node3D.get_transform.
func (o Object) LocalTransform() Transform { return call0[Transform](localTransform, o) }

// DrawnTransform is Node3D.get_global_transform_interpolated.
func (o Object) DrawnTransform() Transform { return call0[Transform](interpolatedTransform, o) }

// SpatialParent is Node3D.get_parent_node_3d.
func (o Object) SpatialParent() Object { return call0[Object](spatialParent, o) }

// VisualBase is VisualInstance3D.get_base: the mesh, or whatever else it draws.
func (o Object) VisualBase() RID { return call0[RID](visualBase, o) }

// VisualLayers is VisualInstance3D.layers.
func (o Object) VisualLayers() int64 { return call0[int64](visualLayers, o) }

// CullMask is Camera3D.cull_mask.
func (o Object) CullMask() int64 { return call0[int64](cameraCullMask, o) }

// ThreadedPhysics reports whether a physics space may be asked only in physics frames.
func ThreadedPhysics() bool { return threadedPhysics() }
