extends SceneTree
## The benchmark. Each part is a script in parts/. Options, with what they default to:

const OPTIONS: Dictionary[String, String] = {
	"parts": "play,maps,levels,others,sizes,hitches,volumes,local,mechanics,rollback,network,runs",
	# Only the rows whose titles contain one of these.
	"rows": "",
	# How many characters, and which contestants, in place of a part's own choice.
	"counts": "", "kinds": "",
	"rounds": "3", "seed": "1",
	# With cpu, Linux's count of the main thread's time, which a busy machine disturbs less.
	"clock": "wall",
	# With tick, a race times only the nodes' physics processing, and not the physics engine's step or the rendered frame.
	"span": "frame",
}

const Part := preload("part.gd")
const Clock := preload("clock.gd")


func _initialize() -> void:
	var options: Dictionary[String, String] = OPTIONS.duplicate()
	for argument: String in OS.get_cmdline_user_args():
		options[argument.get_slice("=", 0)] = argument.get_slice("=", 1)
	Clock.counts_cpu = options.clock == "cpu"
	print("\n%s, on %s" % [ProjectSettings.get_setting_with_override("physics/3d/physics_engine"), OS.get_processor_name()])
	await physics_frame
	var status: int = 0
	for title: String in options.parts.split(","):
		var script: GDScript = load("res://bench/parts/%s.gd" % title)
		if options.size() > OPTIONS.size() or not script or not script.can_instantiate():
			printerr("The options are ", OPTIONS)
			quit(1)
			return
		var part: Part = script.new()
		part.options = options
		root.add_child(part)
		await part.run()
		if part.fault:
			printerr("The figures of %s do not count: %s." % [title, part.fault])
			status = 1
		part.free()
	quit(status)
