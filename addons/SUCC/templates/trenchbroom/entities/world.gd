@tool
extends StaticBody3D
## worldspawn: a brush with a liquid's texture is water, and not solid.

const MESH_DATA: StringName = &"func_godot_mesh_data"


## Quake marks a liquid with a star, and Half-Life with an exclamation mark.
static func is_liquid(texture: String) -> bool:
	var file: String = texture.get_file().to_lower()
	return file.begins_with("*") or file.begins_with("!") or file == "water"


func _func_godot_apply_properties(_keys: Dictionary) -> void:
	var mesh: Dictionary = get_meta(MESH_DATA, {})
	set_meta(MESH_DATA, null)
	var liquid: Callable = func(face: int) -> bool: return is_liquid(mesh["texture_names"][mesh["textures"][face]])
	var faces_of: Dictionary = mesh.get("collision_shape_to_face_indices_map", {})
	for shape_name: String in faces_of:
		var faces: Array = faces_of[shape_name]
		if faces and faces.all(liquid):
			_make_water(get_node(shape_name))


func _make_water(shape: CollisionShape3D) -> void:
	var water: SUCCVolume = SUCCVolume.new()
	water.name = "Water"
	add_child(water, true)
	water.owner = owner
	shape.owner = null
	shape.reparent(water, false)
	shape.owner = owner
