extends "rig.gd"
## Moving bodies: platforms, crushers, props and other players.


class Mover:
	extends AnimatableBody3D
	## Engine units a second.
	var speed = Vector3.ZERO
	var spin = 0.0
	var reverse_every = 0
	var _ticks = 0
	var _wanted

	func _physics_process(delta):
		_wanted = _wanted if _wanted != null else transform
		_wanted = Transform3D(_wanted.basis.rotated(Vector3.UP, spin * delta), _wanted.origin + speed * delta / 39.37)
		transform = _wanted
		_ticks += 1
		if reverse_every and _ticks % reverse_every == 0:
			speed = -speed


func _platform(half = 200):
	return box(Vector3(-half, -16, -half), Vector3(half, 0, half), Mover.new())


func test_riding_builds_up_no_offset():
	for engine in ENGINES:
		for speed in [Vector3(200, 0, 0), Vector3(0, 200, 0), Vector3(-77, -133, 51)]:
			for player_first in [false, true]:
				var platform = _platform()
				var player = spawn(Vector3(0, 0.25, 0), engine)
				if player_first:
					move_child(player, 0)
				await ticks(10)
				var start = player.position - platform.position
				platform.speed = speed
				platform.reverse_every = 60
				var airborne = 0
				var worst = 0.0
				for i in 250:
					await get_tree().process_frame
					airborne += int(not player.is_on_floor())
					worst = maxf(worst, (player.position - platform.position - start).length() * U)
				var what = "%s at %s" % [engine, speed]
				equal(airborne, 0, what)
				near(worst, 0.0, 0.25 if engine == "quake2" else 0.01, what)  # Quake 2 has a grid of eighths
				near((player.get_platform_velocity() * U).abs(), speed.abs(), 0.1, what)
				clear()


func test_a_jump_on_a_steady_platform_lands_where_it_began():
	for engine in ENGINES:
		for speed in [Vector3(200, 0, 0), Vector3(0, 200, 0), Vector3(0, -200, 0)]:
			var platform = _platform()
			var player = spawn(Vector3(0, 0.25, 0), engine)
			await ticks(10)
			platform.speed = speed
			await ticks(10)
			var start = player.position - platform.position
			player.command.jump = true
			await ticks(12)
			check((player.position - platform.position - start).y * U > 12, "%s jumps at %s" % [engine, speed])
			await ticks(90)
			# Quake 2 drops up to an eighth of a unit on each tick in the air.
			near((player.position - platform.position - start) * U, Vector3.ZERO, 5 if engine == "quake2" else 2, "%s at %s" % [engine, speed])
			clear()


func test_a_high_jump_on_a_platform_lands_where_it_began():
	var platform = _platform()
	var player = spawn()
	platform.speed = Vector3(200, 0, 0)
	await ticks(10)
	var start = player.position - platform.position
	player.add_impulse(Vector3.UP * 15)
	await ticks(150)
	near((player.position - platform.position - start) * U, Vector3.ZERO, 4)


func test_platform_on_leave_and_floor_layers():
	var C = CharacterBody3D
	for case in [[C.PLATFORM_ON_LEAVE_ADD_VELOCITY, 200, 155], [C.PLATFORM_ON_LEAVE_ADD_UPWARD_VELOCITY, 200, 255], [C.PLATFORM_ON_LEAVE_DO_NOTHING, 0, 255]]:
		var platform = _platform()
		var player = spawn()
		player.platform_on_leave = case[0]
		await ticks(5)
		platform.speed = Vector3(200, -100, 0)
		await ticks(10)
		player.command.jump = true
		await ticks()
		near(player.velocity * U, Vector3(case[1], case[2], 0), 7)
		clear()
	_platform().speed = Vector3(100, 0, 0)
	var ignoring = spawn()
	ignoring.platform_floor_layers = 2
	await ticks(30)
	equal(feet(ignoring).x, 0.0)


func test_a_turning_platform():
	for turns_view in [false, true]:
		var platform = _platform()
		var player = spawn(Vector3(100, 0.25, 0))
		player.turn_with_platforms = turns_view
		await ticks(5)
		platform.spin = 1.0
		await ticks(150)
		await get_tree().process_frame
		near(platform.to_local(player.position) * U, Vector3(100, 8, 0), 0.1)
		near(player.rotation.y, platform.rotation.y if turns_view else 0.0, 0.001)
		clear()


func test_a_static_body_moved_by_a_script_carries_unless_it_jumps_away():
	var platform = box(Vector3(-50, -16, -50), Vector3(50, 0, 50))
	var player = spawn()
	await ticks(5)
	for i in 30:
		platform.position += Vector3(2, 1, 0) / U
		await ticks()
	await ticks(2)
	near(feet(player), Vector3(60, 30, 0), 0.1)
	platform.position.x += 10
	await ticks(10)
	check(not player.is_on_floor() and feet(player).x < 61)


func test_any_kind_of_tweened_body_carries():
	var unsynced = AnimatableBody3D.new()
	unsynced.sync_to_physics = false
	for platform in [AnimatableBody3D.new(), unsynced, CharacterBody3D.new()]:
		box(Vector3(-100, -16, -100), Vector3(100, 0, 100), platform)
		var player = spawn()
		await ticks(5)
		create_tween().tween_property(platform, "position", platform.position + Vector3(5, 5, 0), 1.0)
		for i in 70:
			await ticks()
			check(player.is_on_floor())
		near(player.position, Vector3(5, 5, 0), 0.003)
		clear()


