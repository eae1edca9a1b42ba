extends "rig.gd"

const CHARACTER = preload("res://addons/SUCC/scenes/succ_character.tscn")


## Go's heap, Godot's own allocations, and its objects.
func _in_use():
	await ticks(30)
	return [SUCCController.get_memory_stats().heap_bytes, OS.get_static_memory_usage(), Performance.get_monitor(Performance.OBJECT_COUNT)]


func _flat(before, after):
	print("       growth: %d bytes in Go, %d in Godot, %d objects" % [after[0] - before[0], after[1] - before[1], after[2] - before[2]])
	check(after[0] - before[0] < 64000 and after[1] - before[1] < 64000 and after[2] - before[2] < 50, "%s grew to %s" % [before, after])


func _circling_crowd(count):
	ground()
	for i in 200:
		box(Vector3(0, 0, 0), Vector3(40, 10 + i % 50, 40)).position += Vector3(i % 15 - 7, 0, i / 15 - 7) * 5
	var players = []
	for i in count:
		players.append(spawn(Vector3(i % 10 * 100 - 500, 70, i / 10 * 100 - 500), ENGINES[i % 6]))
		players[i].command.move = FORWARD
	return players


func _circle(players, frames):
	for frame in frames:
		for player in players:
			player.command.yaw += 0.03
			player.command.jump = frame % 50 == 0
		await ticks()


func test_flat_over_a_million_ticks():
	var players = _circling_crowd(100)
	await _circle(players, 3000)
	var before = await _in_use()
	await _circle(players, 10000)
	_flat(before, await _in_use())


func test_a_steady_tick_makes_no_garbage():
	var players = _circling_crowd(10)
	var lift = box(Vector3(-300, -10, -300), Vector3(300, 1, 300), AnimatableBody3D.new())
	create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).tween_property(lift, "position:x", 5.0, 200)
	await _circle(players, 6000)
	var before = SUCCController.get_memory_stats()
	await _circle(players, 2000)
	var after = SUCCController.get_memory_stats()
	var allocations = after.allocations - before.allocations
	var shapes = after.converted_shapes - before.converted_shapes
	print("       %d allocations in 20,000 ticks, which met %d new shapes" % [allocations, shapes])
	# Asking costs some, and so does meeting a shape for the first time.
	check(allocations < 100 + 30 * shapes)


func _load_and_free(cycles):
	for cycle in cycles:
		ground()
		solid(mesh_shape(box_faces(Vector3(20, 0, 0), Vector3(30, 50, 50))))
		hull(box_faces(Vector3(-30, 0, 0), Vector3(-20, 50, 50)))
		volume(SUCCVolume.KIND_WATER, Vector3.ONE * -10, Vector3.ONE * 10)
		var player = spawn(Vector3(0, 0.25, 0), "goldsrc", CHARACTER.instantiate())
		await ticks(2)
		check(player.is_on_floor())
		clear()


func test_flat_over_ten_thousand_levels():
	await _load_and_free(300)
	var before = await _in_use()
	await _load_and_free(10000)
	_flat(before, await _in_use())


func test_a_large_mesh_is_converted_as_it_is_added():
	spawn()
	await ticks(100)
	var plane = PlaneMesh.new()
	plane.subdivide_width = 110
	plane.subdivide_depth = 110
	var before = SUCCController.get_memory_stats().converted_shapes
	solid(plane.create_trimesh_shape(), Vector3(9000, 0, 0))
	solid(null, Vector3(9000, 0, 0)).get_child(0).shape = plane.create_trimesh_shape()
	await ticks()
	equal(SUCCController.get_memory_stats().converted_shapes, before + 2)


func test_geometry_is_shared_and_goes_with_its_shape():
	await ticks(100)
	var before = SUCCController.get_memory_stats().converted_shapes
	var shape = mesh_shape(box_faces(Vector3(-90, -10, -90), Vector3(90, 0, 90)))
	for i in 8:
		solid(shape, Vector3(i * 500, 0, 0))
		spawn(Vector3(i * 500, 0.25, 0))
	await ticks(3)
	equal(SUCCController.get_memory_stats().converted_shapes, before + 1)
	clear()
	shape = null
	await ticks(10)
	equal(SUCCController.get_memory_stats().converted_shapes, before)
