extends "rig.gd"
## SUCCConfig: the presets' numbers, what each property does, bad values, and who shares a config with whom.

const CHARACTER = "res://addons/SUCC/scenes/succ_character.tscn"
const SAVED = "user://config_test"
const STEP = 0.01
# Places in the laboratory.
const BRINK = Vector3(4005, 0, 0)
const LEDGE = Vector3(1000, 0, 0)
const WALL = Vector3(2000, 0, 0)
const LADDER = Vector3(3000, 0, 0)
const SLOPE = Vector3(-1000, 0, 0)
const CELLAR = Vector3(-3000, 0, 0)
const POOL = Vector3(-2000, 1000, 0)

var rules = ENGINES + ["cstrike", "cpm"]


func _exit_tree():
	for extension in ["tres", "res", "tscn"]:
		DirAccess.remove_absolute("%s_%d.%s" % [SAVED, OS.get_process_id(), extension])


func saved_and_loaded(resource, extension):
	var path = "%s_%d.%s" % [SAVED, OS.get_process_id(), extension]
	equal(ResourceSaver.save(resource, path), OK, "saving")
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)


## The class's own saved properties, each with its group.
func tunables():
	var found = []
	var group = ""
	for property in ClassDB.class_get_property_list("SUCCConfig", true):
		if property.usage & PROPERTY_USAGE_GROUP:
			group = property.name
		elif group and property.usage & PROPERTY_USAGE_STORAGE:
			found.append(property.merged({"group": group}))
	return found


func shown(object, property_name):
	return object.get_property_list().any(func(p): return p.name == property_name and p.usage & PROPERTY_USAGE_EDITOR)


func own(preset_name):
	var config = SUCCConfig.new()
	config.based_on = preset(preset_name)
	return config


func test_presets_have_their_engines_numbers():
	# Speed, gravity, friction, air acceleration and cap, jump impulse, hull and eye; then crouched hull and eye.
	var table = {
		"goldsrc": [SUCCConfig.ENGINE_GOLDSRC, 320, 800, 4, 10, 30, sqrt(72000), 72, 64, 36, 30],
		"quake": [SUCCConfig.ENGINE_QUAKEWORLD, 320, 800, 4, 10, 30, 270, 56, 46],
		"netquake": [SUCCConfig.ENGINE_NETQUAKE, 320, 800, 4, 10, 30, 270, 56, 46],
		"quake2": [SUCCConfig.ENGINE_QUAKE2, 300, 800, 6, 1, 300, 270, 56, 46, 28, 22],
		"quake3": [SUCCConfig.ENGINE_QUAKE3, 320, 800, 6, 1, 0, 270, 56, 50, 40, 36],
		"source": [SUCCConfig.ENGINE_SOURCE, 190, 600, 4, 10, 30, 160, 72, 64, 36, 28],
		"surf": [SUCCConfig.ENGINE_SOURCE, 250, 800, 4, 150, 30, sqrt(2 * 800 * 57), 72, 64, 36, 28],
		"bhop": [SUCCConfig.ENGINE_SOURCE, 250, 800, 4, 1000, 30, sqrt(2 * 800 * 57), 72, 64, 36, 28],
	}
	var m = SUCCConfig.SOURCE_MULT
	for file in table:
		var c = preset(file)
		var got = [
			c.engine, c.max_speed * m, c.gravity * m, c.friction, c.air_acceleration, c.max_air_speed * m,
			sqrt(2 * c.gravity * c.jump_height) * m, c.stand_height * m, c.standing_view_offset * m,
			c.crouch_height * m, c.crouch_view_offset * m,
		]
		for i in table[file].size():
			near(got[i], table[file][i], 1e-9, "%s, column %d" % [file, i])
		near(Vector3(c.acceleration, c.stop_speed * m, c.step_height * m), Vector3(10, 100, 18), 0, file)
		equal(c.auto_bhop, file in ["surf", "bhop"], file + " auto_bhop")
		equal(c.steady_landings, c.auto_bhop, file + " steady_landings")
	var cstrike = preset("cstrike")
	near(Vector4(cstrike.max_speed_units, cstrike.acceleration, cstrike.stop_speed_units, cstrike.standing_view_offset_units), Vector4(250, 5, 75, 53), 1e-4)
	var cpm = preset("cpm")
	equal([cpm.acceleration, cpm.air_control, cpm.strafe_acceleration, cpm.double_jump, cpm.ramp_jump], [15.0, 150.0, 70.0, true, true])
	equal([cstrike.engine, cpm.engine, cstrike.stamina], [SUCCConfig.ENGINE_CSTRIKE, SUCCConfig.ENGINE_CPM, true])
	var source = preset("source")
	near(source.max_speed_units * source.sprint_speed_modifier, 320, 1e-4, "sprint")
	near(source.max_speed_units * source.walk_speed_modifier, 150, 1e-4, "walk")


