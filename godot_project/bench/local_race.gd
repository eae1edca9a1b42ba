extends "race.gd"
## A race between ways of playing the ready-made character. The keyboard holds W throughout.

const CHARACTER := preload("res://addons/SUCC/scenes/succ_character.tscn")
const HUD := preload("res://addons/SUCC/scenes/succ_speed_hud.tscn")


class ByKeyboard:
	extends SUCCController
	var yaw: float
	var turn: float

	func _physics_process(_delta: float) -> void:
		yaw += turn
		rotation.y = yaw


class ByMouse:
	extends SUCCController
	var _motion := InputEventMouseMotion.new()

	func _ready() -> void:
		_motion.screen_relative = Vector2(25.0, 0.0)

	func _process(_delta: float) -> void:
		get_viewport().push_input(_motion)


func _make(kind: String) -> CharacterBody3D:
	if kind == "baseline":
		return Characters.make(kind)
	var scripts: Dictionary[String, GDScript] = {"command": Characters.Automatic, "keyboard": ByKeyboard}
	var character: SUCCController = CHARACTER.instantiate()
	character.set_script(scripts.get(kind, ByMouse))
	character.preset = "quake"
	if kind == "third_person":
		character.camera_mode = SUCCController.THIRD_PERSON
	if kind == "hud":
		character.add_child(HUD.instantiate())
	return character
