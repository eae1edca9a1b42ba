extends "rig.gd"
## Random play in the real maps of the folder that SUCC_MAPS names, built as func_godot builds them.
## SUCC_SOAK_TICKS sets the length for each map and build, and SUCC_SOAK_SEED another run.

const Brushes = preload("brushes.gd")
const PER_METRE = 32.0

var random = RandomNumberGenerator.new()
var total = int(OS.get_environment("SUCC_SOAK_TICKS")) if OS.has_environment("SUCC_SOAK_TICKS") else 43200
## The map's solids in map units and Godot's axes, each with its bounds, its corners, and planes that touch it.
var solids = []


func test_convex_maps():
	await _soak_all(false)


func test_concave_maps():
	await _soak_all(true)


## Without SUCC_MAPS, the arena of the traces stands in.
func _maps():
	var folder = OS.get_environment("SUCC_MAPS")
	if not folder:
		var worlds = FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://").path_join("../pmove/testdata/traces/worlds.json"))
		return {arena = {spawns = [[0, 0, 24, 0]], brushes = JSON.parse_string(worlds).arena.filter(func(brush): return brush.kind != "ladder")}}
	var maps = {}
	for file in Array(DirAccess.get_files_at(folder)).filter(func(n): return n.ends_with(".json.gz")):
		var packed = FileAccess.get_file_as_bytes(folder.path_join(file))
		maps[file] = JSON.parse_string(packed.decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP).get_string_from_utf8())
	return maps


func _soak_all(as_mesh):
	var maps = _maps()
	for file in maps:
		var map = maps[file]
		random.seed = 1 + int(OS.get_environment("SUCC_SOAK_SEED"))
		_build(map.brushes, as_mesh)
		await ticks(2)
		var faults = {}
		for engine in ENGINES:
			await _roam(engine, map.spawns, faults)
		equal(faults.keys().map(func(kind): return "%s %d times, such as %s" % [kind, faults[kind].size(), faults[kind][0]]), [], file)
		clear()


func _build(brushes, as_mesh):
	var body = StaticBody3D.new()
	var faces = []
	solids.clear()
	for brush in brushes:
		var corners = brush.vertices.map(Brushes.to_godot)
		var planes = brush.planes.map(func(p): return Plane(Brushes.to_godot(p), p[3]))
		var shape = ConvexPolygonShape3D.new()
		shape.points = _in_metres(corners)
		if brush.kind == "water":
			solid(shape, Vector3.ZERO, SUCCVolume.new()).kind = SUCCVolume.KIND_WATER
			continue
		var bounds = corners.reduce(func(all, p): return all.expand(p), AABB(corners[0], Vector3.ZERO))
		solids.append({bounds = bounds, corners = corners, faces = planes})
		if as_mesh:
			faces.append_array(Brushes.triangles(brush))
		else:
			add_shape(body, shape)
	if as_mesh:
		add_shape(body, ConcavePolygonShape3D.new()).shape.set_faces(_in_metres(faces))
	add_child(body)


func _in_metres(points):
	return PackedVector3Array(points.map(func(p): return (p + Vector3(random.randf(), random.randf(), random.randf()) * 1e-4) / PER_METRE))


func _respawn(player, spawns):
	var at = spawns[random.randi() % spawns.size()]
	var start = Brushes.to_godot(at) + Vector3.DOWN * 23
	var drop = _sweep(start, Vector3.DOWN * 256, Vector3(32, 56, 32))[0] * 256 - 0.25
	player.teleport(Transform3D(Basis(), (start + Vector3.DOWN * drop) / PER_METRE))
	player.velocity = Vector3.ZERO


func _steer(player):
	var command = player.command
	command.move = Vector2([0, 0, 0, 1, -1][random.randi() % 5], -1)
	command.jump = random.randf() < 0.3
	command.crouch = random.randf() < 0.15
	command.sprint = random.randf() < 0.3
	if player.velocity.length() * PER_METRE < 50:
		command.yaw = random.randf() * TAU
	return random.randf_range(-0.035, 0.035) * (random.randi() % 2)


func _roam(engine, spawns, faults):
	var player = SUCCController.new()
	player.units_per_meter = PER_METRE
	player.auto_simulate = false
	spawn(Vector3.ZERO, engine, player)
	var turn = 0.0
	var hanging = 0
	for tick in total / ENGINES.size():
		if tick % 1800 == 0:
			_respawn(player, spawns)
			await ticks()
		if tick % 30 == 0:
			turn = _steer(player)
		player.command.yaw += turn
		var from = player.position * PER_METRE
		var velocity = player.velocity * PER_METRE
		var size = player.get_hull_size() * PER_METRE
		var dry = player.water_level == 0
		var boosted = engine == "source" and player.command.jump and player.is_on_floor()
		player.simulate(TICK)
		var at = player.position * PER_METRE
		var new_size = player.get_hull_size() * PER_METRE
		hanging = 0 if player.is_on_floor() or player.water_level > 1 or absf(at.y - from.y) > 0.001 else hanging + 1
		var speed = _level(velocity)
		var fault = ""
		if at.y < -4000:
			fault = "escaped"
		elif tick % 60 == 0 and _sweep(at + Vector3.UP * 0.01, Vector3.ZERO, new_size - Vector3.ONE * 0.02)[0] < 0:
			fault = "inside a solid"
		elif hanging == 20 and _hangs(at, new_size, player.get_contacts()):
			fault = "hung in the air"
		elif speed > 100 and _level(player.velocity * PER_METRE) < 0.4 * speed and dry and not boosted and size == new_size:
			# A step onto a slope and a crash landing change the speed by rules of their own.
			if at.y - from.y < 8 and velocity.y > -1000 and _nothing_in_the_way(from, velocity, size, player.command, engine):
				fault = "stopped"
		if fault:
			faults.get_or_add(fault, []).append("%s at %s with %s" % [engine, from, velocity])
	player.free()


