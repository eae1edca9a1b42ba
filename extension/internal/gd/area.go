package gd

var (
	gravityOverride = bind("Area3D", "get_gravity_space_override_mode", 958191869)
	gravityIsPoint  = bind("Area3D", "is_gravity_a_point", 36873697)
	gravityDistance = bind("Area3D", "get_gravity_point_unit_distance", 1740695150)
	gravityVector   = bind("Area3D", "get_gravity_direction", 3360562783)
	gravityStrength = bind("Area3D", "get_gravity", 1740695150)
	areaPriority    = bind("Area3D", "get_priority", 3905245786)
	areaParam       = bind("PhysicsServer3D", "area_get_param", 890056067)
)

// GravityOverride is Area3D.gravity_space_override, which is 0 for none.
func (o Object) GravityOverride(w *Watch) int64 { return ask[int64](w, gravityOverride, o, 0, 0) }

// AreaGravity is the rest of an Area3D's settings for gravity.
type AreaGravity struct {
	Priority               int64
	Strength, UnitDistance float64
	// Vector is the direction, or with Point the centre in the area's own space.
	Vector Vector3
	Point  bool
}

// AreaGravity reads an Area3D.
func (o Object) AreaGravity(w *Watch) AreaGravity {
	return AreaGravity{
		Priority: ask[int64](w, areaPriority, o, 0, 0), Strength: ask[float64](w, gravityStrength, o, 0, 0),
		UnitDistance: ask[float64](w, gravityDistance, o, 0, 0), Vector: ask[Vector3](w, gravityVector, o, 0, 0),
		Point: ask[bool](w, gravityIsPoint, o, 0, 0),
	}
}

// SpaceGravity is the downward part of a physics space's own gravity.
func SpaceGravity(space RID, w *Watch) float64 {
	const strength, direction = 1, 2
	param := func(which uint64) Variant { return ask[Variant](w, areaParam, Physics(), uint64(space), which) }
	return inlineValue[float64](param(strength)) * -float64(inlineValue[Vector3](param(direction)).Y)
}
