@tool
extends Marker3D
## info_teleport_destination and target_position: a place that another entity names.

@export var targetname: String = ""


func _func_godot_apply_properties(keys: Dictionary) -> void:
	targetname = keys["targetname"]