## For each property: two values, of which the second gives the higher measure, and other properties to set first.
## Lengths are in engine units.
func experiments():
	var run = {"move": FORWARD}
	var jump = {"jump": true}
	var crouch = {"crouch": true}
	var stopping = func(p): return -ground_speed(hold(hold(p, run, 1), {}, 0.1))
	var air_speed = func(p): return ground_speed(hold(put(p, Vector3(0, 900, 0)), run, 0.2))
	var gait = func(keys): return func(p): return ground_speed(hold(p, run.merged(keys), 1.5))
	var eye = func(keys): return func(p): return eye_height(hold(p, keys, 1))
	var size = func(keys): return func(p): return hold(p, keys, 1).get_hull_size().length() * U
	var take_off = func(speed): return func(p): return ground_speed(hold(push(p, Vector3(0, 0, -speed)), run.merged(jump), STEP))
	var landing = func(keys): return func(p): return apex(about_to_land(p), keys)
	return {
		"max_speed": [200, 700, gait.call({})],
		"sprint_speed_modifier": [1, 1.5, gait.call({"sprint": true})],
		"walk_speed_modifier": [0.3, 0.6, gait.call({"walk": true})],
		"crouch_speed_modifier": [0.3, 0.6, gait.call(crouch)],
		"speed_limit": [100, 150, gait.call({})],
		"fixed_key_speeds": [true, false, gait.call({}), {"max_speed": 700}],
		"acceleration": [8, 16, func(p): return ground_speed(hold(p, run, 0.05))],
		"friction": [2, 6, stopping],
		"stop_speed": [100, 400, stopping],
		"surface_friction": [0.5, 1, stopping],
		"edge_friction": [1, 4, func(p): return -ground_speed(hold(push(settle(p, BRINK), Vector3(200, 0, 0)), {}, 0.02))],
		"step_height": [18, 30, func(p): return feet(hold(settle(p, LEDGE), run, 0.6)).y],
		"gravity": [400, 800, func(p): return -feet(hold(put(p, Vector3(0, 900, 0)), {}, 0.5)).y],
		"max_velocity": [100, 200, func(p): return -hold(put(p, Vector3(0, 900, 0)), {}, 0.6).velocity.y * U],
		"jump_height": [30, 60, func(p): return apex(p, jump)],
		"max_air_speed": [10, 50, air_speed],
		"air_acceleration": [0.3, 0.6, air_speed, {"max_air_speed": 0}],
		"auto_bhop": [false, true, func(p): return apex(hold(p, jump, 1.2), jump)],
		"air_control": [0, 150, func(p): return -hold(put(p, Vector3(0, 900, 0), Vector3(0, 0, -600)), run.merged({"yaw": 0.6}), 0.3).velocity.x * U],
		"strafe_acceleration": [1, 5, func(p): return ground_speed(hold(hold(put(p, Vector3(0, 900, 0)), {}, STEP), {"move": Vector2.RIGHT}, 0.1))],
		"double_jump": [false, true, second_take_off, {"stand_height": 72, "auto_bhop": true, "jump_tuck": false, "lost_jump": false}],
		"ramp_jump": [false, true, func(p): return hold(hold(settle(p, SLOPE), run, 1), run.merged(jump), STEP).velocity.y * U],
		"stamina": [true, false, func(p): return -feet(hold(hold(p, run.merged(jump), STEP), run, 1.2)).z],
		"steady_landings": [false, true, func(p): return ground_speed(hold(put(p, SLOPE + Vector3(0, 40, -100), Vector3(0, -900, -500)), {}, 0.03))],
		"bounce": [0, 1, func(p): return hold(put(p, WALL + Vector3(0, 400, 0), Vector3(0, 0, -300)), {}, 0.2).velocity.z * U, {"surface_friction": 0.5}],
		"water_acceleration": [2, 6, func(p): return ground_speed(hold(put(p, POOL), run, 0.1))],
		"water_friction": [1, 3, func(p): return -ground_speed(hold(put(p, POOL, Vector3(300, 0, 0)), {}, 0.2))],
		"up_speed": [50, 150, func(p): return -feet(hold(put(p, POOL), crouch, 1)).y],
		"ladder_speed": [80, 160, func(p): return feet(hold(settle(p, LADDER), run.merged({"pitch": 0.5}), 1)).y],
		"width": [20, 60, size.call({})],
		"stand_height": [50, 80, size.call({})],
		"can_crouch": [true, false, size.call(crouch)],
		"literal_numbers": [true, false, gait.call({}), {"acceleration": 2}],
		"crouch_height": [25, 50, size.call(crouch)],
		"standing_view_offset": [30, 50, eye.call({})],
		"crouch_view_offset": [10, 25, eye.call(crouch)],
		"bhop_cap": [true, false, take_off.call(700)],
		"jump_boost": [false, true, take_off.call(100)],
		"jump_tuck": [false, true, func(p): return apex(p, jump)],
		"long_jump": [false, true, func(p): return ground_speed(hold(hold(p, run, 1), run.merged(jump).merged(crouch), STEP))],
		"quantize": [true, false, func(p): return 100 * ground_speed(hold(put(p, Vector3(0, 900, 0), Vector3(100.03, 0, 0)), {}, STEP))],
		"landing_lock": [true, false, func(p): return hold(about_to_land(p), jump, STEP).velocity.y * U],
		"lost_jump": [true, false, landing.call(jump)],
		"multiplayer": [false, true, func(p): return 100 * feet(hold(put(p, Vector3(0, -0.05, 0)), {}, 0.5)).y],
		"overbounce": [false, true, landing.call({})],
	}


