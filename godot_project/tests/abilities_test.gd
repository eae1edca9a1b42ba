extends "hands.gd"
## The shipped abilities, alone and together.

const Course = preload("ability_course.gd")

var heard = []


func _presets():
	return Array(DirAccess.get_files_at("res://addons/SUCC/resources")).map(func(file): return file.get_basename())


func _with(names, preset_name, at = Vector3(0, 0.25, 0)):
	var player = spawn(at, preset_name)
	player.auto_simulate = false
	player.collision_layer = 0
	for file_name in names:
		player.add_child(Course.ability(file_name))
	heard.clear()
	Course.listen(player, heard)
	simulate(player, 5)
	return player


func _press(player, button):
	player.command.set(button, 1)
	simulate(player, 1)
	player.command.set(button, 0)


## Runs until the player has left the floor and is back on it, and returns the greatest height.
func _peak(player):
	var peak = 0.0
	for i in 400:
		simulate(player, 1)
		peak = maxf(peak, feet(player).y)
		if player.is_on_floor():
			break
	return peak


func _until_falling(player):
	while player.velocity.y > 0:
		simulate(player, 1)


func test_double_jump():
	ground()
	for preset_name in _presets():
		var player = _with(["double_jump"], preset_name)
		_press(player, "jump")
		var single = _peak(player)
		equal(heard, [], preset_name)
		simulate(player, 90)
		for press in 3:
			_press(player, "jump")
			_until_falling(player)
		equal(heard, ["double_jump.air_jumped"], preset_name)
		# Source's jump pulls the feet up for a while.
		near(feet(player).y - single, player.config.jump_height * U - (36 if preset_name == "source" else 0), 7, preset_name)


func test_dash():
	ground()
	for preset_name in _presets():
		for height in [0.25, 500]:
			var player = _with(["dash"], preset_name, Vector3(0, height, 0))
			var start = feet(player)
			player.command.move = Vector2.RIGHT
			_press(player, "buttons")
			simulate(player, 10)
			var reach = player.get_top_speed() * U * 2.75 * 11 / 60
			near(feet(player) - start, Vector3(reach, 0, 0), 0.03 * reach, preset_name)
			near(ground_speed(player), player.get_top_speed() * U, 1, preset_name)
			_press(player, "buttons")
			equal(heard, ["dash.dashed", "dash.ended"], preset_name + " cools down")


func test_crouch_slide():
	ground()
	for preset_name in _presets():
		var player = _with(["crouch_slide"], preset_name)
		player.command.crouch = true
		player.command.move = FORWARD * 0.3
		simulate(player, 30)
		player.command.crouch = false
		player.command.move = FORWARD
		simulate(player, 90)
		equal(heard, [], preset_name + " needs a run")
		var start = feet(player)
		player.command.crouch = true
		var count = 0
		while heard.size() < 2 and count < 600:
			simulate(player, 1)
			count += 1
		equal(heard, ["crouch_slide.started", "crouch_slide.ended"], preset_name)
		check(count > 40 and count < 120, "%s slid for %d ticks" % [preset_name, count])
		check(start.z - feet(player).z > 0.5 * player.get_top_speed() * U, preset_name)


func test_wall_jump_climbs_a_shaft_and_takes_the_press_from_the_double_jump():
	ground()
	box(Vector3(-60, 0, -500), Vector3(-50, 2000, 500))
	box(Vector3(50, 0, -500), Vector3(60, 2000, 500))
	for preset_name in _presets():
		var player = _with(["double_jump", "wall_jump"], preset_name, Vector3(32, 0.25, 0))
		_press(player, "jump")
		simulate(player, 8)
		for kick in 4:
			_press(player, "jump")
			simulate(player, 1)
			for i in 60:
				if not player.trace(Vector3(player.velocity.x, 0, 0).normalized() * 4 / U):
					simulate(player, 1)
		equal(heard, ["wall_jump.wall_jumped", "wall_jump.wall_jumped", "wall_jump.wall_jumped", "wall_jump.wall_jumped"], preset_name)
		check(feet(player).y > 2 * player.config.jump_height * U, "%s reached %s" % [preset_name, feet(player)])


