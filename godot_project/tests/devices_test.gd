extends "hands.gd"
## Extra buttons, and a device for each player of a split screen.


## The first player has the keyboard and no gamepad of its own. The others have gamepads 0 and 1.
func _three_players(in_container = true):
	ground()
	var players = [0, 100, 200].map(func(x): return screen_player(Vector3(x, 0.25, 0), in_container))
	for i in 2:
		players[i + 1].gamepad = i
		players[i + 1].keyboard_and_mouse = false
	await frames(3)
	return players


func _read(players, property):
	return players.map(func(player): return player.read_local_input().get(property))


func _bind_pad(action, button, axis = JOY_AXIS_INVALID, sign = 1):
	var event = InputEventJoypadButton.new() if axis == JOY_AXIS_INVALID else InputEventJoypadMotion.new()
	event.set("button_index", button)
	event.set("axis", axis)
	event.set("axis_value", sign)
	InputMap.action_add_event(action, event)


func test_each_player_has_its_own_devices():
	for has_actions in [false, true]:
		if has_actions:
			add_action("forward", KEY_W)
			_bind_pad("forward", 0, JOY_AXIS_LEFT_Y, -1)
			add_action("jump", KEY_SPACE)
			_bind_pad("jump", JOY_BUTTON_A)
		for in_container in [true, false]:
			var players = await _three_players(in_container)
			var what = "actions %s, container %s" % [has_actions, in_container]
			key(KEY_W)
			equal(_read(players, "move"), [FORWARD, Vector2.ZERO, Vector2.ZERO], what)
			key(KEY_W, false)
			stick(JOY_AXIS_LEFT_Y, -1, 1)
			equal(_read(players, "move"), [Vector2.ZERO, Vector2.ZERO, FORWARD], what)
			stick(JOY_AXIS_LEFT_Y, 0, 1)
			for device in 3:
				pad_button(JOY_BUTTON_A, true, device)
				pad_button(JOY_BUTTON_A, false, device)
				equal(_read(players, "jump"), [device == 2, device == 0, device == 1], what)
			mouse(100)
			stick(JOY_AXIS_RIGHT_X, 1, 0)
			await frames(3)
			stick(JOY_AXIS_RIGHT_X, 0, 0)
			near(Vector3(yaw(players[0]), yaw(players[1]), yaw(players[2])), Vector3(-6.6, -10, 0), 0.001, what)
			clear()


func test_a_rebinding_reaches_a_split_screen():
	add_action("jump", KEY_SPACE)
	var players = await _three_players()
	_bind_pad("jump", JOY_BUTTON_Y)
	pad_button(JOY_BUTTON_Y, true, 1)
	equal(_read(players, "jump"), [false, false, true])
	players[2].gamepad = 5
	players[0].gamepad = 1
	equal(_read(players, "jump"), [true, false, false], "a change of hands")
	players[0].gamepad = 99
	one_error(["gamepad", "99"])
	equal(players[0].gamepad, 1)


func test_a_click_captures_the_mouse_in_a_split_screen():
	for in_container in [true, false]:
		var players = await _three_players(in_container)
		tap(KEY_ESCAPE)
		mouse(100)
		click()
		mouse(100)
		near(yaw(players[0]), -6.6, 0.001)
		clear()


func test_typing_stops_only_the_keyboard_player():
	var players = await _three_players()
	var field = LineEdit.new()
	add_child(field)
	field.grab_focus()
	key(KEY_W)
	stick(JOY_AXIS_LEFT_Y, -1, 0)
	equal(_read(players, "move"), [Vector2.ZERO, FORWARD, Vector2.ZERO])


func test_characters_that_share_the_keyboard_each_get_a_tap():
	ground()
	var players = []
	var jumps = []
	for i in 3:
		players.append(await local_player("goldsrc", Vector3(100 * i, 0.25, 0)))
		players[i].jumped.connect(jumps.append.bind(i))
	tap(KEY_SPACE)
	await ticks(60)
	add_action("jump")
	Input.action_press("jump")
	Input.action_release("jump")
	await ticks(60)
	equal(jumps, [0, 1, 2, 0, 1, 2])


func _buttons(player, count):
	return range(count).map(func(_i): return player.read_local_input().buttons)


func test_extra_actions_are_bits():
	ground()
	add_action("shoot", KEY_F)
	var player = await local_player()
	player.extra_actions = ["missing", "shoot", "dash", "grapple"]
	var pad = func():
		pad_button(JOY_BUTTON_RIGHT_SHOULDER, true)
		pad_button(JOY_BUTTON_RIGHT_SHOULDER, false)
	var trigger = func():
		stick(JOY_AXIS_TRIGGER_RIGHT, 1)
		stick(JOY_AXIS_TRIGGER_RIGHT, 0)
	var taps = [[tap.bind(KEY_F), 2], [tap.bind(KEY_Q), 4], [pad, 4], [tap.bind(KEY_E), 8], [click.bind(MOUSE_BUTTON_RIGHT), 8], [trigger, 8]]
	for press in taps:
		press[0].call()
		equal(_buttons(player, 2), [press[1], 0], "a tap")
	key(KEY_Q)
	equal(_buttons(player, 2), [4, 4], "held")
	key(KEY_Q, false)
	tap(KEY_Q)
	equal(_buttons(player, 3), [0, 4, 0], "a second press")
	add_action("dash", KEY_X)
	tap(KEY_Q)
	equal(_buttons(player, 1), [0], "the project's own dash")


func test_abilities_actions_follow_and_there_are_sixteen():
	ground()
	var player = await local_player()
	var names = range(17).map(str)
	player.extra_actions = names.slice(0, 15)
	player.extra_actions = names
	one_error(["extra_actions", "17", "16"])
	for action in ["dash", "grapple"]:
		var ability = SUCCAbility.new()
		ability.action = action
		player.add_child(ability)
	await ticks(3)
	one_error(["grapple", "16"])
	tap(KEY_Q)
	tap(KEY_E)
	equal(_buttons(player, 1), [1 << 15])


func test_a_player_that_leaves_the_tree_lets_go():
	var players = await _three_players()
	players[1].get_parent().remove_child(players[1])
	pad_button(JOY_BUTTON_A, true, 0)
	equal(_read([players[0], players[2]], "jump"), [true, false])
	players[1].free()
