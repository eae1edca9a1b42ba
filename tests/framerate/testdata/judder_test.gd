extends "strides.gd"


func test_a_strafe():
	ground()
	var player = await local_player()
	key(KEY_D)
	await _check_strides(STRIDE)
	await _check_strides(STRIDE, eye.bind(player))
	player.toggle_camera_mode()
	await _check_strides(STRIDE)
	await _check_strides(STRIDE, func(): return player.get_node("Body").get_global_transform_interpolated().origin * U)


func test_a_look_applies_in_the_same_frame():
	ground()
	await local_player()
	key(KEY_D)
	await frames()
	for i in 20:
		Input.parse_input_event(motion(Vector2(100, 50)))
		await frames()
		near(camera().get_camera_transform().basis.get_euler() * 180 / PI, Vector3(-3.3, -6.6, 0) * (i + 1), 0.01)


func test_netcode_at_30_ticks():
	await _netcode(1.0 / 30, get_tree().physics_frame)


func test_netcode_at_120_ticks():
	await _netcode(1.0 / 120, get_tree().physics_frame)


func test_a_platform_and_a_script_that_nudges():
	var platform = box(Vector3(-900, -16, -900), Vector3(900, 0, 900), AnimatableBody3D.new())
	var player = await local_player()
	for moved in [platform, player]:
		var move = func(): moved.position.x += 200 * TICK / U
		get_tree().physics_frame.connect(move)
		await _check_strides(200.0 / 144)
		get_tree().physics_frame.disconnect(move)


func test_a_stopped_player_holds_still():
	ground()
	var player = await local_player()
	key(KEY_D)
	await frames(60)
	player.game_state = SUCCController.DISABLED
	await _check_strides(0.0)


func test_a_teleport_and_a_wall():
	ground()
	box(Vector3(1500, 0, 50), Vector3(2500, 200, 51))
	var player = await local_player()
	player.toggle_camera_mode()
	await frames(5)
	player.teleport(Transform3D(Basis(), Vector3(2000, 0.1, 0) / U))
	for i in 10:
		await frames()
		check(absf(_seen().x - 2000) < 0.01 and _seen().z < 47, "frame %d: %s" % [i, _seen()])
	near(_seen().z, 45, 1)


func test_a_mounted_player():
	var car = Node3D.new()
	car.rotation.z = 1
	add_child(car)
	var player = await local_player()
	player.game_state = SUCCController.MOUNTED
	player.reparent(car)
	player.transform = Transform3D()
	var clock = get_tree().physics_frame if get_tree().physics_interpolation else get_tree().process_frame
	var drive = func(): car.position.z -= 320 / U * (TICK if get_tree().physics_interpolation else 1.0 / 144)
	clock.connect(drive)
	await _check_strides(STRIDE)
	mouse(1000)
	near(camera().global_basis.z, car.basis * Vector3.BACK.rotated(Vector3.UP, deg_to_rad(-66)), 0.0001, "the mouse is not delayed")
	player.toggle_camera_mode()
	await _check_strides(STRIDE)
	var body = player.get_node("Body")
	near(body.global_basis.y, car.basis.y, 0.0001)
	near(_seen(), body.global_position * U + body.global_basis * Vector3(0, 64, 120), 0.01, "the boom")
	clock.disconnect(drive)
