extends "../part.gd"
## One player's tick under a ceiling of volumes. Plain areas show what Godot itself takes for as many.


func run() -> void:
	heading(["Row", "Count", "Tick µs"])
	for title: String in ["triggers", "water", "plain areas"]:
		for count: float in counts("0,10,1000") if wants(title) else PackedFloat64Array():
			row([title, int(count), await _time(title, int(count))])


func _time(title: String, count: int) -> float:
	var place := Node3D.new()
	place.add_child(_box(StaticBody3D.new(), Vector3.DOWN, Vector3(200, 2, 200)))
	for i: int in count:
		var area: Area3D = Area3D.new() if title == "plain areas" else SUCCVolume.new()
		area.set("kind", SUCCVolume.KIND_WATER if title == "water" else SUCCVolume.KIND_TRIGGER)
		place.add_child(_box(area, Vector3(i % 32 - 16, 1, floori(i / 32.0) - 16) * 5, Vector3.ONE))
	var player := SUCCController.new()
	player.auto_simulate = false
	player.command = SUCCInput.new()
	player.command.move = Vector2.UP
	place.add_child(player)
	add_child(place)
	var best: float = INF
	for batch: int in 10 * int(options.rounds):
		var spent: int = 0
		for tick: int in 100:
			await get_tree().physics_frame
			player.command.yaw += 0.03
			var began: int = Time.get_ticks_usec()
			player.simulate(1.0 / 60)
			spent += Time.get_ticks_usec() - began
		best = minf(best, spent / 100.0)
	place.free()
	return best


func _box(node: CollisionObject3D, at: Vector3, size: Vector3) -> CollisionObject3D:
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = size
	node.add_child(shape)
	node.position = at
	return node
