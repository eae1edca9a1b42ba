package gd

import "sync"

// Physics returns PhysicsServer3D.
var Physics = lazySingleton("PhysicsServer3D")

var (
	spaceState         = bind("PhysicsServer3D", "space_get_direct_state", 2048616813)
	bodyState          = bind("PhysicsServer3D", "body_get_direct_state", 3029727957)
	bodySpace          = bind("PhysicsServer3D", "body_get_space", 3814569979)
	bodyMode           = bind("PhysicsServer3D", "body_get_mode", 2488819728)
	bodyLayer          = bind("PhysicsServer3D", "body_get_collision_layer", 2198884583)
	bodyParam          = bind("PhysicsServer3D", "body_get_param", 3385027841)
	bodyGetState       = bind("PhysicsServer3D", "body_get_state", 1850449534)
	bodySetState       = bind("PhysicsServer3D", "body_set_state", 599977762)
	bodyImpulse        = bind("PhysicsServer3D", "body_apply_impulse", 390416203)
	bodyShapeCount     = bind("PhysicsServer3D", "body_get_shape_count", 2198884583)
	bodyShape          = bind("PhysicsServer3D", "body_get_shape", 1066463050)
	bodyShapeTransform = bind("PhysicsServer3D", "body_get_shape_transform", 1050775521)
	areaSpace          = bind("PhysicsServer3D", "area_get_space", 3814569979)
	areaShapeCount     = bind("PhysicsServer3D", "area_get_shape_count", 2198884583)
	areaShape          = bind("PhysicsServer3D", "area_get_shape", 1066463050)
	areaShapeTransform = bind("PhysicsServer3D", "area_get_shape_transform", 1050775521)
	stateTransform     = bind("PhysicsDirectBodyState3D", "get_transform", 3229777777)
	stateVelocity      = bind("PhysicsDirectBodyState3D", "get_velocity_at_local_position", 192990374)
	stateInverseMass   = bind("PhysicsDirectBodyState3D", "get_inverse_mass", 1740695150)
)

// The values of PhysicsServer3D.BodyState and BodyParameter that are used.
const (
	stateOfTransform = 0
	stateOfSleep     = 3
	paramFriction    = 1
)

// Body is a body on the physics server. Ask it nothing but State until State has shown that it exists.
type Body RID

// BodyMode is PhysicsServer3D.BodyMode. Every mode from Rigid up is moved by the simulation.
type BodyMode int64

// The modes of a body.
const (
	Static BodyMode = iota
	Kinematic
	Rigid
)

// State is null if the body was freed or is in no space.
func (b Body) State(w *Watch) BodyState { return ask[BodyState](w, bodyState, Physics(), uint64(b), 0) }

// Space is body_get_space.
func (b Body) Space(w *Watch) RID { return ask[RID](w, bodySpace, Physics(), uint64(b), 0) }

// Mode is body_get_mode.
func (b Body) Mode(w *Watch) BodyMode { return ask[BodyMode](w, bodyMode, Physics(), uint64(b), 0) }

// Layer is body_get_collision_layer.
func (b Body) Layer(w *Watch) uint32 { return ask[uint32](w, bodyLayer, Physics(), uint64(b), 0) }

// Friction is that of the body's PhysicsMaterial, negated if it is rough.
func (b Body) Friction(w *Watch) float64 {
	return inlineValue[float64](ask[Variant](w, bodyParam, Physics(), uint64(b), paramFriction))
}

// Sleeping reports whether a rigid body sleeps.
func (b Body) Sleeping(w *Watch) bool {
	return inlineValue[bool](ask[Variant](w, bodyGetState, Physics(), uint64(b), stateOfSleep))
}

// Sleep puts a rigid body to sleep.
func (b Body) Sleep() {
	call3[void](bodySetState, Physics(), b, int64(stateOfSleep), inlineVariant(kindBool, true))
}

// ShapeCount is body_get_shape_count.
func (b Body) ShapeCount(w *Watch) int { return ask[int](w, bodyShapeCount, Physics(), uint64(b), 0) }

// Shape returns one of the body's shapes and its place in the body.
func (b Body) Shape(w *Watch, index int) (RID, Transform) {
	return b.ShapeRID(w, index), b.ShapePlace(w, index)
}

// ShapeRID is body_get_shape.
func (b Body) ShapeRID(w *Watch, index int) RID {
	return ask[RID](w, bodyShape, Physics(), uint64(b), uint64(index))
}

// ShapePlace is body_get_shape_transform.
func (b Body) ShapePlace(w *Watch, index int) Transform {
	return ask[Transform](w, bodyShapeTransform, Physics(), uint64(b), uint64(index))
}

// AddDisabledShape is body_add_shape.
func (b Body) AddDisabledShape(shape RID) {
	Physics().Call("body_add_shape", RID(b), shape, Translation(Vector3{}), true)
}

// ShapeType is shape_get_type.
func ShapeType(shape RID) int64 { return Physics().Call("shape_get_type", shape).(int64) }

// ShapeData is shape_get_data, for the caller to free.
func ShapeData(shape RID) Variant { return Physics().CallVariant("shape_get_data", shape) }

// ApplyImpulse is body_apply_impulse.
func (b Body) ApplyImpulse(impulse, offset Vector3) {
	call3[void](bodyImpulse, Physics(), b, impulse, offset)
}

// BodyState is a PhysicsDirectBodyState3D.
type BodyState Object

// Transform is get_transform.
func (s BodyState) Transform(w *Watch) Transform {
	return ask[Transform](w, stateTransform, Object(s), 0, 0)
}

// Velocity is that of the body's origin. Under Jolt, get_linear_velocity would leave out a conveyor's.
func (s BodyState) Velocity(w *Watch) Vector3 { return ask[Vector3](w, stateVelocity, Object(s), 0, 0) }

// VelocityAt is get_velocity_at_local_position.
func (s BodyState) VelocityAt(offset Vector3) Vector3 {
	return call1[Vector3](stateVelocity, Object(s), offset)
}

// InverseMass is get_inverse_mass.
func (s BodyState) InverseMass() float64 { return call0[float64](stateInverseMass, Object(s)) }

// Area is an area on the physics server.
type Area RID

// Space is area_get_space.
func (a Area) Space(w *Watch) RID { return ask[RID](w, areaSpace, Physics(), uint64(a), 0) }

// ShapeCount is area_get_shape_count.
func (a Area) ShapeCount(w *Watch) int { return ask[int](w, areaShapeCount, Physics(), uint64(a), 0) }

// Shape returns one of the area's shapes and its place in the area.
func (a Area) Shape(w *Watch, index int) (RID, Transform) {
	return ask[RID](w, areaShape, Physics(), uint64(a), uint64(index)),
		ask[Transform](w, areaShapeTransform, Physics(), uint64(a), uint64(index))
}

var threadedPhysics = sync.OnceValue(func() bool {
	return Singleton("ProjectSettings").Call("get_setting_with_override", "physics/3d/run_on_separate_thread") == true
})

// PhysicsAnswers reports whether a physics space may be asked now.
func PhysicsAnswers() bool { return OnMainThread() && (!threadedPhysics() || InPhysicsFrame()) }
