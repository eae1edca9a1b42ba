extends "hands.gd"
## A mounted player.


func _mount(player):
	var car = Node3D.new()
	car.position = Vector3(5, 3, 0)
	add_child(car)
	player.game_state = SUCCController.MOUNTED
	player.reparent(car)
	player.transform = Transform3D(Basis(), Vector3(0, 0.5, 1))
	return car


func test_a_mounted_player_follows_its_parent_and_looks():
	ground()
	var player = await local_player()
	var car = _mount(player)
	key(KEY_W)
	for i in 60:
		car.position.z -= 0.3
		car.rotation = Vector3(0.2, i * 0.02, i * 0.05)
		mouse(10, -5)
		await frames()
	await frames()
	near(player.position, Vector3(0, 0.5, 1), 1e-4)
	near(player.rotation_degrees, Vector3(0, -39.6, 0), 0.01)
	var seat = player.global_transform
	near(camera().global_position, seat * Vector3(0, 64 / U, 0), 0.001)
	near(camera().global_basis.x, seat.basis.x, 0.001, "the roll")
	near(rad_to_deg((seat.basis.inverse() * camera().global_basis).get_euler().x), 19.8, 0.01, "the pitch")

	player.reparent(self)
	player.game_state = SUCCController.ACTIVE
	await ticks(90)
	near(player.basis.y, Vector3.UP, 1e-5)
	near(player.scale, Vector3.ONE, 1e-5)
	check(player.is_on_floor() and ground_speed(player) > 300, "it runs again")


func test_a_mounted_player_blocks_nothing():
	ground()
	var rider = spawn(Vector3(0, 0.25, -100))
	await ticks(3)
	rider.game_state = SUCCController.MOUNTED
	var walker = spawn()
	walker.command.move = FORWARD
	await ticks(60)
	check(feet(walker).z < -200)
	var ray = PhysicsRayQueryParameters3D.create(Vector3(0, 1, 0), Vector3(0, 1, -3))
	equal(get_world_3d().direct_space_state.intersect_ray(ray), {})
	rider.game_state = SUCCController.ACTIVE
	await ticks(3)
	equal(get_world_3d().direct_space_state.intersect_ray(ray).get("collider"), rider)