func build_laboratory():
	ground()
	box(LEDGE + Vector3(-100, 0, -900), LEDGE + Vector3(100, 25, -50))
	box(WALL + Vector3(-100, 0, -90), WALL + Vector3(100, 900, -30))
	box(LADDER + Vector3(-100, 0, -90), LADDER + Vector3(100, 600, -40))
	box(CELLAR + Vector3(-100, 80, -100), CELLAR + Vector3(100, 90, 100))
	var wedge = [Vector3(0, 0, -30), Vector3(0, 0, -1030), Vector3(0, 268, -1030)]
	hull(wedge.map(func(v): return SLOPE + v + Vector3.LEFT * 100) + wedge.map(func(v): return SLOPE + v + Vector3.RIGHT * 100))
	volume(SUCCVolume.KIND_LADDER, LADDER + Vector3(-100, 0, -40), LADDER + Vector3(100, 600, -30))
	volume(SUCCVolume.KIND_WATER, POOL - Vector3.ONE * 500, POOL + Vector3.ONE * 500)


func hold(player, keys, seconds):
	player.command = SUCCInput.new()
	for key in keys:
		player.command.set(key, keys[key])
	simulate(player, roundi(seconds / STEP), STEP)
	return player


func push(player, velocity):
	player.velocity = velocity / U
	return player


func put(player, at, velocity = Vector3.ZERO):
	player.teleport(Transform3D(Basis(), at / U))
	return push(player, velocity)


func settle(player, at):
	return hold(put(player, at + Vector3(0, 0.25, 0)), {}, 0.2)


## Ends a fall just above the floor, within the ground test's reach.
func about_to_land(player):
	return put(hold(put(player, Vector3(0, 900, 0)), {}, STEP), Vector3(0, 0.2, 0), Vector3(0, -250, 0))


func apex(player, keys):
	var top = 0
	for i in 70:
		top = maxf(top, feet(hold(player, keys, STEP)).y)
	return top


