package gd

// Notification is one of Godot's NOTIFICATION_ constants.
type Notification int32

// The notifications that this extension handles. The shim keeps back those of _process and _physics_process.
const (
	Predelete              Notification = 1
	EnterTree              Notification = 10
	ExitTree               Notification = 11
	Ready                  Notification = 13
	InternalProcess        Notification = 25
	InternalPhysicsProcess Notification = 26
	EnterWorld             Notification = 41
	ExitWorld              Notification = 42
	TransformChanged       Notification = 2000
)

var (
	engine = lazySingleton("Engine")

	physicsFrames        = bind("Engine", "get_physics_frames", 3905245786)
	isMainThread         = bind("Thread", "is_main_thread", 2240911060)
	physicsDelta         = bind("Node", "get_physics_process_delta_time", 1740695150)
	getGlobalTransform   = bind("Node3D", "get_global_transform", 3229777777)
	setGlobalTransform   = bind("Node3D", "set_global_transform", 2952846383)
	ignoreTransformNotes = bind("Node3D", "set_ignore_transform_notification", 2586408642)
	collisionLayer       = bind("CollisionObject3D", "get_collision_layer", 3905245786)
	collisionMask        = bind("CollisionObject3D", "get_collision_mask", 3905245786)
	bodyRID              = bind("CollisionObject3D", "get_rid", 2944877500)
	shapeOwners          = bind("CollisionObject3D", "get_shape_owners", 969006518)
	shapeOwnerCount      = bind("CollisionObject3D", "shape_owner_get_shape_count", 923996154)
	shapeOwner           = bind("CollisionObject3D", "shape_find_owner", 923996154)
	shapeOwnerDisabled   = bind("CollisionObject3D", "is_shape_owner_disabled", 1116898809)
	ownerTransform       = bind("CollisionObject3D", "shape_owner_set_transform", 3616898986)
	boxSize              = bind("BoxShape3D", "set_size", 3460891852)
	constantVelocity     = bind("StaticBody3D", "get_constant_linear_velocity", 3360562783)
)

// PhysicsFrames counts the physics ticks since Godot started.
func PhysicsFrames() uint64 { return call0[uint64](physicsFrames, engine()) }

// OnMainThread is Thread.is_main_thread.
func OnMainThread() bool { return call0[bool](isMainThread, 0) }

// PhysicsDelta is Node.get_physics_process_delta_time.
func (o Object) PhysicsDelta() float64 { return call0[float64](physicsDelta, o) }

// IsAuthority is Node.is_multiplayer_authority, without its error on every call once a connection is lost.
func (o Object) IsAuthority() bool {
	peer, _ := o.LocalPeer()
	return peer == o.Authority()
}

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

// SetBoxSize is BoxShape3D.set_size.
func (o Object) SetBoxSize(size Vector3) { call1[void](boxSize, o, size) }

// SetOwnerTransform is CollisionObject3D.shape_owner_set_transform.
func (o Object) SetOwnerTransform(owner int64, t Transform) { call2[void](ownerTransform, o, owner, t) }

// CollisionLayer is CollisionObject3D.get_collision_layer.
func (o Object) CollisionLayer(w *Watch) uint32 { return ask[uint32](w, collisionLayer, o, 0, 0) }

// CollisionMask is CollisionObject3D.get_collision_mask.
func (o Object) CollisionMask(w *Watch) uint32 { return ask[uint32](w, collisionMask, o, 0, 0) }

// BodyRID is CollisionObject3D.get_rid.
func (o Object) BodyRID() Body { return call0[Body](bodyRID, o) }

// OwnedShapes counts the shapes that a CollisionObject3D itself put on its body or area.
func (o Object) OwnedShapes() (count int) {
	s := borrowScratch()
	defer s.release()
	s.self.data = call0[[2]uint64](shapeOwners, o)
	owners := addressOf(&s.self.data)
	for i := range uintptr(length(kindInts, owners)) {
		count += call1[int](shapeOwnerCount, o, int64(*at[uint32](intsIndexConst.pass(owners, i))))
	}
	kinds[kindInts].destroy.pass(owners)
	return count
}

// ShapeDisabled reports whether a CollisionObject3D has disabled its shape of that index.
func (o Object) ShapeDisabled(w *Watch, index int) bool {
	return ask[bool](w, shapeOwnerDisabled, o, ask[uint64](w, shapeOwner, o, uint64(index), 0), 0)
}

// ConstantVelocity is StaticBody3D.get_constant_linear_velocity.
func (o Object) ConstantVelocity(w *Watch) Vector3 { return ask[Vector3](w, constantVelocity, o, 0, 0) }
