extends "rig.gd"
## The demo's main scene, played through real key events.

const Presets = preload("../demo/presets.gd")
const Techniques = preload("../demo/bot/techniques.gd")

var main
var hud


func _start():
	main = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	add_child(main)
	hud = main.get_node("SpeedHUD")
	await ticks(10)


func _hold(key, count):
	for pressed in [true, false]:
		var event = InputEventKey.new()
		event.keycode = key
		event.physical_keycode = key
		event.pressed = pressed
		Input.parse_input_event(event)
		await ticks(count if pressed else 2)


func _tap(key):
	await _hold(key, 2)


func _text(label):
	return main.get_node("Overlay/" + label).get_parsed_text()


func _is_playing(character):
	equal(get_viewport().get_camera_3d().get_parent(), character, "the camera's owner")
	equal(hud.get_followed_player(), character, "the HUD's player")


func _port_is_taken(port):
	return UDPServer.new().listen(port, "127.0.0.1") != OK


func _free_port():
	var probe = UDPServer.new()
	probe.listen(0, "127.0.0.1")
	return probe.get_local_port()


func test_it_starts_on_the_floor_and_runs():
	await _start()
	_is_playing(main.player)
	check(main.player.is_on_floor())
	await _hold(KEY_W, 50)
	check(main.player.position.z < main.course.spawn.position.z - 4 and hud.speed > 250, "ran toward the lanes")
	await _tap(KEY_SPACE)
	equal(hud.hop_count, 1)
	await _tap(KEY_R)
	near(main.player.position, main.course.spawn.position, 0.1, "respawned")
	equal([hud.speed, hud.hop_count], [0.0, 0])


func test_number_keys_switch_preset():
	await _start()
	equal(Presets.TITLES.size(), DirAccess.get_files_at("res://addons/SUCC/resources").size(), "every preset has a key")
	for i in range(9, -1, -1):
		await _tap(KEY_0 + (i + 1) % 10)
		equal(main.player.config.resource_name, Presets.TITLES.keys()[i])
		check(main.player.is_on_floor())
	equal(main.player.config.resource_name, "goldsrc")


func test_toggles():
	await _start()
	var readings = {
		KEY_V: func(): return main.player.camera_mode == SUCCController.THIRD_PERSON,
		KEY_N: func(): return main.player.noclip,
		KEY_H: func(): return main.player.config.auto_bhop,
		KEY_F1: func(): return not main.get_node("Overlay/Help").visible,
	}
	for key in readings:
		for on in [true, false]:
			await _tap(key)
			equal(readings[key].call(), on, OS.get_keycode_string(key))
			equal(preset("goldsrc").auto_bhop, false, "the shipped preset")


func test_the_lane_key_visits_each_lane_in_turn():
	await _start()
	var lanes = main.course.get_node("Lanes").get_children()
	equal(lanes.size(), 15)
	for lane in lanes + [lanes[0]]:
		await _tap(KEY_T)
		near(main.player.position, lane.get_node("Start").global_position, 0.1, lane.name)


func test_falling_off_respawns():
	await _start()
	main.player.position = Vector3(-60, 0, 90)
	await ticks(150)
	near(main.player.position, main.course.spawn.position, 0.1, "off the field")
	var gaps = main.course.lane_start("Gaps").global_position
	main.player.position = gaps
	await _hold(KEY_W, 90)
	check(main.player.position.z < -4, "ran into the first gap")
	await ticks(150)
	near(main.player.position, gaps, 0.1, "off a lane")


func test_the_bot_key_shows_each_technique_and_gives_control_back():
	await _start()
	for technique in Techniques.all():
		await _tap(KEY_B)
		_is_playing(main.bot_show.bot)
		check(technique.title in _text("Caption"), technique.title)
	await _hold(KEY_W, 30)
	near(main.player.position, main.course.spawn.position, 0.1, "the player waits")
	await main.bot_show.ended
	await _hold(KEY_W, 30)
	_is_playing(main.player)
	check(hud.speed > 200, "the player moves again")
	await _tap(KEY_B)
	await _tap(KEY_R)
	_is_playing(main.player)
	equal(main.bot_show.bot, null)


func test_hosting_swaps_the_player_and_leaving_swaps_it_back():
	await _start()
	var offline = main.player
	main.port = _free_port()
	await _tap(KEY_B)
	for again in 2:
		await _tap(KEY_K)
		check(main.player != offline and not offline.is_inside_tree() and _port_is_taken(main.port), "hosting")
		check("Hosting on 127.0.0.1" in _text("Caption"), _text("Caption"))
		_is_playing(main.player)
	await _tap(KEY_5)
	equal(main.player.config.resource_name, "goldsrc", "the rules are fixed online")
	main.player.position = Vector3(60, -30, 90)
	await ticks(60)
	near(main.player.position, main.course.spawn.position, 0.1, "respawned online")
	await _tap(KEY_L)
	_is_playing(offline)
	await _hold(KEY_W, 30)
	check(hud.speed > 200 and not _port_is_taken(main.port), "offline again")


func test_keys_are_safe_while_joining():
	await _start()
	var silent_server = PacketPeerUDP.new()
	silent_server.bind(0, "127.0.0.1")
	main.port = silent_server.get_local_port()
	var offline = main.player
	for key in [KEY_J, KEY_V, KEY_B, KEY_R, KEY_3]:
		await _tap(key)
		equal(main.player, null)
	check(silent_server.get_available_packet_count() > 0, "it called the server")
	await _tap(KEY_L)
	_is_playing(offline)


func test_a_bad_address_leaves_the_demo_offline():
	await _start()
	var offline = main.player
	main.obey(["--host=not an address"])
	await ticks(2)
	check(not main.online and "Cannot host" in _text("Caption"))
	_is_playing(offline)


## A copy of the demo with a world and a network of its own.
func _machine(machine_name, port, argument):
	var window = SubViewport.new()
	window.name = machine_name
	window.own_world_3d = true
	add_child(window)
	get_tree().set_multiplayer(SceneMultiplayer.new(), window.get_path())
	window.tree_exited.connect(get_tree().set_multiplayer.bind(null, window.get_path()))
	var demo = preload("../demo/main.tscn").instantiate()
	demo.port = port
	window.add_child(demo)
	demo.obey([argument])
	return demo


func _soon(condition, what):
	for i in 600:
		if condition.call():
			break
		OS.delay_msec(2)
		await ticks()
	return check(condition.call(), what)


func test_one_demo_joins_another():
	var port = _free_port()
	var server = _machine("Server", port, "--host")
	var client = _machine("Client", port, "--join")
	if not await _soon(func(): return client.player and client.player.is_on_floor(), "the client has a character"):
		return
	var guest = client.player
	var on_server = server.network.find_child(guest.name, true, false)
	for demo in [server, client]:
		equal(demo.get_node("SpeedHUD").get_followed_player(), demo.player, "each HUD follows its own player")
	guest.command = SUCCInput.new()
	guest.command.move = -FORWARD
	await _soon(func(): return on_server.position.z > 20, "the server sees it run")
	guest.command.move = Vector2.ZERO
	on_server.position = Vector3(60, -30, 90)
	await _soon(func(): return guest.position.distance_to(server.course.spawn.position) < 2, "the server respawns it")
	server.network.leave()
	await _soon(func(): return not client.online and client.player.is_inside_tree(), "the client is offline when the server goes")
