package gd

import "sync"

var (
	collisionLayer      = bind("CollisionObject3D", "get_collision_layer", 3905245786)
	collisionMask       = bind("CollisionObject3D", "get_collision_mask", 3905245786)
	bodyRID             = bind("CollisionObject3D", "get_rid", 2944877500)
	shapeOwners         = bind("CollisionObject3D", "get_shape_owners", 969006518)
	shapeOwnerCount     = bind("CollisionObject3D", "shape_owner_get_shape_count", 923996154)
	shapeOwner          = bind("CollisionObject3D", "shape_find_owner", 923996154)
	shapeOwnerDisabled  = bind("CollisionObject3D", "is_shape_owner_disabled", 1116898809)
	ownerTransform      = bind("CollisionObject3D", "shape_owner_set_transform", 3616898986)
	boxSize             = bind("BoxShape3D", "set_size", 3460891852)
	constantSpin        = bind("StaticBody3D", "get_constant_angular_velocity", 3360562783)
	constantVelocity    = bind("StaticBody3D", "get_constant_linear_velocity", 3360562783)
	collisionExceptions = bind("PhysicsBody3D", "get_collision_exceptions", 2915620761)

	exceptionList = sync.OnceValue(func() *arrayCall {
		l := onHeap[arrayCall]()
		l.prepare(collisionExceptions, 0)
		AtExit(l.free)
		return l
	})
)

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
	return o.OwnerDisabled(w, o.OwnerOfShape(w, index))
}

// OwnerOfShape is CollisionObject3D.shape_find_owner, which goes through every shape.
func (o Object) OwnerOfShape(w *Watch, index int) uint64 {
	return ask[uint64](w, shapeOwner, o, uint64(index), 0)
}

// OwnerDisabled is CollisionObject3D.is_shape_owner_disabled.
func (o Object) OwnerDisabled(w *Watch, owner uint64) bool {
	return ask[bool](w, shapeOwnerDisabled, o, owner, 0)
}

// SetOwnerTransform is CollisionObject3D.shape_owner_set_transform.
func (o Object) SetOwnerTransform(owner int64, t Transform) { call2[void](ownerTransform, o, owner, t) }

// SetBoxSize is BoxShape3D.set_size.
func (o Object) SetBoxSize(size Vector3) { call1[void](boxSize, o, size) }

// ConstantVelocity is StaticBody3D.get_constant_linear_velocity.
func (o Object) ConstantVelocity(w *Watch) Vector3 { return ask[Vector3](w, constantVelocity, o, 0, 0) }

// CollisionExceptions appends a PhysicsBody3D's exceptions. One that is not a node is 0. It is for the main thread.
func (o Object) CollisionExceptions(into []ID) []ID {
	l := exceptionList()
	l.retarget(0, o)
	for _, v := range l.fetch() {
		var id ID
		if v.kind == kindObject {
			id = ID(v.data[0])
		}
		into = append(into, id)
	}
	return into
}

// ConstantSpin is StaticBody3D.get_constant_angular_velocity.
func (o Object) ConstantSpin(w *Watch) Vector3 { return ask[Vector3](w, constantSpin, o, 0, 0) }
