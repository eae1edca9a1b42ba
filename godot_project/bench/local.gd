extends SceneTree
## Times a local player: a tick from the keyboard beside one by command, and a whole frame with the mouse, the camera and the HUD.
## Options: counts=1,64  kinds=A,B  rounds=N  parts=input,frame

const Levels := preload("levels.gd")
const Race := preload("local_race.gd")

var _options: Dictionary[String, String] = {"counts": "1,64", "kinds": "baseline,command,keyboard", "rounds": "3", "parts": "input,frame"}
var _race := Race.new(self)


func _initialize() -> void:
	for argument: String in OS.get_cmdline_user_args():
		_options[argument.get_slice("=", 0)] = argument.get_slice("=", 1)
	_race.rounds = int(_options.rounds)
	print("\n%s, on %s" % [ProjectSettings.get_setting_with_override("physics/3d/physics_engine"), OS.get_processor_name()])
	await physics_frame
	root.add_child(Levels.new().build("boxes", 1))
	var key := InputEventKey.new()
	key.physical_keycode = KEY_W
	key.pressed = true
	Input.parse_input_event(key)
	for part: String in _options.parts.split(","):
		await call("_" + part)
	if not _race.valid:
		printerr("Some characters hardly moved, so these figures do not count.")
	quit(0 if _race.valid else 1)


func _input() -> void:
	_race.kinds = _options.kinds.split(",")
	print("\n| Input | Characters | Bare body µs | Command µs | Keyboard µs | Keyboard ÷ command |\n| --- | --- | --- | --- | --- | --- |")
	for keys: String in ["built-in keys", "Input Map"]:
		if keys == "Input Map":
			_add_actions()
		for count: String in _options.counts.split(","):
			var times: Dictionary[String, Vector2] = await _race.run(int(count))
			var took: Array = ["baseline", "command", "keyboard"].map(func(kind: String) -> float: return times.get(kind, Vector2.ONE * NAN).x)
			print("| %s | %s | %.1f | %.1f | %.1f | %.2f |" % ([keys, count] + took + [took[2] / took[1]]))


func _add_actions() -> void:
	for action: String in ["forward", "back", "left", "right", "jump", "crouch", "sprint", "walk"]:
		InputMap.add_action(action)
	Input.action_press("forward")


func _frame() -> void:
	_race.kinds = ["first_person", "third_person", "hud"]
	var times: Dictionary[String, Vector2] = await _race.run(1)
	print("\n| One player's frame, with a tick and a move of the mouse | µs |\n| --- | --- |")
	for kind: String in times:
		print("| %s | %.1f |" % [kind, times[kind].x])
