extends "hands.gd"
## Who sees a character's model, and what a copy of a live character is like.


func _shadows(viewer, mesh):
	return mesh.get_children(true).filter(func(twin): return twin.visible and twin.layers & viewer.cull_mask and twin.cast_shadow == GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY)


func test_split_screen_players_see_each_other():
	ground()
	var players = [0, 100, 200, 300].map(func(x): return screen_player(Vector3(x, 1, 0)))
	var plain = Camera3D.new()
	add_child(plain)
	await frames(3)
	for player in players:
		var own = player.get_node("CameraRig")
		equal(player.get_viewport().get_camera_3d(), own)
		equal(players.filter(func(other): return not sees(own, other)), [player], "unseen")
		check(sees(plain, player), "by a plain camera")
		var mesh = player.get_node("Body/Mesh")
		equal(_shadows(own, mesh).map(func(twin): return twin.mesh), [mesh.mesh], "its shadow")


func test_a_model_may_change_in_first_person():
	ground()
	var player = await local_player()
	var mesh = player.get_node("Body/Mesh")
	var skeleton = Skeleton3D.new()
	skeleton.name = "Bones"
	player.get_node("Body").add_child(skeleton)
	await frames()
	var hat = MeshInstance3D.new()
	hat.name = "Hat"
	hat.skeleton = ^".."
	skeleton.add_child(hat)
	mesh.mesh = BoxMesh.new()
	await frames()
	check(not sees(camera(), player, "Body/Bones/Hat"), "a new mesh")
	var twin = _shadows(camera(), hat)[0]
	equal(twin.get_node(twin.skeleton), skeleton)
	equal(_shadows(camera(), mesh).map(func(shadow): return shadow.mesh), [mesh.mesh])
	await frames(3)
	check(is_instance_valid(twin), "nothing is made again while nothing changes")
	mesh.layers = 6
	camera().set_cull_mask_value(9, false)
	await frames()
	check(not sees(camera(), player), "after a script's layers")
	player.toggle_camera_mode()
	await frames(2)
	equal([mesh.layers, hat.layers, camera().cull_mask, mesh.get_child_count(true)], [6, 1, 0xffeff, 0])


func test_any_kind_of_geometry_is_hidden():
	ground()
	var player = await local_player()
	var parts = [CSGBox3D.new(), Label3D.new(), MultiMeshInstance3D.new(), CPUParticles3D.new()]
	for part in parts:
		player.get_node("Body").add_child(part)
	await frames(3)
	parts[0].size.x = 2
	parts.pop_back().free()
	await frames(3)
	equal(parts.filter(func(part): return part.layers & camera().cull_mask), [])
	equal(_shadows(camera(), parts[0]).map(func(twin): return twin.get_base()), [parts[0].get_base()])


func test_a_named_layer_is_left_to_the_game():
	ground()
	ProjectSettings.set_setting("layer_names/3d_render/layer_20", "Weapon")
	await local_player()
	equal(camera().cull_mask, 0xfffff - (1 << 18))
	ProjectSettings.set_setting("layer_names/3d_render/layer_20", "")


func test_a_copy_of_a_live_character_is_sound():
	ground()
	var player = await local_player("goldsrc", Vector3(300, 0.25, 0))
	var packed = PackedScene.new()
	packed.pack(player)
	for keeps_camera in [true, false]:
		for copy in [player.duplicate(), packed.instantiate()]:
			copy.command = SUCCInput.new()
			copy.command.move = FORWARD
			copy.position.x = 2
			if not keeps_camera:
				copy.get_node("CameraRig").free()
			add_child(copy)
			await ticks(10)
			equal(camera(), player.get_node("CameraRig"), "the view")
			var mesh = copy.get_node("Body/Mesh")
			equal([sees(camera(), copy), mesh.layers, mesh.get_child_count(true)], [true, 1, 0])
			near(mesh.global_position, copy.global_position, 0.001)
			if keeps_camera:
				equal(copy.get_node("CameraRig").cull_mask, 0xfffff)
			copy.free()


func test_a_viewport_may_swap_its_world():
	var worlds = [World3D.new(), World3D.new(), null]
	for mode in [SUCCController.FIRST_PERSON, SUCCController.THIRD_PERSON]:
		var player = screen_player(Vector3.ZERO)
		var screen = player.get_viewport()
		player.camera_mode = mode
		for world in worlds:
			screen.world_3d = world
			await frames(5)
			near(screen.get_camera_3d().global_position * U, eye(player) + Vector3.BACK * 120 * mode, 0.01)
