extends "rig.gd"
## Explosions, falls, footsteps, currents and the gravity of areas.


func rested(engine, delta):
	var player = spawn(Vector3(0, 0.25, 0), engine)
	player.auto_simulate = false
	simulate(player, 40, delta)
	return player


func rise(player, delta):
	var from = feet(player).y
	var top = from
	for tick in 250:
		player.simulate(delta)
		top = maxf(top, feet(player).y)
	return top - from


func test_rocket_jumps():
	ground()
	for case in [
		["quake", 0.013, 0, 120, 160, 53, 109.58, 285.26],
		["netquake", 1.0 / 72, 0, 120, 160, 53, 109.39, 284.22],
		["quake2", 0.008, 0, 120, 120, 52, 100.75, 277.125],
		["quake3", 0.008, 1, 100, 120, 50, 166.53, 391.06],
	]:
		for jumps in [false, true]:
			var player = rested(case[0], case[1])
			var rest = feet(player).y
			if jumps:
				player.command.jump = true
				player.simulate(case[1])
				player.command.jump = false
			var damage = player.apply_explosion(Vector3(0, case[2], 0) / U, case[3], case[4] / U, true)
			check(jumps or damage == case[5], "%s deals %s" % [case[0], damage])
			near(feet(player).y - rest + rise(player, case[1]), case[7 if jumps else 6], 0.01, case[0])
			player.free()


func test_a_blast_from_behind_and_one_behind_cover():
	ground()
	for case in [["goldsrc", 0.01, 100, 250, Vector2(272.209, 313.253)], ["source", 0.015, 200, 200, Vector2(507.288, 250)]]:
		var player = rested(case[0], case[1])
		player.apply_explosion(Vector3(0, 0, 40) / U, case[2], case[3] / U, true)
		near(Vector2(-player.velocity.z, player.velocity.y) * U, case[4], 0.01, case[0])
		player.free()
	box(Vector3(-500, 0, 400), Vector3(500, 500, 410))
	await ticks()
	for engine in ENGINES:
		var player = rested(engine, TICK)
		equal([player.apply_explosion(Vector3(0, 20, 450) / U, 500, 20, false), player.velocity], [0.0, Vector3.ZERO], engine)
		check(player.apply_explosion(Vector3(0, 20, 390) / U, 500, 20, false) > 0 and player.velocity.z < 0, engine)
		player.free()


func test_a_bad_explosion_gets_one_error():
	var player = spawn()
	for arguments in [[Vector3(NAN, 0, 0), 100, 3], [Vector3.ZERO, INF, 3], [Vector3.ZERO, -1, 3], [Vector3.ZERO, 100, 1e30]]:
		equal(player.callv("apply_explosion", arguments + [true]), 0.0)
		one_error(["apply_explosion", "To fix it"])
		equal(player.velocity, Vector3.ZERO)
		player.apply_explosion(Vector3.UP * 99, 1, 1, false)


func test_fall_damage_is_the_last_landing_s():
	ground()
	var costs = {"netquake": 5, "quake": 5, "quake2": 17, "quake3": 10, "goldsrc": 49, "source": 69}
	for engine in costs:
		var player = spawn(Vector3(0, 800.0 ** 2 / (2 * preset(engine).gravity * U), 0), engine)
		var heard = []
		player.landed.connect(func(_speed): heard.append(player.get_fall_damage()))
		simulate(player, 120)
		near(heard[0], costs[engine], 3 if costs[engine] > 10 else 0, engine)
		var other = spawn(Vector3(900, 0, 0), engine)
		other.snapshot = player.snapshot
		equal(other.get_fall_damage(), heard[0], engine)
		other.free()
		player.command.jump = true
		simulate(player, 60)
		equal(heard[-1], 0.0, engine)
		player.free()


func test_footsteps_keep_each_engine_s_time():
	var floor_body = ground()
	for case in [["quake3", 0.008, 160, [22, 64, 107, 150], 1.0], ["goldsrc", 0.01, 110, [2, 42, 72, 102], 0.5]]:
		var player = rested(case[0], case[1])
		var start = player.get_move_state()
		var steps = []
		player.footstep.connect(func(collider, loudness): steps.append([player.get_move_state().tick - start.tick, collider, loudness]))
		player.command.move = FORWARD
		simulate(player, case[2], case[1])
		player.replay(start, range(case[2]).map(func(_i): return player.command), case[1])
		equal(steps.map(func(step): return step[0]), case[3], case[0])
		equal(steps[-1].slice(1), [floor_body, case[4]], case[0])
		player.free()


func test_a_step_names_the_floor_of_a_jump_and_the_ladder():
	var floor_body = ground()
	var ladder = volume(SUCCVolume.KIND_LADDER, Vector3(-20, 0, -50), Vector3(20, 900, -46))
	for engine in ["goldsrc", "source"]:
		var player = rested(engine, TICK)
		var colliders = []
		player.footstep.connect(func(collider, _loudness): colliders.append(collider))
		player.command.jump = true
		simulate(player, 60)
		equal(colliders, [floor_body], engine)
		player.command.jump = false
		player.command.move = FORWARD
		player.command.pitch = 0.6
		simulate(player, 90)
		equal(colliders[-1], ladder, engine)
		player.free()


