extends SceneTree
## The benchmark. Options: levels=A,B  counts=1,64  kinds=A,B  rounds=N  seed=N  parts=levels,others,sizes,hitches

const Levels := preload("levels.gd")
const Race := preload("race.gd")

var _options: Dictionary[String, String] = {
	"levels": ",".join(Levels.NAMES), "counts": "1,64,1000", "kinds": ",".join(Race.Characters.KINDS),
	"rounds": "3", "seed": "1", "parts": "levels,others,sizes,hitches",
}
var _race := Race.new(self)


func _initialize() -> void:
	for argument: String in OS.get_cmdline_user_args():
		_options[argument.get_slice("=", 0)] = argument.get_slice("=", 1)
	_race.rounds = int(_options.rounds)
	_race.kinds = _options.kinds.split(",")
	_race.seed_value = int(_options.seed)
	print("\n%s, on %s" % [ProjectSettings.get_setting_with_override("physics/3d/physics_engine"), OS.get_processor_name()])
	await physics_frame
	for part: String in _options.parts.split(","):
		await call("_" + part)
	if not _race.valid:
		printerr("Some characters hardly moved, so these figures do not count.")
	quit(0 if _race.valid else 1)


func _row(cells: Array) -> void:
	print("| ", " | ".join(cells.map(func(cell: Variant) -> String: return "%.1f" % cell if cell is float else str(cell))), " |")


func _heading(cells: Array) -> void:
	print()
	_row(cells)
	_row(cells.map(func(_cell: Variant) -> String: return "---"))


func _race_in(level: Node3D, title: String, counts: PackedStringArray) -> Array[float]:
	var ratios: Array[float] = []
	root.add_child(level)
	for count: String in counts:
		var times: Dictionary[String, Vector2] = await _race.run(int(count))
		var ours: Vector2 = times.get("automatic", Vector2.ONE * NAN)
		var ratio: float = times.get("baseline", Vector2.ONE * NAN).x / ours.x
		_row([title, count] + times.values().map(func(time: Vector2) -> float: return time.x) + [ratio, int(ours.y)])
		if count == "64":
			ratios.append(ratio)
	level.free()
	return ratios


func _race_heading() -> void:
	_heading(["Level", "Characters"] + Array(_race.kinds).map(func(kind: String) -> String: return kind + " µs") + ["Times faster", "Worst frame µs"])


func _levels() -> void:
	_race_heading()
	var ratios: Array[float] = []
	for level: String in _options.levels.split(","):
		_race.block_one_another = level == "crowd"
		ratios += await _race_in(Levels.new().build(level, _race.seed_value), level, _options.counts.split(","))
	_race.block_one_another = false
	if ratios:
		var product: float = ratios.reduce(func(a: float, b: float) -> float: return a * b)
		print("\nWith 64 characters: %.1f times faster at worst, %.1f in the geometric mean." % [ratios.min(), product ** (1.0 / ratios.size())])


func _others() -> void:
	_race_heading()
	for level: String in Levels.OTHERS:
		await _race_in(Levels.new().build(level, _race.seed_value), level, ["64"])


func _sizes() -> void:
	_race_heading()
	_race.spread = 15.0
	for size: Array in [[10_000, 1.0], [1_000_000, 1.0], [1_000_000, 0.1]]:
		await _race_in(Levels.body(Levels.terrain_mesh(size[0], size[1]), Transform3D()), "%d triangles of %.1f m" % size, ["64"])


func _hitches() -> void:
	_heading(["First touch of", "Adding it, ms", "Worst tick, ms", "Bytes a triangle"])
	var player: SUCCController = Race.Characters.make("automatic")
	player.auto_simulate = false
	root.add_child(player)
	for as_node: bool in [true, false]:
		var title: String = "1,000,000-triangle mesh" if as_node else "the same, with no node"
		await _touch(player, title, Levels.terrain_mesh(1_000_000, 1.0), 1e6, as_node)
	await _touch(player, "2049×2049 height map", Levels.terrain(2049), 2.0 * 2048 * 2048, true)
	player.free()


func _bytes_in_use() -> int:
	return SUCCController.get_memory_stats().heap_bytes + OS.get_static_memory_usage()


## The physics engine builds the shape first, on a body of its own, so that only our time and memory are counted.
func _touch(player: SUCCController, title: String, shape: Shape3D, triangles: float, as_node: bool) -> void:
	var level: Node3D = Levels.body(shape, Transform3D()) if as_node else Node3D.new()
	var unseen: RID = PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(unseen, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_set_collision_layer(unseen, 0 if as_node else 1)
	PhysicsServer3D.body_add_shape(unseen, shape.get_rid())
	PhysicsServer3D.body_set_space(unseen, root.world_3d.space)
	# Far away, the player lets go of the last shape.
	player.teleport(Transform3D(Basis(), Vector3.RIGHT * 5000.0))
	for frame: int in 600:
		await physics_frame
		player.simulate(1.0 / 60.0)
	player.teleport(Transform3D(Basis(), Vector3.UP * 6.0))
	player.velocity = Vector3.ZERO
	var bytes: int = _bytes_in_use()
	var started: int = Time.get_ticks_usec()
	root.add_child(level)
	var adding: int = Time.get_ticks_usec() - started
	var worst: int = 0
	for frame: int in 120:
		await physics_frame
		started = Time.get_ticks_usec()
		player.simulate(1.0 / 60.0)
		worst = maxi(worst, Time.get_ticks_usec() - started)
	_race.valid = _race.valid and player.position.y > -5.0
	_row([title, adding / 1000.0, worst / 1000.0, (_bytes_in_use() - bytes) / triangles])
	level.free()
	PhysicsServer3D.free_rid(unseen)
