extends "movers.gd"
## Rollback in a level that moves.


func _twins_on(platform, engine, depth, at_once = false):
	var plain = manual(Vector3(60, 0.25, 0), engine)
	var rewound = manual(Vector3(60, 0.25, 0), engine)
	var states = []
	var worst = 0.0
	var jumps = [0, 0]
	plain.jumped.connect(func(): jumps[0] += 1)
	rewound.jumped.connect(func(): jumps[1] += 1)
	for tick in 160:
		await ticks()
		states.append(rewound.snapshot)
		var from = maxi(tick - depth, 0)
		if at_once:
			rewound.replay(SUCCMoveState.from_bytes(states[from]), range(from, tick).map(stroll), TICK)
		else:
			rewound.snapshot = states[from]
			for old in range(from, tick):
				rewound.command = stroll(old)
				rewound.simulate(TICK)
		for player in [plain, rewound]:
			player.command = stroll(tick)
			player.simulate(TICK)
		worst = maxf(worst, (feet(plain) - feet(rewound)).length())
	var what = "%s on %s, %d back" % [engine, platform.path, depth]
	near(worst, 0.0, 0.01, what)
	equal(jumps, [2, 2], what)
	equal(rewound.get_floor_collider(), platform, what)


func test_a_rewound_rider_ends_with_its_twin():
	for engine in ENGINES:
		for path in PATHS:
			for depth in [0, 5]:
				var platform = deck()
				platform.path = path
				await _twins_on(platform, engine, depth, engine == "quake3")
				clear()


func test_on_a_static_body_and_on_one_of_many_shapes():
	for path in PATHS:
		var planks = Deck.new()
		for i in 40:
			add_shape(planks, box_shape(Vector3(20, 16, 800)), Transform3D(Basis(), Vector3(20 * i - 390, -8, 0) / U))
		add_child(planks)
		planks.path = path
		await _twins_on(planks, "goldsrc", 20)
		clear()
		var still = deck()
		still.sync_to_physics = false
		PhysicsServer3D.body_set_mode(still.get_rid(), PhysicsServer3D.BODY_MODE_STATIC)
		still.path = path
		await _twins_on(still, "source", 20)
		clear()


func test_a_restore_keeps_what_the_tick_touched():
	var floor_body = ground()
	var wall = box(Vector3(-500, 0, -120), Vector3(500, 200, -100))
	for engine in ENGINES:
		var player = manual(Vector3(0, 0.25, 0), engine)
		player.command.move = FORWARD
		simulate(player, 60)
		var seen = func(p): return [p.is_on_wall(), p.get_wall_normal(), p.get_floor_collider(), p.get_contacts(), p.last_input.move]
		var before = seen.call(player)
		equal(before.slice(0, 3), [true, Vector3.BACK, floor_body], engine)
		equal(before[3][0].collider, wall, engine)
		var other = manual(Vector3(900, 900, 900), engine)
		var bytes = player.snapshot
		for restored in [player, other]:
			restored.teleport(Transform3D(Basis(), Vector3(5, 5, 5)))
			simulate(restored, 1)
			await ticks()
			restored.snapshot = bytes
			equal(seen.call(restored), before, engine)


func test_refresh_level_sees_a_door_that_was_just_moved():
	ground()
	var unsynced = AnimatableBody3D.new()
	unsynced.sync_to_physics = false
	for door in [StaticBody3D.new(), unsynced]:
		box(Vector3(-100, 900, -60), Vector3(100, 1100, -50), door)
		var player = manual(Vector3(0, 0.25, 0))
		player.command.move = FORWARD
		await ticks(2)
		var start = player.get_move_state()
		for shut in [false, true, false]:
			door.position.y = (100 if shut else 1000) / U
			SUCCController.refresh_level(door)
			player.set_move_state(start)
			simulate(player, 40)
			equal(feet(player).z > -35, shut, door.get_class())
		door.free()
	var gate = box(Vector3(-100, 0, -60), Vector3(100, 200, -50))
	var walker = manual(Vector3(0, 0.25, 0))
	walker.command.move = FORWARD
	simulate(walker, 30)
	gate.collision_layer = 0
	SUCCController.refresh_level()
	simulate(walker, 30)
	check(feet(walker).z < -60, "any other change counts too")
	SUCCController.refresh_level([5])
	one_error(["refresh_level", "5"])


func test_an_addon_rewinds_a_platform_with_its_rider():
	for path in PATHS:
		var platform = deck()
		platform.sync_to_physics = false
		platform.path = path
		platform.home = platform.position
		platform.set_physics_process(false)
		var player = manual(Vector3(60, 0.25, 0))
		var states = [player.snapshot]
		var places = []
		await ticks()
		for newest in 160:
			await ticks()
			for tick in range(maxi(newest - 6, 0), newest + 1):
				platform.transform = platform.at(tick)
				SUCCController.refresh_level([platform])
				player.snapshot = states[tick]
				player.command = stroll(tick)
				player.simulate(TICK)
				if tick == newest:
					states.append(player.snapshot)
					places.append(feet(player))
				elif tick > 6:
					near(feet(player), places[tick], 0.01, "%s, tick %d" % [path, tick])
		equal(player.get_floor_collider(), platform)
		clear()


