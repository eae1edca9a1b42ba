extends "rig.gd"
## Every kind of shape, from every kind of source.

const CENTIMETRE = 0.3937


## Lowers a player, too slowly for it to slide, and returns the height that it comes to rest at.
func _rest_height(x = 0.0, z = 0.0, from = 300.0):
	var player = spawn(Vector3(x, from, z))
	await ticks(2)
	for i in 700:
		if not player.is_on_floor():
			player.velocity = Vector3.DOWN
			player.simulate(TICK)
	var height = feet(player).y if player.is_on_floor() else -INF
	player.free()
	return height


func _round(shape, radius, height = 0.0):
	shape.radius = radius / U
	if height:
		shape.height = height / U
	return shape


func test_curved_shapes_are_within_a_centimetre():
	for radius in [30.0, 100.0, 2000.0]:
		solid(_round(SphereShape3D.new(), radius), Vector3(0, -radius, 0))
		# The hull's corner touches the sphere this far from its top.
		for offset in [0.0, 0.1, 0.25]:
			var corner = radius * offset
			near(await _rest_height(16 + corner, 16 + corner), sqrt(radius ** 2 - 2 * corner ** 2) - radius, CENTIMETRE, "sphere %s" % radius)
		clear()
		for shape in [CapsuleShape3D.new(), CylinderShape3D.new()]:
			solid(_round(shape, radius, 4 * radius), Vector3(0, -radius, 0)).rotation.x = PI / 2
			near(await _rest_height(16 + 0.3 * radius), radius * (sqrt(0.91) - 1), CENTIMETRE, "%s %s" % [shape, radius])
			clear()


func test_a_scaled_sphere_is_still_within_a_centimetre():
	solid(_round(SphereShape3D.new(), 20), Vector3(0, -1000, 0)).scale = Vector3.ONE * 50
	for corner in [0.0, 70.0, 130.0, 210.0]:
		near(await _rest_height(16 + corner, 16 + corner), sqrt(1e6 - 2 * corner ** 2) - 1000, CENTIMETRE)


func test_turned_scaled_and_offset_shapes():
	var convex = ConvexPolygonShape3D.new()
	convex.points = PackedVector3Array(box_faces(-Vector3.ONE, Vector3.ONE))
	for shape in [box_shape(Vector3.ONE * 2 * U), convex, mesh_shape(box_faces(-Vector3.ONE * U, Vector3.ONE * U))]:
		var body = StaticBody3D.new()
		add_shape(body, shape, Transform3D(Basis(Vector3.BACK, PI / 4), Vector3(1, 0.5, 0)))
		body.transform = Transform3D(Basis(Vector3.UP, PI / 2).scaled(Vector3.ONE * 2), Vector3(0, -1, 0))
		add_child(body)
		await ticks()
		var player = spawn(Vector3(0, 200, -2 * U))
		simulate(player, 60)
		near(feet(player), Vector3(0, 2 * sqrt(2) * U, -2 * U), 0.1, "on the ridge of %s" % shape)
		clear()
	box(Vector3(-50, -10, -50), Vector3(50, 10, 50)).scale = Vector3(5, 3, 1)
	near(await _rest_height(240), 30.0, 0.1, "stretched")


func test_world_boundary():
	solid(WorldBoundaryShape3D.new(), Vector3(0, 10, 0))
	near(await _rest_height(5000, -7000), 10.0, 0.1)
	clear()
	for plane in [Plane(Vector3.UP, 3), Plane(Vector3.UP, -3), Plane(Vector3.UP * 2, 1), Plane(Vector3(0.6, 0.8, 0), 2)]:
		var shape = WorldBoundaryShape3D.new()
		shape.plane = plane
		solid(shape, Vector3(0, 10, 0)).scale = Vector3.ONE * 2
		await _check_as_a_plain_body(plane, [Vector3.UP])


