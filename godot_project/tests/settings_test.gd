extends "rig.gd"
## What a script sets is what it gets.


func test_every_landing_is_signalled():
	ground()
	for engine in ENGINES:
		var player = spawn(Vector3(0, 0.25, 0), engine)
		player.config.auto_bhop = true
		simulate(player, 5)
		var heard = []
		player.jumped.connect(func(): heard.append("jumped"))
		player.landed.connect(func(speed): heard.append("landed" if speed < -2 else speed))
		player.command.jump = true
		simulate(player, 600)
		check(heard.size() > 20, engine)
		for i in heard.size():
			equal(heard[i], ["jumped", "landed"][i % 2], engine)
		player.free()


func test_freezing_in_mid_jump_leaves_no_crouch():
	ground()
	for crouch in [false, true]:
		var player = spawn(Vector3(0, 0.25, 0), "source")
		simulate(player, 5)
		player.command.jump = true
		player.command.crouch = crouch
		simulate(player, 10)
		player.game_state = SUCCController.FROZEN
		simulate(player, 120)
		equal(player.crouched, crouch)
		player.free()


func test_another_preset_keeps_the_players_look_settings():
	var player = spawn()
	player.config.mouse_sensitivity = 1.25
	player.config.invert_look = true
	player.config.max_speed = 3
	player.preset = "quake3"
	player.config = preset("source")
	equal(player.config.changes, {"mouse_sensitivity": 1.25, "invert_look": true})
	equal(preset("source").mouse_sensitivity, 3.0)


func test_a_bad_key_in_a_saved_config_keeps_the_others():
	var file = FileAccess.open("user://typo.tres", FileAccess.WRITE)
	file.store_string('[gd_resource type="SUCCConfig" format=3]\n[ext_resource type="SUCCConfig" path="res://addons/SUCC/resources/source.tres" id="1"]\n'
		+ '[resource]\nbased_on = ExtResource("1")\nchanges = {"max_speed": 10.0, "typo": 1.0, "width": -1.0}\n')
	file.close()
	equal(load("user://typo.tres").changes, {"max_speed": 10.0})
	one_error(["typo", "width"])
	DirAccess.remove_absolute("user://typo.tres")


func test_a_changed_handler_may_clamp():
	var config = SUCCConfig.new()
	var calls = []
	var clamp_speed = func():
		calls.append(config.max_speed)
		config.max_speed = minf(config.max_speed, 10)
		config.max_speed_units = config.max_speed_units
	config.changed.connect(clamp_speed)
	config.max_speed = 20
	config.changed.disconnect(clamp_speed)
	equal(calls, [20.0, 10.0])


func test_a_teleport_outside_the_tree_takes_only_the_place_and_the_yaw():
	var parent = Node3D.new()
	parent.position.x = 3
	add_child(parent)
	var player = SUCCController.new()
	player.teleport(Transform3D(Basis.from_euler(Vector3(0.4, 1, 0)).scaled(Vector3.ONE * 2), Vector3(9, 2, 3)))
	parent.add_child(player)
	near(player.global_position, Vector3(9, 2, 3), 1e-5)
	near(player.rotation, Vector3(0, 1, 0), 1e-5)
	near(player.scale, Vector3.ONE, 1e-5)


func test_a_pawns_model_must_be_under_it():
	var pawn = SUCCPawn.new()
	add_child(pawn)
	pawn.model = ^".."
	one_error(["SUCCPawn", "model", ".."])
	equal(scale, Vector3.ONE)
