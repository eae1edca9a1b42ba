extends "../part.gd"
## What the first touch of a very large shape costs.


func run() -> void:
	heading(["First touch of", "Adding it, ms", "Worst tick, ms", "Bytes a triangle"])
	var player: SUCCController = Characters.make("automatic")
	player.auto_simulate = false
	add_child(player)
	for as_node: bool in [true, false]:
		var title: String = "1,000,000-triangle mesh" if as_node else "the same, with no node"
		await _touch(player, title, Levels.terrain_mesh(1_000_000, 1.0), 1e6, as_node)
	await _touch(player, "2049×2049 height map", Levels.terrain(2049), 2.0 * 2048 * 2048, true)
	player.free()


func _bytes_in_use() -> int:
	return SUCCController.get_memory_stats().heap_bytes + OS.get_static_memory_usage()


## The physics engine builds the shape first, on a body of its own, so that only our time and memory are counted.
func _touch(player: SUCCController, title: String, shape: Shape3D, triangles: float, as_node: bool) -> void:
	var place: Node3D = Levels.body(shape, Transform3D()) if as_node else Node3D.new()
	var unseen: RID = PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(unseen, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_set_collision_layer(unseen, 0 if as_node else 1)
	PhysicsServer3D.body_add_shape(unseen, shape.get_rid())
	PhysicsServer3D.body_set_space(unseen, get_viewport().world_3d.space)
	# Far away, the player lets go of the last shape.
	player.teleport(Transform3D(Basis(), Vector3.RIGHT * 5000.0))
	for frame: int in 600:
		await get_tree().physics_frame
		player.simulate(1.0 / 60.0)
	player.teleport(Transform3D(Basis(), Vector3.UP * 6.0))
	player.velocity = Vector3.ZERO
	var bytes: int = _bytes_in_use()
	var started: int = Time.get_ticks_usec()
	add_child(place)
	var adding: int = Time.get_ticks_usec() - started
	var worst: int = 0
	for frame: int in 120:
		await get_tree().physics_frame
		started = Time.get_ticks_usec()
		player.simulate(1.0 / 60.0)
		worst = maxi(worst, Time.get_ticks_usec() - started)
	if player.position.y < -5.0:
		fault = "the player fell through"
	row([title, adding / 1000.0, worst / 1000.0, (_bytes_in_use() - bytes) / triangles])
	place.free()
	PhysicsServer3D.free_rid(unseen)
