extends "runs_rig.gd"

const GHOST = preload("res://addons/SUCC/scenes/succ_ghost.tscn")


func _ghost(run):
	var ghost = GHOST.instantiate()
	ghost.run = run
	add_child(ghost)
	return ghost


func test_it_goes_where_the_player_went_when_the_level_is_gone():
	await yard()
	var player = runner("source")
	var seen = []
	player.start_recording()
	for i in 40:
		play(player, 30, i)
		seen.append([player.global_transform, player.crouched, player.is_on_floor(), player.get_hull_size()])
		if i == 20:
			player.teleport(Transform3D(Basis(), Vector3(-3, 2, 3)))
	var run = SUCCRun.from_bytes(player.stop_recording().to_bytes())
	clear()
	position = Vector3(5, 6, 7)
	var ghost = _ghost(run)
	for i in range(39, -1, -1):
		ghost.seek((i + 1) * 30 * FAST_TICK)
		near(ghost.global_position, seen[i][0].origin, 0.001)
		near(ghost.global_basis.z, seen[i][0].basis.z, 0.001)
		equal([ghost.crouched, ghost.on_floor], seen[i].slice(1, 3))
		near(ghost.get_node("Model").scale, seen[i][3], 0.001)
	equal(ghost.find_children("*", "CollisionObject3D", true, false), [], "it has no body")


func test_pause_speed_and_loop():
	await yard()
	var ghost = _ghost(record(runner(), 125))
	var heard = []
	ghost.finished.connect(func(): heard.append(ghost.time))
	await frames()
	for each in [[true, 1.0, 0.6], [false, 1.0, 0.5], [true, 2.0, 0.7], [true, -1.0, 0.4]]:
		ghost.seek(0.5)
		ghost.playing = each[0]
		ghost.speed = each[1]
		await frames(6)
		near(ghost.time, each[2], 1e-6, str(each))
	ghost.speed = 4
	await frames(20)
	equal(heard, [1.0], "it waits at the end")
	ghost.loop = true
	await frames(3)
	near(ghost.time, 0.2, 1e-6)


func test_through_its_eyes():
	await yard()
	var player = await local_player()
	var own = camera()
	player.view_pitch = 0.4
	player.rotation.y = 1
	player.start_recording()
	await ticks(5)
	var ghost = _ghost(player.stop_recording())
	var eye_was = player.get_eye_transform()
	player.teleport(Transform3D(Basis(), Vector3(3, 0, 3)))
	ghost.first_person = true
	await frames(3)
	check(camera() != own and not ghost.get_node("Model").visible)
	near(camera().global_position, eye_was.origin, 0.002)
	near(camera().global_basis.z, eye_was.basis.z, 0.001)
	equal(camera().fov, own.fov)
	ghost.first_person = false
	check(camera() == own and ghost.get_node("Model").visible)
	ghost.first_person = true
	ghost.free()
	await frames()
	equal(camera(), own, "after it is freed")


func test_bad_input():
	var ghost = _ghost(null)
	await frames(2)
	check(not ghost.get_node("Model").visible, "with no run")
	ghost.run = SUCCRun.new()
	ghost.seek(3)
	equal(ghost.time, 0.0)
	ghost.seek(NAN)
	one_error(["seek()"])
	ghost.speed = INF
	one_error(["speed"])
	ghost.set("run", SUCCConfig.new())
	one_error(["SUCCRun"])
	ghost.model = ".."
	await frames(2)
	one_error(["model"])
