extends "rig.gd"
## get_position_delta() is CharacterBody3D's own method, and gives how far the last tick moved the player.


func test_each_tick_of_a_run_a_jump_and_a_stop():
	ground()
	var player = spawn(Vector3(300, 20, -200))
	var body: CharacterBody3D = player
	equal(body.get_position_delta(), Vector3.ZERO, "before any tick")
	for tick in 200:
		player.command.move = FORWARD if tick < 80 else Vector2.ZERO
		player.command.jump = tick == 40
		var before = body.global_position
		player.simulate(TICK)
		near(body.get_position_delta(), body.global_position - before, 1e-5, "tick %d" % tick)
	equal(body.get_position_delta(), Vector3.ZERO, "at rest")


func test_a_teleport_is_not_a_move():
	ground()
	var player = spawn()
	player.command.move = FORWARD
	simulate(player, 30)
	var delta = player.get_position_delta()
	check(delta.length() > 0.1)
	player.teleport(Transform3D(Basis(), Vector3(20, 0.01, 5)))
	near(player.get_position_delta(), delta, 1e-5, "after teleport()")
	player.global_position.x = -20
	simulate(player, 1)
	near(player.get_position_delta(), delta, 0.01, "a tick after a script moved it")


## Godot 4.8 refuses to register such a method.
func test_no_class_shadows_an_inherited_method():
	for type in Array(ClassDB.get_class_list()).filter(func(each): return each.begins_with("SUCC")):
		for method in ClassDB.class_get_method_list(type, true):
			check(not ClassDB.class_has_method(ClassDB.get_parent_class(type), method.name), "%s.%s" % [type, method.name])
