extends "net_rig.gd"
## SUCCNetSync's rules. tests/network has the runs in separate processes, with delay and loss.


func corrections(player):
	return player.get_node("SUCCNetSync").correction_count


func agree(copies):
	for copy in copies.slice(1):
		near(copy.global_position, copies[0].global_position, 1e-5, copy.get_path())
		equal(copy.get_hull_size(), copies[0].get_hull_size())


func test_everyone_sees_a_client_and_the_host():
	await connect_peers(3)
	for owner_index in [1, 0]:
		var copies = character(owner_index, true, [3], Vector3(owner_index * 500, 0.25, 0))
		var player = copies[owner_index]
		var jumps = [0, 0, 0, 0]
		for i in 4:
			copies[i].jumped.connect(func(): jumps[i] += 1)
		await ticks(30)
		player.command.move = FORWARD
		player.command.jump = true
		await ticks(90)
		player.command.move = Vector2.ZERO
		player.command.crouch = true
		await ticks(90)
		check(feet(copies[0]).z < -200 and copies[0].crouched, "the server ran it")
		agree(copies)
		equal(jumps, [1, 1, 1, 1])
		equal(corrections(player), 0)


func test_the_server_teleports_turns_and_freezes():
	await connect_peers(1)
	var copies = character(1, true)
	copies[1].command = null
	var offsets = []
	copies[1].get_node("SUCCNetSync").corrected.connect(offsets.append)
	await ticks(30)
	copies[0].teleport(Transform3D(Basis(Vector3.UP, 2), Vector3(10, 0.01, 0)))
	await ticks(30)
	agree(copies)
	if equal(offsets.size(), 1):
		near(offsets[0], Vector3(10, 0, 0), 0.02)
	for copy in copies:
		near(copy.rotation.y, 2, 1e-5)
	copies[1].command = SUCCInput.new()
	copies[1].command.move = FORWARD
	for state in [SUCCController.FROZEN, SUCCController.ACTIVE, SUCCController.DISABLED]:
		copies[0].game_state = state
		await ticks(60)
		equal(copies[1].game_state, state)
		if state != SUCCController.ACTIVE:
			agree(copies)
	check(corrections(copies[1]) <= 3, "%d corrections" % corrections(copies[1]))


func test_a_client_cannot_move_itself_or_noclip():
	await connect_peers(2)
	var copies = character(1, true)
	await ticks(30)
	copies[1].teleport(Transform3D(Basis(), Vector3(50, 5, 0)))
	copies[1].add_impulse(Vector3(9, 9, 9))
	copies[1].noclip = true
	await ticks(30)
	near(feet(copies[0]), Vector3.ZERO, 0.3)
	equal([copies[0].noclip, copies[1].noclip], [false, false])
	agree(copies)
	copies[0].noclip = true
	await ticks(10)
	check(copies[1].noclip, "the server may switch it on")


func test_more_commands_move_no_one_faster():
	await connect_peers(1)
	var started = Time.get_ticks_msec()
	var copies = character(1, true)
	copies[1].command.move = FORWARD
	for i in 300:
		await ticks()
		for extra in 4:
			copies[1].notification(NOTIFICATION_INTERNAL_PHYSICS_PROCESS)
	var seconds = maxf(5, (Time.get_ticks_msec() - started) / 1000.0)
	check(copies[1].get_move_state().tick > 1000, "the client did run fast")
	check(-feet(copies[0]).z <= 320 * seconds and -feet(copies[0]).z > 1400, "it went %s" % feet(copies[0]))


func test_a_silent_client_falls_and_then_recovers():
	await connect_peers(1)
	var copies = character(1, true, [], Vector3(0, 300, 0))
	await ticks(10)
	copies[1].auto_simulate = false
	await ticks(50)
	check(feet(copies[0]).y > 250, "nothing is invented at first")
	await ticks(100)
	check(copies[0].is_on_floor(), "it does not hang in the air")
	copies[1].auto_simulate = true
	await ticks(30)
	var before = corrections(copies[1])
	copies[1].command.move = FORWARD
	await ticks(60)
	check(feet(copies[0]).z < -200, "it moves again")
	equal(corrections(copies[1]), before)


func packet(character_name, kind, body):
	var key = -3750763034362895579
	for byte in character_name.to_utf8_buffer():
		key = (key ^ byte) * 1099511628211
	var bytes = StreamPeerBuffer.new()
	bytes.put_u8(2)
	bytes.put_64(key)
	bytes.put_u8(kind)
	bytes.put_u16(body.size())
	bytes.put_data(body)
	return bytes.data_array