func test_a_mesh_is_one_sided_unless_it_has_backface_collision():
	var downward = [Vector3(-500, 100, -500), Vector3(0, 100, 500), Vector3(500, 100, -500)]
	var shape = mesh_shape(downward)
	solid(shape)
	ground()
	near(await _rest_height(), 0.0, 0.1, "falls through its back")
	shape.backface_collision = true
	near(await _rest_height(), 100.0, 0.1)


func test_a_small_one_sided_ramp_is_found_from_every_side():
	var a = Vector3(-30, 10, -30)
	var c = Vector3(30, -10, 30)
	solid(mesh_shape([a, Vector3(30, 10, -30), c, a, c, Vector3(-30, -10, 30)]))
	for z in [-44.0, -20.0, 0.0, 44.0]:
		near(await _rest_height(40, z), minf(10, -(z - 16) / 3), 0.1)


func test_height_map_with_a_hole():
	var shape = HeightMapShape3D.new()
	shape.map_width = 17
	shape.map_depth = 17
	var heights = shape.map_data
	for i in heights.size():
		heights[i] = 0.25 * (i % 17)
	heights[12 * 17 + 12] = NAN
	shape.map_data = heights
	solid(shape).scale = Vector3.ONE * 2
	near(await _rest_height(), 4 * U + 4, 0.1)
	equal(await _rest_height(8 * U, 8 * U, 400), -INF, "through the hole")


func test_a_height_map_is_split_as_godot_splits_it():
	var shape = HeightMapShape3D.new()
	shape.map_data = PackedFloat32Array([0.2, 0, 0, 0.2])
	solid(shape).scale = Vector3.ONE * 20
	await ticks()
	var ray = PhysicsRayQueryParameters3D.create(Vector3(16, 500, 16) / U, Vector3(16, -500, 16) / U)
	near(await _rest_height(), get_world_3d().direct_space_state.intersect_ray(ray).position.y * U, 0.1)


func test_csg_and_its_rebuilds():
	var csg = CSGBox3D.new()
	csg.size = Vector3(20, 2, 20)
	csg.use_collision = true
	add_child(csg)
	await ticks(2)
	var player = spawn(Vector3(0, U + 1, 0))
	await ticks(10)
	equal(player.get_floor_collider(), csg)
	var hole = CSGCylinder3D.new()
	hole.operation = CSGShape3D.OPERATION_SUBTRACTION
	hole.radius = 2
	hole.height = 5
	csg.add_child(hole)
	await ticks(2)
	check(not player.is_on_floor(), "falls down the new hole")


func test_grid_map_and_its_edits():
	for side in [4, 16]:
		var grid = grid_floor(side, 3)
		await ticks(2)
		var player = spawn(Vector3(U, 1, U))
		await ticks(10)
		equal(player.get_floor_collider(), grid)
		grid.set_cell_item(Vector3i(0, -1, 0), GridMap.INVALID_CELL_ITEM)
		await ticks(60)
		near(feet(player).y, -2 * U, 0.1, "fell one layer")
		clear()


func test_an_imported_mesh():
	var document = GLTFDocument.new()
	var scene = MeshInstance3D.new()
	scene.mesh = BoxMesh.new()
	scene.mesh.size = Vector3(4, 2, 4)
	var state = GLTFState.new()
	document.append_from_scene(scene, state)
	var loaded = GLTFState.new()
	document.append_from_buffer(document.generate_buffer(state), "", loaded)
	scene.free()
	var mesh = loaded.get_meshes()[0].mesh.get_mesh()
	for shape in [mesh.create_trimesh_shape(), mesh.create_convex_shape()]:
		solid(shape)
		near(await _rest_height(), U, 0.1)
		clear()


