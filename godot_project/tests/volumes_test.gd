extends "rig.gd"
## Water, ladders, pushes, slick floors, conveyors and noclip.


func test_water_levels_and_swimming():
	ground()
	var water = volume(SUCCVolume.KIND_WATER, Vector3(-500, -400, -500), Vector3(500, 0, 500))
	for engine in ENGINES:
		var player = spawn(Vector3(0, 0.25, 0), engine)
		for case in [[-5, 0], [10, 1], [42, 2], [300, 3]]:
			water.position.y = (case[0] - 200) / U
			await ticks(3)
			equal(player.water_level, case[1], engine)
		equal(player.movement_state, SUCCController.SWIMMING)
		player.command.jump = true
		await ticks(60)
		check(feet(player).y > 60, "%s swims up" % engine)
		player.free()


func test_a_volume_of_any_shape_can_be_changed():
	ground()
	var player = spawn()
	var sphere = SphereShape3D.new()
	sphere.radius = 5
	for shape in [sphere, mesh_shape(box_faces(-Vector3.ONE * 200, Vector3.ONE * 200))]:
		var water = solid(shape, Vector3.ZERO, SUCCVolume.new())
		for change in [
			[func(): pass, 3],
			[func(): water.get_child(0).disabled = true, 0],
			[func(): water.get_child(0).disabled = false, 3],
			[func(): water.process_mode = Node.PROCESS_MODE_DISABLED, 0],
			[func(): water.process_mode = Node.PROCESS_MODE_INHERIT, 3],
			[func(): water.collision_layer = 2, 3],
			[func(): water.collision_mask = 2, 0],
			[func(): water.collision_layer = 1, 3],
			[func(): water.free(), 0],
		]:
			change[0].call()
			await ticks(2)
			equal(player.water_level, change[1], str(shape))


func test_every_engine_climbs_a_ladder():
	ground()
	box(Vector3(-200, 0, -100), Vector3(200, 900, -50))
	volume(SUCCVolume.KIND_LADDER, Vector3(-20, 0, -50), Vector3(20, 900, -46))
	for engine in ENGINES:
		var player = spawn(Vector3(0, 0.25, 0), engine)
		player.command.move = FORWARD
		player.command.pitch = 0.6
		await ticks(90)
		check(player.on_ladder and feet(player).y > 150, engine)
		equal(player.movement_state, SUCCController.CLIMBING, engine)
		player.free()


func test_a_push_volume_launches_along_its_own_axes():
	ground()
	var pad = volume(SUCCVolume.KIND_PUSH, Vector3(-50, 0, -50), Vector3(50, 60, 50))
	pad.kind = SUCCVolume.KIND_PUSH
	pad.push_velocity = Vector3(0, 50, -5)
	pad.rotation.y = PI / 2
	for engine in ENGINES:
		var player = spawn(Vector3(0, 10, 0), engine)
		await ticks(40)
		check(feet(player).y > 40 and feet(player).x < -60 and absf(feet(player).z) < 1, "%s is at %s" % [engine, feet(player)])
		player.free()


func test_a_slick_floor():
	var floor_body = ground()
	for engine in ["quake2", "quake3", "goldsrc", "source"]:
		var slides = []
		for friction in [1.0, 0.1]:
			floor_body.physics_material_override = PhysicsMaterial.new()
			floor_body.physics_material_override.friction = friction
			var player = spawn(Vector3(0, 0.25, 0), engine)
			await ticks(5)
			player.velocity.x = 8
			await ticks(60)
			slides.append(feet(player).x)
			player.free()
		check(slides[1] > 2 * slides[0], "%s slides %s" % [engine, slides])


func test_conveyors():
	for belt in [StaticBody3D.new(), AnimatableBody3D.new()]:
		belt.constant_linear_velocity = Vector3(100, 0, 0) / U
		box(Vector3(-900, -64, -900), Vector3(900, 0, 900), belt)
		for engine in ENGINES:
			var player = spawn(Vector3(0, 0.25, 0), engine)
			await ticks(10)
			var from = feet(player).x
			await ticks(60)
			# Quake 2 drops up to an eighth of a unit a tick.
			near(feet(player).x - from, 100.0, 7.5 if engine == "quake2" else 0.5, engine)
			near(player.get_platform_velocity() * U, Vector3(100, 0, 0), 0.01, engine)
			player.free()
		clear()


func test_noclip_flies_through_a_wall_and_ends_outside_it():
	ground()
	box(Vector3(-200, 0, -100), Vector3(200, 900, -50))
	for engine in ENGINES:
		var player = spawn(Vector3(0, 10, 0), engine)
		player.noclip = true
		player.command.move = FORWARD
		await ticks(60)
		check(feet(player).z < -200, engine)
		player.noclip = false
		player.command.move = Vector2.ZERO
		player.velocity = Vector3.ZERO
		player.position = Vector3(0, 10, -60) / U
		await ticks(30)
		near(feet(player).z, -34.0, 1.1, engine)
		player.free()
