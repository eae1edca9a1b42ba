extends "rig.gd"
## Random input in closed, cluttered arenas. SUCC_SOAK_TICKS sets the length, and SUCC_SOAK_SEED another run.

const HALF = 400.0
const HEIGHT = 300.0
## Godot's own collision test is the judge of "inside", on a hull shrunk by its rounding 4 km out.
const SLACK = 0.25

var random = RandomNumberGenerator.new()
var total = int(OS.get_environment("SUCC_SOAK_TICKS")) if OS.has_environment("SUCC_SOAK_TICKS") else 72000


func test_convex_arena():
	await _soak(func(boxes): return boxes.map(_convex_body))


func test_mesh_arena():
	await _soak(func(boxes): return [_mesh_body(boxes)])


func test_csg_arena():
	await _soak(func(boxes): return [_csg_body(boxes)])


func _corners(transform):
	return box_faces(-Vector3.ONE, Vector3.ONE).map(func(p): return transform * p)


func _convex_body(transform):
	return hull(_corners(transform))


func _mesh_body(boxes):
	return solid(mesh_shape(boxes.reduce(func(all, transform): return all + _corners(transform), [])))


func _csg_body(boxes):
	var combiner = CSGCombiner3D.new()
	combiner.use_collision = true
	for transform in boxes:
		var part = CSGBox3D.new()
		part.size = transform.basis.get_scale() * 2 / U
		part.transform = Transform3D(transform.basis.orthonormalized(), transform.origin / U)
		combiner.add_child(part)
	add_child(combiner)
	return combiner


## Each box is the transform of a cube from -1 to 1.
func _arena():
	var boxes = []
	var centre = Vector3(0, HEIGHT / 2, 0)
	var inner = Vector3(HALF, HEIGHT / 2, HALF)
	for axis in 3:
		for side in [-1, 1]:
			var size = inner + Vector3.ONE * 16
			var at = centre
			size[axis] = 8
			at[axis] += side * (inner[axis] + 8)
			boxes.append(Transform3D(Basis.from_scale(size), at))
	while boxes.size() < 46:
		var size = Vector3(random.randf_range(4, 70), random.randf_range(4, 40), random.randf_range(4, 70))
		var at = Vector3(random.randf_range(-HALF, HALF), random.randf() ** 3 * 150, random.randf_range(-HALF, HALF))
		var tilt = random.randf_range(-1, 1) * (boxes.size() % 2)
		if Vector2(at.x, at.z).length() > size.length() + 30:
			boxes.append(Transform3D(Basis.from_euler(Vector3(tilt, random.randf() * TAU, tilt / 2)) * Basis.from_scale(size), at))
	return boxes


func _soak(build):
	random.seed = 1 + int(OS.get_environment("SUCC_SOAK_SEED"))
	for place in [Vector3.ZERO, Vector3(4000, 0, -4000)]:
		for engine in ENGINES:
			for body in build.call(_arena()):
				body.position += place
			await ticks(2)
			await _wander(engine, place, total / 36)
			clear()


func _steer(command):
	command.move = Vector2(random.randi_range(-1, 1), -1 if random.randf() < 0.7 else random.randi_range(-1, 1))
	command.yaw = random.randf() * TAU
	command.jump = random.randf() < 0.4
	command.crouch = random.randf() < 0.25
	command.sprint = random.randf() < 0.3


func _wander(engine, place, count):
	var player = spawn(place * U + Vector3.UP, engine)
	var query = PhysicsShapeQueryParameters3D.new()
	query.shape = BoxShape3D.new()
	query.shape.margin = 0
	query.exclude = [player.get_rid()]
	var rest = player.position
	var resting = 0
	for tick in count:
		if random.randf() < 0.08:
			_steer(player.command)
		if random.randf() < 0.005 and player.is_on_floor():
			player.add_impulse(Vector3(random.randfn(), random.randf(), random.randfn()) * 600 / U)
		player.simulate(TICK)
		if tick % 50 == 0:
			await ticks()
		var here = (player.position - place) * U
		var size = player.get_hull_size()
		query.shape.size = size - Vector3.ONE * 2 * SLACK / U
		query.transform.origin = player.position + Vector3.UP * size.y / 2
		resting += 1
		if player.position.distance_to(rest) * U > 2:
			rest = player.position
			resting = 0
		var what = "%s at %s, tick %s, %s out" % [engine, here, tick, place.x]
		if not (
			check(absf(here.x) < HALF and absf(here.z) < HALF and here.y > -1 and here.y < HEIGHT, "escaped: " + what)
			and check(get_world_3d().direct_space_state.intersect_shape(query, 1).is_empty(), "inside a solid: " + what)
			and check(resting < 1200, "stuck: " + what)
		):
			return
