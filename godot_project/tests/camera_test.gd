extends "hands.gd"
## SUCCCamera and the eye. What needs another frame rate is in tests/framerate.


func _calm_player(preset_name = "goldsrc", at = Vector3(0, 0.25, 0)):
	var player = await local_player(preset_name, at)
	player.config.view_bob = false
	player.config.view_tilt = false
	await ticks(20)
	return player


func _seen():
	return camera().global_position * U


## The camera's height on each of that many frames.
func _heights(count):
	var heights = [_seen().y]
	for i in count:
		await frames()
		heights.append(_seen().y)
	return heights


func _changes(values):
	return range(1, values.size()).map(func(i): return values[i] - values[i - 1])


func _largest_change(values):
	return _changes(values).map(absf).max()


func _character(authority = 1):
	var character = CHARACTER.instantiate()
	character.position.x = 2 * get_child_count()
	character.set_multiplayer_authority(authority)
	add_child(character)
	return character


func test_the_camera_is_the_eye():
	ground()
	var eyes = {"goldsrc": 64, "source": 64, "quake": 46, "quake2": 46}
	for preset_name in eyes:
		var player = await _calm_player(preset_name)
		await frames()
		equal(camera(), player.get_node("CameraRig"))
		near(_seen(), feet(player) + Vector3.UP * eyes[preset_name], 0.01, preset_name)
		check(camera().global_transform.is_equal_approx(player.get_eye_transform()))
		player.free()


func test_the_eye_needs_no_camera():
	ground()
	var player = SUCCController.new()
	player.position = Vector3(1, 0.01, 0)
	player.rotation.y = 1
	near(eye(player), player.position * U + Vector3.UP * 64, 0.01, "outside the tree")
	add_child(player)
	await ticks(30)
	mouse(0, -500)
	near(player.get_eye_transform().basis.get_euler(), Vector3(deg_to_rad(33), 1, 0), 0.0001)
	near(eye(player), feet(player) + Vector3.UP * 64, 0.01)


func test_a_bots_eye_follows_its_command():
	ground()
	var bot = spawn()
	await ticks(5)
	bot.get_eye_transform()
	bot.command.yaw = 2
	bot.command.pitch = -0.5
	await ticks(2)
	near(bot.get_eye_transform().basis.get_euler(), Vector3(-0.5, 2, 0), 0.0001)
	near(bot.view_pitch, -0.5, 0.0001)


func test_a_bots_camera_hears_of_its_moves_once_it_is_looked_through():
	await _calm_player()
	var bot = spawn(Vector3(100, 0.25, 0), "goldsrc", CHARACTER.instantiate())
	var rig = bot.get_node("CameraRig")
	await ticks(5)
	check(not rig.is_transform_notification_enabled())
	rig.make_current()
	check(rig.is_transform_notification_enabled())
	near(rig.global_position, bot.get_eye_transform().origin, 0.001)


func test_a_teleport_leaves_no_streak():
	ground()
	var player = await _calm_player()
	var there = Vector3(3000, 0.1, 0)
	for wait in [ticks, frames]:
		for by_teleport in [true, false]:
			await wait.call(3)
			there.x = -there.x
			if by_teleport:
				player.teleport(Transform3D(Basis(Vector3.UP, signf(there.x)), there / U))
				near(_seen(), there + Vector3.UP * 64, 0.2, "at once")
				near(camera().global_rotation.y, signf(there.x), 0.0001)
			else:
				player.global_position = there / U
			for i in 4:
				await frames()
				near(_seen(), there + Vector3.UP * 64, 0.2, "frame %d" % i)


func test_replays_do_not_jolt_the_camera():
	ground()
	for i in 10:
		box(Vector3(-100, 0, -900), Vector3(100, 12 * (i + 1), -100 - 24 * i))
	var paths = []
	for rewinds in [false, true]:
		var player = await local_player("quake")
		player.auto_simulate = false
		player.command = SUCCInput.new()
		player.command.move = FORWARD
		var states = []
		var path = []
		for i in 80:
			await ticks()
			if rewinds and i >= 12:
				player.set_move_state(states[i - 12])
				simulate(player, 12)
			states.append(player.get_move_state())
			player.simulate(TICK)
			await frames()
			path.append(_seen())
		paths.append(path)
		player.free()
	check(paths[0][-1].y > 150, "climbed")
	equal(paths[1], paths[0])


func test_the_camera_glides_after_a_correction():
	ground()
	var player = await _calm_player()
	var saved = player.get_move_state()
	player.teleport(Transform3D(Basis(), Vector3(30, 0.1, 0) / U))
	await ticks(5)
	player.set_move_state(saved)
	var xs = [30.0]
	for i in 10:
		await frames()
		xs.append(_seen().x)
	near(_largest_change(xs), 5, 0.1)
	near(xs[-1], 0, 0.001)


func test_third_person_stays_out_of_walls():
	ground()
	var player = await _calm_player()
	player.toggle_camera_mode()
	await frames(2)
	near(_seen(), eye(player) + Vector3.BACK * 120, 0.01, "in the open")
	var slab = [Vector3(-500, 0, 50), Vector3(500, 200, 51)]
	for build in [box.bindv(slab), solid.bind(mesh_shape(box_faces(slab[0], slab[1])))]:
		var wall = build.call()
		await ticks(2)
		await frames()
		near(_seen().z, 45, 1, "before the wall")
		for i in 60:
			mouse(97, 400 * sin(i))
			check(_seen().z < 47 and _seen().y > 3, "swinging: %s" % _seen())
			await frames()
		player.rotation.y = 0
		player.view_pitch = 0
		await frames(60)
		player.add_collision_exception_with(wall)
		await frames(2)
		check(_seen().z < 70, "eases out")
		await frames(90)
		near(_seen().z, 120, 0.1, "through an exception")
		player.remove_collision_exception_with(wall)
		wall.free()


