package gd

var (
	setLocalTransform    = bind("Node3D", "set_transform", 2952846383)
	getGlobalTransform   = bind("Node3D", "get_global_transform", 3229777777)
	setGlobalTransform   = bind("Node3D", "set_global_transform", 2952846383)
	ignoreTransformNotes = bind("Node3D", "set_ignore_transform_notification", 2586408642)
)

// GlobalTransform is Node3D.get_global_transform.
func (o Object) GlobalTransform(w *Watch) Transform {
	return ask[Transform](w, getGlobalTransform, o, 0, 0)
}

// SetGlobalTransform is Node3D.set_global_transform.
func (o Object) SetGlobalTransform(t Transform) { call1[void](setGlobalTransform, o, t) }

// SetGlobalTransformQuietly moves a node without notifying it, so a body does not pass the move to the physics server.
func (o Object) SetGlobalTransformQuietly(t Transform) {
	call1[void](ignoreTransformNotes, o, true)
	o.SetGlobalTransform(t)
	call1[void](ignoreTransformNotes, o, false)
}

// SetLocalTransform is Node3D.set_transform.
func (o Object) SetLocalTransform(t Transform) { call1[void](setLocalTransform, o, t) }
