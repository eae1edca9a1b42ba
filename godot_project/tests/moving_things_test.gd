extends "movers.gd"
## Stacks, cabins, parents, pistons, props and vehicles.


func _crate(mass, size, at):
	var crate = RigidBody3D.new()
	crate.mass = mass
	return solid(box_shape(Vector3.ONE * size), at + Vector3.UP * size / 2, crate)


func test_a_rider_with_something_on_its_head_rides_a_lift():
	for engine in ["goldsrc", "quake3", "source"]:
		for load_kind in ["later player", "earlier player", "crate"]:
			var lift = deck(100)
			var top = spawn(Vector3(0, 80, 0), engine) if load_kind == "earlier player" else null
			var rider = spawn(Vector3(0, 0.25, 0), engine)
			rider.crushed.connect(func(_by): check(false, "crushed under the open sky"))
			if not top:
				top = _crate(1, 20, Vector3(0, 80, 0)) if load_kind == "crate" else spawn(Vector3(0, 80, 0), engine)
			await ticks(60)
			lift.path = "rising"
			await ticks(120)
			var what = "%s under a %s" % [engine, load_kind]
			near(feet(rider).y, lift.position.y * U + 8, 2, what)
			check(feet(top).y > feet(rider).y + 50, what)
			clear()


func test_a_parent_that_holds_the_deck_moves_the_player_once():
	var unsynced = AnimatableBody3D.new()
	unsynced.sync_to_physics = false
	for platform in [StaticBody3D.new(), unsynced]:
		for case in [[false, 10], [true, 10], [true, 0]]:
			var ship = Node3D.new()
			add_child(ship)
			var floor_body = box(Vector3(-500, -16, -500), Vector3(500, 0, 500), platform.duplicate())
			floor_body.reparent(ship)
			var player = spawn(Vector3(100, 0.25, 0))
			player.reparent(ship)
			player.turn_with_platforms = case[0]
			await ticks(case[1])
			for i in 200:
				ship.position.x += 2 / U
				ship.rotation.y += 0.005
				await ticks()
			await ticks(30)
			var what = "%s, %s" % [platform.get_class(), case]
			near(player.position * U, Vector3(100, 0, 0), 0.3 if case[1] else 6, what)
			near(player.rotation.y, 0, 0.011, what)
			ship.position.z += 50
			await ticks(30)
			near(player.position * U, Vector3(100, 0, 0), 0.3 if case[1] else 6, what + ", after a jump")
			ship.free()
		platform.free()


func test_a_parent_moves_a_player_on_still_ground():
	ground()
	var rig = Node3D.new()
	add_child(rig)
	var player = spawn()
	player.reparent(rig)
	await ticks(5)
	for i in 50:
		rig.position.x += 2 / U
		await ticks()
	near(feet(player).x, 100, 0.01)


func test_a_jump_in_a_moving_cabin_is_as_in_one_at_rest():
	for engine in ENGINES:
		var landings = []
		for path in ["", "sliding"]:
			var cabin = deck(200)
			add_shape(cabin, box_shape(Vector3(10, 200, 400)), Transform3D(Basis(), Vector3(60, 100, 0) / U))
			var player = spawn(Vector3(0, 0.25, 0), engine)
			await ticks(5)
			cabin.path = path
			player.command.move = Vector2.RIGHT
			await ticks(30)
			player.command.jump = true
			await ticks(15)
			player.command.move = Vector2.ZERO
			await ticks(50)
			await get_tree().process_frame
			landings.append((player.position - cabin.position) * U)
			clear()
		near(landings[1], landings[0], 1, engine)


func test_constant_angular_velocity_carries():
	for disc in [StaticBody3D.new(), AnimatableBody3D.new()]:
		box(Vector3(-200, -16, -200), Vector3(200, 0, 200), disc)
		var player = spawn(Vector3(100, 0.25, 0))
		await ticks(5)
		disc.constant_angular_velocity = Vector3.UP * PI / 2
		await ticks(60)
		near(feet(player), Vector3(0, 0, -100), 0.1, disc.get_class())
		near(player.get_platform_angular_velocity(), disc.constant_angular_velocity, 0.001)
		clear()


