extends Node
## Lets the player watch a bot play each technique in turn.

signal technique_started
signal ended

const Bot = preload("bot.gd")
const Course = preload("../course/course.gd")
const Techniques = preload("techniques.gd")

@export var course: Course

## Null while nobody is watching.
var bot: Bot

var _waiting: Array[Techniques.Technique] = []


## Starts the show, or skips to its next technique. The bot passes through the viewer.
func advance(viewer: SUCCController) -> void:
	if not bot:
		_waiting = Techniques.all()
		bot = preload("bot.tscn").instantiate()
		bot.camera_mode = viewer.camera_mode
		bot.finished.connect(_play_next)
		add_child(bot)
		bot.add_collision_exception_with(viewer)
		(bot.get_node("CameraRig") as Camera3D).make_current()
	_play_next()


func stop() -> void:
	if bot:
		bot.technique = null
		bot.queue_free()
		bot = null
		ended.emit()


func _play_next() -> void:
	if _waiting:
		bot.perform(_waiting.pop_front(), course)
		technique_started.emit()
	else:
		stop()
