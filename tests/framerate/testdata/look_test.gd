extends "hands.gd"


func test_a_thousand_counts_turn_66_degrees():
	ground()
	var player = await local_player()
	var window = get_window()
	window.content_scale_size = Vector2i(1280, 720)
	for mode in [Window.CONTENT_SCALE_MODE_CANVAS_ITEMS, Window.CONTENT_SCALE_MODE_VIEWPORT]:
		window.content_scale_mode = mode
		for size in [Vector2i(640, 360), Vector2i(2560, 1440)]:
			window.size = size
			await frames(2)
			near(window.get_final_transform().x.x, size.x / 1280.0, 0.001, "the stretch")
			for events in [1, 100]:
				for on_screen in [true, false]:
					player.rotation.y = 0
					for i in events:
						var event = motion(Vector2(1000.0 / events, 0))
						if not on_screen:
							event.screen_relative = Vector2.ZERO
						Input.parse_input_event(event)
						await frames(i % 2)
					await frames(2)
					near(yaw(camera()), -66, 0.001, "%s, %d events" % [size, events])
					near(yaw(player), -66, 0.001)


func test_the_stick_turns_200_degrees_a_second():
	ground()
	var player = await local_player()
	await frames()
	stick(JOY_AXIS_RIGHT_X, 1)
	await frames(roundi(0.5 / get_process_delta_time()))
	near(yaw(player), -100, 0.01)


func test_five_short_presses_are_five_jumps():
	ground()
	var player = await local_player()
	var jumps = []
	player.jumped.connect(func(): jumps.append(true))
	var by_call = func():
		Input.action_press("jump")
		Input.action_release("jump")
	for press in [click.bind(MOUSE_BUTTON_WHEEL_DOWN), tap.bind(KEY_SPACE), by_call]:
		if press == by_call:
			add_action("jump")
		for auto_bhop in [false, true]:
			player.config.auto_bhop = auto_bhop
			jumps.clear()
			for i in 5:
				await frames(i + 1)
				press.call()
				await ticks(60)
			equal(jumps.size(), 5, "%s, auto_bhop %s" % [press, auto_bhop])