func send(from, to, bytes):
	for i in 20:
		peers[from].get_node("SUCCNetHub").rpc_id(id(to), "_receive_packet", bytes)
		await ticks()


func test_messages_from_the_wrong_peer_are_refused_once():
	await connect_peers(2)
	var copies = character(1, true)
	var elsewhere = spawn(Vector3(900, 0, 0))
	await ticks(30)
	var forward = PackedByteArray([0, 0, 0, 0, 1, 0, 0, 0, 1, 0x80, 0])
	await send(2, 0, packet("Player1", 1, forward))
	one_error(["Player1", "peer %d" % id(2), "not that peer's"])
	await send(1, 2, packet("Player1", 3, elsewhere.pose))
	one_error(["Player1", "only the server"])
	await send(2, 0, PackedByteArray([9, 9, 9]))
	one_error(["version 9"])
	await send(1, 0, packet("Player1", 1, forward.slice(0, 10)))
	await send(1, 0, packet("Player1", 3, elsewhere.pose))
	await send(1, 0, packet("Nobody", 1, forward))
	near(feet(copies[0]), Vector3.ZERO, 0.3)
	agree(copies)
	equal(corrections(copies[1]), 0)


func test_other_settings_give_one_error():
	await connect_peers(1)
	var copies = character(1, true)
	copies[1].config.gravity = 5
	await ticks(200)
	one_error(["Player1", "same config"])
	copies[1].config = preset("goldsrc")
	await ticks(10)
	copies[1].config = preset("quake3")
	await ticks(200)
	one_error(["GoldSrc", "Quake 3"])
	copies[0].config = preset("quake3")
	await ticks(30)
	agree(copies)


func test_respawning_and_changing_owner_log_nothing():
	await connect_peers(2)
	var copies = character(1, true)
	await ticks(30)
	for copy in copies:
		copy.free()
		await ticks(5)
	copies = character(1, true, [], Vector3(200, 0.25, 0))
	await ticks(30)
	copies[2].command = SUCCInput.new()
	for copy in copies:
		copy.set_multiplayer_authority(id(2))
		await ticks(3)
	copies[2].command.move = FORWARD
	await ticks(60)
	copies[2].command.move = Vector2.ZERO
	await ticks(90)
	check(feet(copies[0]).z < -100, "the new owner moves it")
	agree(copies)


func test_a_handler_may_remove_the_node_in_mid_tick():
	await connect_peers(1)
	var copies = character(1, true)
	for copy in copies:
		copy.jumped.connect(func(): copy.get_node("SUCCNetSync").free())
	await ticks(30)
	copies[1].command.jump = true
	await ticks(30)
	check(not copies[1].has_node("SUCCNetSync"), "it is gone")


func test_offline_it_changes_nothing():
	ground()
	var plain = spawn()
	var synced = spawn(Vector3(100, 0.25, 0))
	synced.add_child(SUCCNetSync.new())
	for player in [plain, synced]:
		player.command.move = FORWARD
	await ticks(30)
	equal(feet(synced).z, feet(plain).z)
	add_child(SUCCNetSync.new())
	one_error(["SUCCNetSync", "SUCCController"])


func test_losing_the_connection_logs_nothing():
	await connect_peers(1)
	var guest = character(1, true)
	var host = character(0, true, [], Vector3(500, 0.25, 0))
	guest[1].command = null
	await ticks(30)
	peers[0].multiplayer.multiplayer_peer.close()
	peers[0].multiplayer.multiplayer_peer = null
	host[0].command = null
	host[0].add_impulse(Vector3.UP * 5)
	await ticks(10)
	check(feet(host[0]).y > 10, "the host plays on alone")
	equal(peers[1].multiplayer.multiplayer_peer.get_connection_status(), MultiplayerPeer.CONNECTION_DISCONNECTED)


func test_a_steady_tick_makes_no_garbage_on_any_peer():
	await connect_peers(2)
	var player = character(1, true, [2])[1]
	player.command.move = FORWARD
	var allocations = []
	for lap in 2:
		for i in 300:
			player.command.yaw += 0.03
			await ticks()
		allocations.append(SUCCController.get_memory_stats().allocations)
	check(player.position.length() > 0.1)
	# Asking costs some.
	check(allocations[1] - allocations[0] < 100, "%d allocations in 300 ticks" % (allocations[1] - allocations[0]))
