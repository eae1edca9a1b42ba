extends "hands.gd"
## Keys, the mouse and gamepads, through real input events.

const GREEDY = """extends SUCCController
var heard: int = 0
func _input(_event: InputEvent) -> void:
	heard += 1
	get_viewport().set_input_as_handled()
func _unhandled_input(_event: InputEvent) -> void:
	pass
"""
const BLINKERED = """extends SUCCController
var may: bool = false
func _can_look() -> bool:
	return may
"""
const SUICIDAL = """extends SUCCController
func _can_look() -> bool:
	get_parent().remove_child(self)
	queue_free()
	return true
"""


func _jumps(player):
	var jumps = []
	player.jumped.connect(func(): jumps.append(true))
	return jumps


func _reader():
	var player = await local_player()
	player.auto_simulate = false
	return player


## How many commands have jump down, reading once a tick from now on.
func _jump_commands(player):
	var count = 0
	for i in 4:
		count += int(player.read_local_input().jump)
		await ticks()
	return count


func test_built_in_keys_need_no_actions():
	ground()
	var actions = InputMap.get_actions()
	var player = await local_player()
	var directions = {KEY_W: Vector3.FORWARD, KEY_S: Vector3.BACK, KEY_A: Vector3.LEFT, KEY_D: Vector3.RIGHT}
	for code in directions:
		key(code)
		await ticks(40)
		near(player.velocity * U, directions[code] * 320, 0.1, OS.get_keycode_string(code))
		key(code, false)
		await ticks(40)
		equal(player.velocity, Vector3.ZERO, "released")
	var buttons = {KEY_SPACE: "jump", KEY_CTRL: "crouch", KEY_SHIFT: "sprint", KEY_ALT: "walk"}
	for code in buttons:
		key(code)
		var input = player.read_local_input()
		equal(buttons.values().filter(input.get), [buttons[code]])
		key(code, false)
	equal(InputMap.get_actions(), actions, "the project's actions")


func test_five_wheel_notches_are_five_jumps():
	ground()
	for preset_name in ["goldsrc", "quake", "source"]:
		for auto_bhop in [false, true]:
			var player = await local_player(preset_name)
			player.config.auto_bhop = auto_bhop
			var jumps = _jumps(player)
			for i in 5:
				click(MOUSE_BUTTON_WHEEL_DOWN if i % 2 else MOUSE_BUTTON_WHEEL_UP)
				await ticks(60)
			equal(jumps.size(), 5, "%s, auto_bhop %s" % [preset_name, auto_bhop])
			player.free()


func test_spinning_the_wheel_hops_on_each_landing():
	ground()
	var player = await local_player()
	var jumps = _jumps(player)
	for i in 200:
		click(MOUSE_BUTTON_WHEEL_DOWN)
		await ticks()
	equal(jumps.size(), 5)


func test_a_short_press_is_delivered_once():
	ground()
	var player = await _reader()
	var by_event = func():
		action_event("jump", true)
		action_event("jump", false)
	var by_call = func():
		Input.action_press("jump")
		Input.action_release("jump")
	var by_push = func():
		get_viewport().push_input(key_event(KEY_SPACE, true))
		get_viewport().push_input(key_event(KEY_SPACE, false))
	var by_pad = func():
		pad_button(JOY_BUTTON_A, true)
		pad_button(JOY_BUTTON_A, false)
	var presses = {"key": tap.bind(KEY_SPACE), "event": by_event, "push": by_push, "pad": by_pad}
	for has_action in [false, true]:
		if has_action:
			add_action("jump", KEY_SPACE)
			presses.erase("pad")
			presses["call"] = by_call
		for how in presses:
			for wait in [ticks, frames]:
				await wait.call(2)
				presses[how].call()
				equal(await _jump_commands(player), 1, "%s after %s, action %s" % [how, wait.get_method(), has_action])


func test_a_held_action_is_one_press():
	ground()
	add_action("jump")
	var player = await _reader()
	for wait in [ticks, frames]:
		await wait.call(2)
		Input.action_press("jump")
		equal(await _jump_commands(player), 4)
		Input.action_release("jump")
		equal(await _jump_commands(player), 0)


func test_a_press_waits_for_a_slow_reader():
	ground()
	add_action("jump")
	var player = await _reader()
	Input.action_press("jump")
	Input.action_release("jump")
	tap(KEY_W)
	await ticks(4)
	var input = player.read_local_input()
	equal([input.jump, input.move], [true, FORWARD])
	input = player.read_local_input()
	equal([input.jump, input.move], [false, Vector2.ZERO])


func test_a_subclass_may_define_input():
	ground()
	var player = await local_player("goldsrc", Vector3.UP, script_of(GREEDY))
	var jumps = _jumps(player)
	click(MOUSE_BUTTON_WHEEL_UP)
	mouse(100)
	await ticks(2)
	equal([jumps.size(), player.heard], [1, 3])
	near(yaw(player), -6.6, 0.001)


