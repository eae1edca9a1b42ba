package gd

// Motion is what a CharacterBody3D reports of its last move.
type Motion struct {
	OnFloor, OnWall, OnCeiling                bool
	FloorNormal, WallNormal                   Vector3
	Velocity, RealVelocity, LastMotion        Vector3
	PlatformVelocity, PlatformAngularVelocity Vector3
}

var (
	getVelocity         = bind("CharacterBody3D", "get_velocity", 3360562783)
	setVelocity         = bind("CharacterBody3D", "set_velocity", 3460891852)
	platformOnLeave     = bind("CharacterBody3D", "get_platform_on_leave", 996491171)
	platformFloorLayers = bind("CharacterBody3D", "get_platform_floor_layers", 3905245786)
)

// Velocity is CharacterBody3D.get_velocity.
func (o Object) Velocity() Vector3 {
	if fields := motionFields(); fields != nil {
		return *field[Vector3](o, fields.velocity)
	}
	return call0[Vector3](getVelocity, o)
}

// SetMotion sets what a CharacterBody3D's own getters return. On a Godot whose fields cannot be found, it sets only
// the velocity.
func (o Object) SetMotion(m *Motion) {
	fields := motionFields()
	if fields == nil {
		call1[void](setVelocity, o, m.Velocity)
		return
	}
	*field[bool](o, fields.onFloor) = m.OnFloor
	*field[bool](o, fields.onWall) = m.OnWall
	*field[bool](o, fields.onCeiling) = m.OnCeiling
	*field[Vector3](o, fields.velocity) = m.Velocity
	*field[Vector3](o, fields.floorNormal) = m.FloorNormal
	*field[Vector3](o, fields.wallNormal) = m.WallNormal
	*field[Vector3](o, fields.realVelocity) = m.RealVelocity
	*field[Vector3](o, fields.lastMotion) = m.LastMotion
	*field[Vector3](o, fields.platformVelocity) = m.PlatformVelocity
	*field[Vector3](o, fields.platformAngularVelocity) = m.PlatformAngularVelocity
}

// SetPositionDelta makes CharacterBody3D.get_position_delta return delta for as long as the body stays at position,
// its global one. The body must be in the tree.
func (o Object) SetPositionDelta(position, delta Vector3) {
	if offset := previousPositionField(o); offset != 0 {
		*field[Vector3](o, offset) = position.minus(delta)
	}
}

// The values of CharacterBody3D.PlatformOnLeave.
const (
	AddVelocity = iota
	AddUpwardVelocity
	AddNothing
)

// PlatformOnLeave is CharacterBody3D.get_platform_on_leave.
func (o Object) PlatformOnLeave() int64 { return call0[int64](platformOnLeave, o) }

// PlatformFloorLayers is CharacterBody3D.get_platform_floor_layers.
func (o Object) PlatformFloorLayers() uint32 { return call0[uint32](platformFloorLayers, o) }
