extends "rig.gd"
## Running along walls, round their bends and into their corners. SUCC_SOAK_SEED picks other runs.

var random = RandomNumberGenerator.new()


func _ready():
	random.seed = 1 + int(OS.get_environment("SUCC_SOAK_SEED"))


## A wall on an outline of points in x and z. Each top corner is moved in by batter, toward the middle.
func _wall(outline, as_mesh, batter = 0.0):
	var middle = outline.reduce(func(sum, p): return sum + p) / outline.size()
	var low = outline.map(func(p): return Vector3(p.x, 0, p.y))
	var high = outline.map(func(p): return Vector3(p.x - signf(p.x - middle.x) * batter, 384, p.y - signf(p.y - middle.y) * batter))
	if not as_mesh:
		return hull(low + high)
	var faces = []
	for i in outline.size():
		var j = (i + 1) % outline.size()
		var side = [low[i], high[i], high[j], low[i], high[j], low[j]]
		if Plane(side[0], side[1], side[2]).is_point_over(Vector3(middle.x, 0, middle.y)):
			side.reverse()
		faces += side
	return solid(mesh_shape(faces))


func _flat(v):
	return Vector2(v.x, v.z)


func _yaw_of(direction):
	return atan2(-direction.x, -direction.y)


## Where the hull stands at some distance from a wall, most often less than the gap.
func _beside(point, out, player):
	var half = player.get_hull_size().x * U / 2
	var distance = 0.002 + [0.03, 0.2, 8.0][random.randi() % 3] * random.randf()
	var at = point + out * (half * (absf(out.x) + absf(out.y)) + distance)
	player.teleport(Transform3D(Basis(), Vector3(at.x, 0.125, at.y) / U))


func _leg(on_grid):
	if not on_grid:
		return Vector2.from_angle(random.randf() * TAU) * 8
	var step = Vector2(8, [0, 0, 8, 8, random.randi_range(-7, 7)][random.randi() % 5])
	for turn in random.randi() % 4:
		step = step.orthogonal()
	return step


## Runs along one leg and round the bend at the origin. Returns what went wrong, if anything.
func _run_round(player, engine, before, after):
	var bend = rad_to_deg(before.angle_to(after))
	var into = minf(random.randf_range(0, 25), 65 - bend)
	_beside(-before * random.randf_range(120, 160), -before.orthogonal(), player)
	player.velocity = Vector3(before.x, 0, before.y) * 190 / U
	player.command.yaw = _yaw_of(before.rotated(-deg_to_rad(into)))
	var keeps = 0.8 * cos(deg_to_rad(maxf(bend, 0)))
	if engine == "netquake":
		keeps *= minf(1, 1.5 - sin(deg_to_rad(maxf(bend, 0) + into)))  # its wall friction
	for tick in 240:
		var speed = ground_speed(player)
		player.simulate(TICK)
		if speed > 100 and ground_speed(player) < keeps * speed - 15:
			return "%s, bend %.1f: %.0f became %.0f at %s" % [engine, bend, speed, ground_speed(player), feet(player)]
		if _flat(feet(player)).dot(after) > 48:
			return ""
	return "%s, bend %.1f: never got past %s" % [engine, bend, feet(player)]


func test_a_bend_in_a_wall_never_snags():
	var snags = []
	var runs = 0
	while runs < 2400:
		var on_grid = random.randf() < 0.6
		var u = _leg(on_grid)
		var v = _leg(on_grid)
		var bend = rad_to_deg(u.angle_to(v))
		if bend < -60 or bend > 55:
			continue
		var as_mesh = random.randf() < 0.5
		ground()
		if bend > 0 and random.randf() < 0.5:  # a chamfer against a wall that carries on
			_wall([-u * 80, u * 80, u * 80 + u.orthogonal() * 4, -u * 80 + u.orthogonal() * 4], as_mesh)
			_wall([Vector2.ZERO, v * 80, u * 80], as_mesh)
		else:
			_wall([-u * 80, Vector2.ZERO, u.orthogonal() * 4, -u * 80 + u.orthogonal() * 4], as_mesh)
			_wall([Vector2.ZERO, v * 80, v * 80 + v.orthogonal() * 4, v.orthogonal() * 4], as_mesh)
		await ticks()
		for engine in ENGINES:
			var player = spawn(Vector3.UP * 500, engine)
			player.command.move = FORWARD
			for i in 4:
				runs += 1
				var snag = _run_round(player, engine, u.normalized(), v.normalized())
				if snag:
					snags.append(snag)
			player.free()
		clear()
	check(snags.size() <= runs / 1000, "%d of %d runs: %s" % [snags.size(), runs, snags.slice(0, 3)])


