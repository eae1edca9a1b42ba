extends SceneTree
## Runs each test_* method of each *_test.gd here, in a fresh node. Arguments after -- keep only names that contain one.
## A test fails on a failed check, and on any error or warning in the log that it did not ask for.

const Rig = preload("rig.gd")


func _initialize():
	var log = Rig.ErrorLog.new()
	OS.add_logger(log)
	var filters = Array(OS.get_cmdline_user_args())
	var passed = 0
	var failed = 0
	print("Physics: ", ProjectSettings.get_setting_with_override("physics/3d/physics_engine"))
	await process_frame
	for file in DirAccess.get_files_at("res://tests"):
		if not file.ends_with("_test.gd"):
			continue
		var script = load("res://tests/" + file)
		if not script or not script.can_instantiate():
			print("FAIL ", file, " does not compile")
			log.take()
			failed += 1
			continue
		for method in script.get_script_method_list():
			var title = file.trim_suffix("_test.gd") + "/" + method.name
			if not method.name.begins_with("test_") or filters and not filters.any(func(f): return f in title):
				continue
			if await _run(script.new(), method.name, title, log):
				passed += 1
			else:
				failed += 1
	OS.remove_logger(log)
	print("%d passed, %d failed" % [passed, failed])
	quit(1 if failed or not passed else 0)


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
