extends "rig.gd"
## A rig with a person's hands: real input events, sent as the window would send them. Whatever is held is let go at the end.

const CHARACTER = preload("res://addons/SUCC/scenes/succ_character.tscn")

var _releases = []
var _actions = []


func _exit_tree():
	for event in _releases.duplicate():
		send(event)
	for action in _actions:
		Input.action_release(action)
		InputMap.erase_action(action)


## Adds the ready-made character, and waits until it stands on whatever is there.
func local_player(preset_name = "goldsrc", at = Vector3(0, 0.25, 0), script = null):
	var player = CHARACTER.instantiate()
	if script:
		player.set_script(script)
	player.config = preset(preset_name)
	player.position = at / U
	add_child(player)
	await ticks(5)
	return player


func script_of(source):
	var script = GDScript.new()
	script.source_code = source
	script.reload()
	return script


## Waits until that many frames have been processed.
func frames(count = 1):
	for i in count:
		await get_tree().create_timer(0).timeout


func send(event):
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func key_event(code, pressed):
	var event = InputEventKey.new()
	event.physical_keycode = code
	event.keycode = code
	event.unicode = code if code < 128 else 0
	event.pressed = pressed
	return event


func key(code, pressed = true):
	send(key_event(code, pressed))
	_releases.append(key_event(code, false))


func tap(code):
	key(code)
	key(code, false)


func click(button = MOUSE_BUTTON_LEFT):
	for pressed in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = button
		event.pressed = pressed
		event.position = Vector2(10, 10)
		send(event)


func motion(counts):
	var event = InputEventMouseMotion.new()
	event.relative = counts
	event.screen_relative = counts
	event.position = Vector2(10, 10)
	return event


func mouse(right, down = 0):
	send(motion(Vector2(right, down)))


func stick(axis, value, device = 0):
	var event = InputEventJoypadMotion.new()
	event.device = device
	event.axis = axis
	_releases.append(event.duplicate())
	event.axis_value = value
	send(event)


func pad_button(button, pressed, device = 0):
	var event = InputEventJoypadButton.new()
	event.device = device
	event.button_index = button
	_releases.append(event.duplicate())
	event.pressed = pressed
	send(event)


func action_event(action, pressed):
	var event = InputEventAction.new()
	event.action = action
	event.pressed = pressed
	send(event)


func add_action(action, code = KEY_NONE):
	InputMap.add_action(action)
	_actions.append(action)
	if code:
		InputMap.action_add_event(action, key_event(code, false))


func yaw(node):
	return rad_to_deg(node.global_rotation.y)


func eye(player):
	return player.get_eye_transform().origin * U


func camera():
	return get_viewport().get_camera_3d()


## Whether a camera draws the model of a ready-made character.
func sees(viewer, character, path = "Body/Mesh"):
	var mesh = character.get_node(path)
	return mesh.is_visible_in_tree() and mesh.layers & viewer.cull_mask != 0


## Adds a SubViewport that shares the world, with a ready-made character in it.
func screen_player(at, in_container = true):
	var holder = SubViewportContainer.new() if in_container else Node.new()
	var screen = SubViewport.new()
	var player = CHARACTER.instantiate()
	player.position = at / U
	screen.add_child(player)
	holder.add_child(screen)
	add_child(holder)
	return player
