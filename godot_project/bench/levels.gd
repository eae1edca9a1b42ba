extends RefCounted
## The benchmark's levels. Each covers 200 m square, with its floor near height 0.

const HALF: float = 100.0
const NAMES: PackedStringArray = ["boxes", "mesh", "height_map", "grid_map", "csg", "moving", "crowd"]
## Other ways in which games hold their geometry.
const OTHERS: PackedStringArray = ["brushes", "thick_grid_map", "server_bodies", "props"]

var _random := RandomNumberGenerator.new()


class Shuttle:
	extends AnimatableBody3D
	var home: Vector3
	var phase: float

	func _physics_process(delta: float) -> void:
		phase += delta
		position = home + Vector3(sin(phase) * 4.0, 0.0, 0.0)


class ServerBodies:
	extends Node3D
	var cubes: Array[Transform3D]
	var _made: Array[RID]

	func _enter_tree() -> void:
		for cube: Transform3D in cubes:
			var shape: RID = PhysicsServer3D.box_shape_create()
			PhysicsServer3D.shape_set_data(shape, cube.basis.get_scale() / 2.0)
			var box: RID = PhysicsServer3D.body_create()
			PhysicsServer3D.body_set_mode(box, PhysicsServer3D.BODY_MODE_STATIC)
			PhysicsServer3D.body_add_shape(box, shape)
			PhysicsServer3D.body_set_state(box, PhysicsServer3D.BODY_STATE_TRANSFORM, cube.orthonormalized())
			PhysicsServer3D.body_set_space(box, get_world_3d().space)
			_made.append_array([box, shape])

	func _exit_tree() -> void:
		for rid: RID in _made:
			PhysicsServer3D.free_rid(rid)


func build(level: String, seed_value: int) -> Node3D:
	_random.seed = seed_value
	var root := Node3D.new()
	call("_" + level, root)
	return root


static func body(shape: Shape3D, place: Transform3D, made: PhysicsBody3D = null) -> PhysicsBody3D:
	var holder := CollisionShape3D.new()
	holder.shape = shape
	made = made if made else StaticBody3D.new()
	made.add_child(holder)
	made.transform = place
	return made


static func height_at(x: float, z: float) -> float:
	return sin(x * 0.21) * cos(z * 0.17) * 1.2 + sin(x * 0.53 + z * 0.71) * 0.15


static func terrain(side: int) -> HeightMapShape3D:
	var heights := PackedFloat32Array()
	heights.resize(side * side)
	for z: int in side:
		for x: int in side:
			heights[z * side + x] = height_at(x, z)
	var shape := HeightMapShape3D.new()
	shape.map_width = side
	shape.map_depth = side
	shape.map_data = heights
	return shape


## Rolling ground of about that many triangles, each spanning cell metres.
static func terrain_mesh(triangles: int, cell: float) -> ConcavePolygonShape3D:
	var side: int = roundi(sqrt(triangles / 2.0))
	var faces := PackedVector3Array()
	for row: int in side:
		for column: int in side:
			for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)]:
				var at: Vector2 = (Vector2(column, row) + corner - Vector2.ONE * side / 2.0) * cell
				faces.append(Vector3(at.x, height_at(at.x, at.y), at.y))
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	return shape


## A floor and then that many obstacles, as the transforms of a unit cube. A third are low enough to step on.
func _clutter(count: int) -> Array[Transform3D]:
	var cubes: Array[Transform3D] = [Transform3D(Basis.from_scale(Vector3(2.0 * HALF, 2.0, 2.0 * HALF)), Vector3.DOWN)]
	for i: int in count:
		var size := Vector3(_random.randf_range(0.5, 2.0), 0.3 if i % 3 == 0 else _random.randf_range(0.8, 2.0), _random.randf_range(0.5, 2.0))
		var at := Vector3(_random.randf_range(-HALF, HALF), size.y / 2.0, _random.randf_range(-HALF, HALF))
		cubes.append(Transform3D(Basis(Vector3.UP, _random.randf() * TAU) * Basis.from_scale(size), at))
	return cubes


