extends "rig.gd"
## Level geometry that is known to break character controllers.


func _stairs(count, rise, tread, half_width = 200):
	for i in count:
		box(Vector3(-half_width, 0, -4000), Vector3(half_width, rise * (i + 1), -100 - tread * i))


func _yaw_toward(player, target):
	var way = target - feet(player)
	return atan2(-way.x, -way.z)


func test_spiral_brush_stairs():
	ground()
	var spoke = func(step, radius): return Vector3(radius, 0, 0).rotated(Vector3.UP, deg_to_rad(15 * step))
	for i in 16:
		var corners = [spoke.call(i, 100), spoke.call(i, 260), spoke.call(i + 1, 100), spoke.call(i + 1, 260)]
		hull(corners + corners.map(func(p): return p + Vector3.UP * 12 * (i + 1)))
	await ticks()
	for speed in [320, 40]:
		var player = spawn(spoke.call(-1, 180) + Vector3.UP / 4)
		player.config.max_speed = speed / U
		player.config.stop_speed = 0
		player.command.move = FORWARD
		var highest = 0.0
		for i in 60 * 1100 / speed:
			var here = feet(player)
			player.command.yaw = _yaw_toward(player, Vector3(here.x, 0, here.z).normalized().rotated(Vector3.UP, 0.4) * 180)
			player.simulate(TICK)
			highest = maxf(highest, feet(player).y)
		near(highest, 192.0, 0.1, "at %s" % speed)
		player.free()


func test_stairs_beside_a_wall():
	ground()
	_stairs(10, 12, 24)
	box(Vector3(-100, 0, -4000), Vector3(-20, 500, 100))
	await ticks()
	for engine in ENGINES:
		var player = spawn(Vector3(0, 0.25, 0), engine)
		player.command.move = FORWARD
		player.command.yaw = deg_to_rad(20)
		simulate(player, 240)
		near(feet(player).y, 120.0, 0.3, engine)
		player.free()


func test_stairs_neither_flicker_nor_boost():
	ground()
	_stairs(10, 12, 24)
	var player = spawn()
	player.command.move = FORWARD
	for i in 100:
		await ticks()
		var real = player.get_real_velocity() * U
		check(player.is_on_floor() and Vector2(real.x, real.z).length() < 320.01, "tick %s: %s" % [i, real])
	near(feet(player).y, 120.0, 0.1)


## Runs along a wall, 20 degrees into it, and returns the distance gone.
func _run_along(engine, turn):
	var player = spawn(Vector3(17, 0.25, -20).rotated(Vector3.UP, turn) + Vector3(8, 0, 0).rotated(Vector3.UP, turn), engine)
	player.command.move = FORWARD
	player.command.yaw = turn + deg_to_rad(20)
	simulate(player, 300)
	var distance = feet(player).length()
	player.free()
	return distance


func test_no_snag_on_flush_wall_boxes():
	for turn in [0.0, 0.3, 1.9, -2.5]:
		var distances = []
		for pieces in [1, 32]:
			ground()
			for i in pieces:
				var wall = box(Vector3(-32, 0, -2048.0 / pieces * (i + 1)), Vector3(0, 200, -2048.0 / pieces * i))
				wall.transform = Transform3D(Basis(Vector3.UP, turn)) * wall.transform
			await ticks()
			distances.append(ENGINES.map(_run_along.bind(turn)))
			clear()
		for i in ENGINES.size():
			near(distances[1][i], distances[0][i], distances[0][i] / 100, "%s turned %s" % [ENGINES[i], turn])


func test_no_snag_on_a_grid_map_floor():
	grid_floor(64)
	await ticks(2)
	var player = spawn()
	player.command.move = FORWARD
	player.command.yaw = 0.35
	await ticks(30)
	for i in 300:
		await ticks()
		check(player.is_on_floor() and absf(player.get_real_velocity().length() * U - 320) < 3.2)


## Surfs a 60 degree ramp that is cut into pieces, and returns the largest loss of speed along it in one tick.
func _surf(engine, turn, speed):
	var place = Basis(Vector3.UP, turn)
	var player = spawn(place * Vector3(240, 400, -40), engine)
	player.config.max_velocity = 0
	player.velocity = place * Vector3(0, 0, -speed) / U
	player.command.yaw = turn
	var worst = 0.0
	var touched = 0
	while (place.inverse() * feet(player)).z > -7800 and touched < 2000:
		var before = player.velocity.dot(-place.z) * U
		player.command.move = Vector2.LEFT if feet(player).y < 330 else Vector2.ZERO
		player.simulate(TICK)
		worst = maxf(worst, before - player.velocity.dot(-place.z) * U)
		touched += int(player.is_on_wall())
		if feet(player).y < 0:
			break
	check(touched > 5, "%s surfed" % engine)
	player.free()
	return worst


func test_no_snag_while_surfing():
	var random = RandomNumberGenerator.new()
	random.seed = 4
	for trial in 12:
		var turn = random.randf() * TAU
		var faces = []
		for i in 64:
			var ends = []
			for z in [-125.0 * i, -125.0 * (i + 1)]:
				ends += [Vector3(0, 0, z), Vector3(0, 693, z), Vector3(400, 0, z)].map(func(p): return p.rotated(Vector3.UP, turn))
			if trial % 2:
				hull(ends)
			else:
				faces += [ends[1], ends[4], ends[2], ends[4], ends[5], ends[2]]
		if faces:
			solid(mesh_shape(faces))
		await ticks()
		for engine in ENGINES:
			for speed in [1200, 3500]:
				near(_surf(engine, turn, speed), 0.0, 2, "%s at %s, turned %s" % [engine, speed, turn])
		clear()


