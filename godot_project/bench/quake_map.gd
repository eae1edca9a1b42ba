extends RefCounted
## A gzipped JSON file of "spawns", as [x, y, z, yaw], and "brushes", laid out as in pmove/testdata/traces/worlds.json.

const Brushes := preload("../tests/brushes.gd")
const PER_METRE: float = 32.0

var _map: Dictionary


func _init(path: String) -> void:
	_map = JSON.parse_string(FileAccess.get_file_as_bytes(path).decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP).get_string_from_utf8())


func spawns() -> PackedVector3Array:
	return PackedVector3Array(_map.spawns.map(func(at: Array) -> Vector3: return _in_metres(at) + Vector3.DOWN * 23.0 / PER_METRE))


## One body with a convex shape for each solid brush, or with one mesh.
func build(as_mesh: bool) -> StaticBody3D:
	var body := StaticBody3D.new()
	var faces := PackedVector3Array()
	for brush: Dictionary in _map.brushes.filter(func(each: Dictionary) -> bool: return each.kind != "water"):
		if as_mesh:
			faces.append_array(Brushes.triangles(brush).map(func(corner: Vector3) -> Vector3: return corner / PER_METRE))
		else:
			var hull := ConvexPolygonShape3D.new()
			hull.points = PackedVector3Array(brush.vertices.map(_in_metres))
			_add(body, hull)
	if as_mesh:
		var mesh := ConcavePolygonShape3D.new()
		mesh.set_faces(faces)
		_add(body, mesh)
	return body


func _add(body: StaticBody3D, shape: Shape3D) -> void:
	var holder := CollisionShape3D.new()
	holder.shape = shape
	body.add_child(holder)


func _in_metres(point: Array) -> Vector3:
	return Brushes.to_godot(point) / PER_METRE