func _box_body(cube: Transform3D, made: PhysicsBody3D = null) -> PhysicsBody3D:
	var shape := BoxShape3D.new()
	shape.size = cube.basis.get_scale()
	return body(shape, cube.orthonormalized(), made)


func _boxes(root: Node3D, count: int = 3000) -> void:
	for cube: Transform3D in _clutter(count):
		root.add_child(_box_body(cube))


func _sparse_boxes(root: Node3D) -> void:
	_boxes(root, 1500)


func _mesh(root: Node3D) -> void:
	var unit: PackedVector3Array = BoxMesh.new().get_faces()
	var faces := PackedVector3Array()
	for cube: Transform3D in _clutter(3000):
		faces.append_array(cube * unit)
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	root.add_child(body(shape, Transform3D()))


func _height_map(root: Node3D) -> void:
	root.add_child(body(terrain(257), Transform3D()))


func _grid_map(root: Node3D, layers: int = 1) -> void:
	var cube := BoxShape3D.new()
	cube.size = Vector3.ONE * 2.0
	var grid := GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [cube, Transform3D()])
	for x: int in range(-50, 50):
		for z: int in range(-50, 50):
			for layer: int in layers:
				grid.set_cell_item(Vector3i(x, -1 - layer, z), 0)
			if _random.randf() < 0.06:
				grid.set_cell_item(Vector3i(x, 0, z), 0)
	root.add_child(grid)


func _csg(root: Node3D) -> void:
	var combiner := CSGCombiner3D.new()
	combiner.use_collision = true
	for cube: Transform3D in _clutter(800):
		var part := CSGBox3D.new()
		part.size = cube.basis.get_scale()
		part.transform = cube.orthonormalized()
		combiner.add_child(part)
	root.add_child(combiner)


func _moving(root: Node3D) -> void:
	_boxes(root, 1500)
	for cube: Transform3D in _clutter(100).slice(1):
		var shuttle := Shuttle.new()
		shuttle.home = cube.origin
		shuttle.phase = _random.randf() * TAU
		root.add_child(_box_body(cube.scaled_local(Vector3(3.0, 1.0, 3.0)), shuttle))


## The characters here also block one another.
func _crowd(root: Node3D) -> void:
	_sparse_boxes(root)


## One body with a convex shape for each obstacle, as importers of Quake maps build it.
func _brushes(root: Node3D) -> void:
	var world := StaticBody3D.new()
	var corners: PackedVector3Array = BoxMesh.new().get_faces()
	for cube: Transform3D in _clutter(3000):
		var brush := ConvexPolygonShape3D.new()
		brush.points = Transform3D(cube.basis, Vector3.ZERO) * corners
		var holder := CollisionShape3D.new()
		holder.shape = brush
		holder.position = cube.origin
		world.add_child(holder)
	root.add_child(world)


func _thick_grid_map(root: Node3D) -> void:
	_grid_map(root, 4)


func _server_bodies(root: Node3D) -> void:
	var made := ServerBodies.new()
	made.cubes = _clutter(3000)
	root.add_child(made)


## Boulders and trees on hills.
func _props(root: Node3D) -> void:
	_height_map(root)
	var shapes: Array[Shape3D] = [SphereShape3D.new(), CylinderShape3D.new(), CapsuleShape3D.new(), SphereMesh.new().create_convex_shape(true, true)]
	for i: int in 2000:
		var at := Vector3(_random.randf_range(-HALF, HALF), 0.0, _random.randf_range(-HALF, HALF))
		at.y = height_at(at.x + 128.0, at.z + 128.0) + 0.3
		root.add_child(body(shapes[i % shapes.size()], Transform3D(Basis(Vector3.UP, _random.randf() * TAU), at)))
