extends "rig.gd"
## A body of many shapes is indexed where that pays, and otherwise left to the query. Either way a change counts from the next tick.

const WALL_LOW = Vector3(-200, 0, -40)
const WALL_HIGH = Vector3(200, 200, -20)
const WALL = (WALL_LOW + WALL_HIGH) / 2 / U
## How many shapes, and how many players beside the one that is watched. Only the second is not worth an index.
const CASES = [[40, 0], [600, 0], [600, 9]]


## Its first shape is the floor and its second the wall. The rest are far overhead.
func _world(count):
	var world = solid(box_shape(Vector3(8000, 64, 8000)))
	world.get_child(0).position.y = -32 / U
	add_shape(world, box_shape(WALL_HIGH - WALL_LOW), Transform3D(Basis(), WALL))
	var pebble = box_shape(Vector3.ONE)
	for i in count:
		add_shape(world, pebble, Transform3D(Basis(), Vector3(i, 50, 0)))
	return world


## Adds the players of a case, and returns the watched one once any index has been made.
func _settle(case, at = Vector3(0, 0.25, -3)):
	for i in case[1]:
		spawn(Vector3(400 + 100 * i, 0.25, 400))
	var player = spawn(at)
	await ticks(20)
	equal(SUCCController.get_memory_stats().indexed_bodies, 0 if case == CASES[1] else 1, "indexes of %s" % [case])
	return player


func test_a_shape_stops_blocking():
	var P = PhysicsServer3D
	var changes = {
		freed = func(wall): wall.free(),
		moved = func(wall): wall.position.z -= 0.2,
		moved_on_server = func(wall): P.body_set_shape_transform(wall.get_parent().get_rid(), 1, wall.transform.translated(Vector3.FORWARD)),
		replaced = func(wall): wall.shape = box_shape(Vector3(400, 200, 10)),
		replaced_by_the_last = func(wall): wall.shape = wall.get_parent().get_child(-1).shape,
		resized = func(wall): wall.shape.size.z *= 0.5,
		disabled = func(wall): wall.disabled = true,
		body_moved = func(wall): wall.get_parent().position.z -= 0.2,
		body_freed = func(wall): wall.get_parent().free(),
		layer = func(wall): wall.get_parent().collision_layer = 2,
	}
	for case in CASES:
		for what in changes:
			var wall = _world(case[0]).get_child(1)
			ground()
			var player = await _settle(case)
			player.command.move = FORWARD
			await ticks(5)
			near(feet(player).z, -4.0, 0.1, "%s %s blocks first" % [case, what])
			await get_tree().process_frame
			changes[what].call(wall)
			await ticks(2)
			check(feet(player).z < -4.5, "%s %s opens the way" % [case, what])
			clear()


func test_a_shape_starts_blocking():
	var P = PhysicsServer3D
	var size = (WALL_HIGH - WALL_LOW) / U
	var far = Vector3.UP * 20
	var changes = {
		enabled = [func(wall): wall.disabled = true, func(wall): wall.disabled = false],
		moved = [func(wall): wall.position += far, func(wall): wall.position -= far],
		moved_on_server = [func(wall): wall.position += far, func(wall): P.body_set_shape_transform(wall.get_parent().get_rid(), 1, Transform3D(Basis(), WALL))],
		grown = [func(wall): wall.position += far, func(wall): wall.shape.size.y = 50],
		replaced = [func(wall): wall.position += far, func(wall): wall.shape = box_shape((size + far * 2) * U)],
		added = [func(wall): wall.position += far, func(wall): add_shape(wall.get_parent(), wall.shape, Transform3D(Basis(), WALL))],
	}
	for case in CASES:
		for what in changes:
			var wall = _world(case[0]).get_child(1)
			changes[what][0].call(wall)
			var player = await _settle(case)
			await get_tree().process_frame
			changes[what][1].call(wall)
			player.velocity.z = -10
			await ticks(2)
			near(feet(player).z, -4.0, 0.1, "%s %s" % [case, what])
			clear()


