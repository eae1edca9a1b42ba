extends SceneTree
## Plays each preset on the demo's field, and prints what it measured. It needs no display.

const Course = preload("course/course.gd")
const Presets = preload("presets.gd")
const Strafing = preload("bot/strafing.gd")

const TICK: float = 1.0 / 60.0
const HOP_SECONDS: float = 5.0
const ROW: String = "%-9s %-12s %6s %7s %6s %7s %6s %12s %9s"

var _course: Course
var _player: SUCCController


func _initialize() -> void:
	_course = preload("course/course.tscn").instantiate()
	_player = SUCCController.new()
	_player.auto_simulate = false
	root.add_child(_course)
	root.add_child(_player)
	# CSG builds its collision shapes at the end of the first frame.
	await process_frame
	await physics_frame
	await physics_frame
	print("Measured at 60 ticks a second. Speeds are in units a second, and heights in units (39.37 to the metre).\n")
	print(ROW % ["preset", "game", "run", "sprint", "walk", "crouch", "jump", "crouch-jump", "bunnyhop"])
	for preset: String in Presets.TITLES:
		_player.config = Presets.config(preset)
		print(ROW % [
			preset, Presets.TITLES[preset], _gait(""), _gait("sprint"), _gait("walk"), _gait("crouch"),
			_jump_height(false), _jump_height(true), _bunnyhop(),
		])
	print("\nA jump is measured at the feet, which Half-Life 2 tucks up on every jump. A dash: the game has no crouch.")
	print("bunnyhop is the top speed in %d s of best-angle strafing from a run." % HOP_SECONDS)
	quit()


func _restart() -> void:
	_player.command = SUCCInput.new()
	Course.place(_player, _course.field_start)
	_play(1.0)


func _play(seconds: float, before_tick: Callable = func() -> void: pass) -> void:
	for tick: int in roundi(seconds / TICK):
		before_tick.call()
		_player.simulate(TICK)


## The highest that a reading gets while playing.
func _peak(seconds: float, reading: Callable, steer: Callable) -> float:
	var readings: Array[float] = []
	_play(seconds, func() -> void:
		readings.append(reading.call())
		steer.call())
	return readings.max()


func _run(button: String = "") -> void:
	_restart()
	_player.command.move = Strafing.FORWARD
	if button:
		_player.command.set(button, true)
	_play(2.0)


func _gait(button: String) -> String:
	_run(button)
	return "-" if button == "crouch" and not _player.crouched else "%.0f" % Strafing.speed(_player)


func _jump_height(crouching: bool) -> String:
	if crouching and _gait("crouch") == "-":
		return "-"
	_restart()
	var ground: float = _player.position.y
	_player.command.jump = true
	var apex: float = _peak(1.0, func() -> float: return _player.position.y, func() -> void:
		_player.command.crouch = crouching and not _player.is_on_floor())
	return "%.1f" % ((apex - ground) * _player.units_per_meter)


func _bunnyhop() -> String:
	_run()
	return "%.0f" % _peak(HOP_SECONDS, Strafing.speed.bind(_player), func() -> void:
		Strafing.hop(_player, Strafing.side_of(_player, 0.0), TICK))