## The fastest rise in half a second of hopping under a low ceiling.
func second_take_off(player):
	settle(player, CELLAR)
	return range(50).map(func(_i): return hold(player, {"jump": true}, STEP).velocity.y * U).max()


func eye_height(player):
	player.teleport(player.global_transform)
	return player.get_eye_transform().origin.y * U


func others(row):
	return row[3] if row.size() > 3 else {}


func configure(player, settings):
	for key in settings:
		player.config.set(key + "_units" if key + "_units" in player.config else key, settings[key])


func measure(preset_name, settings, method):
	var player = spawn(Vector3.ZERO, preset_name)
	player.auto_simulate = false
	configure(player, settings)
	var result = method.call(settle(player, Vector3.ZERO))
	player.free()
	return result


func test_every_movement_property_acts_as_named_or_is_hidden():
	build_laboratory()
	await ticks(2)
	var table = experiments()
	for property in tunables():
		if property.name in ["engine", "borrows_crouch"] or property.group == "View":
			continue
		if not check(property.name in table, "no experiment for " + property.name):
			continue
		var row = table[property.name]
		for file in rules:
			var low = measure(file, others(row).merged({property.name: row[0]}), row[2])
			var high = measure(file, others(row).merged({property.name: row[1]}), row[2])
			var what = "%s in %s: %s, then %s" % [property.name, file, low, high]
			check(high > low + 0.5 if shown(preset(file), property.name) else high == low, what)


## As experiments(), for the View group. Each measure takes rendered frames, with the ready-made character.
func view_experiments():
	var mouse = func(axis): return func(p): return turned(p, mouse_event())[axis]
	var bobbing = func(p): return spread(await eyes(p, {"move": FORWARD}), func(eye): return eye.origin.y * U * 10)
	var leaning = func(p): return spread(await eyes(p, {"move": Vector2.RIGHT}), func(eye): return rad_to_deg(eye.basis.x.y))
	return {
		"mouse_sensitivity": [1, 3, mouse.call("y")],
		"degrees_per_unit": [0.01, 0.03, mouse.call("y")],
		"invert_look": [true, false, mouse.call("x")],
		"stick_sensitivity": [50, 200, stick_turn],
		"third_person_distance": [50, 100, camera_distance],
		"smooth_vertical_step": [true, false, largest_rise, {"view_bob": false}],
		"view_bob": [false, true, bobbing],
		"bob_height": [1, 4, bobbing, {"view_bob": true}],
		"bob_period": [20, 0.3, bobbing, {"view_bob": true}],
		"view_tilt": [false, true, leaning],
		"tilt_angle": [1, 5, leaning, {"view_tilt": true}],
		"landing_kick": [0.5, 1, landing_jolt, {"smooth_vertical_step": false}],
	}


func mouse_event():
	var event = InputEventMouseMotion.new()
	event.relative = Vector2(100, 100)
	event.screen_relative = event.relative
	return event


## How far an event turns the view down (x) and right (y), in degrees.
func turned(player, event):
	Input.parse_input_event(event)
	Input.flush_buffered_events()
	return Vector2(-rad_to_deg(player.view_pitch), -rad_to_deg(player.rotation.y))


func stick_turn(player):
	var event = InputEventJoypadMotion.new()
	event.axis = JOY_AXIS_RIGHT_X
	event.axis_value = 1
	turned(player, event.duplicate())
	await ticks(5)
	event.axis_value = 0
	return turned(player, event).y


func camera_distance(player):
	player.camera_mode = SUCCController.THIRD_PERSON
	await ticks(30)
	return player.get_node("CameraRig").global_position.z * U


## The camera's transform on each frame while keys are held.
func eyes(player, keys):
	hold(player, keys, 0)
	var seen = []
	for i in 30:
		await get_tree().process_frame
		seen.append(player.get_node("CameraRig").global_transform)
	return seen


func spread(samples, value):
	return samples.map(value).max() - samples.map(value).min()


func largest_rise(player):
	var step = box(Vector3(-100, 0, -900), Vector3(100, 16, -40))
	var seen = await eyes(player, {"move": FORWARD})
	step.free()
	return range(1, seen.size()).map(func(i): return (seen[i].origin.y - seen[i - 1].origin.y) * U).max()