func test_a_dense_mesh_does_not_hide_a_wall():
	var plane = PlaneMesh.new()
	plane.size = Vector2(6, 6)
	plane.subdivide_width = 99
	plane.subdivide_depth = 99
	var shape = plane.create_trimesh_shape()
	var wall = box_shape(Vector3(400, 200, 10))
	for one_body in [false, true]:
		var bodies = [server_body([shape]), server_body([] if one_body else [wall])]
		if one_body:
			PhysicsServer3D.body_add_shape(bodies[0], wall.get_rid())
		await ticks()
		var player = spawn(Vector3(0, 0.25, 80))
		player.command.move = FORWARD
		await ticks(30)
		near(feet(player).z, 21.0, 0.1)
		bodies.map(PhysicsServer3D.free_rid)
		clear()


func test_one_body_with_many_shapes():
	var body = StaticBody3D.new()
	var tile = box_shape(Vector3(64, 16, 64))
	for i in 100:
		add_shape(body, tile, Transform3D(Basis(), Vector3(0, -8, -64 * i) / U))
	add_child(body)
	var player = spawn()
	player.command.move = FORWARD
	await ticks(120)
	near(ground_speed(player), 320, 0.01)
	body.get_child(99).position = player.position + Vector3(0, 30, -50) / U
	await ticks(10)
	equal(ground_speed(player), 0.0, "stopped by a far shape that was brought near")


func test_placed_on_or_in_a_solid_is_freed_toward_the_nearest_side():
	for as_mesh in [false, true]:
		for corners in [[Vector3(-900, -64, -900), Vector3(900, 0, 900)], [Vector3(100, 0, -900), Vector3(200, 300, 900)]]:
			if as_mesh:
				solid(mesh_shape(box_faces(corners[0], corners[1])))
			else:
				box(corners[0], corners[1])
		await ticks()
		for engine in ENGINES:
			for case in [[0, 0, 0], [0, -20, 0], [90, 0, 84], [95, -5, 84], [210, 0, 216]]:
				var player = spawn(Vector3(case[0], case[1], 0), engine)
				simulate(player, 5)
				var what = "%s from %s" % [engine, case]
				near(feet(player), Vector3(case[2], 0, 0), 1.3, what)
				player.command.move = FORWARD
				simulate(player, 30)
				check(feet(player).z < -50 and player.is_on_floor(), what)
				player.free()
		clear()


## How far from the origin a player and a plain box of its size are stopped, coming in along a direction.
func _stops(direction, from = 600.0):
	var player = spawn(direction * from - Vector3.UP * 36)
	player.config = player.config.duplicate()
	player.config.gravity = 0
	player.collision_layer = 0
	var plain = CharacterBody3D.new()
	plain.collision_layer = 0
	solid(box_shape(Vector3(32, 72, 32)), direction * from, plain)
	await ticks(2)
	for i in 2 * from / 5:
		plain.move_and_collide(-direction * 5 / U)
		if player.get_contacts().is_empty():
			player.velocity = -direction * 300 / U
			player.simulate(TICK)
	var stops = [(feet(player) + Vector3.UP * 36).dot(direction), (plain.position * U).dot(direction)]
	player.free()
	plain.free()
	return stops


func _check_as_a_plain_body(what, directions = [Vector3.RIGHT, Vector3.UP, Vector3.BACK]):
	for direction in directions:
		var stops = await _stops(direction)
		check(stops[1] > -500, "%s is there" % what)
		near(stops[0], stops[1], 2.5, "%s from %s" % [what, direction])
	# Jolt says that it cannot scale the shape.
	equal(log.take().filter(func(error): return not "scale" in error), [], what)
	clear()


func test_unevenly_scaled_shapes_are_where_a_plain_body_finds_them():
	var uneven = Basis.from_scale(Vector3(2, 4, 3))
	var places = {
		body = [uneven, Basis()],
		shape = [Basis(), uneven],
		both = [Basis.from_scale(Vector3(1, 1.1, 1.3)), uneven],
		mirrored = [uneven.scaled(Vector3(-1, 1, 1)), Basis()],
		lying = [uneven, Basis(Vector3.BACK, PI / 2)],
		turned = [Basis(Vector3.RIGHT, PI / 2) * uneven, Basis()],
	}
	for shape in [SphereShape3D.new(), CapsuleShape3D.new(), CylinderShape3D.new(), BoxShape3D.new()]:
		for place in places:
			# Far shapes make the body a compound, and many make it one that is found shape by shape.
			for others in [0, 1, 20]:
				var body = StaticBody3D.new()
				add_shape(body, shape, Transform3D(places[place][1]))
				for i in others:
					add_shape(body, BoxShape3D.new(), Transform3D(Basis(), Vector3.ONE * (50 + i)))
				body.basis = places[place][0]
				add_child(body)
				await _check_as_a_plain_body("%s, %s, with %s others" % [shape.get_class(), place, others])


