extends "net_rig.gd"
## SUCCNetSync on platforms, in vehicles, and toward peers that must not see or that send nonsense.

const Movers = preload("movers.gd")


func _deck_on_each_peer():
	return peers.map(
		func(peer):
			var platform = box(Vector3(-900, 484, -900), Vector3(900, 500, 900), Movers.Deck.new())
			platform.reparent(peer)
			return platform
	)


func test_a_platform_that_each_peer_animates_causes_no_correction():
	await connect_peers(1)
	for engine in ["goldsrc", "source", "quake", "quake2", "quake3"]:
		for path in Movers.PATHS:
			var decks = _deck_on_each_peer()
			var copies = character(1, true, [], Vector3(100, 500.25, 0))
			for copy in copies:
				copy.config = preset(engine)
			await ticks(30)
			for platform in decks:
				platform.path = path
				await ticks(7)
			# In the air, Quake 2 and 3 round along the world's axes, which the copies of a deck do not share.
			var jumps = path != "stopping" and (path != "turning" or engine not in ["quake2", "quake3"])
			for tick in 400:
				copies[1].command.move = FORWARD if tick % 100 > 40 else Vector2.ZERO
				copies[1].command.yaw = tick * 0.05
				copies[1].command.jump = tick % 100 == 60 and jumps
				await ticks()
			var what = "%s on %s" % [engine, path]
			equal(copies[1].get_node("SUCCNetSync").correction_count, 0, what)
			copies[1].command.move = Vector2.ZERO
			await ticks(60)
			copies[0].teleport(copies[0].global_transform.translated(Vector3(2, 0, 0)))
			await ticks(60)
			check(copies[1].get_node("SUCCNetSync").correction_count in [1, 2], what)
			for platform in decks:
				platform.path = ""
			await ticks(20)
			near(decks[1].to_local(copies[1].position) * U, decks[0].to_local(copies[0].position) * U, 0.6, what)
			for node in copies + decks:
				node.free()


func test_poses_go_only_to_those_who_may_see():
	await connect_peers(3)
	var copies = character(1, true)
	var synchronizer = copies[0].get_node("MultiplayerSynchronizer")
	synchronizer.public_visibility = false
	synchronizer.set_visibility_for(id(2), true)
	copies[1].command.move = FORWARD
	await ticks(90)
	equal(copies.map(func(copy): return feet(copy).z < -100), [true, true, true, false])
	synchronizer.public_visibility = true
	await ticks(40)
	check(feet(copies[3]).z < -100, "it is seen again")


func test_empty_and_wrongly_typed_packets_get_one_error():
	await connect_peers(1)
	character(1, true)
	await ticks(30)
	var hub = peers[1].get_node("SUCCNetHub")
	for i in 5:
		for arguments in [[], [PackedByteArray()], ["text"], [5, 6], [{}]]:
			hub.callv("rpc_id", [1, "_receive_packet"] + arguments)
		await ticks(2)
	await ticks(5)
	one_error(["SUCCNetHub", "refused a packet"])


func test_a_mounted_player_is_not_corrected():
	await connect_peers(2)
	var copies = character(1, true)
	await ticks(30)
	copies[0].game_state = SUCCController.MOUNTED
	copies[2].game_state = SUCCController.MOUNTED
	await ticks(10)
	copies[1].command.yaw = 1
	for tick in 60:
		for i in 3:
			copies[i].position.x += 0.1 * (i + 1)
		await ticks()
	for i in 3:
		near(copies[i].position.x, 6.0 * (i + 1), 0.001)
		near(copies[i].rotation.y, 1, 1e-4)
	equal(copies[1].get_node("SUCCNetSync").correction_count, 0)
	copies[0].game_state = SUCCController.ACTIVE
	await ticks(30)
	near(copies[1].position, copies[0].position, 1e-4)


func test_abilities_are_the_servers_to_change():
	await connect_peers(1)
	var copies = character(1, true)
	for copy in copies:
		copy.add_child(preload("ability_course.gd").ability("dash"))
	await ticks(30)
	copies[1].get_node("dash").air_dashes_used = 7
	copies[1].get_node("dash").entry_speed = 99.0
	copies[1].speed_scale = 5
	copies[0].get_node("dash").enabled = false
	await ticks(30)
	for copy in copies:
		equal([copy.get_node("dash").entry_speed, copy.get_node("dash").enabled, copy.speed_scale], [0.0, false, 1.0])
	copies[1].add_child(preload("ability_course.gd").ability("grapple"))
	await ticks(200)
	one_error(["Player1", "same abilities"])
	near(copies[1].position, copies[0].position, 1e-5)


func test_a_far_player_of_many_is_sent_less_often_and_still_moves_evenly():
	await connect_peers(1)
	character(1, true)
	var bots = []
	for i in 20:
		var copies = character(0, true, [1], Vector3(100 + 100 * i, 0.25, 0))
		for copy in copies:
			copy.name = "Bot%d" % i
		copies[0].command.move = FORWARD * 0.25
		bots.append(copies)
	await ticks(240)
	var steps = []
	for tick in 60:
		var before = feet(bots[-1][1]).z
		await ticks()
		steps.append(before - feet(bots[-1][1]).z)
	var speed = -bots[0][0].velocity.z * U
	near(steps.min(), speed * TICK, 0.1 * speed * TICK)
	near(steps.max(), speed * TICK, 0.1 * speed * TICK)
	var lags = bots.map(func(copies): return (feet(copies[1]).z - feet(copies[0]).z) / speed)
	check(lags.slice(0, 12).max() < 0.15, "the nearest lag by %s" % [lags])
	check(lags.slice(12).min() > 0.17 and lags.max() < 0.25, "the rest lag by %s" % [lags])