func test_a_tilting_platform_keeps_its_rider():
	var seesaw = box(Vector3(-200, -10, -200), Vector3(200, 0, 200), AnimatableBody3D.new())
	var player = spawn(Vector3(100, 0.25, 0))
	player.crushed.connect(func(_by): check(false, "crushed in the open"))
	await ticks(5)
	for i in 300:
		seesaw.rotation.z = 0.2 * (1 - cos(i * 0.05))
		await ticks()
		check(player.is_on_floor())


func test_a_moving_wall_pushes():
	ground()
	for engine in ENGINES:
		for speed in [100, 900]:
			var wall = box(Vector3(-60, 0, -200), Vector3(-58, 200, 200), Mover.new())
			var player = spawn(Vector3(0, 0.25, 0), engine)
			player.crushed.connect(func(_by): check(false, "crushed in the open"))
			await ticks(3)
			wall.speed = Vector3(speed, 0, 0)
			await ticks(60)
			await get_tree().process_frame
			near(feet(player).x, wall.position.x * U + 17, 1.1, "%s at %s" % [engine, speed])
			wall.free()
			player.free()


func test_a_lift_crushes_against_a_ceiling_but_never_pushes_through_it():
	for engine in ENGINES:
		for as_mesh in [false, true]:
			var lift = _platform()
			if as_mesh:
				solid(mesh_shape(box_faces(Vector3(-300, 150, -300), Vector3(300, 154, 300))))
			else:
				box(Vector3(-300, 150, -300), Vector3(300, 154, 300))
			var player = spawn(Vector3(0, 0.25, 0), engine)
			var crushers = []
			player.crushed.connect(crushers.append)
			await ticks(5)
			lift.speed = Vector3(0, 200, 0)
			var highest = 0.0
			for i in 120:
				await ticks()
				highest = maxf(highest, feet(player).y + player.get_hull_size().y * U)
			equal(crushers, [lift], engine)
			check(highest <= 150.01, "%s reached %s" % [engine, highest])
			clear()


func test_a_door_crushes_against_a_wall():
	ground()
	box(Vector3(100, 0, -200), Vector3(101, 200, 200))
	var door = box(Vector3(-60, 0, -200), Vector3(-40, 200, 200), Mover.new())
	var player = spawn()
	player.crushed.connect(func(by): by.speed = -by.speed)
	door.speed = Vector3(100, 0, 0)
	await ticks(150)
	check(door.speed.x < 0, "the door turned back")
	near(feet(player), Vector3(84, 0, 0), 0.1)


func _crate(mass, at):
	var crate = RigidBody3D.new()
	crate.mass = mass
	return solid(box_shape(Vector3.ONE * 40), at + Vector3.UP * 20, crate)


func test_props_are_pushed_by_the_force_that_is_set():
	ground()
	for case in [[10, 600, true], [10, 0, false], [500, 600, false], [500, 20000, true]]:
		var crate = _crate(case[0], Vector3(0, 0, -60))
		var player = spawn()
		player.push_force = case[1]
		player.command.move = FORWARD
		await ticks(90)
		var pushed = -60 - crate.position.z * U
		check(pushed > 40 if case[2] else absf(pushed) < 2, "%s went %s" % [case, pushed])
		check(crate.linear_velocity.length() * U < 400, "not flung")
		crate.free()
		player.free()


func test_standing_on_a_prop_and_under_one():
	ground()
	var crate = _crate(10, Vector3.ZERO)
	var player = spawn(Vector3(0, 80, 0))
	await ticks(200)
	equal(player.get_floor_collider(), crate)
	near(feet(player), Vector3(0, 40, 0), 1.5)
	var hat = _crate(10, Vector3(0, 200, 0))
	await ticks(200)
	near(feet(player), Vector3(0, 40, 0), 2.5, "not shoved by what rests on it")
	near(hat.position.y * U, 132.0, 3)


func test_players_block_and_carry_one_another():
	ground()
	var below = spawn()
	below.command.yaw = PI / 4
	var runner = spawn(Vector3(20, 0.25, 200))
	runner.command.move = FORWARD
	var above = spawn(Vector3(0, 100, 0))
	await ticks(60)
	near(feet(runner), Vector3(20, 0, 32), 0.1)
	near(feet(above), Vector3(0, 72, 0), 0.1)
	equal(above.get_floor_collider(), below)
	below.command.crouch = true
	await ticks(60)
	below.command.move = FORWARD
	await ticks(60)
	check(feet(below).length() > 80)
	near(feet(above) - feet(below), Vector3(0, 36, 0), 0.1)


func test_players_spawned_in_one_place_part():
	ground()
	var players = [spawn(), spawn(), spawn()]
	await ticks(30)
	for i in 3:
		var apart = (feet(players[i]) - feet(players[i - 1])).abs()
		check(maxf(apart.x, apart.z) > 31.9 or apart.y > 71.9, str(apart))


func test_rays_and_areas_see_each_hull_at_its_height():
	ground()
	var scene = load("res://addons/SUCC/scenes/succ_character.tscn")
	var players = [spawn(Vector3(0, 0.25, 0), "goldsrc", scene.instantiate()), spawn(Vector3(100, 0.25, 0), "goldsrc", scene.instantiate())]
	var area = box(Vector3(-200, 50, -200), Vector3(200, 60, 200), Area3D.new())
	players[0].command.crouch = true
	players[1].command.yaw = PI / 4
	await ticks(40)
	equal(area.get_overlapping_bodies(), [players[1]])
	for case in [[0, 36.0], [1, 72.0]]:
		# A corner that a box turned with the view would not have.
		var corner = players[case[0]].position + Vector3(15, 0, 15) / U
		var hit = get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(corner + Vector3.UP * 5, corner + Vector3.DOWN))
		equal(hit.collider, players[case[0]])
		near(hit.position.y * U, case[1], 0.5)