func test_remapping():
	ground()
	add_action("hop", KEY_J)
	add_action("forward", KEY_UP)
	var player = await _reader()
	var other = CHARACTER.instantiate()
	player.input_actions["jump"] = "hop"
	equal(other.input_actions["jump"], "jump", "another character")
	other.free()
	tap(KEY_SPACE)
	click(MOUSE_BUTTON_WHEEL_UP)
	equal(await _jump_commands(player), 0, "the built-in keys")
	tap(KEY_J)
	equal(await _jump_commands(player), 1, "hop")
	tap(KEY_W)
	equal(player.read_local_input().move, Vector2.ZERO, "W")
	tap(KEY_UP)
	equal(player.read_local_input().move, FORWARD, "the project's forward")

	player.input_actions = {&"back": &"hop", "crouch": ""}
	for code in [KEY_J, KEY_CTRL, KEY_SPACE]:
		tap(code)
	var input = player.read_local_input()
	equal([input.move, input.crouch, input.jump], [-FORWARD, false, true])


func test_a_bad_mapping_gets_one_error():
	ground()
	var player = await local_player()
	player.input_actions["jump"] = 7
	await ticks(5)
	one_error(["input_actions", "jump"])
	tap(KEY_SPACE)
	await ticks(2)
	check(not player.is_on_floor(), "the last good mapping")
	player.input_actions = {}
	await ticks(2)
	player.input_actions["duck"] = "crouch"
	await ticks(5)
	one_error(["input_actions", "duck"])
	player.view_pitch = NAN
	one_error(["view_pitch"])
	mouse(INF, NAN)
	check(player.get_eye_transform().is_finite())


func test_sticks_move_by_degrees():
	ground()
	var player = await local_player()
	stick(JOY_AXIS_LEFT_Y, -0.15)
	equal(player.read_local_input().move, Vector2.ZERO, "drift")
	stick(JOY_AXIS_LEFT_Y, -0.6)
	near(player.read_local_input().move, FORWARD / 2, 0.001, "half")
	await ticks(60)
	check(ground_speed(player) > 100 and ground_speed(player) < 250, "speed %s" % ground_speed(player))
	stick(JOY_AXIS_LEFT_Y, -sqrt(0.5), 2)
	stick(JOY_AXIS_LEFT_X, sqrt(0.5), 2)
	near(player.read_local_input().move, Vector2(1, -1), 0.001, "a full diagonal on another pad")
	add_action("right")
	Input.action_press("right", 0.25)
	near(player.read_local_input().move.x, 0.25, 0.001, "an analog action")


func test_sticks_look_by_degrees():
	ground()
	var player = await local_player()
	await frames()
	stick(JOY_AXIS_RIGHT_X, 1)
	await frames(30)
	near(yaw(player), -100, 0.01, "full")
	stick(JOY_AXIS_RIGHT_X, 0)
	stick(JOY_AXIS_RIGHT_Y, -0.6)
	await frames(30)
	near(rad_to_deg(player.view_pitch), 25, 0.01, "half")
	near(yaw(player), -100, 0.01, "released")


func test_mouse_look():
	ground()
	var player = await local_player()
	mouse(1000, -500)
	near(yaw(player), -66, 0.001)
	near(rad_to_deg(player.view_pitch), 33, 0.001)
	near(camera().global_rotation_degrees, Vector3(33, -66, 0), 0.001, "at once")
	await ticks(3)
	near(camera().global_rotation_degrees, Vector3(33, -66, 0), 0.001, "after ticks")
	mouse(0, -9000)
	near(rad_to_deg(player.view_pitch), 89, 0.001, "the limit")

	player.view_pitch = 0
	player.rotation.y = 0
	player.config.mouse_sensitivity = 1
	player.config.invert_look = true
	var event = InputEventMouseMotion.new()
	event.relative = Vector2(-1000, 1000)
	get_viewport().push_input(event)
	near(camera().global_rotation_degrees, Vector3(22, 22, 0), 0.001, "pushed")


func test_a_crosshair_does_not_swallow_the_mouse():
	ground()
	var panel = ColorRect.new()
	panel.size = Vector2(4000, 4000)
	panel.mouse_force_pass_scroll_events = false
	add_child(panel)
	var player = await _reader()
	mouse(100)
	click(MOUSE_BUTTON_WHEEL_UP)
	near(yaw(player), -6.6, 0.001)
	equal(await _jump_commands(player), 1)

	tap(KEY_ESCAPE)
	mouse(100)
	click()
	click(MOUSE_BUTTON_WHEEL_UP)
	mouse(100)
	near(yaw(player), -6.6, 0.001, "a free mouse belongs to the panel")
	equal(await _jump_commands(player), 0)


func test_escape_frees_the_mouse_until_a_click():
	ground()
	var player = await local_player()
	tap(KEY_ESCAPE)
	await ticks(3)
	mouse(100)
	equal(yaw(player), 0.0)
	click()
	mouse(100)
	near(yaw(player), -6.6, 0.001)
	player.capture_mouse = false
	tap(KEY_ESCAPE)
	mouse(100)
	near(yaw(player), -13.2, 0.001, "Escape is then the game's")


