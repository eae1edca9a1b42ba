extends SceneTree
## Runs each test_* method of each *_test.gd here, in a fresh node. Arguments after -- keep only names that contain one.
## An argument such as -memory/ leaves out the names that contain the rest of it.
## A test fails on a failed check, and on any error or warning in the log that it did not ask for.
## A test that needs a part that this Godot lacks is skipped and named: see needs.gd.

const Needs = preload("needs.gd")
const Rig = preload("rig.gd")

var _arguments = Array(OS.get_cmdline_user_args())
var _kept = _arguments.filter(func(argument): return not argument.begins_with("-"))
var _passed = 0
var _failed = 0
var _skipped = 0


func _initialize():
	var log = Rig.ErrorLog.new()
	OS.add_logger(log)
	print("Physics: ", ProjectSettings.get_setting_with_override("physics/3d/physics_engine"))
	await process_frame
	for file in DirAccess.get_files_at("res://tests"):
		if file.ends_with("_test.gd"):
			await _run_file(file, log)
	OS.remove_logger(log)
	print("%d passed, %d failed, %d skipped" % [_passed, _failed, _skipped])
	quit(1 if _failed or not (_passed or _skipped) else 0)


func _wanted(title):
	if _arguments.any(func(argument): return argument.begins_with("-") and argument.substr(1) in title):
		return false
	return not _kept or _kept.any(func(argument): return argument in title)


func _run_file(file, log):
	var group = file.trim_suffix("_test.gd") + "/"
	var needs = Needs.new("res://tests/" + file)
	for method in needs.lacking:
		if _wanted(group + method):
			print("skip %s (needs %s)" % [group + method, needs.lacking[method]])
			_skipped += 1
	if not needs.loadable:
		return
	var script = needs.load_the_rest()
	if not script or not script.can_instantiate():
		print("FAIL ", file, " does not compile")
		log.take()
		_failed += 1
		return
	for method in script.get_script_method_list():
		if method.name.begins_with("test_") and _wanted(group + method.name):
			if await _run(script.new(), method.name, group + method.name, log):
				_passed += 1
			else:
				_failed += 1


func _run(test, method, title, log):
	var started = Time.get_ticks_msec()
	test.log = log
	root.add_child(test)
	await physics_frame
	await test.call(method)
	var failures = test.failures
	if not test.checks:
		failures.append("it checked nothing")
	test.queue_free()
	await process_frame
	await process_frame
	for error in log.take():
		failures.append("unexpected error: " + error)
	print("%s %s (%d ms)" % ["FAIL" if failures else "ok  ", title, Time.get_ticks_msec() - started])
	for failure in failures.slice(0, 8):
		print("       ", failure)
	return failures.is_empty()