func test_a_scale_that_shears_a_box_or_is_shared_with_a_sphere():
	for with_sphere in [false, true]:
		var body = StaticBody3D.new()
		add_shape(body, BoxShape3D.new(), Transform3D(Basis(Vector3.UP, 0.0 if with_sphere else 0.6)))
		if with_sphere:
			add_shape(body, SphereShape3D.new(), Transform3D(Basis(), Vector3.ONE * 50))
		body.scale = Vector3(12, 1, 2)
		add_child(body)
		await _check_as_a_plain_body("with a sphere" if with_sphere else "sheared")


func test_a_soft_body_is_passed_through_in_silence():
	ground()
	var cloth = SoftBody3D.new()
	cloth.mesh = PlaneMesh.new()
	cloth.mesh.subdivide_width = 4
	cloth.mesh.subdivide_depth = 4
	cloth.position.y = 0.3
	add_child(cloth)
	var player = spawn(Vector3(0, 100, 0))
	await ticks(60)
	near(feet(player), Vector3.ZERO, 0.1)
	check(player.is_on_floor())


func test_walking_through_a_one_sided_face_toward_a_wall_is_no_trap():
	ground()
	box(Vector3(-900, 0, 0), Vector3(900, 400, 40))
	var quad = QuadMesh.new()
	quad.size = Vector2(8, 8)
	for room in [12.0, 20.0, 24.0, 29.0, 40.0]:
		var face = solid(quad.create_trimesh_shape(), Vector3(0, 80, -room))
		await ticks()
		for engine in ENGINES:
			var player = spawn(Vector3(0, 0.25, -100), engine)
			player.command.move = -FORWARD
			simulate(player, 60)
			check(feet(player).z > -room - 17, "%s comes through the back" % engine)
			player.command.move = FORWARD if room < 32 else Vector2.RIGHT
			simulate(player, 60)
			check(feet(player).length() > 100 and player.is_on_floor(), "%s, %s from the wall: at %s" % [engine, room, feet(player)])
			player.free()
		face.free()


func test_placed_across_a_thin_mesh_beside_a_wall():
	ground()
	box(Vector3(-900, 0, 0), Vector3(900, 400, 40))
	for two_sided in [false, true]:
		var shape = mesh_shape(box_faces(Vector3(-500, 0, -25), Vector3(500, 400, -24)))
		shape.backface_collision = two_sided
		var panel = solid(shape)
		await ticks()
		for engine in ENGINES:
			var player = spawn(Vector3(0, 0.25, -20), engine)
			player.command.move = FORWARD
			simulate(player, 60)
			check(feet(player).z < -100 and player.is_on_floor(), "%s: at %s" % [engine, feet(player)])
			player.free()
		panel.free()


func test_a_long_move_does_not_pass_through_a_wall():
	box(Vector3(240, -2000, -2000), Vector3(280, 2000, 2000))
	await ticks()
	for move in [[700, TICK], [900, TICK], [2500, TICK], [20, 1.0], [50, 0.5], [50, 0.3]]:
		var player = spawn(Vector3.ZERO, "quake3" if move[1] == TICK else "goldsrc")
		player.simulate(TICK)
		player.velocity = Vector3.RIGHT * move[0]
		player.simulate(move[1])
		near(feet(player).x, 224.0, 1.0, "%s m/s for %s s" % move)
		player.free()