func test_a_late_crouch_stays_under_the_ceiling():
	ground()
	for mode in [SUCCController.FIRST_PERSON, SUCCController.THIRD_PERSON]:
		var player = await _calm_player("quake2")
		player.camera_mode = mode
		mouse(0, 900)
		key(KEY_CTRL)
		await ticks(2)
		var ceiling = box(Vector3(-500, 29, -500), Vector3(500, 30, 500))
		for i in 20:
			await frames()
			check(_seen().y < 26, "mode %d: %s" % [mode, _seen().y])
		key(KEY_CTRL, false)
		ceiling.free()
		player.free()


func test_the_body():
	ground()
	var player = await _calm_player()
	var body = player.get_node("Body")
	var bot = _character()
	bot.command = SUCCInput.new()
	bot.command.crouch = true
	await frames(2)
	check(not sees(camera(), player), "hidden in first person")
	player.toggle_camera_mode()
	key(KEY_CTRL)
	mouse(500)
	await frames(60)
	for character in [player, bot]:
		var shown = character.get_node("Body")
		check(sees(camera(), character))
		near(shown.global_position, character.global_position, 0.001)
		near(yaw(shown), yaw(character), 0.001)
		near(shown.scale, Vector3(1, 0.5, 1), 0.001, "crouched")
	camera().fit_body = false
	await frames()
	near(body.scale, Vector3.ONE, 0.001, "fit_body")
	camera().body = ^".."
	one_error(["body"])
	body.free()
	await frames(2)


func test_only_the_local_player_takes_the_view():
	ground()
	var remote = _character(2)
	var other_remote = _character(3)
	await frames(2)
	equal(camera(), null, "a remote player's")
	var lobby = Camera3D.new()
	add_child(lobby)
	lobby.make_current()
	var player = _character()
	await frames(2)
	equal(camera(), player.get_node("CameraRig"), "the local player's")

	_character().command = SUCCInput.new()
	_character().set_multiplayer_authority(2)
	var late_bot = _character()
	await frames(2)
	late_bot.command = SUCCInput.new()
	await frames(2)
	equal(camera(), player.get_node("CameraRig"), "after bots and a late authority")

	player.set_multiplayer_authority(2)
	remote.set_multiplayer_authority(1)
	await frames(2)
	equal(camera(), remote.get_node("CameraRig"), "after a change of authority")
	check(sees(camera(), player))

	other_remote.get_node("CameraRig").make_current()
	await frames(2)
	equal(camera(), other_remote.get_node("CameraRig"), "spectating")
	near(_seen(), eye(other_remote), 0.001)


func test_a_respawned_player_gets_the_view():
	ground()
	var old = await local_player()
	_character().command = SUCCInput.new()
	var respawned = _character()
	await frames(2)
	old.queue_free()
	await frames(3)
	equal(camera(), respawned.get_node("CameraRig"))


func test_a_waiting_player_gets_the_view_when_the_first_becomes_a_bot():
	ground()
	var first = await local_player()
	var second = _character()
	await frames(3)
	first.command = SUCCInput.new()
	await frames(3)
	mouse(0, -500)
	equal(camera(), second.get_node("CameraRig"))
	near(camera().global_rotation_degrees.x, 33, 0.001)
	equal([sees(camera(), first), sees(camera(), second)], [true, false])


func test_a_game_can_keep_its_own_camera():
	ground()
	var own = Camera3D.new()
	add_child(own)
	_character().get_node("CameraRig").auto_current = false
	await frames(2)
	equal(camera(), own, "auto_current")
	var picked = Camera3D.new()
	add_child(picked)
	_character()
	picked.make_current()
	await frames(2)
	equal(camera(), picked, "picked after the player was added")


func test_a_character_can_be_copied_and_moved():
	ground()
	var player = await _calm_player()
	var copy = player.duplicate()
	player.free()
	add_child(copy)
	await frames(2)
	var holder = Node3D.new()
	holder.transform = Transform3D(Basis(Vector3.UP, 1), Vector3(5, 0, 0))
	add_child(holder)
	copy.reparent(holder)
	await frames(3)
	mouse(100)
	near(yaw(camera()), -6.6, 0.001)
	near(_seen(), feet(copy) + Vector3.UP * 64, 0.1)
	copy.toggle_camera_mode()
	await frames()
	check(sees(camera(), copy), "the body")
	camera().free()
	key(KEY_W)
	await ticks(10)
	near(copy.get_node("Body").global_position, copy.global_position, 0.001, "with no camera")


func test_steady_play_makes_no_garbage():
	ground()
	var player = await local_player()
	player.toggle_camera_mode()
	await frames(10)
	var before = SUCCController.get_memory_stats().allocations
	for i in 500:
		mouse(3, 0)
		await frames()
	var allocations = SUCCController.get_memory_stats().allocations - before
	check(allocations < 100, "%d allocations, with those of counting them" % allocations)
