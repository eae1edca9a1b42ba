extends Node3D
## A timed course of hops and surf ramps. The best run is kept between sessions, and raced as a ghost.

const Course = preload("../course/course.gd")

const KEYS: Dictionary[String, String] = {
	"R": "restart",
	"Z, X": "save, load a practice position",
	"G": "watch your best run",
	"V": "third person",
	"P": "back to the lanes",
}

@export var best_run_file: String = "user://timed_course.run"

@onready var player: SUCCController = $Player
@onready var timer: SUCCTimer = $Timer
@onready var ghost: SUCCGhost = $Ghost
@onready var _hud: SUCCSpeedHUD = $SpeedHUD


func _ready() -> void:
	if FileAccess.file_exists(best_run_file):
		timer.best_run = SUCCRun.from_bytes(FileAccess.get_file_as_bytes(best_run_file))
	timer.finished.connect(_on_finished)
	ghost.finished.connect(restart)
	($Help/Keys as Label).text = "\n".join(KEYS.keys())
	($Help/Actions as Label).text = "\n".join(KEYS.values())


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).physical_keycode:
		KEY_R:
			restart()
		KEY_Z:
			timer.save_position()
		KEY_X:
			timer.load_position()
		KEY_G when ghost.first_person:
			restart()
		KEY_G when timer.best_run:
			watch_best_run()
		KEY_V:
			player.toggle_camera_mode()
		KEY_P:
			get_tree().change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))


func restart() -> void:
	ghost.first_person = false
	ghost.timer = timer
	player.game_state = SUCCController.ACTIVE
	Course.place(player, $Level/Spawn)
	_hud.reset()
	_hud.show()


func watch_best_run() -> void:
	restart()
	player.game_state = SUCCController.DISABLED
	_hud.hide()
	ghost.timer = null
	ghost.run = timer.best_run
	ghost.seek(0.0)
	ghost.first_person = true


func _on_finished(run: SUCCRun, is_best: bool) -> void:
	var file: FileAccess = FileAccess.open(best_run_file, FileAccess.WRITE) if is_best else null
	if file:
		file.store_buffer(run.to_bytes())
