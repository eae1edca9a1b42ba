extends "net_rig.gd"
## Volumes, gravity areas and footsteps online.

const Triggers = preload("triggers_test.gd")


## A lap along -Z: mud, a pad, low gravity, a current, a portal that turns left, and a teleporter back to the start.
func course(peer):
	var nodes = [
		box(Vector3(-99, 0, -150), Vector3(99, 99, -100), Triggers.Mud.new()),
		volume(SUCCVolume.KIND_LAUNCH, Vector3(-99, 0, -400), Vector3(99, 99, -390)),
		box(Vector3(-99, 0, -700), Vector3(99, 900, -450), Area3D.new()),
		volume(SUCCVolume.KIND_WATER, Vector3(-99, 0, -1000), Vector3(99, 20, -900)),
		volume(SUCCVolume.KIND_TELEPORT, Vector3(-500, -900, -1101), Vector3(500, 900, -1100)),
		volume(SUCCVolume.KIND_TELEPORT, Vector3(1800, 0, -500), Vector3(1801, 900, 500)),
	]
	nodes[0].kind = SUCCVolume.KIND_TRIGGER
	nodes[2].gravity_space_override = Area3D.SPACE_OVERRIDE_REPLACE
	nodes[2].gravity = 5
	nodes[3].push_velocity = Vector3(0, 0, -1)
	nodes[4].portal = true
	for aim in [[1, Vector3(0, 80, -550), 0], [4, Vector3(2000, 0, 0), PI / 2], [5, Vector3.ZERO, 0]]:
		nodes[aim[0]].target = Marker3D.new()
		nodes[aim[0]].target.transform = Transform3D(Basis(Vector3.UP, aim[2]), aim[1] / U)
		peer.add_child(nodes[aim[0]].target)
	for node in nodes:
		node.reparent(peer)
	return nodes


func bathers(pawns = []):
	var copies = character(1, true, pawns)
	for copy in copies:
		if copy is SUCCController:
			copy.set_script(Triggers.Bather)
	return copies


func hold_forward(pressed):
	var event = InputEventKey.new()
	event.physical_keycode = KEY_W
	event.pressed = pressed
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func count(source, signal_name):
	var heard = []
	source.connect(signal_name, func(first, _second): heard.append(first))
	return heard


func test_a_course_of_volumes_causes_no_correction():
	await connect_peers(1)
	var courses = peers.map(course)
	for engine in ENGINES:
		var copies = bathers()
		var entries = courses.map(func(nodes): return count(nodes[5], "player_entered"))
		for copy in copies:
			copy.config = preset(engine)
		copies[1].command = null
		await ticks(30)
		hold_forward(true)
		for tick in 1500:
			await ticks()
			if entries[0].size() == 2:
				break
		hold_forward(false)
		await ticks(10)
		equal(entries.map(func(list): return list.size()), [2, 2], engine)
		equal(copies[1].get_node("SUCCNetSync").correction_count, 0, engine)
		equal(copies[1].baths, copies[0].baths, engine)
		for copy in copies:
			copy.free()


func test_corrections_repeat_no_signal_and_no_turn():
	await connect_peers(1)
	var courses = peers.map(course)
	var copies = bathers()
	var entries = [0, 1, 4].map(func(i): return count(courses[1][i], "player_entered"))
	copies[1].command = null
	await ticks(30)
	hold_forward(true)
	for tick in 900:
		await ticks()
		copies[0].add_impulse(Vector3(0, 0, 0.1 if tick % 2 else -0.1))
		if feet(copies[0]).x > 1000 and feet(copies[0]).x < 1900:
			break
	hold_forward(false)
	check(copies[1].get_node("SUCCNetSync").correction_count > 100)
	equal(entries.map(func(list): return list.size()), [1, 1, 1])
	near(copies[1].rotation.y, PI / 2, 1e-4)


func test_a_teleporter_that_only_the_server_has_turns_the_owner():
	await connect_peers(1)
	var gate = volume(SUCCVolume.KIND_TELEPORT, Vector3(-99, 0, -101), Vector3(99, 99, -100))
	gate.reparent(peers[0])
	gate.target = Marker3D.new()
	gate.target.transform = Transform3D(Basis(Vector3.UP, 2), Vector3(40, 0, 0))
	peers[0].add_child(gate.target)
	var copies = character(1, true)
	copies[1].command = null
	await ticks(30)
	hold_forward(true)
	await ticks(60)
	hold_forward(false)
	for copy in copies:
		near(copy.rotation.y, 2.0, 1e-5)


func test_every_peer_hears_each_footstep_once():
	await connect_peers(3)
	for synced in [true, false]:
		var copies = character(1, synced, [3])
		copies[1].get_node("MultiplayerSynchronizer").replication_interval = 0
		var steps = copies.map(func(copy): return count(copy, "footstep"))
		await ticks(30)
		copies[1].command.move = FORWARD
		await ticks(120)
		copies[1].command.move = Vector2.ZERO
		await ticks(90)
		check(steps[1].size() > 5)
		for i in 4:
			equal(steps[i], steps[1].map(func(_floor): return peers[i].get_child(0)), "peer %d" % i)
			copies[i].free()


func test_under_rollback_signals_fire_once_for_late_input():
	ground()
	var gate = volume(SUCCVolume.KIND_TRIGGER, Vector3(-99, 0, -101), Vector3(99, 99, -100))
	var entries = count(gate, "player_entered")
	var exits = count(gate, "player_exited")
	var players = [spawn(), spawn()]
	var steps = players.map(func(player): return count(player, "footstep"))
	for player in players:
		player.collision_layer = 0
		player.add_child(SUCCRollback.new(), true)
		player.get_node("SUCCRollback").present(0)
	var forward = SUCCInput.new()
	forward.move = FORWARD
	var states = players.map(func(player): return {0: player.snapshot})
	for tick in 150:
		await ticks()
		# The second hears each input four ticks late, and guesses that no key is held.
		for i in 2:
			var rollback = players[i].get_node("SUCCRollback")
			for old in range(maxi(tick - 4 * i, 0), tick + 1):
				players[i].snapshot = states[i][old]
				rollback.input = (forward if old == tick - 4 * i and old < 100 else SUCCInput.new()).to_bytes()
				rollback.run_tick(TICK, old, old == tick)
				states[i][old + 1] = players[i].snapshot
			rollback.present(0.5)
	equal([entries, exits], [players, players])
	check(steps[0].size() > 4)
	equal(steps[1], steps[0])
