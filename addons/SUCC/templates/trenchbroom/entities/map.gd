extends RefCounted
## What the entities ask of the map that they were built in.


## The FuncGodotMap above an entity. It is found by a property, so that a built scene needs nothing from func_godot.
static func root_of(entity: Node) -> Node:
	var node: Node = entity.get_parent()
	while node and not "map_settings" in node:
		node = node.get_parent()
	return node if node else entity.get_parent()


## How many of the map's units make a metre. Ask while the map is being built.
static func scale_of(entity: Node) -> float:
	return root_of(entity).get("map_settings").inverse_scale_factor


## The entities that have a targetname. It warns if there are none.
static func targets_of(entity: Node, targetname: String) -> Array[Node]:
	if targetname.is_empty():
		return []
	var named: Callable = func(node: Node) -> bool: return node.get("targetname") == targetname
	var found: Array[Node] = root_of(entity).find_children("*", "Node3D", true, false).filter(named)
	if found.is_empty():
		push_warning('%s targets "%s", but no entity has that targetname. Set it in the map.' % [entity.name, targetname])
	return found


## The way that an angle key points: a compass heading in degrees, or -1 for up and -2 for down.
static func direction_of(angle: float) -> Vector3:
	if angle == -1.0 or angle == -2.0:
		return Vector3.UP if angle == -1.0 else Vector3.DOWN
	return Vector3.BACK.rotated(Vector3.UP, deg_to_rad(angle))


## The box around an entity's brushes, in its own space.
static func bounds_of(entity: Node) -> AABB:
	var points: PackedVector3Array = []
	for child: Node in entity.get_children():
		if child is CollisionShape3D and child.shape is ConvexPolygonShape3D:
			points.append_array(child.shape.points)
	var bounds: AABB = AABB(points[0] if points else Vector3.ZERO, Vector3.ZERO)
	for point: Vector3 in points:
		bounds = bounds.expand(point)
	return bounds
