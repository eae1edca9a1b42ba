extends "hands.gd"
## Each game's own camera, played from the keyboard. The rules' exact values are in extension/internal/view's tests.


## The camera on each of that many frames, as its height over the feet, its pitch upward and its roll to the right.
func _watch(player, count):
	var seen = []
	for i in count:
		await frames()
		await ticks()
		var view = player.get_eye_transform()
		var angles = view.basis.get_euler() * 180 / PI
		seen.append(Vector3(view.origin.y * U - feet(player).y, angles.x, -angles.z))
	return seen


func _lowest(seen):
	return seen.reduce(func(a, b): return a.min(b))


func _highest(seen):
	return seen.reduce(func(a, b): return a.max(b))


func _standing(preset_name, calm = false):
	var player = await local_player(preset_name)
	if calm:
		player.config.view_bob = false
	await ticks(10)
	return player


func test_a_strafe_bobs_and_rolls():
	ground()
	var ranges = {
		"netquake": [Vector3(43.44, 0, 2), Vector3(50, 0, 2)],
		"quake": [Vector3(43.44, 0, 2), Vector3(50, 0, 2)],
		"quake2": [Vector3(46, -0.6, 0.9), Vector3(47.5, 0, 2.1)],
		"quake3": [Vector3(50, -0.64, -0.64), Vector3(51.6, 0, 0.64)],
		"goldsrc": [Vector3(62.72, 0, 0), Vector3(67.2, 0, 0)],
		"source": [Vector3(64, 0, 0), Vector3(64, 0, 0)],
	}
	for preset_name in ranges:
		var player = await _standing(preset_name)
		key(KEY_D)
		await ticks(60)
		var seen = await _watch(player, 150)
		# Quake 2's phase keeps what it gained while the player was speeding up, so it may miss its peaks.
		var tolerance = 0.65 if preset_name == "quake2" else 0.06
		near(_lowest(seen), ranges[preset_name][0], tolerance, preset_name)
		near(_highest(seen), ranges[preset_name][1], tolerance, preset_name)
		player.config.view_bob = false
		player.config.view_tilt = false
		seen = (await _watch(player, 40)).slice(15)
		near(_highest(seen) - _lowest(seen), Vector3.ZERO, 0.001, preset_name + ", switched off")
		near(seen[-1].z, 0, 0.001)
		key(KEY_D, false)
		player.free()


func test_a_hard_landing():
	ground()
	var jolts = {"quake": Vector3.ZERO, "quake2": Vector3(-5, -12.5, 0), "quake3": Vector3(-8, 0, 0), "goldsrc": Vector3(0, 0, 6.5), "source": Vector3(0, 0, 6.5)}
	for preset_name in jolts:
		for kick in [1, 0]:
			var player = await _standing(preset_name)
			player.config.landing_kick = kick
			player.config.smooth_vertical_step = false
			var rest = (await _watch(player, 1))[0]
			player.position.y = 500.0 ** 2 / 2 / player.config.gravity_units / U
			var seen = await _watch(player, 150)
			var farthest = seen.reduce(func(a, b): return a if a.distance_to(rest) > b.distance_to(rest) else b)
			near(farthest - rest, jolts[preset_name] * kick, 0.7, "%s, landing_kick %s" % [preset_name, kick])
			near(seen[-1], rest, 0.001, "over")
			player.free()


func test_a_step_up_is_eased():
	ground()
	box(Vector3(-100, 0, -3000), Vector3(100, 16, -100))
	var lags = {"netquake": 12, "quake": 12, "quake2": 14.67, "quake3": 16, "goldsrc": 13.5, "source": 13.5}
	for preset_name in lags:
		for smooth in [true, false]:
			var player = await _standing(preset_name, true)
			player.config.smooth_vertical_step = smooth
			key(KEY_W)
			var seen = await _watch(player, 70)
			key(KEY_W, false)
			near(seen[0].x - _lowest(seen).x, lags[preset_name] if smooth else 0, 0.3, "%s, smooth %s" % [preset_name, smooth])
			near(seen[-1].x, seen[0].x, 0.001, "caught up")
			player.free()


func test_a_tuned_step_height_is_eased_as_well():
	ground()
	box(Vector3(-100, 0, -3000), Vector3(100, 34, -100))
	for preset_name in ENGINES:
		var player = await _standing(preset_name, true)
		player.config.step_height_units = 36
		key(KEY_W)
		var seen = await _watch(player, 70)
		key(KEY_W, false)
		check(seen[0].x - _lowest(seen).x > 23, "%s: %s" % [preset_name, _lowest(seen)])
		player.free()


func test_jumps_and_valves_lifts_are_not_eased():
	var lift = box(Vector3(-200, -16, -200), Vector3(200, 0, 200), AnimatableBody3D.new())
	var rise = func(): lift.position.y += 300 * TICK / U
	for preset_name in ["goldsrc", "source"]:
		lift.position.y = -8 / U
		var player = await _standing(preset_name)
		player.config.jump_tuck = false
		tap(KEY_SPACE)
		var seen = await _watch(player, 15)
		await ticks(60)
		get_tree().physics_frame.connect(rise)
		seen += (await _watch(player, 30)).slice(2)
		get_tree().physics_frame.disconnect(rise)
		check(feet(player).y > 100)
		near(_highest(seen).x - _lowest(seen).x, 0, 0.01, preset_name)
		player.free()


func test_a_crouch_takes_each_games_time():
	ground()
	var crouches = {"quake2": [46, 22, 6], "quake3": [50, 36, 6], "goldsrc": [64, 30, 24], "source": [64, 28, 24], "quake": [46, 22, 6]}
	for preset_name in crouches:
		var player = await _standing(preset_name)
		var row = crouches[preset_name]
		player.config.can_crouch = true
		key(KEY_CTRL)
		var heights = (await _watch(player, 40)).map(func(seen): return seen.x)
		key(KEY_CTRL, false)
		near(heights[-1], row[1], 0.01, preset_name)
		near(heights.filter(func(height): return height < row[0] - 0.01 and height > row[1] + 0.01).size(), row[2], 1, preset_name + " ticks")
		near((await _watch(player, 30))[-1].x, row[0], 0.01, "standing again")
		player.free()


func test_a_view_punch():
	ground()
	for preset_name in ENGINES:
		for state in [SUCCController.ACTIVE, SUCCController.DISABLED]:
			var player = await _standing(preset_name)
			player.game_state = state
			player.add_view_punch(Vector3(deg_to_rad(4), 0, 0))
			var seen = await _watch(player, 120)
			near(_highest(seen).y, 5.2 if preset_name == "source" else 3.8, 0.4, preset_name)
			equal([seen[-1].y, player.view_pitch], [0.0, 0.0], "the aim is kept")
			player.free()
	var player = await _standing("goldsrc")
	player.add_view_punch(Vector3(NAN, 0, 0))
	one_error(["add_view_punch"])
	check(player.get_eye_transform().is_finite())


func test_the_weapon_bobs_in_every_game():
	ground()
	var thrusts = {"quake": 1.6, "quake2": 0.6, "quake3": 0.64, "goldsrc": 1.28, "source": 0.095}
	for preset_name in thrusts:
		var player = await _standing(preset_name, true)
		equal(player.get_weapon_bob(), Transform3D(), "at rest")
		key(KEY_W)
		var farthest = 0
		for i in 150:
			await frames()
			farthest = maxf(farthest, -player.get_weapon_bob().origin.z * U)
		key(KEY_W, false)
		near(farthest, thrusts[preset_name], thrusts[preset_name] * 0.1, preset_name)
		player.free()
