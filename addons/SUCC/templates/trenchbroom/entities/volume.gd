@tool
extends SUCCVolume
## func_water, func_ladder, trigger_push and trigger_teleport.

const Map: GDScript = preload("map.gd")
const KINDS: Dictionary[String, Kind] = {
	"func_water": KIND_WATER,
	"func_ladder": KIND_LADDER,
	"trigger_push": KIND_LAUNCH,
	"trigger_teleport": KIND_TELEPORT,
}

var _target_name: String = ""


func _func_godot_apply_properties(keys: Dictionary) -> void:
	kind = KINDS[keys["classname"]]
	_target_name = keys.get("target", "")
	if kind == KIND_WATER or kind == KIND_LAUNCH:
		push_velocity = Map.direction_of(keys["angle"]) * keys["speed"] / Map.scale_of(self)


func _func_godot_build_complete() -> void:
	var found: Array[Node] = Map.targets_of(self, _target_name)
	if found:
		target = found[0]