func test_a_shape_that_is_replaced_on_the_server_counts_within_a_tick_for_each_256():
	var wall = ConvexPolygonShape3D.new()
	wall.points = PackedVector3Array(box_faces(WALL_LOW / U, WALL_HIGH / U))
	var overhead = ConvexPolygonShape3D.new()
	overhead.points = Transform3D(Basis(), Vector3.UP * 20) * wall.points
	for case in CASES:
		var world = _world(case[0])
		world.get_child(1).free()
		var index = add_shape(world, overhead).get_index()
		for i in 2:
			add_shape(world, overhead)
		var player = await _settle(case)
		PhysicsServer3D.body_set_shape(world.get_rid(), index, wall.get_rid())
		await ticks(case[0] / 256)
		player.velocity.z = -10
		await ticks(2)
		near(feet(player).z, -4.0, 0.1, str(case))
		clear()


func test_a_player_at_rest_falls_through_a_disabled_floor():
	for case in CASES:
		var world = _world(case[0])
		var player = await _settle(case)
		await get_tree().process_frame
		world.get_child(0).disabled = true
		await ticks(2)
		check(not player.is_on_floor(), str(case))
		clear()


func test_a_shape_still_blocks_as_the_others_come_and_go():
	for case in CASES:
		var world = _world(case[0])
		var player = await _settle(case)
		player.command.move = FORWARD
		for i in 20:
			await get_tree().process_frame
			world.get_child(2).free()
			if i % 2:
				add_shape(world, box_shape(Vector3.ONE), Transform3D(Basis(), Vector3(i, 60, 0)))
			await ticks(2)
			near(feet(player).z, -4.0, 0.1, str(case))
		await ticks(80)
		equal(SUCCController.get_memory_stats().indexed_bodies, 0 if case == CASES[1] else 1, "indexed again")
		clear()


func test_shapes_may_be_freed_between_two_ticks_of_one_frame():
	for whole in [false, true]:
		var world = _world(40)
		var player = await _settle(CASES[0])
		player.simulate(TICK)
		for node in [world] if whole else world.get_children().slice(1):
			node.free()
		player.teleport(Transform3D(Basis(), Vector3(20, 49, 0)))
		simulate(player, 60)
		await ticks(2)
		check(player.position.y < 45)
		clear()


func test_a_static_body_that_starts_to_move_carries_from_its_first_step():
	var world = _world(40)
	var player = await _settle(CASES[0], Vector3(0, 0.25, 100))
	for i in 10:
		await get_tree().process_frame
		world.position.x += 1 / U
	await ticks(2)
	near(feet(player).x, 10.0, 0.01)


func test_a_cell_of_a_thick_grid_map_is_changed_for_another():
	var grid = GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	for item in 2:
		grid.mesh_library.create_item(item)
		grid.mesh_library.set_item_shapes(item, [box_shape(Vector3(2, 2 - item, 2) * U), Transform3D()])
	for i in 256:
		grid.set_cell_item(Vector3i(i % 8, i / 64, i / 8 % 8), 0)
	add_child(grid)
	var players = range(8).map(func(i): return spawn(Vector3(1 + 2 * i, 8.01, 5) * U))
	await ticks(30)
	equal(SUCCController.get_memory_stats().indexed_bodies, 1)
	grid.set_cell_item(Vector3i(3, 3, 2), 1)
	await ticks(3)
	equal(players.map(func(player): return player.is_on_floor()), range(8).map(func(i): return i != 3))


func test_the_index_changes_no_tick():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var world = _world(0)
	var shapes = [SphereShape3D.new(), CylinderShape3D.new(), CapsuleShape3D.new(), BoxShape3D.new(), PrismMesh.new().create_convex_shape()]
	for i in 900:
		var place = Transform3D(Basis.from_euler(Vector3(random.randf(), random.randf(), 0) * TAU), Vector3(random.randf_range(-20, 20), -0.1, random.randf_range(-20, 20)))
		add_shape(world, shapes[i % shapes.size()], place)
	world.rotation.y = 0.3
	var ends = []
	for others in [0, 9]:
		var players = range(others + 1).map(func(_i): return spawn(Vector3(0, 60, 100)))
		for player in players:
			player.collision_layer = 2
			player.command.move = FORWARD
		for i in 300:
			for player in players:
				player.command.yaw = i * 0.02
				player.command.jump = i % 50 > 40
			await ticks()
		equal(SUCCController.get_memory_stats().indexed_bodies, 1 if others else 0)
		ends.append(players[-1].snapshot)
		players.map(func(player): player.free())
	equal(ends[0], ends[1])
