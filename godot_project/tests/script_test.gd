extends "rig.gd"
## What a script sees of a controller, and does to it.


class Subclass:
	extends SUCCController
	var was_ready = false
	var processed = 0
	var may_move = true

	func _ready():
		was_ready = true

	func _physics_process(_delta):
		processed += 1

	func _can_move():
		return may_move


func test_a_subclass_keeps_moving_and_can_forbid_it():
	ground()
	var player = spawn(Vector3(0, 0.25, 0), "goldsrc", Subclass.new())
	player.command.move = FORWARD
	await ticks(60)
	check(player.was_ready)
	equal(player.processed, 60)
	near(ground_speed(player), 320, 0.01)
	player.may_move = false
	await ticks(60)
	equal(ground_speed(player), 0.0)


func test_writing_position_velocity_and_yaw():
	ground()
	var player = spawn()
	await ticks(2)
	player.global_position = Vector3(10, 5, -3)
	await ticks()
	near(player.global_position, Vector3(10, 5, -3), 0.01)
	check(not player.is_on_floor())
	player.velocity = Vector3(6, 0, 0)
	await ticks(10)
	near(player.global_position.x, 11.0, 0.001)
	await ticks(120)
	player.rotation.y = PI / 2
	player.command.move = FORWARD
	await ticks(60)
	near(player.velocity * U, Vector3(-320, 0, 0), 0.01)
	near(player.rotation.y, PI / 2, 1e-5)
	player.command.yaw = -1.0
	await ticks()
	near(player.rotation.y, -1.0, 1e-5)


func test_a_small_upward_velocity_or_impulse_leaves_the_ground():
	ground()
	for engine in ENGINES:
		for by_impulse in [false, true]:
			var player = spawn(Vector3(0, 0.25, 0), engine)
			simulate(player, 10)
			if by_impulse:
				player.add_impulse(Vector3.UP * 2)
			else:
				player.velocity.y = 2
			simulate(player, 5)
			check(not player.is_on_floor() and feet(player).y > 2.5, "%s is at %s" % [engine, feet(player)])
			player.free()


func test_under_a_moved_and_turned_parent():
	ground()
	var parent = Node3D.new()
	parent.transform = Transform3D(Basis(Vector3.UP, 0.7), Vector3(3.3, 0, 7.1))
	add_child(parent)
	var player = spawn()
	var twin = spawn()
	twin.collision_layer = 0
	player.collision_layer = 0
	simulate(player, 1)
	simulate(twin, 1)
	player.reparent(parent)
	for each in [player, twin]:
		each.command.move = FORWARD
		each.command.yaw = 0.3
	await ticks(100)
	near(feet(player), feet(twin), 0.01)


func test_inherited_queries_through_the_base_type():
	var floor_body = ground()
	var wall = box(Vector3(-500, 0, -120), Vector3(500, 200, -100))
	box(Vector3(-500, 80, -100), Vector3(500, 90, -50))
	var player = spawn()
	var body: CharacterBody3D = player
	player.command.move = FORWARD
	await ticks(15)
	check(body.is_on_floor_only() and not body.is_on_wall() and not body.is_on_ceiling())
	equal(body.get_floor_normal(), Vector3.UP)
	near(body.get_real_velocity(), body.velocity, 0.001)
	near(player.get_position_delta(), body.velocity * TICK, 0.001)
	equal(player.get_floor_collider(), floor_body)
	await ticks(30)
	check(body.is_on_wall() and body.is_on_floor())
	equal(body.get_wall_normal(), Vector3.BACK)
	near(body.get_real_velocity(), Vector3.ZERO, 0.001)
	var contacts = player.get_contacts()
	equal(contacts.map(func(c): return c.collider), [wall, floor_body])
	equal(contacts[0].normal, Vector3.BACK)
	near(contacts[0].point * U * Vector3(1, 0, 1), Vector3(0, 0, -100), 0.1)
	near(contacts[0].point.y * U, 36.0, 18)
	player.command.jump = true
	var bumped = false
	for i in 3:
		await ticks()
		bumped = bumped or body.is_on_ceiling()
		check(not body.is_on_floor() and player.get_floor_collider() == null)
	check(bumped, "the head met the ceiling")


func test_floor_normal_on_a_slope():
	var slope = ground()
	slope.transform = Transform3D(Basis(Vector3.RIGHT, deg_to_rad(30))) * slope.transform
	var player = spawn(Vector3(0, 30, 0))
	await ticks(40)
	near(rad_to_deg(player.get_floor_angle()), 30.0, 0.01)
	near(player.get_floor_normal(), slope.basis.y, 1e-5)


func test_signals_and_movement_states():
	ground()
	var player = spawn(Vector3(0, 0.25, 0), "source")
	await ticks(5)
	var heard = []
	player.jumped.connect(func(): heard.append("jumped"))
	player.landed.connect(func(speed): heard.append("landed" if speed < -3 and speed > -7 else speed))
	player.movement_state_changed.connect(func(_old, new): heard.append(new))
	for change in [["move", FORWARD], ["sprint", true], ["jump", true], ["crouch", true]]:
		player.command.set(change[0], change[1])
		await ticks(60)
	var C = SUCCController
	equal(heard, [C.WALKING, C.SPRINTING, "jumped", C.JUMPING, C.FALLING, "landed", C.SPRINTING, C.CROUCHING])
	check(player.crouched)


func test_game_states_and_camera_modes():
	ground()
	var player = spawn(Vector3(0, 100, 0))
	var heard = []
	player.game_state_changed.connect(func(old, new): heard.append([old, new]))
	player.camera_mode_changed.connect(heard.append)
	player.command.move = FORWARD
	player.set_game_state(SUCCController.DISABLED)
	await ticks(10)
	near(feet(player), Vector3(0, 100, 0), 0.001)
	player.set_game_state(SUCCController.FROZEN)
	await ticks(60)
	near(feet(player), Vector3.ZERO, 0.1, "it falls but does not run")
	player.toggle_camera_mode()
	player.set_camera_mode(SUCCController.THIRD_PERSON)
	equal(heard, [[0, 2], [2, 1], SUCCController.THIRD_PERSON])


func test_teleport_keeps_velocity_and_takes_the_yaw():
	var player = spawn()
	player.velocity = Vector3(1, 0, 0)
	player.teleport(Transform3D(Basis.from_euler(Vector3(0.4, 1, 0)).scaled(Vector3.ONE * 2), Vector3(900, 2, 3)))
	near(player.global_position, Vector3(900, 2, 3), 1e-4)
	near(player.rotation, Vector3(0, 1, 0), 1e-5)
	near(player.scale, Vector3.ONE, 1e-5)
	await ticks(60)
	near(player.global_position.x, 901.0, 0.001)


func test_auto_simulate_off_waits_for_simulate():
	var player = spawn()
	player.auto_simulate = false
	await ticks(5)
	equal(player.velocity, Vector3.ZERO)
	simulate(player, 10, 0.01)
	near(player.velocity.y * U, -80.0, 0.01)


func test_in_a_sub_thread_process_group():
	ground()
	var players = []
	for i in 16:
		var player = SUCCController.new()
		player.process_thread_group = Node.PROCESS_THREAD_GROUP_SUB_THREAD
		players.append(spawn(Vector3(i * 50, 0.25, 0), "goldsrc", player))
		player.command.move = FORWARD
	await ticks(120)
	for player in players:
		near(ground_speed(player), 320, 0.01)