func _level(v):
	return Vector2(v.x, v.z).length()


## A second opinion: the fraction and normal at which a hull meets the map's own brushes. It is below 0 from inside.
func _sweep(from, by, size):
	var hull_box = AABB(from - Vector3(size.x, 0, size.z) / 2, size)
	var reach = hull_box.merge(AABB(hull_box.position + by, size)).grow(0.1)
	var nearest = [1.0, Vector3.ZERO]
	for brush in solids:
		if not brush.bounds.intersects(reach):
			continue
		var enter = [-1.0, Vector3.ZERO]
		var leave = 1.0
		for plane in _bevelled(brush):
			var a = plane.distance_to(hull_box.get_center()) - plane.normal.abs().dot(size / 2)
			var b = a + by.dot(plane.normal)
			if a > 0 and b > 0:
				leave = -INF
			elif a > 0 and a / (a - b) > enter[0]:
				enter = [a / (a - b), plane.normal]
			elif b > 0:
				leave = minf(leave, a / (a - b))
		if enter[0] < minf(leave, nearest[0]):
			nearest = enter
	return nearest


func _bevelled(brush):
	if not brush.has("planes"):
		var normals = [Vector3.RIGHT, Vector3.UP, Vector3.BACK] + brush.faces.map(func(face): return face.normal)
		for i in brush.faces.size():
			for j in i:
				for axis in normals.slice(0, 3):
					normals.append(brush.faces[i].normal.cross(brush.faces[j].normal).cross(axis).normalized())
		var planes = {}
		for normal in normals.filter(func(n): return n.length() > 0.5):
			for n in [normal, -normal]:
				planes[n] = Plane(n, brush.corners.map(func(p): return p.dot(n)).max())
		brush.planes = planes.values()
	return brush.planes


## A player may stay in the air if it is pressed into a corner or rests on a steep face, with no floor just below.
func _hangs(at, size, contacts):
	if _sweep(at, Vector3.DOWN * 0.13, size - Vector3(0.2, 0, 0.2))[1].y >= 0.7:
		return true
	var under = _sweep(at, Vector3.DOWN * 4, size - Vector3(0.02, 0, 0.02))
	return contacts.all(func(c): return c.normal.dot(contacts[0].normal) > 0.99) and (under[0] == 1 or under[1].y >= 0.7)


## Whether a hull with room for the gap would keep most of its speed, however much the keys and gravity add.
func _nothing_in_the_way(from, velocity, size, command, engine):
	var wish = Vector3(command.move.x, 0, command.move.y).normalized().rotated(Vector3.UP, command.yaw) * 67
	var view = Vector3.FORWARD.rotated(Vector3.UP, command.yaw) if engine == "netquake" else Vector3.ZERO
	var gap = 1.0 / 8 if engine == "quake3" else 1.0 / 32
	var keeps_speed = func(side):
		return range(12).all(
			func(i):
				var pushed = velocity + wish * (i / 2) / 5 + Vector3.DOWN * 14 * (i % 2)
				return _slide(from + side * gap, pushed, size + side.abs() * 2 * gap, view) > 0.7 * _level(velocity)
		)
	# At a corner a larger hull can meet the side, where the true one runs into the front.
	return keeps_speed.call(Vector3.ZERO) and [Vector3(1, 0, 1), Vector3(-1, 0, 1), Vector3(1, 0, -1), Vector3(-1, 0, -1)].any(keeps_speed)


## The least level speed that a tick's slide could leave. NetQuake brakes against a wall that faces its view.
func _slide(at, entry, size, view):
	var velocity = entry
	var least = _level(entry)
	var time = TICK + 0.5 / maxf(least, 1)
	for i in 8:
		var hit = _sweep(at, velocity * time, size)
		if hit[0] == 1:
			return least
		if hit[0] < 0 or hit[1].dot(view) < -0.6:
			break
		at += velocity * time * hit[0] + hit[1] * 0.002
		time *= 1 - hit[0]
		velocity = velocity.slide(hit[1])
		least = min(least, _level(velocity), _level(entry.slide(hit[1])))
	return 0.0