func test_ticks_after_skipped_ones_have_their_signals():
	ground()
	var player = manual(Vector3(0, 0.25, 0))
	var jumps = []
	player.jumped.connect(func(): jumps.append(1))
	var history = [player.snapshot]
	for tick in 100:
		await ticks()
		player.snapshot = history[30] if tick == 60 else history[-1]
		player.command.jump = tick == 70
		player.simulate(TICK)
		history.append(player.snapshot)
	equal(jumps.size(), 1)


func _under_rollback(player_peer):
	var player = load("res://addons/SUCC/scenes/succ_character.tscn").instantiate()
	var rollback = SUCCRollback.new()
	player.add_child(rollback, true)
	player.collision_layer = 0
	player.position.y = 0.01
	player.set_multiplayer_authority(7)
	rollback.set_multiplayer_authority(player_peer)
	add_child(player)
	return player


func test_a_rollback_node_signals_once_on_every_kind_of_peer():
	ground()
	var players = [_under_rollback(1), _under_rollback(2), _under_rollback(3)]
	var owner_copy = players[0]
	var heard = [[], [], []]
	for i in 3:
		players[i].jumped.connect(func(): heard[i].append("jumped"))
		players[i].landed.connect(func(_speed): heard[i].append("landed"))
		players[i].get_node("SUCCRollback").present(0)
	var inputs = []
	var states = [owner_copy.snapshot]
	var server_states = [owner_copy.snapshot]
	for tick in 180:
		await ticks()
		owner_copy.command = stroll(tick)
		owner_copy.get_node("SUCCRollback").gather()
		inputs.append(owner_copy.get_node("SUCCRollback").input)
		owner_copy.get_node("SUCCRollback").run_tick(TICK, tick, true)
		states.append(owner_copy.snapshot)
		# A server that guesses each input, and hears it four ticks late.
		var server = players[1].get_node("SUCCRollback")
		server_states.append(null)
		for old in range(maxi(tick - 4, 0), tick + 1):
			players[1].snapshot = server_states[old]
			server.input = inputs[old] if old == tick - 4 else SUCCInput.new().to_bytes()
			server.run_tick(TICK, old, old == tick)
			server_states[old + 1] = players[1].snapshot
		players[2].snapshot = states[tick / 3 * 3]
		for player in players:
			player.get_node("SUCCRollback").present(0.5)
	equal(heard[0], ["landed", "jumped", "landed", "jumped", "landed", "jumped"])
	equal(heard, [heard[0], heard[0], heard[0]])


func test_a_rollback_node_makes_up_for_skipped_ticks():
	ground()
	var players = [_under_rollback(2), _under_rollback(2)]
	var input = SUCCInput.new()
	input.move = FORWARD
	for tick in 60:
		for player in players:
			player.get_node("SUCCRollback").input = input.to_bytes()
			if player == players[0] or tick % 7 not in [2, 3] or tick == 59:
				player.get_node("SUCCRollback").run_tick(TICK, tick, true)
	equal(players[1].snapshot, players[0].snapshot)


func test_a_rollback_node_refuses_bad_input():
	ground()
	var player = _under_rollback(2)
	var rollback = player.get_node("SUCCRollback")
	rollback.input = PackedByteArray([9, 9])
	for tick in 5:
		rollback.run_tick(TICK, tick, true)
	one_error(["SUCCRollback", "input"])
	equal(player.get_move_state().tick, 5)
	rollback.present(NAN)
	one_error(["fraction"])
	add_child(SUCCRollback.new())
	one_error(["SUCCRollback", "SUCCController"])


func test_abilities_replay_among_bodies_that_move():
	const Course = preload("ability_course.gd")
	add_child(Course.build())
	var movers = []
	for i in 12:
		var at = Vector3(i % 4 * 330 - 500, [4, 60, 20][i % 3], i / 4 * 500 - 500)
		movers.append([box(at - Vector3(90, 10 + i % 2 * 40, 40), at + Vector3(90, 10 + i % 2 * 40, 40), AnimatableBody3D.new()), at / U])
	var commands = Course.commands(1500, 4)
	var pairs = []
	for engine in ["goldsrc", "source", "quake3"]:
		pairs.append([manual(Vector3(0, 200, 0), engine), manual(Vector3(0, 200, 0), engine), []])
		Course.equip(pairs[-1][0])
		Course.equip(pairs[-1][1])
	var touched = 0
	for tick in commands.size():
		await ticks()
		for i in movers.size():
			var swing = sin(tick / 40.0 + i)
			movers[i][0].transform = Transform3D(Basis(Vector3.UP, tick / 90.0 * (i % 3 - 1)), movers[i][1] + Vector3(3, i % 2, 1) * swing)
		for pair in pairs:
			pair[2].append(pair[1].get_move_state())
			var from = maxi(tick - 12, 0)
			pair[1].replay(pair[2][from], commands.slice(from, tick), TICK)
			for player in pair.slice(0, 2):
				player.command = commands[tick]
				player.simulate(TICK)
			touched += int(pair[0].get_contacts().any(func(contact): return contact.collider is AnimatableBody3D))
			if not near(feet(pair[1]), feet(pair[0]), 0.01, "%s at tick %d" % [pair[0].preset, tick]):
				return
	check(touched > 100, "%d ticks touched a mover" % touched)
