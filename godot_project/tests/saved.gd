extends RefCounted
## What saved_test.gd compares. With a release's addon, write() makes that release's folder of saved files.

const PRESETS = ["netquake", "quake", "quake2", "quake3", "goldsrc", "source", "surf", "bhop"]


static func preset(preset_name):
	return load("res://addons/SUCC/resources/%s.tres" % preset_name)


static func stroll(tick):
	var input = SUCCInput.new()
	input.move = Vector2(0.3, -1)
	input.yaw = tick * 0.02
	input.pitch = -0.25
	input.jump = tick % 50 == 10
	input.crouch = tick % 90 > 60
	return input


static func add_ground(parent):
	var body = StaticBody3D.new()
	body.add_child(CollisionShape3D.new())
	body.get_child(0).shape = BoxShape3D.new()
	body.get_child(0).shape.size = Vector3(200, 1, 200)
	body.position.y = -0.5
	parent.add_child(body)


static func add_player(parent, preset_name):
	var player = SUCCController.new()
	player.config = preset(preset_name)
	player.auto_simulate = false
	player.collision_layer = 0
	player.position.y = 0.01
	parent.add_child(player)
	return player


static func describe_player(player):
	return [player.position, player.velocity, player.rotation.y, player.view_pitch, player.crouched, player.is_on_floor()]


## The plain values that the addon's class adds to an object's inspector.
static func describe(object):
	var values = {}
	var own = ClassDB.class_get_property_list(object.get_class(), true).map(func(property): return property.name)
	for property in object.get_property_list():
		if property.usage & PROPERTY_USAGE_EDITOR and property.type != TYPE_OBJECT and property.name in own:
			values[property.name] = object.get(property.name)
	return values


static func write(parent, folder):
	add_ground(parent)
	var expected = {"runs": [], "files": {}}
	for preset_name in PRESETS:
		var player = add_player(parent, preset_name)
		for tick in 100:
			player.command = stroll(tick)
			player.simulate(1.0 / 60)
			if tick % 33 == 20:
				expected.runs.append({preset = preset_name, snapshot = player.snapshot, pose = player.pose, seen = describe_player(player), inputs = []})
			elif tick % 33 > 20 and tick % 33 <= 30:
				expected.runs[-1].inputs.append(player.command.to_bytes())
				expected.runs[-1].later = describe_player(player)
		var tuned = player.config
		tuned.friction = 5.5
		tuned.mouse_sensitivity = 1.5
		tuned.bob_height = 0.05
		var alone = SUCCConfig.new()
		alone.engine = tuned.engine
		alone.step_height = 0.3
		for saved in [[tuned, "based_on_%s.tres"], [alone, "alone_%s.tres"]]:
			ResourceSaver.save(saved[0], folder.path_join(saved[1] % preset_name))
			expected.files[saved[1] % preset_name] = describe(saved[0])
	var level = Node3D.new()
	level.name = "Level"
	var character = load("res://addons/SUCC/scenes/succ_character.tscn").instantiate()
	character.preset = "quake2"
	character.config.gravity = 15
	character.units_per_meter = 32
	character.push_force = 100
	character.game_state = SUCCController.FROZEN
	character.input_actions["jump"] = "ui_accept"
	for node in [character, SUCCVolume.new(), SUCCVolume.new(), SUCCVolume.new(), SUCCPawn.new(), SUCCSpeedHUD.new()]:
		level.add_child(node, true)
		node.owner = level
	level.get_child(2).kind = SUCCVolume.KIND_LADDER
	level.get_child(3).kind = SUCCVolume.KIND_PUSH
	level.get_child(5).show_graph = false
	var scene = PackedScene.new()
	scene.pack(level)
	ResourceSaver.save(scene, folder.path_join("level.tscn"))
	expected.level = level.get_children().map(describe) + [describe(character.config)]
	level.free()
	FileAccess.open(folder.path_join("expected.txt"), FileAccess.WRITE).store_string(var_to_str(expected))
