extends "hands.gd"
## The API for a game's own mechanics.

const Course = preload("ability_course.gd")


class Hooked:
	extends SUCCController
	signal popped(strength)
	var calls = []
	var fuel = 3
	var before = func(_input): pass
	var after = func(_input): pass

	func _gather_input(input):
		calls.append("gather")
		input.sprint = true

	func _before_move(input, _delta):
		calls.append("replay" if is_replaying() else "before")
		before.call(input)

	func _after_move(input, _delta):
		calls.append("after")
		after.call(input)


class Scripted:
	extends SUCCAbility
	var action_taken = func(): pass
	var value = 1.5
	var text = "no"

	func _before_move(_input, _delta):
		action_taken.call()


func _hooked():
	var player = spawn(Vector3(0, 0.25, 0), "goldsrc", Hooked.new())
	player.auto_simulate = false
	simulate(player, 3)
	player.calls.clear()
	return player


func test_hooks_run_in_every_tick_and_gather_only_in_new_ones():
	ground()
	var player = _hooked()
	var start = player.get_move_state()
	simulate(player, 1)
	check(player.last_input.sprint and not player.command.sprint)
	player.replay(start, [player.last_input], TICK)
	player.auto_simulate = true
	await ticks()
	equal(player.calls, ["gather", "before", "after", "replay", "after", "gather", "before", "after"])
	check(not player.is_replaying())


func test_what_a_hook_does_is_part_of_the_tick():
	ground()
	var player = _hooked()
	player.predicted_properties = ["fuel"]
	var pops = []
	player.popped.connect(pops.append)
	player.before = func(input):
		input.move = FORWARD
		if player.fuel > 0 and player.is_on_floor():
			player.fuel -= 1
			player.add_impulse(-player.global_basis.z + Vector3.UP * 3)
			player.announce(player.popped, player.fuel)
	player.after = func(_input):
		if player.position.z < -5:
			player.teleport(Transform3D(Basis(Vector3.UP, 1), Vector3.UP))
	var start = player.get_move_state()
	var inputs = []
	for i in 300:
		simulate(player, 1)
		inputs.append(player.last_input)
	var end = player.snapshot
	equal([pops, player.fuel, inputs[0].move], [[2, 1, 0], 0, Vector2.ZERO])
	near(player.rotation.y, 1, 1e-5)
	player.set_move_state(start)
	equal(player.fuel, 3)
	player.replay(start, inputs, TICK)
	equal([player.snapshot, pops], [end, [2, 1, 0]])


func test_a_script_sees_a_short_tap_without_taking_it():
	ground()
	add_action("use", KEY_F)
	var player = await local_player()
	player.extra_actions = ["unbound", "use"]
	await ticks(2)
	tap(KEY_F)
	tap(KEY_SPACE)
	await ticks()
	equal([player.last_input.buttons, player.last_input.jump, player.is_on_floor()], [2, true, false])
	await ticks()
	equal(player.last_input.buttons, 0)


func test_scales():
	ground(20000)
	for file in DirAccess.get_files_at("res://addons/SUCC/resources"):
		for crouch in [false, true]:
			var speeds = []
			for scale_value in [1.0, 0.4]:
				var player = spawn(Vector3(0, 0.25, 0), file.get_basename())
				player.speed_scale = scale_value
				player.command.move = FORWARD
				player.command.crouch = crouch
				simulate(player, 240)
				speeds.append(ground_speed(player))
				player.free()
			near(speeds[1] / speeds[0], 0.4, 0.01, "%s, crouch %s" % [file, crouch])
	var player = spawn()
	simulate(player, 3)
	var start = player.get_move_state()
	player.gravity_scale = 0.5
	player.friction_scale = 0
	player.velocity.x = 2
	simulate(player, 30)
	near(player.velocity.x, 2, 1e-4)
	player.command.jump = true
	simulate(player, 40)
	near(feet(player).y, 90, 1)
	player.set_move_state(start)
	equal([player.gravity_scale, player.friction_scale], [1.0, 1.0])
	player.speed_scale = 0.4
	equal(player.speed_scale, 0.4)
	player.scale_this_tick(1, 1, 1)
	one_error(["scale_this_tick", "_before_move"])


func test_trace():
	ground()
	var wall = box(Vector3(-500, 0, -3010), Vector3(500, 100, -3000))
	var player = spawn()
	simulate(player, 3)
	var before = player.snapshot
	equal(player.trace(Vector3.UP), {})
	var hit = player.trace(Vector3.FORWARD * 4000 / U)
	equal([hit.collider, hit.normal], [wall, Vector3.BACK])
	near(hit.fraction * 4000, 2984, 0.1)
	near(hit.point * U, Vector3(0, 36, -3000), 0.1)
	equal(player.trace_from(Vector3.UP * 101 / U, Vector3.FORWARD * 100), {})
	near(player.trace_ray(Vector3.UP, Vector3.FORWARD * 100).point, Vector3(0, 1, -3000 / U), 0.002)
	equal(player.trace_from(Vector3.DOWN, Vector3.RIGHT).fraction, 0.0)
	equal(player.snapshot, before)
	for motion in [Vector3(NAN, 0, 0), Vector3(1e9, 0, 0)]:
		equal(player.trace(motion), {})
		one_error(["trace", "832"])
		player.trace(Vector3.UP)


