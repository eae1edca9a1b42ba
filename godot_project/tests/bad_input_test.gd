extends "rig.gd"
## Bad input gets one clear error, and the player keeps its last good state.

const BAD = [NAN, INF, -INF, 1e30]


func _runner():
	ground()
	var player = spawn()
	player.name = "Runner"
	player.command.move = FORWARD
	await ticks(30)
	return player


func _still_runs(player, what = ""):
	await ticks(2)
	check(player.is_on_floor() and player.position.is_finite(), what)
	near(ground_speed(player), 320.0, 0.01, what)


func test_bad_velocities_and_impulses():
	var player = await _runner()
	for value in BAD:
		for i in 3:
			player.velocity.x = value
			await ticks()
		one_error(["Runner", "velocity", "100000"])
		player.add_impulse(Vector3(0, value, 0))
		one_error(["Runner", "add_impulse"])
		await _still_runs(player)
		player.velocity.x = 1e-6
		player.add_impulse(Vector3.ZERO)
		await ticks()


func test_bad_positions():
	var player = await _runner()
	for value in BAD:
		var before = feet(player)
		player.position.x = value
		await ticks()
		# Godot has its own say about such a transform.
		equal(log.take().filter(func(error): return "Runner" in error and "global_transform" in error).size(), 1)
		player.teleport(Transform3D(Basis(), Vector3(0, value, 0)))
		one_error(["Runner", "teleport"])
		await _still_runs(player)
		near(feet(player), before, 20)
		player.position.x = 0.01 - player.position.x
		player.teleport(player.transform)


func test_bad_deltas():
	var player = await _runner()
	for delta in BAD + [-1.0, 1.5]:
		var before = player.position
		simulate(player, 3, delta)
		one_error(["Runner", "simulate", "delta"])
		equal(player.position, before)
		await _still_runs(player)
	for delta in [0.0, 1e-300, 1e-9, 1.0]:
		player.simulate(delta)
		check(player.velocity.is_finite() and player.get_real_velocity().is_finite(), str(delta))


func test_bad_commands():
	var player = await _runner()
	for property in ["yaw", "pitch", "move"]:
		player.command.set(property, Vector2(NAN, 0) if property == "move" else NAN)
		one_error(["SUCCInput", property])
	player.command.move = Vector2(0, -1e20)
	player.command.yaw = TAU * 1e4
	await _still_runs(player)
	player.command.yaw = 1e300
	player.command.pitch = -1e300
	await ticks(60)
	check(player.transform.is_finite() and ground_speed(player) > 300)


func test_wrong_classes_and_null():
	var player = await _runner()
	for property in ["config", "command"]:
		var before = player.get(property)
		player.set(property, Curve.new())
		one_error(["Runner", property, "Curve"])
		equal(player.get(property), before)
	player.config = null
	await _still_runs(player)


func test_every_float_property():
	var player = await _runner()
	for object in [player, player.config, player.command]:
		for property in ClassDB.class_get_property_list(object.get_class(), true):
			if property.type != TYPE_FLOAT or property.name == "SOURCE_MULT":
				continue
			var good = object.get(property.name)
			for value in [NAN, INF, 0.0, -1.0]:
				object.set(property.name, value)
				player.command.jump = true
				player.command.crouch = true
				await ticks(3)
				var what = "%s = %s" % [property.name, value]
				check(log.take().size() <= 1, what)
				check(player.position.is_finite() and player.velocity.is_finite() and feet(player).y > -0.01, what)
				player.command.jump = false
				player.command.crouch = false
				object.set(property.name, good)
			player.position = Vector3.UP / U
	await ticks(120)
	await _still_runs(player)


func test_bad_enums():
	var player = await _runner()
	for property in ["game_state", "camera_mode"]:
		player.set(property, 7)
		one_error(["Runner", property, "7"])
	await _still_runs(player)


func test_a_scaled_or_tilted_controller_keeps_its_look_and_its_hull():
	var player = await _runner()
	player.scale = Vector3.ONE * 2
	player.rotation.x = 0.5
	await _still_runs(player)
	player.command.yaw = 1
	await ticks(2)
	near(player.scale, Vector3.ONE * 2, 1e-4)
	near(player.rotation, Vector3(0.5, 1, 0), 1e-4)
	near(feet(player).y, 0.0, 0.1)


func test_degenerate_shapes():
	var point = Vector3(0, 30, -300)
	hull([])
	hull([point, point, point, point])
	hull([point, point + Vector3.UP, point + Vector3.UP * 2])
	solid(mesh_shape([]))
	solid(mesh_shape([point, point, point]))
	solid(box_shape(Vector3.ZERO), Vector3(0, 100, -300))
	solid(SeparationRayShape3D.new(), point)
	add_child(StaticBody3D.new())
	var player = await _runner()
	await ticks(60)
	# Godot reports the shapes that it cannot build.
	equal(log.take().filter(func(error): return "SUCC" in error), [])
	check(player.is_on_floor() and player.position.is_finite())


## A debug build refuses free() here. tests/addon tries that in a release build.
func test_freed_or_removed_in_a_handler():
	for action in ["queue_free", "remove", "free_floor"]:
		var floor_body = ground()
		var player = spawn(Vector3(0, 10, 0))
		player.landed.connect(
			func(_speed):
				match action:
					"remove":
						remove_child(player)
					"free_floor":
						floor_body.free()
					"queue_free":
						player.queue_free()
		)
		await ticks(30)
		if action == "free_floor":
			check(not player.is_on_floor() and player.get_floor_collider() == null and player.get_contacts() == [])
		elif action == "remove":
			player.simulate(TICK)
			one_error(["simulate", "add the node"])
			player.free()
		else:
			check(not is_instance_valid(player), action)
		clear()


func test_a_handler_that_simulates_without_end():
	ground()
	var player = spawn()
	player.movement_state_changed.connect(
		func(_old, _new):
			player.position.y = 5.0 if player.is_on_floor() else 0.001
			player.velocity = Vector3.ZERO
			player.simulate(TICK)
	)
	player.position.y = 5
	player.simulate(TICK)
	one_error(["simulate", "signals"])


func test_an_endless_fall():
	var player = spawn(Vector3.ZERO, "quake3")
	simulate(player, 900, 1.0)
	near(player.position.y, -1e6, 300)
	player.teleport(Transform3D())
	equal(player.position, Vector3.ZERO)
