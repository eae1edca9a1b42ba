@tool
extends "mover.gd"
## func_door: slides by its own length, less its lip, when a player comes near.

## How near, in map units.
const NEAR: float = 60.0


func _func_godot_apply_properties(keys: Dictionary) -> void:
	super(keys)
	var units: float = Map.scale_of(self)
	var bounds: AABB = Map.bounds_of(self)
	var direction: Vector3 = Map.direction_of(keys["angle"])
	travel = direction * maxf(direction.abs().dot(bounds.size) - keys["lip"] / units, 0.0)
	var margin: Vector3 = Vector3(NEAR, 0.0, NEAR) / units
	reach = AABB(bounds.position - margin, bounds.size + 2.0 * margin)