func landing_jolt(player):
	player.position.y = 40 / U
	await ticks()
	player.velocity.y = -400 / U
	return (await eyes(player, {})).slice(10).map(func(eye): return -eye.origin.y * U - rad_to_deg(eye.basis.x.y)).max()


func test_every_view_property_acts_as_named():
	ground()
	var table = view_experiments()
	for property in tunables().filter(func(p): return p.group == "View"):
		if not check(property.name in table, "no experiment for " + property.name):
			continue
		var row = table[property.name]
		for file in ENGINES.filter(func(file): return shown(preset(file), property.name) or property.name != "landing_kick"):
			var results = []
			for value in row.slice(0, 2):
				var player = spawn(Vector3(0, 0.25, 0), file, load(CHARACTER).instantiate())
				player.command = null
				configure(player, others(row).merged({property.name: value}))
				await ticks(4)
				results.append(await row[2].call(player))
				player.free()
			check(results[1] > results[0] + 0.5, "%s in %s: %s" % [property.name, file, results])


func test_can_crouch_is_saved_either_way_and_follows_the_engine_if_it_is_not():
	for file in ENGINES:
		var config = SUCCConfig.new()
		config.engine = preset(file).engine
		equal([config.can_crouch, preset(file).can_crouch], [file not in ["netquake", "quake"], config.can_crouch], file)
		for can in [true, false]:
			for copy in [preset(file).duplicate(), own(file)]:
				copy.can_crouch = can
				equal(saved_and_loaded(copy, "tres").can_crouch, can, file)


func test_picking_a_preset_by_name():
	var player = spawn()
	for file in rules + ["surf", "bhop"]:
		player.preset = file
		equal([player.preset, player.config.based_on], [file, preset(file)], "picked")
	player.preset = "doom"
	one_error(["preset cannot be doom", "goldsrc"])
	equal(player.preset, "bhop", "kept")
	player.config = SUCCConfig.new()
	equal(player.preset, "custom", "a config of one's own")


func test_the_switch_shows_each_length_in_one_unit():
	var config = own("quake")
	var was = config.show_engine_units
	for in_units in [true, false]:
		config.show_engine_units = in_units
		equal([shown(config, "max_speed_units"), shown(config, "max_speed")], [in_units, not in_units], "max_speed")
		check(shown(config, "friction"), "friction has no length in it")
		check(not shown(config, "crouch_height") and not shown(config, "crouch_height_units"), "QuakeWorld has no crouch")
	config.show_engine_units = was
	config.max_speed_units = 393.7
	near(config.max_speed, 10, 1e-12, "metres")
	equal(config.changes.keys(), ["max_speed"], "only metres are saved")


func test_revert_arrows_lead_to_the_preset_or_the_engine():
	var config = own("surf")
	config.max_speed = 1
	near(config.property_get_revert("max_speed_units"), 250, 1e-9, "preset's speed")
	equal(config.property_get_revert("auto_bhop"), true, "preset's switch")
	equal(config.property_get_revert("engine"), SUCCConfig.ENGINE_SOURCE, "preset's engine")
	var fresh = SUCCConfig.new()
	fresh.engine = SUCCConfig.ENGINE_QUAKE2
	equal(fresh.property_get_revert("friction"), 6.0, "engine's friction")
	check(not fresh.property_can_revert("resource_name"), "other properties are left to Godot")


func test_a_bad_value_gives_one_error_and_keeps_the_last_good_one():
	var config = own("goldsrc")
	for property in tunables().filter(func(p): return p.type == TYPE_FLOAT):
		var good = config.get(property.name)
		for bad in [NAN, INF, -1.0, 1e30]:
			config.set(property.name, bad)
			config.set(property.name, bad)
			one_error(["SUCCConfig", property.name + " cannot be", "To fix it: use 0"])
			equal(config.get(property.name), good, property.name)
			config.set(property.name, good)
	config.width = 0
	one_error(["width cannot be 0", "use 0.02541 to 104 m, which is 1 to 4096 u."])
	config.max_speed_units = -5
	one_error(["max_speed_units cannot be -5", "0 to 2540 m/s", "0 to 100000 u/s"])
	config.engine = 99 as SUCCConfig.Rules
	one_error(["engine cannot be 99", "ENGINE_"])
	config.changes = {"friction": 1.0, "fiction": 1.0}
	one_error(["changes", "fiction", "no such property"])
	equal(config.changes, {"friction": 1.0}, "the good key is kept")


