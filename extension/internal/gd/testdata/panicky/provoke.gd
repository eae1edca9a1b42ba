extends SceneTree


func _initialize():
	var typed: Panicky = Panicky.new()
	var untyped = typed
	root.add_child(typed)
	await process_frame

	Unbuildable.new().free()
	typed.fail("typed call")
	untyped.fail("untyped call")
	Panicky.fail_statically("static call")
	typed.dereference_nil()
	print("results: ", [typed.get_object() == null, untyped.get_object() == null, typed.get_text(), untyped.get_text()])
	untyped.value = untyped.value

	var thread = Thread.new()
	thread.start(typed.fail.bind("thread"))
	thread.wait_to_finish()

	typed.watch(typed)
	typed.name = "Renamed"
	typed.arm("property list")
	typed.get_property_list()
	typed.arm("notification")
	typed.notification(Node.NOTIFICATION_INTERNAL_PROCESS)
	for callback in ["virtual", "frame"]:
		typed.arm(callback)
		await process_frame
		await process_frame

	print("still answers ", typed.get_answer())
	typed.arm("free")
	typed.free()
	quit()
