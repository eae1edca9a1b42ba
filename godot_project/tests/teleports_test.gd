extends "hands.gd"
## Teleporters, portals and launch pads.


func marker(at, turn = 0.0):
	var node = Marker3D.new()
	node.position = at / U
	node.rotation.y = turn
	add_child(node)
	return node


func gate(to, is_portal = false):
	var area = volume(SUCCVolume.KIND_TELEPORT, Vector3(-99, -99, -101), Vector3(99, 99, -99))
	area.target = to
	area.portal = is_portal
	return area


func test_each_engine_has_its_own_exit():
	ground()
	gate(marker(Vector3(2000, 500, 0), PI / 2))
	var exits = {"netquake": [3, 300], "quake": [3, 300], "quake2": [10, 0], "quake3": [1, 400], "goldsrc": [1, 0], "source": [0, 0]}
	for engine in exits:
		var player = spawn(Vector3(0, 0.25, 0), engine)
		player.command.move = FORWARD
		for tick in 99:
			player.simulate(TICK)
			if feet(player).x > 1000:
				break
		near(feet(player), Vector3(2000, 500 + exits[engine][0], 0), 0.04, engine)
		near(player.velocity * U, Vector3(-exits[engine][1], 0, -190 if engine == "source" else 0), 0.01, engine)
		check(player.get_real_velocity().length() * U < 400, "the jump is no motion")
		simulate(player, 5)
		near(yaw(player), 90.0, 0.001, engine)
		player.free()


func test_a_teleporter_turns_the_aim_once():
	ground()
	gate(marker(Vector3(2000, 0, 0), 1.0))
	var player = await local_player()
	player.view_pitch = 0.5
	var start = player.get_move_state()
	key(KEY_W)
	await ticks(40)
	key(KEY_W, false)
	check(feet(player).x > 1000)
	near(player.rotation.y, 1.0, 1e-5)
	near(player.view_pitch, 0.0, 1e-5)
	player.local_aim = true
	var forward = SUCCInput.new()
	forward.move = FORWARD
	player.view_pitch = 0.25
	player.replay(start, range(35).map(func(_i): return forward), TICK)
	near(player.view_pitch, 0.25, 1e-5, "a replay leaves the aim alone")


func test_the_view_through_a_portal_is_that_of_a_straight_corridor():
	ground()
	var views = []
	for is_there in [false, true]:
		var area = gate(marker(Vector3(2000, 0, 0), 2.0) if is_there else null, true)
		var player = await local_player()
		await ticks(30)
		var back = area.global_transform * area.target.global_transform.inverse() if is_there else Transform3D()
		var seen = []
		key(KEY_W)
		for frame in 60:
			await frames()
			var view = camera().global_transform
			seen.append(back * view if view.origin.x > 20 else view)
		key(KEY_W, false)
		equal(feet(player).x > 1000, is_there)
		views.append(seen)
		player.free()
		area.free()
	for frame in 60:
		near(views[1][frame].origin * U, views[0][frame].origin * U, 0.02, "frame %d" % frame)
		near(views[1][frame].basis.z, views[0][frame].basis.z, 0.002, "frame %d" % frame)


func test_a_launch_passes_its_target_under_every_preset():
	ground()
	var pad = volume(SUCCVolume.KIND_LAUNCH, Vector3(-50, 0, -150), Vector3(50, 2, -100))
	for file in DirAccess.get_files_at("res://addons/SUCC/resources"):
		for at in [Vector3(300, 400, -900), Vector3(0, 100, -100), Vector3(-2000, 3000, 0)]:
			pad.target = marker(at)
			var player = spawn(Vector3(0, 0.25, 0), file.get_basename())
			var nearest = INF
			for tick in 240:
				var from = feet(player)
				player.command.move = FORWARD if player.is_on_floor() else Vector2.ZERO
				player.simulate(TICK)
				nearest = minf(nearest, Geometry3D.get_closest_point_to_segment(at, from, feet(player)).distance_to(at))
			near(nearest, 0.0, 4, "%s to %s" % [file, at])
			player.free()