func test_ramp_slide():
	hull([Vector3(-200, 0, -100), Vector3(200, 0, -100), Vector3(-200, 0, -2100), Vector3(200, 0, -2100), Vector3(-200, 1154.7, -2100), Vector3(200, 1154.7, -2100)])
	var player = spawn(Vector3(0, 10, -80))
	player.velocity = Vector3(0, 0, -1500) / U
	await ticks(2)
	near(player.velocity * U, Vector3(0, 640, -1120), 20)
	check(not player.is_on_floor())


func test_between_two_steep_slopes():
	for side in [-1, 1]:
		var section = [Vector3(0, 0, 0), Vector3(side * 200, 346.41, 0), Vector3(side * 200, 0, 0)]
		hull(section.map(func(p): return p + Vector3.BACK * 900) + section.map(func(p): return p + Vector3.FORWARD * 900))
	var player = spawn(Vector3(10, 200, 0))
	await ticks(120)
	var settled = feet(player).y
	await ticks(180)
	near(feet(player).y, settled, 0.01)
	near(settled, 27.7, 0.2)
	check(player.velocity.y * U > -20)
	player.command.move = FORWARD
	await ticks(120)
	check(feet(player).z < -10, "creeps along the crease")


func test_jumping_out_of_a_pit_of_steep_faces():
	for side in 3:
		var corners = [Vector3(0, 0, 0), Vector3(-35, 40, 20), Vector3(35, 40, 20), Vector3(-520, 40, 300), Vector3(520, 40, 300), Vector3(0, 0, 300)]
		hull(corners.map(func(p): return p.rotated(Vector3.UP, side * TAU / 3)))
	await ticks()
	for engine in ENGINES:
		var player = spawn(Vector3(0, 60, 0), engine)
		player.config.width = 8 / U
		simulate(player, 240)
		check(not player.is_on_floor(), engine)
		var twin = spawn(Vector3(0, 900, 0), engine)
		twin.config = player.config
		twin.collision_layer = 0
		player.collision_layer = 0
		twin.snapshot = player.snapshot
		for each in [player, twin]:
			each.command.move = FORWARD
			each.command.jump = true
			simulate(each, 60)
		check(feet(player).z < -50 and feet(player).y > 39, "%s is at %s" % [engine, feet(player)])
		equal(twin.snapshot, player.snapshot, engine)
		player.free()
		twin.free()


func test_no_jitter_near_or_far():
	for place in [Vector3.ZERO, Vector3(4000, 0, -4000) * U, Vector3(4000, 4000, 4000) * U]:
		box(place - Vector3(500, 64, 500), place + Vector3(500, 0, 500))
		var player = spawn(place + Vector3.UP * 5)
		await ticks(30)
		var start = player.position
		var worst = 0.0
		for i in 600:
			await ticks()
			worst = maxf(worst, (player.position - start).length() * U if player.is_on_floor() else INF)
		near(worst, 0.0, 0.01)
		player.command.move = FORWARD
		await ticks(60)
		near(ground_speed(player), 320.0, 0.01)
		clear()


func test_a_long_run_keeps_its_speed():
	solid(WorldBoundaryShape3D.new())
	var player = spawn()
	player.command.move = FORWARD
	player.command.yaw = 0.5
	await ticks(60)
	for i in 6000:
		player.simulate(TICK)
		check(player.is_on_floor() and absf(player.get_real_velocity().length() * U - 320) < 0.1)


func test_turning_against_a_wall_does_not_shove():
	ground()
	box(Vector3(-200, 0, -40), Vector3(200, 200, -20))
	var player = spawn()
	player.command.move = FORWARD
	await ticks(20)
	player.command.move = Vector2.ZERO
	await ticks(2)
	var start = player.position
	for degrees in range(0, 361, 3):
		player.command.yaw = deg_to_rad(degrees)
		await ticks()
		equal(player.position, start)


func test_crouching_never_passes_a_mesh_ceiling():
	ground()
	solid(mesh_shape([Vector3(-500, 80, -500), Vector3(0, 80, 500), Vector3(500, 80, -500)]))
	await ticks()
	for engine in ENGINES:
		var player = spawn(Vector3(0, 0.25, 0), engine)
		var highest = 0.0
		for i in 600:
			player.command.jump = i % 10 < 5
			player.command.crouch = i % 6 < 3
			player.simulate(TICK)
			highest = maxf(highest, feet(player).y + player.get_hull_size().y * U)
		check(highest > 79 and highest <= 80.001, "%s reached %s" % [engine, highest])
		player.free()


func test_map_scale():
	ground()
	# 16 and 19 units, at 32 to the metre.
	box(Vector3(-200, 0, -4000), Vector3(200, 0.5 * U, -100))
	box(Vector3(-200, 0, -4000), Vector3(200, 35.0 / 32 * U, -300))
	var player = spawn()
	player.units_per_meter = 32
	player.command.move = FORWARD
	await ticks(35)
	near(player.velocity.z, -10.0, 0.001)
	await ticks(60)
	near(player.position.y, 0.5, 0.002)
	near(player.get_hull_size(), Vector3(1, 2.25, 1), 1e-5)


func test_no_tunnelling():
	var low = Vector3(-900, -900, -501)
	var high = Vector3(900, 900, -500)
	for as_mesh in [false, true]:
		var _wall = solid(mesh_shape(box_faces(low, high))) if as_mesh else box(low, high)
		await ticks()
		for start in range(0, 60, 3):
			var player = spawn(Vector3(0, 0, start), "source")
			player.velocity = Vector3(0, 0, -3500) / U
			simulate(player, 20)
			near(feet(player).z, -484.0, 0.1)
			player.free()
		clear()