func test_wall_run_crosses_a_gap():
	ground(8000)
	box(Vector3(20, 0, -8000), Vector3(30, 500, 500))
	for preset_name in _presets():
		var flights = []
		for names in [[], ["wall_run"]]:
			var player = _with(names, preset_name)
			player.command.move = FORWARD
			simulate(player, 90)
			var start = feet(player)
			_press(player, "jump")
			check(_peak(player) < 2 * player.config.jump_height * U + 36, preset_name)
			flights.append(start.z - feet(player).z)
			simulate(player, 1)
		equal(heard, ["wall_run.started", "wall_run.ended"], preset_name)
		check(flights[1] > 1.8 * flights[0], "%s: %s" % [preset_name, flights])


func test_ledge_mantle():
	ground()
	box(Vector3(-200, 0, -500), Vector3(200, 76, -40))
	box(Vector3(800, 0, -500), Vector3(1200, 200, -40))
	for preset_name in _presets():
		for x in [0, 1000]:
			var player = _with(["ledge_mantle", "wall_run"], preset_name, Vector3(x, 0.25, 0))
			player.command.move = FORWARD
			simulate(player, 20)
			_press(player, "jump")
			simulate(player, 80)
			near(feet(player).y, 0 if x else 76, 0.3, preset_name)
			equal(heard, [] if x else ["ledge_mantle.started", "ledge_mantle.ended"], preset_name)


func test_grapple():
	ground()
	box(Vector3(-500, 0, -810), Vector3(500, 900, -800))
	for preset_name in _presets():
		var player = _with(["grapple"], preset_name)
		player.command.yaw = PI
		_press(player, "buttons")
		simulate(player, 1)
		player.command.yaw = 0
		player.command.pitch = 0.5
		player.command.buttons = 1
		for i in 240:
			if heard.size() < 3:
				simulate(player, 1)
		equal(heard, ["grapple.missed", "grapple.attached", "grapple.released"], preset_name)
		near(player.get_node("grapple").anchor * U, Vector3(0, 800 * tan(0.5) + 55, -800), 12, preset_name)
		near(feet(player), player.get_node("grapple").anchor * U, 90, preset_name)


func test_the_keyboard_works_them_with_no_input_map():
	ground()
	box(Vector3(-500, 0, -810), Vector3(500, 900, -800))
	var player = await local_player()
	Course.equip(player)
	Course.listen(player, heard)
	await ticks(2)
	for code in [KEY_Q, KEY_SPACE, KEY_SPACE, KEY_E]:
		tap(code)
		await ticks(20)
	equal(heard, ["dash.dashed", "dash.ended", "double_jump.air_jumped", "grapple.attached", "grapple.released"])


func test_all_seven_replay_exactly_from_any_tick():
	add_child(Course.build())
	var commands = Course.commands(3600, 1)
	var seen = {}
	for preset_name in ["goldsrc", "source", "quake3", "quake2"]:
		var player = _with(Course.NAMES, preset_name)
		var states = [player.snapshot]
		for input in commands:
			player.command = input
			player.simulate(TICK)
			states.append(player.snapshot)
		for each in heard:
			seen[each] = true
		check(absf(feet(player).x) < Course.HALF and absf(feet(player).z) < Course.HALF and feet(player).y > -1, preset_name)
		var count = heard.size()
		var fresh = SUCCController.new()
		Course.equip(fresh)
		fresh.collision_layer = 0
		spawn(Vector3.ZERO, preset_name, fresh).auto_simulate = false
		for from in range(0, commands.size(), 1 if preset_name == "goldsrc" else 7):
			var to = mini(from + (8 if from % 350 else 3600), commands.size())
			var again = fresh if from % 2 else player
			again.replay(SUCCMoveState.from_bytes(states[from]), commands.slice(from, to), TICK)
			if not check(again.snapshot == states[to], "%s from tick %d" % [preset_name, from]):
				break
		equal(heard.size(), count, "replays are silent")
	equal(seen.size(), 13, "every signal: %s" % [seen.keys()])