func test_a_config_cannot_be_based_on_itself_or_another_class():
	var first = own("quake")
	var second = SUCCConfig.new()
	second.based_on = first
	for bad in [first, second, Resource.new()]:
		first.set("based_on", bad)
		one_error(["based_on cannot be"])
		equal(first.based_on, preset("quake"), "base")
		first.based_on = preset("quake")


func test_a_change_applies_on_the_next_tick():
	ground()
	var player = spawn()
	await ticks(2)
	hold(player, {"move": FORWARD}, 1)
	player.config.max_speed_units = 500
	check(ground_speed(hold(player, {"move": FORWARD}, STEP)) > 330, "faster at once")


func test_characters_share_no_preset():
	var scene = load(CHARACTER)
	var first = scene.instantiate()
	var second = scene.instantiate()
	first.config.friction = 1
	var twin = first.duplicate()
	twin.config.acceleration = 2
	equal([first.config.friction, second.config.friction, twin.config.friction, preset("goldsrc").friction], [1.0, 4.0, 1.0, 4.0], "friction")
	equal([first.config.acceleration, twin.config.acceleration], [10.0, 2.0], "acceleration")
	equal([first.config.resource_name, first.config.based_on], ["goldsrc", preset("goldsrc")], "where it came from")
	for node in [first, second, twin]:
		node.free()


func test_instances_of_a_saved_character_have_a_config_each():
	var original = SUCCController.new()
	original.config = preset("quake2")
	# GoldSrc's friction is the class's default, which Godot leaves out of files.
	original.config.friction = 4
	var packed = PackedScene.new()
	packed.pack(original)
	var scene = saved_and_loaded(packed, "tscn")
	var first = scene.instantiate()
	first.config.acceleration = 2
	var second = scene.instantiate()
	equal(second.config.get_fingerprint(), original.config.get_fingerprint(), "as saved")
	equal([second.config.friction, second.config.acceleration], [4.0, 10.0], "values")
	for node in [original, first, second]:
		node.free()


func test_a_config_of_ones_own_is_shared():
	var config = preset("quake").duplicate()
	var player = spawn()
	player.config = config
	equal(player.config, config, "the same object")


func test_a_copy_follows_its_base_except_where_it_was_changed():
	var base = SUCCConfig.new()
	var copy = SUCCConfig.new()
	copy.based_on = base
	copy.friction = 1
	base.friction = 2
	base.acceleration = 3
	equal([copy.friction, copy.acceleration], [1.0, 3.0], "following")
	copy.based_on = null
	base.acceleration = 4
	equal([copy.friction, copy.acceleration], [1.0, 3.0], "on its own")


func test_copying_and_saving_keep_every_value():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for file in rules + ["surf", "bhop"]:
		var configs = [preset(file).duplicate(), own(file), preset(file).duplicate(), own(file)]
		for config in configs.slice(2):
			for property in tunables():
				if property.type == TYPE_FLOAT:
					config.set(property.name, config.get(property.name) * random.randf_range(0.5, 1.5) + 0.01)
				elif property.type == TYPE_BOOL:
					config.set(property.name, random.randf() < 0.5)
		for config in configs:
			for form in ["duplicate", "res", "tres"]:
				var copy = config.duplicate() if form == "duplicate" else saved_and_loaded(config, form).duplicate()
				equal(copy.get_fingerprint(), config.get_fingerprint(), "%s through %s" % [file, form])
				for property in tunables():
					var got = copy.get(property.name)
					var want = config.get(property.name)
					# Godot's text parser can miss a float64's last bits, which the fingerprint shows to be of no effect.
					var slack = want * 1e-15 if form == "tres" and want is float else 0
					# It writes one that happens to fit a float32 with only that many digits.
					if slack and PackedFloat32Array([want])[0] == want:
						slack = want * 1e-7
					near(float(got), float(want), slack, "%s of %s through %s" % [property.name, file, form])
