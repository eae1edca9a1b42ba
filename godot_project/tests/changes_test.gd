extends "rig.gd"
## A change to the level counts from the next physics tick.

const WALL_LOW = Vector3(-200, 0, -40)
const WALL_HIGH = Vector3(200, 200, -20)


## Leans a player on the wall, makes a change as a game would, after the player's tick, and checks the next tick.
func _opens(change, what):
	var player = spawn()
	player.command.move = FORWARD
	await ticks(20)
	near(feet(player).z, -4.0, 0.1, what + " blocks first")
	await get_tree().process_frame
	change.call(player)
	await ticks(2)
	check(feet(player).z < -4.5, what + " opens the way")
	player.free()


func test_a_node_wall_stops_blocking():
	var changes = {
		freed = func(wall, _player): wall.free(),
		removed = func(wall, _player): remove_child(wall),
		moved = func(wall, _player): wall.position.x += 20,
		shape_moved = func(wall, _player): wall.get_child(0).position.x += 20,
		shape_freed = func(wall, _player): wall.get_child(0).free(),
		shape_replaced = func(wall, _player): wall.get_child(0).shape = box_shape(Vector3.ONE),
		resized = func(wall, _player): wall.get_child(0).shape.size *= 0.1,
		disabled = func(wall, _player): wall.get_child(0).disabled = true,
		process_disabled = func(wall, _player): wall.process_mode = Node.PROCESS_MODE_DISABLED,
		layer = func(wall, _player): wall.collision_layer = 2,
		mask = func(_wall, player): player.collision_mask = 4,
		excepted = func(wall, player): player.add_collision_exception_with(wall),
		excepting = func(wall, player): wall.add_collision_exception_with(player),
	}
	ground().collision_layer = 5
	for what in changes:
		var wall = box(WALL_LOW, WALL_HIGH)
		await _opens(func(player): changes[what].call(wall, player), what)
		if is_instance_valid(wall):
			wall.free()


func test_a_player_at_rest_notices_each_change():
	var changes = {
		freed = func(under, _player): under.free(),
		lowered = func(under, _player): under.position.y -= 2,
		disabled = func(under, _player): under.get_child(0).disabled = true,
		excepted = func(under, player): player.add_collision_exception_with(under),
		excepting = func(under, player): under.add_collision_exception_with(player),
		mask = func(_under, player): player.collision_mask = 4,
		jump = func(_under, player): player.command.jump = true,
		buried = func(_under, _player): box(Vector3(-99, 0, -99), Vector3(99, 4, 99)),
		flooded = func(_under, _player): volume(SUCCVolume.KIND_WATER, Vector3(-99, 0, -99), Vector3(99, 99, 99)),
	}
	for what in changes:
		var under = ground()
		var player = spawn()
		await ticks(30)
		await get_tree().process_frame
		changes[what].call(under, player)
		await ticks(2)
		check(not player.is_on_floor() or feet(player).y > 3 or player.water_level > 0, what)
		clear()


func test_a_server_wall_stops_blocking():
	var P = PhysicsServer3D
	var changes = {
		freed = func(wall, _shape, _player): P.free_rid(wall),
		unspaced = func(wall, _shape, _player): P.body_set_space(wall, RID()),
		moved = func(wall, _shape, _player): P.body_set_state(wall, P.BODY_STATE_TRANSFORM, Transform3D(Basis(), Vector3.UP * 50)),
		disabled = func(wall, _shape, _player): P.body_set_shape_disabled(wall, 0, true),
		cleared = func(wall, _shape, _player): P.body_clear_shapes(wall),
		resized = func(_wall, shape, _player): shape.size *= 0.1,
		layer = func(wall, _shape, _player): P.body_set_collision_layer(wall, 2),
		excepted = func(wall, _shape, player): P.body_add_collision_exception(player.get_rid(), wall),
	}
	ground()
	for what in changes:
		var shape = box_shape(WALL_HIGH - WALL_LOW)
		var wall = server_body([shape], (WALL_LOW + WALL_HIGH) / 2)
		await _opens(func(player): changes[what].call(wall, shape, player), what)
		if what != "freed":
			P.free_rid(wall)


func test_rebuilt_geometry():
	ground()
	var away = Vector3(0, 0, -100)
	var mesh = mesh_shape(box_faces(WALL_LOW, WALL_HIGH))
	var wall = solid(mesh)
	await _opens(func(_player): mesh.set_faces(mesh_shape(box_faces(WALL_LOW + away, WALL_HIGH + away)).get_faces()), "mesh")
	wall.free()
	var convex = hull(box_faces(WALL_LOW, WALL_HIGH)).get_child(0).shape
	await _opens(func(_player): convex.points = Transform3D(Basis(), away / U) * convex.points, "convex")


