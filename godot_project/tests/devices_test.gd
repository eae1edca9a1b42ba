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
