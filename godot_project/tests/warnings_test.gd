extends "rig.gd"
## The scene dock's warnings: none on a correct set-up, and one that names the fix for each mistake.


## A level with a floor and the ready-made character, owned as in a saved scene.
func character(preset_name = "goldsrc"):
	clear()
	ground().owner = self
	var player = spawn(Vector3.ZERO, preset_name, load("res://addons/SUCC/scenes/succ_character.tscn").instantiate())
	player.owner = self
	return player


func one_warning(node, words):
	var warnings = node.get_setup_warnings()
	if equal(warnings.size(), 1, "warnings about %s in %s" % [words, warnings]):
		check(words in warnings[0], "%s is not in: %s" % [words, warnings[0]])


func no_warning(node):
	equal(node.get_setup_warnings(), PackedStringArray(), "warnings")


func test_a_correct_set_up_has_none():
	for file in ENGINES + ["surf", "bhop"]:
		var player = character(file)
		player.rotation.y = 2
		no_warning(player)
	for kind in [SUCCVolume.KIND_WATER, SUCCVolume.KIND_LADDER, SUCCVolume.KIND_PUSH]:
		var area = volume(kind, Vector3.ZERO, Vector3.ONE * 50)
		area.owner = self
		no_warning(area)


func test_each_mistake_on_a_controller():
	var mistakes = {
		"Set the scale to 1": func(p): p.scale = Vector3.ONE * 2,
		"rotation's X and Z": func(p): p.rotation.x = 0.3,
		"Delete it": func(p): add_shape(p, CapsuleShape3D.new()),
		"Collision > Mask": func(p): p.collision_mask = 0,
		"Add a SUCCCamera": func(p): p.get_node("CameraRig").free(),
		"Lower crouch_height": func(p): p.config.crouch_height = 3,
		"Lower standing_view_offset": func(p): p.config.standing_view_offset = 3,
		"Lower crouch_view_offset": func(p): p.config.crouch_view_offset = 1.5,
		"raise acceleration": func(p): p.config.friction = 20; p.config.literal_numbers = true,
		"raise max_velocity": func(p): p.config.max_velocity = 2,
	}
	for fix in mistakes:
		var player = character()
		mistakes[fix].call(player)
		one_warning(player, fix)


func test_a_value_that_the_engine_ignores_is_no_mistake():
	var player = character("quake")
	player.config.crouch_height = 3
	no_warning(player)


func test_a_csg_floor_that_does_not_collide():
	var player = character()
	get_child(0).free()
	var csg = CSGBox3D.new()
	add_child(csg)
	one_warning(player, "Use Collision")
	csg.use_collision = true
	no_warning(player)


func test_each_mistake_on_a_volume():
	var mistakes = {
		"convex hull": func(v): v.get_child(0).shape = mesh_shape(box_faces(Vector3.ZERO, Vector3.ONE)),
		"does not enclose": func(v): v.get_child(0).shape = HeightMapShape3D.new(),
		"push_velocity is zero": func(v): v.push_velocity = Vector3.ZERO,
		"Collision > Mask": func(v): v.collision_layer = 0; v.collision_mask = 0,
	}
	for fix in mistakes:
		character("quake3")
		var area = volume(SUCCVolume.KIND_PUSH, Vector3.ZERO, Vector3.ONE * 50)
		area.owner = self
		mistakes[fix].call(area)
		one_warning(area, fix)
