extends "rig.gd"

const HUD = preload("res://addons/SUCC/scenes/succ_speed_hud.tscn")


func _hud(parent = self):
	var hud = HUD.instantiate()
	parent.add_child(hud)
	return hud


func _runner(preset_name = "goldsrc"):
	ground(20000)
	await ticks()
	var player = spawn(Vector3(0, 0.25, 0), preset_name)
	player.auto_simulate = false
	player.command.move = FORWARD
	simulate(player, 90)
	return player


func _camera(parent):
	var camera = Camera3D.new()
	parent.add_child(camera)
	camera.make_current()


## Jumps after waiting on the ground, and flies to the landing. Returns the take-off speed.
func _hop(player, wait = 0, turn = 0.0):
	simulate(player, wait)
	player.command.jump = true
	simulate(player, 1)
	var take_off = ground_speed(player)
	player.command.jump = false
	for i in 100:
		if player.is_on_floor():
			break
		player.command.yaw += turn
		simulate(player, 1)
	return take_off


func test_speed_is_level_and_in_engine_units():
	var player = await _runner()
	var hud = _hud(player)
	near(hud.speed, 320.0, 0.01, "running")
	player.command.jump = true
	simulate(player, 2)
	near(hud.speed, 320.0, 0.01, "rising")
	player.units_per_meter = 32
	near(hud.speed, 320 / U * 32, 0.01, "at another scale")


func test_hop_figures():
	var player = await _runner()
	var hud = _hud(player)
	equal(hud.hop_count, 0, "before a jump")
	player.command.move = Vector2.LEFT
	var first = _hop(player, 0, 0.04)
	equal([hud.hop_count, hud.hop_gain, hud.hop_perfect], [1, 0.0, false], "the first jump")
	near(hud.take_off_speed, first, 0.01)
	var second = _hop(player)
	equal([hud.hop_count, hud.ticks_late, hud.hop_perfect], [2, 0, true], "on time")
	near(hud.hop_gain, second - first, 0.01)
	check(hud.hop_gain > 20, "strafing gained")
	player.command.move = Vector2.ZERO
	var third = _hop(player, 3)
	equal([hud.hop_count, hud.ticks_late, hud.hop_perfect], [3, 3, false], "late")
	near(hud.hop_gain, third - second, 0.01)
	check(hud.hop_gain < -50, "friction took its share")
	_hop(player, 30)
	equal([hud.hop_count, hud.hop_gain], [1, 0.0], "a new chain")
	hud.reset()
	equal([hud.hop_count, hud.take_off_speed], [0, 0.0], "reset")


func test_auto_hops_are_perfect_in_every_engine():
	for preset_name in ["netquake", "quake", "quake2", "quake3", "goldsrc", "bhop"]:
		var player = await _runner(preset_name)
		var hud = _hud(player)
		player.config.auto_bhop = true
		player.command.jump = true
		simulate(player, 200)
		check(hud.hop_count >= 4 and hud.hop_perfect, "%s: hop %d, %d late" % [preset_name, hud.hop_count, hud.ticks_late])
		clear()


func test_steering_by_the_guide_gains_speed_and_outside_it_does_not():
	for preset_name in ["quake", "goldsrc", "bhop"]:
		var player = await _runner(preset_name)
		var hud = _hud(player)
		player.position.y = 50
		const DELTA = 0.008
		simulate(player, 3, DELTA)
		var gain = func(pick):
			var before = hud.speed
			var angle = pick.call(hud.gain_angles)
			player.command.yaw = atan2(-player.velocity.x, -player.velocity.z) + angle
			simulate(player, 1, DELTA)
			return hud.speed - before
		var best = hud.gain_angles.y
		check(gain.call(func(a): return a.y) > 1, preset_name + " at the best angle")
		near(hud.wish_angle, best, 0.001, "the angle that was used, before the tick turned the velocity")
		check(gain.call(func(a): return -a.x - 0.005) > 0, preset_name + " just inside")
		check(gain.call(func(a): return a.z - 0.005) > 0, preset_name + " just inside the far end")
		equal(gain.call(func(a): return a.x - 0.005), 0.0, preset_name + " too narrow")
		check(gain.call(func(a): return a.z + 0.005) < 0, preset_name + " too wide")
		clear()


func test_it_follows_the_chosen_player_then_its_ancestor_then_the_camera():
	var players = [spawn(), spawn(Vector3(100, 0, 0)), spawn(Vector3(200, 0, 0))]
	var loose = _hud()
	var owned = _hud(players[0])
	equal(loose.get_followed_player(), null, "no camera")
	for viewer in players:
		_camera(viewer)
		await ticks(2)
		equal(loose.get_followed_player(), viewer, "the camera's")
		equal(owned.get_followed_player(), players[0], "the ancestor")
	owned.player = players[1]
	equal(owned.get_followed_player(), players[1], "the chosen one")
	equal(players[0].get_signal_connection_list("jumped"), [], "nothing is left connected")
	owned.player = null
	equal(owned.get_followed_player(), players[0], "cleared")


