extends SUCCController
## A character that plays one technique by writing its own command, as any AI would.

signal finished

const Presets = preload("../presets.gd")
const Course = preload("../course/course.gd")
const Strafing = preload("strafing.gd")
const Techniques = preload("techniques.gd")

const RUN_UP_SECONDS: float = 1.0

var technique: Techniques.Technique
## The most that it has reached in this technique, in units a second.
var top_speed: float = 0.0

var _time: float = 0.0


func _init() -> void:
	command = SUCCInput.new()


func perform(shown: Techniques.Technique, course: Course) -> void:
	technique = shown
	top_speed = 0.0
	_time = -RUN_UP_SECONDS
	config = Presets.config(technique.preset)
	command = SUCCInput.new()
	command.move = Strafing.FORWARD
	Course.place(self, course.lane_start(technique.lane) if technique.lane else course.field_start)


## The controller has already run this tick, so the command written here is for the next.
func _physics_process(delta: float) -> void:
	if not technique:
		return
	top_speed = maxf(top_speed, Strafing.speed(self))
	technique.steer.call(self, _time, delta)
	_time += delta
	if _time > technique.seconds:
		technique = null
		command = SUCCInput.new()
		finished.emit()
