extends Node3D
## Plays each preset from the keyboard and prints what happened. With `-- free`, it frees players from their own signals.

const Character = preload("res://addons/SUCC/scenes/succ_character.tscn")
const PRESETS = "res://addons/SUCC/resources/"


func _ready():
	print("SOURCE_MULT ", SUCCConfig.SOURCE_MULT)
	print("tuned: %s at %.0f with friction %.0f" % [$Player.preset, $Player.config.max_speed_units, $Player.config.friction])
	$Player.queue_free()
	for file in ResourceLoader.list_directory(PRESETS):
		await play(file)
	if "free" in OS.get_cmdline_user_args():
		for signal_name in ["jumped", "landed"]:
			await free_in_handler(signal_name)
	get_tree().quit()


func play(file):
	var player = Character.instantiate()
	player.config = load(PRESETS + file)
	add_child(player)
	await hold(KEY_W, 120)
	var speed = player.velocity.length() * SUCCConfig.SOURCE_MULT
	var distance = -player.position.z * SUCCConfig.SOURCE_MULT
	var stood = player.is_on_floor()
	await hold(KEY_SPACE, 10)
	var jumped = player.position.y > 0.2 and not player.is_on_floor()
	print("played ", JSON.stringify({preset = file.get_basename(), speed = speed, distance = distance, stood = stood, jumped = jumped}))
	player.free()


func free_in_handler(signal_name):
	var player = Character.instantiate()
	add_child(player)
	await hold(KEY_W, 10)
	player.connect(signal_name, func(..._arguments): player.free())
	await hold(KEY_SPACE, 90)
	print("freed in %s: %s" % [signal_name, not is_instance_valid(player)])


func hold(key, ticks):
	send(key, true)
	for i in ticks:
		await get_tree().physics_frame
	send(key, false)


func send(key, pressed):
	var event = InputEventKey.new()
	event.physical_keycode = key
	event.keycode = key
	event.pressed = pressed
	Input.parse_input_event(event)
	Input.flush_buffered_events()