func test_it_hides_under_another_peers_character():
	var player = spawn()
	var hud = _hud(player)
	player.set_multiplayer_authority(7)
	await ticks(2)
	equal(hud.get_followed_player(), null)
	_camera(player)
	await ticks(2)
	equal(hud.get_followed_player(), player, "spectating")


func test_it_survives_its_player_being_freed():
	var player = await _runner()
	var hud = _hud()
	hud.player = player
	_hop(player)
	player.free()
	equal([hud.player, hud.get_followed_player(), hud.speed, hud.gain_angles], [null, null, 0.0, Vector3.ZERO])
	await ticks(3)
	var next = spawn()
	_camera(next)
	await ticks(2)
	equal([hud.get_followed_player(), hud.hop_count], [next, 0])


func test_it_can_be_freed_by_the_signal_that_it_listens_to():
	var player = await _runner()
	player.jumped.connect(func(): player.get_node("SUCCSpeedHUD").free(), CONNECT_ONE_SHOT)
	_hud(player)
	_hop(player)
	equal(player.get_signal_connection_list("landed"), [])


func test_a_wrong_player_is_refused():
	var hud = _hud()
	hud.player = spawn()
	hud.set("player", self)
	one_error(["SUCCSpeedHUD", "player", "SUCCController"])
	check(hud.player is SUCCController)


func test_the_chosen_player_is_saved_with_the_scene():
	var level = Node3D.new()
	add_child(level)
	var hud = _hud(level)
	hud.player = SUCCController.new()
	level.add_child(hud.player, true)
	for child in level.get_children():
		child.owner = level
	var packed = PackedScene.new()
	packed.pack(level)
	var copy = packed.instantiate()
	add_child(copy)
	equal(copy.get_child(0).get_followed_player(), copy.get_child(1))


func test_it_fills_the_window_and_ignores_the_mouse():
	var player = await _runner()
	for hud in [HUD.instantiate(), SUCCSpeedHUD.new()]:
		var window = SubViewport.new()
		player.add_child(window)
		window.add_child(hud)
		var draws = []
		hud.draw.connect(func(): draws.append(hud.size))
		for size in [Vector2i(1920, 1080), Vector2i(2, 2), Vector2i(400, 900)]:
			window.size = size
			await ticks(2)
			equal(draws.back(), Vector2(size))
		equal(hud.mouse_filter, Control.MOUSE_FILTER_IGNORE)


func test_a_jumps_distance_prestrafe_strafes_and_sync():
	var player = await _runner()
	var hud = _hud(player)
	var from = feet(player)
	_hop(player)
	near(hud.jump_distance, from.distance_to(feet(player)) + 32, 0.01, "a straight jump")
	near(hud.jump_prestrafe, 320.0, 0.01)
	equal([hud.jump_strafes, hud.jump_sync], [0, 0.0])
	var straight = hud.jump_distance
	var gains = []
	player.command.jump = true
	while not (gains and player.is_on_floor()):
		var side = 1 if gains.size() / 8 % 2 else -1
		var speed = ground_speed(player)
		player.command.move = Vector2(-side, 0) if gains.size() < 32 else Vector2.ZERO
		player.command.yaw = atan2(-player.velocity.x, -player.velocity.z) + side * 0.01
		simulate(player, 1)
		gains.append(ground_speed(player) > speed + 0.01)
		near(hud.strafe_sync, float(gains.count(true)) / gains.size(), 1e-9, "as it goes")
	equal([hud.jump_strafes, hud.jump_sync], [4, 32.0 / gains.size()])
	check(hud.jump_distance > straight + 5, "strafes go farther")
	player.command.jump = false
	simulate(player, 5)
	player.command.jump = true
	simulate(player, 5)
	player.teleport(Transform3D(Basis(), Vector3(50, 0.1, 0)))
	simulate(player, 60)
	equal(hud.jump_strafes, 4, "a teleport is no jump")
	hud.reset()
	equal(hud.jump_distance, 0.0)


func test_counter_strikes_long_jump():
	var file = FileAccess.get_file_as_bytes(ProjectSettings.globalize_path("res://").path_join("../pmove/testdata/traces/cstrike/prestrafe.json.gz"))
	var trace = JSON.parse_string(file.decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP).get_string_from_utf8())
	ground()
	await ticks()
	var player = spawn(Vector3(0, trace.feet[2], 0), "cstrike")
	var hud = _hud(player)
	for row in trace.ticks:
		var column = func(title): return row[trace.columns.find(title)]
		player.command.move = Vector2(column.call("side"), -column.call("forward"))
		player.command.yaw = deg_to_rad(column.call("yaw"))
		player.command.jump = int(column.call("buttons")) & 1
		player.command.crouch = int(column.call("buttons")) & 2
		player.simulate(trace.dt)
		if hud.jump_distance:
			break
	near(hud.jump_prestrafe, 277.5, 0.05)
	near(hud.jump_distance, 261.9, 0.05)
