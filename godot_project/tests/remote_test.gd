extends "net_rig.gd"
## Games that trust their clients: the ready-made scenes, and SUCCPawn.


func test_the_scenes_sync_with_no_code():
	await connect_peers(2)
	var copies = character(1, false, [2])
	var player = copies[1]
	var heard = [[], [], []]
	for i in 3:
		copies[i].jumped.connect(func(): heard[i].append("jumped"))
		copies[i].landed.connect(func(speed): heard[i].append(roundi(speed * 100)))
	await settle()
	heard.map(func(list): list.clear())
	player.command.move = FORWARD
	player.command.yaw = 0.7
	await settle()
	for copy in [copies[0], copies[2]]:
		near(copy.velocity, player.velocity, 0.01)
		near(copy.rotation.y, 0.7, 1e-4)
		equal(copy.movement_state, SUCCController.WALKING)
		var behind = copy.global_position.distance_to(player.global_position) * U / 320
		check(behind > 0.05 and behind < 0.4, "%s is %s s behind" % [copy.get_class(), behind])
	player.command.move = Vector2.ZERO
	player.command.jump = true
	await ticks(60)
	player.command.crouch = true
	await settle()
	equal(heard[1].size(), 2)
	for i in [0, 2]:
		equal(heard[i], heard[1])
		near(copies[i].global_position, player.global_position, 1e-4)
		equal([copies[i].crouched, copies[i].is_on_floor(), copies[i].get_hull_size()], [true, true, player.get_hull_size()])
		near(ray_height(copies[i]), 36, 0.5)
	equal([copies[0].get_node("CameraRig").current, player.get_node("CameraRig").current], [false, true])


## The synchronizer's interval is in real time.
func settle():
	for i in 70:
		await ticks()
		OS.delay_msec(6)


## Passes poses by hand, on every nth tick.
func mirror(player, copy, count, every = 1):
	var path = []
	for i in count:
		await ticks()
		if Engine.get_physics_frames() % every == 0:
			copy.pose = player.pose
		path.append(feet(copy))
	return path


func lone_pawn():
	var pawn = load(PAWN).instantiate()
	pawn.collision_layer = 2
	add_child(pawn)
	return pawn


func lone_copy():
	var copy = SUCCController.new()
	copy.collision_layer = 2
	copy.set_multiplayer_authority(2)
	add_child(copy)
	return copy


func test_sparse_poses_give_even_movement():
	ground()
	for interpolated in [false, true]:
		get_tree().physics_interpolation = interpolated
		for copy in [lone_pawn(), lone_copy()]:
			var player = spawn()
			player.command.move = FORWARD
			var path = await mirror(player, copy, 240, 4)
			for i in range(180, 240):
				near(path[i - 1].z - path[i].z, 320.0 / 60, 0.1)
			player.free()
	get_tree().physics_interpolation = false


func test_a_teleport_is_not_blended():
	ground()
	var player = spawn()
	var pawn = lone_pawn()
	await mirror(player, pawn, 20, 3)
	player.teleport(Transform3D(Basis(), Vector3(500, 0.25, 0) / U))
	var path = await mirror(player, pawn, 30, 3)
	check(path.all(func(at): return at.x < 0.01 or at.x > 499.99), str(path))
	near(path[-1].x, 500, 0.01)


func test_a_pawn_blocks_players_with_a_box_that_does_not_turn():
	ground()
	var owner_copy = spawn(Vector3(0, 0.25, -200))
	owner_copy.collision_layer = 0
	owner_copy.command.yaw = PI / 4
	var pawn = lone_pawn()
	await mirror(owner_copy, pawn, 30)
	near(pawn.rotation.y, PI / 4, 1e-5)
	near(ray_height(pawn, Vector3(15, 0, 15)), 72, 0.5, "a corner")
	near(ray_height(pawn, Vector3(20, 0, 0)), 0, 0.5, "where a turned box would reach")
	var player = spawn()
	player.collision_mask = 3
	player.command.move = FORWARD
	await mirror(owner_copy, pawn, 60)
	near(feet(player).z, -168, 0.1)
	owner_copy.command.crouch = true
	await mirror(owner_copy, pawn, 60)
	near(ray_height(pawn), 36, 0.5)
	near(pawn.get_node("Model").scale * U, Vector3(32, 36, 32), 0.01)


func test_a_copy_has_its_owners_hull_until_it_gains_authority():
	ground()
	var player = spawn(Vector3(100, 0.25, 0), "quake2")
	player.command.crouch = true
	var copy = lone_copy()
	await mirror(player, copy, 30)
	near(copy.get_hull_size(), player.get_hull_size(), 1e-6)
	near(feet(copy), feet(player), 0.01)
	player.free()
	copy.command = SUCCInput.new()
	copy.set_multiplayer_authority(1)
	await ticks(60)
	near(copy.get_hull_size() * U, Vector3(32, 72, 32), 0.01)
	near(feet(copy), Vector3(100, 0, 0), 0.3)


func test_poses_do_not_move_an_authority_or_a_character_under_rollback():
	ground()
	var player = spawn(Vector3(300, 0.25, 0))
	var own = spawn()
	var rolled_back = lone_copy()
	for i in 30:
		rolled_back.snapshot = rolled_back.snapshot
		rolled_back.pose = player.pose
		await mirror(player, own, 1)
	equal([feet(own).x, feet(rolled_back).x], [0.0, 0.0])


func test_a_handler_may_free_the_copy():
	ground()
	for copy in [lone_pawn(), lone_copy()]:
		var player = spawn()
		copy.jumped.connect(copy.queue_free)
		await mirror(player, copy, 10)
		player.command.jump = true
		for i in 30:
			await ticks()
			if is_instance_valid(copy):
				copy.pose = player.pose
		check(not is_instance_valid(copy), "it was freed")
		player.free()


func test_bad_settings_are_refused():
	var pawn = lone_pawn()
	pawn.interpolation_delay = NAN
	one_error(["SUCCPawn", "interpolation_delay"])
	equal(pawn.interpolation_delay, 0.1)
	pawn.model = ^"Missing"
	one_error(["SUCCPawn", "Missing"])