func test_a_bad_predicted_property_gets_one_error():
	ground()
	var many = []
	many.resize(40)
	many.fill("value")
	var far_too_many = []
	far_too_many.resize(5000)
	for case in [[["value", "absent"], "absent"], [["text", "value"], "text"], [["action_taken", "value"], "action_taken"], [many, "288"]]:
		var player = spawn()
		var ability = Scripted.new()
		ability.predicted_properties = case[0]
		player.add_child(ability)
		var states = range(3).map(func(_i): return player.snapshot)
		one_error(["SUCCAbility", case[1]])
		ability.value = 0.0
		player.snapshot = states[0]
		equal([ability.value, ability.text], [1.5, "no"])
		ability.predicted_properties = far_too_many
		one_error(["predicted_properties", "5000"])
		player.free()


func test_a_state_of_other_abilities_is_refused():
	var player = spawn()
	var plain = player.get_move_state()
	player.add_child(Course.ability("dash"))
	var other = spawn()
	other.add_child(Course.ability("grapple"))
	other.set_move_state(player.get_move_state())
	one_error(["set_move_state", "abilities"])
	other.set_move_state(plain)


func test_enabled_is_part_of_the_state():
	ground()
	var player = spawn()
	var dash = Course.ability("dash")
	dash.enabled = false
	player.add_child(dash)
	var start = player.snapshot
	player.command.buttons = 1
	simulate(player, 5)
	equal(ground_speed(player), 0.0)
	dash.enabled = true
	player.snapshot = start
	equal(dash.enabled, false)


func test_a_hook_that_misbehaves_breaks_nothing():
	ground()
	for deed in ["simulate", "restore", "error", "queue_free", "remove", "free_sibling", "add_sibling", "announce"]:
		var player = spawn()
		var abilities = [Scripted.new(), Scripted.new()]
		for ability in abilities:
			player.add_child(ability)
		var start = player.get_move_state()
		abilities[0].action_taken = func():
			match deed:
				"simulate":
					player.simulate(TICK)
				"restore":
					player.set_move_state(start)
				"error":
					abilities[0].action_taken = func(): pass
					abilities[5].free()
				"queue_free":
					player.queue_free()
				"remove":
					remove_child(player)
				"free_sibling":
					if is_instance_valid(abilities[1]):
						abilities[1].free()
				"add_sibling":
					if player.get_child_count() < 5:
						player.add_child(Scripted.new())
				"announce":
					abilities[0].announce(abilities[0].tree_exited, abilities)
		player.command.move = FORWARD
		await ticks(30)
		if deed in ["simulate", "restore", "error", "announce"]:
			one_error([])
		if deed == "queue_free":
			check(not is_instance_valid(player))
			continue
		equal(player.get_move_state().tick, 0 if deed == "remove" else 30, deed)
		player.free()


func test_a_script_that_is_set_later_has_its_hooks():
	ground()
	var player = spawn()
	await ticks(3)
	player.set_script(script_of("extends SUCCController\nfunc _before_move(input: SUCCInput, _delta: float) -> void:\n\tinput.jump = true\n"))
	await ticks(3)
	check(not player.is_on_floor())


func test_a_pawn_and_a_remote_character_hear_abilities():
	ground()
	var player = spawn()
	player.collision_layer = 0
	Course.equip(player)
	var copy = SUCCController.new()
	Course.equip(copy)
	var pawn = SUCCPawn.new()
	pawn.add_child(Course.ability("dash"))
	var heard = [[], [], []]
	pawn.announced.connect(func(signal_name, arguments): heard[2].append([signal_name, arguments]))
	for i in 2:
		var remote = [copy, pawn][i]
		remote.collision_layer = 0
		remote.set_multiplayer_authority(2)
		add_child(remote)
		Course.listen(remote, heard[i])
	for tick in 90:
		player.command.buttons = int(tick == 30)
		await ticks()
		if tick % 9 == 0:
			copy.pose = player.pose
			pawn.pose = player.pose
	equal(heard, [["dash.dashed", "dash.ended"], ["dash.dashed", "dash.ended"], [["dashed", [Vector3.FORWARD]], ["ended", []]]])
	equal(copy.get_node("dash").direction, Vector3.FORWARD)
