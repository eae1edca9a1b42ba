extends SceneTree
## Runs each preset through a cluttered room on seeded input, and prints snapshots on the way.
## It uses no sine or power, since those differ between the C libraries that Godot is built with.

const PRESETS = "res://addons/SUCC/resources/"
const TICKS = 20_000
const HALF = 12.0

var random = RandomNumberGenerator.new()


func _initialize():
	random.seed = 1
	build_room()
	await physics_frame
	await physics_frame
	for file in DirAccess.get_files_at(PRESETS):
		wander(file)
	quit()


func point(low, high):
	return Vector3(random.randi_range(low.x, high.x), random.randi_range(low.y, high.y), random.randi_range(low.z, high.z)) / 16


func add(shape, at, body = null):
	body = body if body else StaticBody3D.new()
	var node = CollisionShape3D.new()
	node.shape = shape
	body.add_child(node)
	body.position = at
	root.add_child(body)


func cube(side):
	var shape = BoxShape3D.new()
	shape.size = Vector3.ONE * side
	return shape


func build_room():
	for side in [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK, Vector3.UP, Vector3.DOWN]:
		add(cube(2 * HALF), side * 2 * HALF + Vector3.UP * HALF)
	add(cube(6), Vector3(8, 0, 8), SUCCVolume.new())
	for i in 40:
		var corners = PackedVector3Array()
		for corner in 9:
			corners.append(point(Vector3(-30, -8, -30), Vector3(30, 20, 30)))
		var shape = [ConvexPolygonShape3D, ConcavePolygonShape3D, SphereShape3D, CylinderShape3D][i % 4].new()
		if shape is ConvexPolygonShape3D:
			shape.points = corners
		elif shape is ConcavePolygonShape3D:
			shape.set_faces(corners)
		add(shape, point(Vector3(-180, 0, -180), Vector3(180, 8, 180)))


func wander(file):
	var player = SUCCController.new()
	player.config = load(PRESETS + file)
	player.command = SUCCInput.new()
	player.position.y = 4
	root.add_child(player)
	var travelled = 0.0
	for tick in range(1, TICKS + 1):
		if random.randi() % 12 == 0:
			steer(player.command)
		player.simulate(1.0 / 60)
		travelled += player.get_position_delta().length()
		if tick % 2000 == 0:
			print("snapshot %s %d %s" % [file, tick, player.snapshot.hex_encode()])
			# So that a player who is trapped does not spend the rest of the run there.
			player.teleport(Transform3D(Basis(), Vector3.UP * 4))
	if travelled < 300:
		push_error("%s moved only %s m" % [file, travelled])
	player.free()


func steer(command):
	command.move = Vector2(random.randi_range(-1, 1), -1 if random.randi() % 4 else 1)
	command.yaw = random.randi_range(-3141, 3141) / 1000.0
	command.pitch = random.randi_range(-1000, 1000) / 1000.0
	command.jump = random.randi() % 3 == 0
	command.crouch = random.randi() % 5 == 0
	command.sprint = random.randi() % 3 == 0