func test_typing_does_not_move_the_player():
	ground()
	add_action("back", KEY_S)
	var player = await local_player()
	var start = player.position
	for field in [LineEdit.new(), TextEdit.new()]:
		add_child(field)
		field.grab_focus()
		for code in [KEY_W, KEY_SPACE, KEY_S]:
			key(code)
			await ticks(3)
			key(code, false)
		equal(field.text, "W S")
		field.free()
		await ticks(3)
		equal(player.position, start)
	key(KEY_W)
	await ticks(3)
	check(player.position.z < 0, "moves again")


func test_game_states_and_can_look():
	ground()
	var player = await local_player("goldsrc", Vector3(0, 0.25, 0), script_of(BLINKERED))
	var start = player.position
	mouse(100)
	equal(yaw(player), 0.0, "_can_look")
	player.may = true
	for state in [SUCCController.FROZEN, SUCCController.DISABLED]:
		player.game_state = state
		mouse(100)
		tap(KEY_SPACE)
		tap(KEY_W)
		await ticks(3)
		near(yaw(player), -6.6, 0.001, "only FROZEN looks")
	player.game_state = SUCCController.ACTIVE
	await ticks(3)
	equal(player.position, start, "no press is left over")


func test_can_look_may_remove_the_player():
	ground()
	var player = await local_player("goldsrc", Vector3.UP, script_of(SUICIDAL))
	mouse(100)
	await frames(2)
	check(not is_instance_valid(player))


func test_a_key_released_in_a_pause_does_not_stick():
	ground()
	var player = await _reader()
	key(KEY_W)
	get_tree().paused = true
	key(KEY_W, false)
	key(KEY_D)
	mouse(100)
	await frames(2)
	get_tree().paused = false
	equal(player.read_local_input().move, Vector2.RIGHT)
	equal(yaw(player), 0.0)


func test_only_the_authority_reads_input():
	ground()
	var player = await local_player()
	var start = player.position
	player.set_multiplayer_authority(2)
	key(KEY_W)
	mouse(100)
	await ticks(5)
	equal([player.position, yaw(player), player.read_local_input().move], [start, 0.0, Vector2.ZERO])
	player.set_multiplayer_authority(1)
	await ticks(5)
	mouse(100)
	check(player.position.z < 0 and yaw(player) < 0, "the authority again")


func test_a_bot_gets_no_frames_or_events():
	ground()
	var bot = CHARACTER.instantiate()
	add_child(Camera3D.new())
	add_child(bot)
	bot.command = SUCCInput.new()
	await ticks(2)
	mouse(100)
	equal(yaw(bot), 0.0)
	var nodes = [bot]
	for node in nodes:
		nodes.append_array(node.get_children(true))
		check(not (node.is_processing_internal() or node.is_processing_input() or node.is_processing_unhandled_input()), node.name)
	bot.command = null
	await ticks(2)
	mouse(100)
	near(yaw(bot), -6.6, 0.001, "taken over")


func test_rollback_never_rewinds_the_aim():
	ground()
	var player = await _reader()
	var states = []
	var commands = []
	for i in 50:
		mouse(10, 5)
		near(camera().global_rotation_degrees, Vector3(-0.33, -0.66, 0) * (i + 1), 0.001, "before tick %d" % i)
		if i:
			near(yaw(player), -0.66 * i, 0.001, "the node follows only the command")
		if i >= 10:
			player.set_move_state(states[i - 10])
			for old in commands.slice(i - 10):
				player.command = old
				player.simulate(TICK)
		states.append(player.get_move_state())
		commands.append(player.read_local_input())
		player.command = commands[i]
		player.simulate(TICK)
		await ticks()
	player.set_move_state(states[0])
	await ticks()
	near(rad_to_deg(player.read_local_input().yaw), -33, 0.001, "a restore with no replay")
	player.rotation.y = 1
	near(player.read_local_input().yaw, 1.0, 0.0001, "a script's turn")
	player.teleport(Transform3D(Basis(Vector3.UP, -2), Vector3.UP))
	player.set_move_state(states[0])
	near(player.read_local_input().yaw, -2.0, 0.0001, "a teleport")


func test_loading_a_saved_game_restores_the_view():
	ground()
	var player = await local_player()
	mouse(100, 100)
	var saved = player.get_move_state()
	mouse(500, -300)
	await ticks(3)
	player.set_move_state(saved)
	await ticks(3)
	near(camera().global_rotation_degrees, Vector3(-6.6, -6.6, 0), 0.001)


func test_a_turning_floor_turns_the_aim():
	var floor = box(Vector3(-200, -16, -200), Vector3(200, 0, 200), AnimatableBody3D.new())
	floor.sync_to_physics = false
	var player = await local_player()
	player.turn_with_platforms = true
	for netcode in [false, true]:
		player.auto_simulate = not netcode
		var before = yaw(camera())
		for i in 34:
			if i < 30:
				floor.rotate_y(deg_to_rad(1))
				mouse(-10)
			if netcode:
				player.command = player.read_local_input()
				player.simulate(TICK)
			await ticks()
		near(yaw(camera()) - before, 30 + 19.8, 0.01, "netcode %s" % netcode)
