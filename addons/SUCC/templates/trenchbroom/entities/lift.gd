@tool
extends "mover.gd"
## func_plat: built where it ends up, it waits below and rises with a player who steps on.

## How far onto it a player must be, in map units.
const EDGE: float = 25.0
const LIP: float = 8.0


func _func_godot_apply_properties(keys: Dictionary) -> void:
	super(keys)
	var units: float = Map.scale_of(self)
	var bounds: AABB = Map.bounds_of(self)
	travel = Vector3.UP * (keys["height"] / units if keys["height"] > 0.0 else maxf(bounds.size.y - LIP / units, 0.0))
	# While it follows the physics, a write would wait for the next tick.
	sync_to_physics = false
	position -= travel
	if is_inside_tree():
		force_update_transform()
	sync_to_physics = true
	var across: Vector3 = (bounds.size - Vector3.ONE * 2.0 * EDGE / units).maxf(1.0 / units)
	across.y = travel.y + LIP / units
	reach = AABB(Vector3(bounds.get_center().x - across.x / 2.0, bounds.end.y, bounds.get_center().z - across.z / 2.0), across)
