extends "rig.gd"
## Snapshots: restoring, replaying, and the bytes.


func random_commands(count, seed_value):
	var random = RandomNumberGenerator.new()
	random.seed = seed_value
	var commands = []
	var held = SUCCInput.new()
	held.move = FORWARD
	for i in count:
		if random.randf() < 0.08:
			held.move = [FORWARD, FORWARD, Vector2.LEFT, Vector2.ZERO, Vector2.from_angle(random.randf() * TAU) * 0.8].pick_random()
			held.pitch = random.randf_range(-0.5, 1.2)
		for key in ["jump", "crouch", "sprint", "walk"]:
			if random.randf() < (0.15 if held.get(key) else 0.03):
				held.set(key, not held.get(key))
		held.yaw = clampf(held.yaw + random.randf_range(-0.06, 0.06), -0.6, 0.6)
		commands.append(held.to_bytes())
	return commands


func run(player, commands, delta = TICK):
	var states = []
	for bytes in commands:
		player.command = SUCCInput.from_bytes(bytes)
		player.simulate(delta)
		states.append(player.snapshot)
	return states


## Adds a player that moves only when told to, and that other players pass through.
func manual(at, engine = "goldsrc", player = null):
	player = spawn(at, engine, player)
	player.auto_simulate = false
	player.collision_layer = 0
	return player


## Stairs at x = 0, a pool with a ledge at 1000, a ladder at 2000, and a ramp with a pad far out.
func course():
	ground()
	for step in 10:
		box(Vector3(-300, 0, -400), Vector3(300, 12 * step + 12, -60 - 24 * step))
	volume(SUCCVolume.KIND_WATER, Vector3(600, 0, -150), Vector3(1400, 70, 400))
	box(Vector3(600, 0, -400), Vector3(1400, 78, -150))
	box(Vector3(1600, 0, -100), Vector3(2400, 600, -50))
	volume(SUCCVolume.KIND_LADDER, Vector3(1700, 0, -50), Vector3(2300, 600, -46))
	hull([Vector3(49000, 0, 200), Vector3(51000, 0, 200), Vector3(49000, 0, -900), Vector3(51000, 0, -900), Vector3(49000, 500, -900), Vector3(51000, 500, -900)])
	volume(SUCCVolume.KIND_PUSH, Vector3(49500, 0, -200), Vector3(50500, 250, -150))


func test_a_fresh_controller_continues_from_every_tick():
	const LENGTH = 150
	const AHEAD = 12
	course()
	await ticks(2)
	seed(1)
	for engine in ENGINES:
		var seen = {}
		for start in [Vector3(0, 1, 0), Vector3(1000, 1, 0), Vector3(2000, 1, 0), Vector3(50000, 130, 0)]:
			var commands = random_commands(LENGTH, hash([engine, start]))
			var original = manual(start, engine)
			var states = run(original, commands)
			original.free()
			for tick in LENGTH - 1:
				var state = SUCCMoveState.from_bytes(states[tick])
				seen[state.movement_state] = true
				var fresh = manual(Vector3(-3000, 500, 0), engine)
				fresh.set_move_state(state)
				var end = LENGTH if tick % 25 == 0 else tick + 1 + AHEAD
				check(run(fresh, commands.slice(tick + 1, end)) == states.slice(tick + 1, end), "%s from %s, tick %d" % [engine, start, tick])
				fresh.free()
		check(SUCCController.SWIMMING in seen and SUCCController.FALLING in seen, "%s swam and fell" % engine)
		check(SUCCController.CLIMBING in seen, "%s climbed" % engine)