func test_no_piston_puts_a_player_out_of_a_closed_room():
	var rooms = []
	for engine in ENGINES:
		for speed in [3, 10, 16]:
			var at = Vector3(1000 * rooms.size(), 0, 0)
			box(at + Vector3(-300, -40, -600), at + Vector3(300, 0, 600))
			for side in [-88, 80]:
				box(at + Vector3(-200, 0, side), at + Vector3(200, 400, side + 8))
				box(at + Vector3(side, 0, -200), at + Vector3(side + 8, 400, 200))
			var piston = box(at + Vector3(-160, -80, -140), at + Vector3(160, 300, -100), AnimatableBody3D.new())
			rooms.append({at = at, speed = speed, piston = piston, player = spawn(at + Vector3.UP / 4, engine)})
	seed(1)
	for tick in 1500:
		await ticks()
		for room in rooms:
			if room.piston.position.z * U * signf(room.speed) > 120:
				room.speed *= -1
			room.piston.position.z += room.speed / U
			if tick % 20 == 0:
				room.player.command.move = Vector2(randi_range(-1, 1), randi_range(-1, 1))
			var at = feet(room.player) - room.at
			if not check(maxf(absf(at.x), absf(at.z)) < 66, "%s is at %s" % [room.player.preset, at]):
				return


func test_twenty_players_on_one_spawn_point_part():
	ground()
	var players = range(20).map(func(_i): return spawn())
	await ticks(60)
	for i in 20:
		for j in i:
			var apart = (feet(players[i]) - feet(players[j])).abs()
			check(maxf(apart.x, apart.z) > 31.9 or apart.y > 71.9, str(apart))


func test_a_prop_gets_no_more_than_push_force():
	ground(30000)
	seed(1)
	var lanes = []
	for i in 300:
		var size = randf_range(24, 80)
		var at = Vector3(i % 20, 0, i / 20) * 600
		var crate = _crate(2000, size, at)
		crate.rotation.y = [0, PI / 4, randf() * TAU][i % 3]
		var yaw = [0, PI / 4, randf() * TAU][i / 3 % 3]
		var player = spawn(at + Vector3(randf_range(-0.7, 0.7) * size, 0.25, 120).rotated(Vector3.UP, yaw))
		player.push_force = 0
		player.command.yaw = yaw
		lanes.append([crate, player])
	await ticks(60)
	var starts = lanes.map(func(lane): return lane[0].position)
	for lane in lanes:
		lane[1].command.move = FORWARD
	await ticks(60)
	for i in lanes.size():
		near(lanes[i][0].position * U, starts[i] * U, 0.2, "lane %d" % i)


func test_only_a_prop_as_heavy_as_the_player_carries_it():
	ground()
	for mass in [5, 500]:
		var sledge = _crate(mass, 60, Vector3.ZERO)
		sledge.lock_rotation = true
		var player = spawn(Vector3(0, 61, 0))
		await ticks(30)
		for i in 60:
			sledge.linear_velocity.x = 3
			await ticks()
		near(feet(player).x, sledge.position.x * U if mass > player.mass else 0.0, 4, "%d kg" % mass)
		sledge.free()
		player.free()


func test_godots_own_moves_use_the_upright_hull():
	ground()
	box(Vector3(-500, 0, -120), Vector3(500, 400, -100))
	var player = spawn()
	player.command.move = FORWARD
	await ticks(40)
	player.command.move = Vector2.ZERO
	for by_command in [true, false]:
		if by_command:
			player.command.yaw = PI / 4
			await ticks()
		else:
			player.rotation.y = -0.1
		var start = feet(player)
		check(not player.test_move(player.global_transform, Vector3.UP), "up is free")
		check(player.test_move(player.global_transform, Vector3.FORWARD), "the wall is not")
		equal(player.move_and_collide(Vector3.UP), null)
		near(feet(player), start + Vector3.UP * U, 0.2)
		await ticks(60)


func test_is_on_wall_in_the_air():
	ground()
	box(Vector3(-500, 0, -120), Vector3(500, 400, -100))
	for engine in ENGINES:
		var player = spawn(Vector3(0, 0.25, 0), engine)
		player.command.move = FORWARD
		await ticks(50)
		player.command.jump = true
		for i in 20:
			await ticks()
			check(player.is_on_wall() and not player.is_on_floor(), "%s, tick %d" % [engine, i])
		player.command.move = -FORWARD
		await ticks(3)
		check(not player.is_on_wall(), engine)
		player.free()