func test_a_slanted_wall_takes_neither_a_run_nor_a_jump():
	for as_mesh in [false, true]:
		for step in [Vector2(3, 4), Vector2(1, 1), Vector2(-5, 2)]:
			ground()
			_wall([-step * 600, step * 600, step.orthogonal() * 20], as_mesh)
			await ticks()
			var along = step.normalized()
			for engine in ENGINES:
				var player = spawn(Vector3.UP * 500, engine)
				_beside(-step * 590, -along.orthogonal(), player)
				player.velocity = Vector3(along.x, 0, along.y) * 190 / U
				player.command.move = FORWARD
				for tick in 240:
					# A slight turn brings the hull closer than the gap, until only rounding is between them.
					player.command.yaw = _yaw_of(along.rotated(-0.2 / (1 + tick * tick * 0.01)))
					player.command.jump = player.is_on_floor() and tick % 2 == 0
					var before = player.velocity * U
					player.simulate(TICK)
					var kept = ground_speed(player) > 0.6 * _flat(before).length() and (before.y < 50 or player.velocity.y > 0)
					if not check(kept, "%s along %s: %s became %s" % [engine, step, before, player.velocity * U]):
						break
				player.free()
			clear()


func test_a_ramp_in_the_corner_of_a_battered_pillar_is_a_floor():
	for as_mesh in [false, true]:
		# The pillar comes first, so that it would win a tie.
		_wall([Vector2(-40, -100), Vector2(40, -100), Vector2(40, -200), Vector2(-40, -200)], as_mesh, 24)
		box(Vector3(20, 0, -300), Vector3(60, 300, 300))
		hull(box_faces(Vector3(-300, -64, -300), Vector3(300, 0, 300)).map(func(p): return p + Vector3.UP * (p.z + 300) / 4))
		await ticks()
		for engine in ENGINES:
			for i in 10:
				var player = spawn(Vector3(random.randf_range(-10, 3), 80, random.randf_range(-60, -30)), engine)
				player.command.move = FORWARD
				player.command.yaw = -random.randf()
				simulate(player, 120)
				# The rules of the other three carry the player a little way up such a face, again and again.
				if engine in ["netquake", "quake", "goldsrc"]:
					check(player.is_on_floor(), "%s hangs at %s" % [engine, feet(player)])
				var jumps = []
				player.jumped.connect(func(): jumps.append(true))
				for tick in 120:
					player.command.jump = tick % 2 == 0
					player.simulate(TICK)
				check(jumps, "%s cannot jump at %s" % [engine, feet(player)])
				player.free()
		clear()


func test_leaving_the_corner_of_a_battered_pillar_keeps_the_speed():
	for as_mesh in [false, true]:
		_wall([Vector2(-96, 0), Vector2(0, 0), Vector2(0, 96), Vector2(-96, 96)], as_mesh, 16)
		await ticks()
		for engine in ENGINES:
			var player = spawn(Vector3.UP * 500, engine)
			var half = player.get_hull_size().x * U / 2
			for i in 100:
				# Just past the corner, and within the gap of the face that is being left.
				var height = random.randf_range(4, 40)
				var corner = Vector3(half - height / 24, height, height / 24 - half)
				player.teleport(Transform3D(Basis(), (corner + Vector3(0.01 + random.randf() / 8, 0, random.randf_range(-0.2, 0.2))) / U))
				player.velocity = Vector3.RIGHT * 287 / U
				player.simulate(TICK)
				check(ground_speed(player) > 280, "%s at %s has %s" % [engine, feet(player), player.velocity * U])
			player.free()
		clear()


func test_brushing_the_side_of_a_low_doorway_does_not_stop_at_the_lintel():
	ground()
	box(Vector3(40, 0, -600), Vector3(60, 200, 600))
	box(Vector3(-200, 64, -120), Vector3(40, 200, -100))
	await ticks()
	for engine in ["netquake", "quake", "quake2", "quake3"]:
		var player = spawn(Vector3(20, 0.25, 100), engine)
		player.command.move = FORWARD
		player.command.yaw = -0.2
		simulate(player, 90)
		check(feet(player).z < -250, "%s is at %s" % [engine, feet(player)])
		player.free()


func test_a_doorway_at_45_degrees_needs_the_diagonal_of_the_hull():
	ground()
	var along = Vector2(1, 1).normalized()
	for width in [45.0, 46.0]:
		var walls = [-1, 1].map(
			func(side):
				var jamb = along.orthogonal() * side * width / 2
				return _wall([jamb, jamb * 9, jamb * 9 + along * 16, jamb + along * 16], false)
		)
		await ticks()
		var player = spawn(Vector3(-70, 0.25, -70))
		player.command.move = FORWARD
		player.command.yaw = _yaw_of(along)
		simulate(player, 60)
		equal(feet(player).x > 50, width > 32 * sqrt(2), "gets through %s" % width)
		(walls + [player]).map(func(node): node.free())