func test_a_controller_outside_the_tree_continues_under_any_parent():
	course()
	await ticks(2)
	var parent = Node3D.new()
	parent.transform = Transform3D(Basis(Vector3.UP, 1), Vector3(7, 3, -2))
	add_child(parent)
	for engine in ENGINES:
		var commands = random_commands(120, 5)
		var original = manual(Vector3(0, 1, 0), engine)
		var states = run(original, commands)
		for home in [self, parent]:
			var fresh = SUCCController.new()
			fresh.config = preset(engine)
			fresh.collision_layer = 0
			fresh.snapshot = states[59]
			equal(fresh.snapshot, states[59], engine + " before entering")
			home.add_child(fresh)
			equal(fresh.snapshot, states[59], engine + " after entering")
			check(run(fresh, commands.slice(60)) == states.slice(60), engine)
			near(fresh.global_position, original.global_position, 1e-5)
			fresh.free()


func test_a_move_after_a_restore_outside_the_tree_is_kept():
	var fresh = SUCCController.new()
	fresh.position = Vector3(4, 5, 6)
	fresh.velocity = Vector3(1, 0, 0)
	var state = fresh.get_move_state()
	near(state.position, Vector3(4, 5, 6), 1e-5)
	near(state.velocity, Vector3(1, 0, 0), 1e-5)
	fresh.set_move_state(state)
	fresh.position = Vector3(1, 2, 3)
	add_child(fresh)
	near(fresh.get_move_state().position, Vector3(1, 2, 3), 1e-5)


func test_replay_in_one_frame_at_any_tick_rate():
	course()
	var commands = random_commands(400, 9)
	var endings = []
	for rate in [60, 120]:
		Engine.physics_ticks_per_second = rate
		var player = manual(Vector3(0, 1, 0))
		var saved
		for i in 400:
			await ticks()
			if i == 250:
				saved = player.get_move_state()
			run(player, [commands[i]], 1.0 / 30)
		endings.append([player.snapshot, player.global_transform, player.velocity])
		player.set_move_state(saved)
		check(player.snapshot != endings[-1][0], "it was rewound")
		run(player, commands.slice(250), 1.0 / 30)
		equal([player.snapshot, player.global_transform, player.velocity], endings[-1], "at %d" % rate)
		player.free()
	Engine.physics_ticks_per_second = 60
	equal(endings[0], endings[1])


func test_replayed_ticks_are_silent_and_new_ones_are_not():
	ground()
	var player = manual(Vector3(0, 1, 0))
	var heard = []
	player.jumped.connect(func(): heard.append("jumped"))
	player.landed.connect(func(_speed): heard.append("landed"))
	player.movement_state_changed.connect(func(_old, new): heard.append(new))
	await ticks()
	var commands = random_commands(300, 3)
	run(player, commands)
	var once = heard.duplicate()
	check(once.count("jumped") > 1 and once.count("landed") > 1, "the run jumps")

	# As a rollback addon does: on each frame, go back ten ticks and run one more than before.
	var again = manual(Vector3(0, 1, 0))
	heard.clear()
	again.jumped.connect(func(): heard.append("jumped"))
	again.landed.connect(func(_speed): heard.append("landed"))
	again.movement_state_changed.connect(func(_old, new): heard.append(new))
	var states = [again.snapshot]
	for newest in commands.size():
		await ticks()
		for tick in range(maxi(0, newest - 10), newest + 1):
			again.snapshot = bytes_to_var(var_to_bytes(states[tick]))
			states.resize(maxi(states.size(), tick + 2))
			states[tick + 1] = run(again, [commands[tick]])[0]
	equal(heard, once)
	equal(again.snapshot, player.snapshot)


func test_replay_is_a_restore_and_a_tick_for_each_command():
	course()
	await ticks(2)
	var commands = random_commands(200, 3)
	var inputs = commands.map(SUCCInput.from_bytes)
	for engine in ENGINES:
		var endings = []
		for at_once in [false, true]:
			var player = manual(Vector3(0, 1, 0), engine)
			var start = player.get_move_state()
			var heard = []
			player.movement_state_changed.connect(func(_old, new): heard.append([new, player.global_position]))
			run(player, commands.slice(0, 100))
			for count in [100, 200, 200]:
				if at_once:
					player.replay(start, inputs.slice(0, count), TICK)
				else:
					player.set_move_state(start)
					run(player, commands.slice(0, count))
				endings.append([player.snapshot, player.global_transform, player.velocity, player.get_real_velocity(), heard.duplicate()])
			player.free()
		equal(endings.slice(3), endings.slice(0, 3), engine)


