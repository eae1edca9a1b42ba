extends "../part.gd"
## One player's whole frame: a tick from the keyboard, a move of the mouse and the camera.

const HUD := preload("res://addons/SUCC/scenes/succ_speed_hud.tscn")


func run() -> void:
	var setups: Dictionary[String, Callable] = {
		"first_person": Callable(),
		"third_person": func(character: SUCCController) -> void: character.camera_mode = SUCCController.THIRD_PERSON,
		"hud": func(character: SUCCController) -> void: character.add_child(HUD.instantiate()),
	}
	heading(["One player's frame", "µs"])
	hold_forward(true)
	for title: String in setups.keys().filter(wants):
		var race := Race.new(["mouse"])
		race.prepare = setups[title]
		row([title] + await race_in(level("sparse_boxes"), race, 1))
	hold_forward(false)
