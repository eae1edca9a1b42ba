extends Node
## The demo's own keys. Those that move the player are the addon's, and need no set-up.

const Main = preload("main.gd")
const Overlay = preload("overlay.gd")
const Presets = preload("presets.gd")

@export var main: Main
@export var overlay: Overlay


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	var key: Key = (event as InputEventKey).physical_keycode
	match key:
		KEY_F1:
			overlay.toggle_help()
		KEY_V when main.watched():
			main.watched().toggle_camera_mode()
		KEY_K:
			main.host()
		KEY_J:
			main.join()
		KEY_L:
			main.network.leave()
		_:
			var action: Callable = _offline_action(key)
			if action and main.online:
				overlay.announce("The server decides that. Press L to leave the game.")
			elif action:
				action.call()


func _offline_action(key: Key) -> Callable:
	match key:
		KEY_N:
			return func() -> void: main.player.noclip = not main.player.noclip
		KEY_H:
			return func() -> void: main.player.config.auto_bhop = not main.player.config.auto_bhop
		KEY_R:
			return main.respawn
		KEY_T:
			return main.next_lane
		KEY_P:
			return get_tree().change_scene_to_file.bind("res://demo/timed/timed.tscn")
		KEY_B:
			return main.watch_bot
	var number: int = 9 if key == KEY_0 else key - KEY_1
	return _use_preset.bind(Presets.TITLES.keys()[number]) if key >= KEY_0 and key <= KEY_9 else Callable()


func _use_preset(preset: String) -> void:
	main.bot_show.stop()
	main.player.config = Presets.config(preset)