func drift(at, engine = "goldsrc"):
	var player = spawn(at, engine)
	simulate(player, 30)
	var moved = feet(player) - at
	player.free()
	return moved


func test_a_current_carries_a_swimmer():
	var water = volume(SUCCVolume.KIND_WATER, -Vector3.ONE * 900, Vector3.ONE * 900)
	for engine in ENGINES:
		water.has_push_velocity = false
		var still = drift(Vector3.ZERO, engine)
		check(still.x == 0 and still.y < 0, "%s sinks in still water" % engine)
		water.push_velocity.x = 150 / U
		check(drift(Vector3.ZERO, engine).x > 20, engine)


func test_water_that_the_first_release_saved_is_still():
	var pools = load("res://tests/saved_v1/pools.tscn").instantiate()
	add_child(pools)
	for pool in [0, 1]:
		var moved = drift(pools.get_child(pool).position * U)
		check(absf(moved.x) < 0.001 and moved.y < 0, "pool %d moves a swimmer by %s" % [pool, moved])
	equal(pools.get_node("Push").push_velocity, Vector3(0, 25, 0))


func test_a_current_and_a_push_of_zero_are_saved():
	var file = "user://pools_%d.tscn" % OS.get_process_id()
	var pools = load("res://tests/saved_v1/pools.tscn").instantiate()
	add_child(pools)
	pools.get_node("Plain").push_velocity = Vector3(0, 25, 0)
	pools.get_node("Push").push_velocity = Vector3.ZERO
	var scene = PackedScene.new()
	scene.pack(pools)
	ResourceSaver.save(scene, file)
	for again in [load(file).instantiate(), pools.duplicate()]:
		add_child(again)
		equal(again.get_children().map(func(pool): return pool.push_velocity), [Vector3(0, 25, 0), Vector3.ZERO, Vector3.ZERO])
	DirAccess.remove_absolute(file)


func gravity_area(mode, strength, priority = 0):
	var area = box(-Vector3.ONE * 9000, Vector3.ONE * 9000, Area3D.new())
	area.gravity_space_override = mode
	area.gravity = strength
	area.priority = priority
	return area


## Checks that a player's gravity is scaled as a rigid body's beside it is.
func falls_as_a_body(what, engine = "goldsrc"):
	var body = box(-Vector3.ONE, Vector3.ONE, RigidBody3D.new())
	body.collision_mask = 0
	body.gravity_scale = 0.0001
	var player = spawn(Vector3.ZERO, engine)
	player.collision_mask = 0
	player.auto_simulate = false
	await ticks(4)
	simulate(player, 1)
	var before = player.velocity.y
	simulate(player, 1)
	near((before - player.velocity.y) / TICK / player.config.gravity, -body.get_gravity().y / 9.8 / 0.0001, 0.002, what)
	body.free()
	player.free()


func test_areas_combine_as_they_do_for_a_body():
	var high = gravity_area(0, 2, 5)
	var low = gravity_area(0, 5, 1)
	for upper in 5:
		for lower in 5:
			# Godot Physics takes a new mode only after none.
			high.gravity_space_override = 0
			low.gravity_space_override = 0
			high.gravity_space_override = upper
			low.gravity_space_override = lower
			await falls_as_a_body("%d over %d" % [upper, lower])


func test_an_area_s_direction_point_and_mask():
	var area = gravity_area(Area3D.SPACE_OVERRIDE_REPLACE, 6)
	area.position = Vector3(30, -40, 0)
	for change in [
		["collision_layer", 0],
		["gravity_direction", Vector3(3, -0.5, 0)],
		["gravity_direction", Vector3.UP],
		["gravity_point", true],
		["gravity_point_unit_distance", 70.0],
		["rotation", Vector3(0, 0, 1)],
		["gravity", 0.0],
		["collision_mask", 2],
	]:
		area.set(change[0], change[1])
		await falls_as_a_body(str(change))


func test_a_low_gravity_room_under_every_engine_and_in_replays():
	ground()
	var room = gravity_area(Area3D.SPACE_OVERRIDE_DISABLED, 9.8 / 2)
	for engine in ENGINES:
		var heights = []
		for mode in [Area3D.SPACE_OVERRIDE_DISABLED, Area3D.SPACE_OVERRIDE_REPLACE]:
			room.gravity_space_override = mode
			await ticks()
			var player = rested(engine, TICK)
			player.add_impulse(Vector3.UP * 7)
			var start = player.get_move_state()
			heights.append(rise(player, TICK))
			var end = player.snapshot
			room.gravity = 1
			await ticks()
			player.replay(start, range(250).map(func(_i): return player.command), TICK)
			equal(player.snapshot, end, engine)
			room.gravity = 9.8 / 2
			player.free()
		near(heights[1] / heights[0], 2.0, 0.15, engine)


func test_an_area_that_pulls_up_lifts_a_standing_player():
	ground()
	gravity_area(Area3D.SPACE_OVERRIDE_REPLACE, -4.9)
	for engine in ENGINES:
		var player = spawn(Vector3(0, 0.25, 0), engine)
		simulate(player, 61)
		near(feet(player).y, player.config.gravity * U / 4, 15, engine)
		player.free()