func test_a_convex_resource_is_changed_on_the_server():
	ground()
	var convex = hull(box_faces(WALL_LOW, WALL_HIGH)).get_child(0).shape
	await _opens(func(_player): PhysicsServer3D.shape_set_data(convex.get_rid(), Transform3D(Basis(), Vector3.FORWARD) * convex.points), "convex")


func test_a_height_map_is_edited():
	var shape = HeightMapShape3D.new()
	solid(shape).scale = Vector3.ONE * 10
	var player = spawn()
	await ticks(5)
	shape.map_data = PackedFloat32Array([-0.1, -0.1, -0.1, -0.1])
	await ticks(60)
	near(feet(player).y, -U, 0.1)


func test_a_wall_starts_blocking():
	ground()
	var wall = box(WALL_LOW, WALL_HIGH)
	var changes = {
		added = [func(): remove_child(wall), func(): add_child(wall)],
		enabled = [func(): wall.get_child(0).disabled = true, func(): wall.get_child(0).disabled = false],
		moved = [func(): wall.position.y += 50, func(): wall.position.y -= 50],
		layer = [func(): wall.collision_layer = 2, func(): wall.collision_layer = 1],
	}
	for what in changes:
		changes[what][0].call()
		var player = spawn(Vector3(0, 0.25, -3))
		await ticks(5)
		await get_tree().process_frame
		changes[what][1].call()
		player.velocity.z = -10
		await ticks(2)
		near(feet(player).z, -4.0, 0.1, what)
		check(player.is_on_wall(), what)
		player.free()


func test_an_exception_is_removed_or_freed():
	ground()
	var wall = box(WALL_LOW, WALL_HIGH)
	var projectile = box(Vector3(0, 40, 0), Vector3(1, 41, 1))
	var player = spawn()
	player.add_collision_exception_with(wall)
	player.add_collision_exception_with(projectile)
	await ticks(3)
	projectile.free()
	player.remove_collision_exception_with(wall)
	player.command.move = FORWARD
	await ticks(20)
	near(feet(player).z, -4.0, 0.1)


func test_a_near_wall_is_freed_between_two_ticks_of_one_frame():
	ground()
	var wall = solid(mesh_shape(box_faces(WALL_LOW, WALL_HIGH)))
	var player = spawn()
	await ticks(3)
	player.simulate(TICK)
	wall.free()
	player.command.move = FORWARD
	simulate(player, 20)
	await ticks(20)
	check(feet(player).z < -60)


func test_the_players_own_mask_counts_at_once():
	ground()
	var player = spawn()
	simulate(player, 3)
	player.collision_mask = 2
	simulate(player, 3)
	check(not player.is_on_floor())


func test_worlds_stay_separate():
	ground()
	var viewport = SubViewport.new()
	viewport.own_world_3d = true
	add_child(viewport)
	box(Vector3(-500, -200, -500), Vector3(500, -100, 500)).reparent(viewport)
	volume(SUCCVolume.KIND_WATER, Vector3(-500, -200, -500), Vector3(500, -10, 500))
	var player = spawn()
	await ticks(5)
	near(feet(player).y, 0.0, 0.1)
	player.reparent(viewport)
	await ticks(60)
	near(feet(player).y, -100.0, 0.1)
	equal(player.water_level, 0)


## The level is read for a whole crowd as its first player ticks.
func _crowd():
	box(Vector3(2000, 90, -500), Vector3(4000, 100, 500))
	return range(8).map(func(i): return spawn(Vector3(2100 + 100 * i, 100.25, 0)))


func test_in_a_crowd_too():
	for test in [test_a_node_wall_stops_blocking, test_a_server_wall_stops_blocking, test_a_wall_starts_blocking, test_rebuilt_geometry]:
		_crowd()
		await test.call()
		clear()


func test_in_a_crowd_a_body_may_be_freed_before_the_last_player_ticks():
	ground()
	var first = _crowd()[0]
	var player = spawn()
	await ticks(5)
	first.auto_simulate = false
	for i in 2:
		first.simulate(TICK)
		await ticks()
	var crate = box(Vector3(20, 0, -10), Vector3(40, 20, 10), RigidBody3D.new())
	first.simulate(TICK)
	crate.free()
	await ticks(3)
	check(player.is_on_floor())
	near(feet(player).x, 0.0, 0.01)


func test_in_a_crowd_a_players_own_missile_never_shoves_it():
	ground()
	var first = _crowd()[0]
	var player = spawn()
	player.command.move = FORWARD
	await ticks(5)
	for i in 30:
		first.simulate(TICK)
		var missile = box(feet(player) + Vector3(5, 0, -99), feet(player) + Vector3(30, 60, 99), AnimatableBody3D.new())
		player.add_collision_exception_with(missile)
		simulate(player, 5)
		await ticks()
		player.remove_collision_exception_with(missile)
		missile.free()
	near(feet(player).x, 0.0, 0.01)
	check(feet(player).z < -800)