func test_a_bad_replay_changes_nothing():
	var player = manual(Vector3.ZERO)
	var start = player.get_move_state()
	var input = SUCCInput.new()
	var many = []
	many.resize(3601)
	for case in [[null, [input], TICK, "null"], [start, [input, 5], TICK, "command 1"], [start, [input], NAN, "NaN"], [start, many, TICK, "3600"]]:
		player.replay(start, [input, input], TICK)
		var before = player.snapshot
		player.replay(case[0], case[1], case[2])
		one_error([case[3]])
		equal(player.snapshot, before)


func test_a_loaded_game_has_its_signals():
	ground()
	var player = spawn()
	await ticks(5)
	var saved = player.get_move_state()
	await ticks(30)
	var jumps = []
	player.jumped.connect(func(): jumps.append(1))
	player.set_move_state(saved)
	player.command.jump = true
	await ticks(2)
	equal(jumps.size(), 1)


func test_a_replay_leaves_the_camera_where_it_was():
	course()
	var commands = random_commands(90, 4)
	var views = []
	for replays in [false, true]:
		var player = manual(Vector3(0, 1, 0), "goldsrc", load("res://addons/SUCC/scenes/succ_character.tscn").instantiate())
		var states = [player.snapshot]
		var path = []
		for tick in commands.size():
			await ticks()
			if replays and tick >= 10:
				player.snapshot = states[tick - 10]
				run(player, commands.slice(tick - 10, tick))
			states += run(player, [commands[tick]])
			await get_tree().process_frame
			path.append(player.get_node("CameraRig").global_transform)
		views.append(path)
		player.free()
	for tick in commands.size():
		check(views[0][tick].is_equal_approx(views[1][tick]), "tick %d: %s and %s" % [tick, views[0][tick], views[1][tick]])


func test_a_state_tells_of_the_player():
	ground()
	var player = spawn()
	player.command.move = FORWARD
	player.command.crouch = true
	player.command.yaw = 0.5
	player.command.pitch = -0.25
	await ticks(60)
	var state = player.get_move_state()
	equal([state.position, state.velocity, state.get_hull_size()], [player.global_position, player.velocity, player.get_hull_size()])
	equal([state.yaw, state.pitch, state.on_floor, state.crouched, state.on_ladder, state.water_level], [0.5, -0.25, true, true, false, 0])
	equal([state.movement_state, state.tick], [SUCCController.CROUCHING, 60])
	equal(state.to_bytes(), player.snapshot)
	check(player.snapshot.size() <= 100, "%d bytes" % player.snapshot.size())


func test_an_input_survives_its_bytes():
	var input = SUCCInput.new()
	input.move = Vector2(0.3, -1)
	input.yaw = 1234.5678
	input.pitch = -0.1
	input.jump = true
	input.walk = true
	var copy = SUCCInput.from_bytes(input.to_bytes())
	for property in ["move", "yaw", "pitch", "jump", "crouch", "sprint", "walk"]:
		equal(copy.get(property), input.get(property), property)


func test_a_state_that_does_not_fit_is_refused():
	var player = manual(Vector3(5, 6, 7))
	var before = player.snapshot
	var scaled = manual(Vector3.ZERO)
	scaled.units_per_meter = 32
	for case in [
		[null, "null"], [SUCCMoveState.new(), "blank"], [SUCCInput.new(), "SUCCInput"],
		[manual(Vector3.ZERO, "quake3").get_move_state(), "Quake 3"], [scaled.get_move_state(), "32 units"],
	]:
		player.call("set_move_state", case[0])
		one_error(["set_move_state", case[1]])
		equal(player.snapshot, before)
		player.set_move_state(player.get_move_state())
	equal(SUCCMoveState.new().to_bytes(), PackedByteArray())
	one_error(["blank"])