func test_a_launch_with_no_target_is_alike_under_every_preset():
	ground()
	var pad = volume(SUCCVolume.KIND_LAUNCH, Vector3(-50, 0, -50), Vector3(50, 2, 50))
	pad.rotation.y = PI / 2
	pad.push_velocity = Vector3(0, 150, -100) / U
	for file in DirAccess.get_files_at("res://addons/SUCC/resources"):
		var player = spawn(Vector3(0, 0.25, 0), file.get_basename())
		simulate(player, 1)
		near(player.velocity * U, Vector3(-100, 150, 0), 0.01, file)
		simulate(player, 10)
		near(feet(player).y, 150.0 / 6 - player.config.gravity * U / 72, 1.5, file)
		player.free()


func test_a_target_is_saved_and_may_move_or_go():
	ground()
	var level = Node3D.new()
	add_child(level)
	var area = gate(marker(Vector3(2000, 0, 0)))
	area.target.name = "Exit"
	area.name = "Gate"
	for node in [area, area.target]:
		node.reparent(level)
	for node in [area, area.target, area.get_child(0)]:
		node.owner = level
	var scene = PackedScene.new()
	scene.pack(level)
	level.free()
	level = scene.instantiate()
	add_child(level)
	area = level.get_node("Gate")
	equal(area.target, level.get_node("Exit"))
	for case in [[func(): pass, 2000.0], [func(): area.target.position.x *= -1, -2000.0], [func(): area.target.free(), 0.0]]:
		case[0].call()
		var player = spawn()
		player.command.move = FORWARD
		await ticks(40)
		near(feet(player).x, case[1], 0.01)
		player.free()
	check("leads nowhere" in area.get_setup_warnings()[0])
	area.set("target", get_window())
	one_error(["target", "Node3D"])


func test_a_kill_plane_and_round_gates_far_from_the_origin():
	for i in 20:
		volume(SUCCVolume.KIND_TRIGGER, Vector3.ONE * 900, Vector3.ONE * 901)
	var sphere = SphereShape3D.new()
	for shape in [WorldBoundaryShape3D.new(), sphere, CapsuleShape3D.new(), mesh_shape(box_faces(-Vector3.ONE, Vector3.ONE))]:
		var at = Vector3(150000, -500, 0)
		var area = solid(shape, at, SUCCVolume.new())
		area.kind = SUCCVolume.KIND_TELEPORT
		area.target = marker(Vector3(0, 9000, 0))
		var player = spawn(at + Vector3.UP * 400, "quake3")
		player.velocity.y = -200
		simulate(player, 8)
		check(feet(player).x == 0 and feet(player).y > 8000, "%s left it at %s" % [shape, feet(player)])
		player.free()
		area.free()


func test_absurd_targets_and_gravity_leave_a_good_state():
	ground()
	var area = volume(SUCCVolume.KIND_TELEPORT, Vector3(-99, -99, -99), Vector3(99, 99, 99))
	area.target = marker(Vector3.ZERO)
	area.gravity_space_override = Area3D.SPACE_OVERRIDE_REPLACE
	for mode in 3:
		area.kind = SUCCVolume.KIND_LAUNCH if mode == 2 else SUCCVolume.KIND_TELEPORT
		area.portal = mode == 1
		for far in [0.0, 1e-30, 9e5, 1e30, INF, NAN]:
			for strength in [9.8, 0.0, far, -far]:
				area.target.transform = Transform3D(Basis().scaled(Vector3.ONE * far), Vector3.ONE * far)
				area.gravity = strength
				var player = spawn()
				await ticks(4)
				check(SUCCMoveState.from_bytes(player.snapshot) and player.position.is_finite(), str([mode, far, strength]))
				player.free()
