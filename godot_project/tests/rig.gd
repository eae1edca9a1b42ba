extends Node3D
## What every test extends: checks, and builders for levels and players.
## Builders take engine units in Godot's axes: Y is up, and a player at yaw 0 faces -Z.

const U = 39.37
const TICK = 1.0 / 60
const FORWARD = Vector2(0, -1)
const ENGINES = ["netquake", "quake", "quake2", "quake3", "goldsrc", "source"]

var log
var failures = []
var checks = 0


class ErrorLog:
	extends Logger
	var _errors = []
	var _mutex = Mutex.new()

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
		# Jolt says this when frames come faster than a busy machine runs its worker threads.
		if "job system exceeded" in code:
			return
		_mutex.lock()
		_errors.append(code + rationale)
		_mutex.unlock()

	func take():
		_mutex.lock()
		var errors = _errors
		_errors = []
		_mutex.unlock()
		return errors


func check(condition, what = ""):
	checks += 1
	if not condition:
		var caller = get_stack().filter(func(frame): return not frame.source.ends_with("rig.gd"))
		failures.append("%s%s" % ["line %d: " % caller[0].line if caller else "", what])
	return condition


func equal(got, want, what = ""):
	return check(got == want, "%s: got %s, want %s" % [what, got, want])


func near(got, want, tolerance, what = ""):
	var distance = absf(got - want) if got is float or got is int else (got - want).length()
	return check(distance <= tolerance, "%s: got %s, want %s ± %s" % [what, got, want, tolerance])


## Checks that exactly one error was logged since the last call, and that it has each of the words.
func one_error(words):
	var errors = log.take()
	if equal(errors.size(), 1, "errors about %s in %s" % [words, errors]):
		for word in words:
			check(word in errors[0], "%s is not in: %s" % [word, errors[0]])


## Waits until that many automatic ticks have run.
func ticks(count = 1):
	for i in count:
		await get_tree().physics_frame


func clear():
	for child in get_children():
		child.free()


func preset(preset_name):
	return load("res://addons/SUCC/resources/%s.tres" % preset_name)


## Adds a player that is driven by its command.
func spawn(feet = Vector3(0, 0.25, 0), preset_name = "goldsrc", player = null):
	player = player if player else SUCCController.new()
	player.config = preset(preset_name)
	player.command = SUCCInput.new()
	player.position = feet / U
	add_child(player)
	return player


## Runs ticks at once, without waiting for frames.
func simulate(player, count, delta = TICK):
	for i in count:
		player.simulate(delta)


func feet(player):
	return player.global_position * U


func ground_speed(player):
	return Vector2(player.velocity.x, player.velocity.z).length() * U


func add_shape(body, shape, transform = Transform3D()):
	var node = CollisionShape3D.new()
	node.shape = shape
	node.transform = transform
	body.add_child(node)
	return node


## Adds a body, a StaticBody3D unless one is given, with one shape.
func solid(shape, at = Vector3.ZERO, body = null):
	body = body if body else StaticBody3D.new()
	add_shape(body, shape)
	body.position = at / U
	add_child(body)
	return body


func box_shape(size):
	var shape = BoxShape3D.new()
	shape.size = size / U
	return shape


func box(low, high, body = null):
	return solid(box_shape(high - low), (low + high) / 2, body)


## A floor whose top is at height 0.
func ground(half_size = 4000):
	return box(Vector3(-half_size, -64, -half_size), Vector3(half_size, 0, half_size))


func hull(points, body = null):
	var shape = ConvexPolygonShape3D.new()
	shape.points = PackedVector3Array(points.map(func(p): return p / U))
	return solid(shape, Vector3.ZERO, body)


func mesh_shape(vertices):
	var shape = ConcavePolygonShape3D.new()
	shape.set_faces(PackedVector3Array(Array(vertices).map(func(p): return p / U)))
	return shape


func box_faces(low, high):
	var mesh = BoxMesh.new()
	return Array(mesh.get_faces()).map(func(p): return (p.sign() / 2) * (high - low) + (low + high) / 2)


func volume(kind, low, high):
	var area = SUCCVolume.new()
	area.kind = kind
	return box(low, high, area)


## A floor of 2 m cubes whose top is at height 0, side cells across and layers deep.
func grid_floor(side, layers = 1):
	var grid = GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [box_shape(Vector3.ONE * 2 * U), Transform3D()])
	for x in side:
		for z in side:
			for y in layers:
				grid.set_cell_item(Vector3i(x - side / 2, -1 - y, z - side / 2), 0)
	add_child(grid)
	return grid


## A static body with no node, which the caller frees.
func server_body(shapes, at = Vector3.ZERO):
	var body = PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	for shape in shapes:
		PhysicsServer3D.body_add_shape(body, shape.get_rid())
	PhysicsServer3D.body_set_state(body, PhysicsServer3D.BODY_STATE_TRANSFORM, Transform3D(Basis(), at / U))
	PhysicsServer3D.body_set_space(body, get_world_3d().space)
	return body
