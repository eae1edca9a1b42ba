extends "runs_rig.gd"
## Runs that were recorded under Jolt on Linux must verify under either physics engine, on any platform.
## After a change to the rules, the snapshot or the demo's timed course, record them again:
##   SUCC_RECORD=1 PHYSICS=jolt ./build.sh godot-test portable_runs

const TimedCourse = preload("timed_course_test.gd")
const FILE = "res://tests/portable_runs.bin"
## A tilt and a turn that need no sine.
const TILTED = Basis(Vector3(0.8, 0, -0.6), Vector3(0.168, 0.96, 0.224), Vector3(0.576, -0.28, 0.768))
const PLACE = Transform3D(TILTED, Vector3(0.37, -1.3, -2.1))

var _recording = OS.has_environment("SUCC_RECORD")
var _runs = {}


func test_runs_recorded_elsewhere_verify():
	if not _recording:
		_runs = bytes_to_var(FileAccess.get_file_as_bytes(FILE))
	await _every_preset()
	await _every_kind_of_floor()
	await _the_timed_course()
	if _recording:
		FileAccess.open(FILE, FileAccess.WRITE).store_buffer(var_to_bytes(_runs))


func _try(title, player, count):
	if _recording:
		_runs[title] = record(player, count, _runs.size()).to_bytes()
	verifies(SUCCRun.from_bytes(_runs[title]), player, title)
	player.free()


func _every_preset():
	await yard()
	for file in DirAccess.get_files_at("res://addons/SUCC/resources"):
		_try(file, runner(file.get_basename(), Vector3(0, 0.25, 0), ["dash", "wall_jump"] if file == "quake3.tres" else []), 500)
	clear()


func _every_kind_of_floor():
	var shapes = [box_shape(Vector3(900, 20, 900)), mesh_shape(box_faces(Vector3(-450, -9, -450), Vector3(450, 9, 450)))]
	shapes += [ConvexPolygonShape3D.new(), CylinderShape3D.new(), SphereShape3D.new(), HeightMapShape3D.new()]
	shapes[2].points = [Vector3(-19, 0, -9), Vector3(9, 0.5, -12), Vector3(1, 0.25, 17), Vector3(2, -7, 1)]
	shapes[3].radius = 12
	shapes[4].radius = 1.2
	shapes[5].map_width = 20
	shapes[5].map_depth = 20
	shapes[5].map_data = range(400).map(func(i): return i * 37 % 11 / 32.0)
	for shape in shapes:
		var body = solid(shape)
		for part in [body, body.get_child(0)]:
			part.transform = PLACE
			await ticks(2)
			_try("%s in a tilted %s" % [shape.get_class(), part.get_class()], runner("source", Vector3(20, 40, -70)), 200)
			part.transform = Transform3D()
		body.free()
	grid_floor(12).transform = PLACE
	await ticks(3)
	_try("a tilted GridMap", runner("source"), 200)
	clear()
	var pad = volume(SUCCVolume.KIND_TELEPORT, Vector3(-900, -5, -900), Vector3(900, 5, 900))
	pad.get_child(0).transform = PLACE
	pad.portal = true
	pad.target = Node3D.new()
	pad.target.position.y = 4
	add_child(pad.target)
	await ticks(2)
	_try("a tilted portal", runner("source"), 200)
	clear()


func _the_timed_course():
	var course = TimedCourse.COURSE.instantiate()
	course.best_run_file = "res://nowhere/run"
	add_child(course)
	await ticks(5)
	if _recording:
		course.player.command = SUCCInput.new()
		while course.timer.state != SUCCTimer.FINISHED and course.timer.time < 60:
			TimedCourse.steer(course)
			await ticks()
		_runs.course = course.timer.last_run.to_bytes()
	verifies(SUCCRun.from_bytes(_runs.course), course.player, "the timed course")
