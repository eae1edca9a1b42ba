extends "runs_rig.gd"

const ABILITIES = ["dash", "double_jump", "wall_jump"]


func test_a_run_verifies_under_every_preset():
	await yard()
	for file in DirAccess.get_files_at("res://addons/SUCC/resources"):
		var player = runner(file.get_basename())
		play(player, 100, 7)
		var run = record(player, 2500)
		equal([run.tick_count, run.tick_length, run.timed], [2500, FAST_TICK, false])
		near(run.time, 20.0, 1e-9)
		verifies(run, player, file)
		player.free()


func test_the_keyboard_and_the_automatic_tick_are_recorded():
	await yard()
	var player = await local_player()
	player.start_recording()
	check(player.is_recording())
	key(KEY_W)
	for i in 90:
		player.rotate_y(0.013)
		player.view_pitch += 0.003
		if i == 40:
			tap(KEY_SPACE)
		await ticks()
	var run = player.stop_recording()
	check(not player.is_recording())
	equal(run.tick_count, 90)
	equal(range(90).filter(func(tick): return run.get_input(tick).jump), [40], "the tap")
	equal(run.get_input(89).move, FORWARD)
	verifies(run, player)
	player.game_state = SUCCController.FROZEN
	verifies(run, player, "on a frozen player")
	player.game_state = SUCCController.MOUNTED
	verifies(run, player, "on a mounted player")
	equal(player.game_state, SUCCController.MOUNTED)


func test_verifying_leaves_no_trace():
	await yard()
	var player = runner("source", Vector3(0, 0.25, 0), ABILITIES)
	var run = record(player, 1500)
	var crate = box(Vector3(-10, 1000, -10), Vector3(10, 1020, 10), RigidBody3D.new())
	var area = box(Vector3(-700, 0, -700), Vector3(700, 900, 700), Area3D.new())
	crate.gravity_scale = 0
	play(player, 77, 2)
	await ticks(3)
	var state = player.get_move_state()
	var seen = func():
		return [player.snapshot, player.transform, player.velocity, player.is_on_floor(), player.get_hull_size(), player.get_position_delta(), player.view_pitch]
	var before = seen.call()
	var heard = listen([player, area] + player.get_children() + find_children("*", "SUCCVolume", false, false))
	verifies(run, player)
	equal(seen.call(), before)
	await ticks(3)
	equal([seen.call(), heard], [before, []], "a little later")
	var command = player.command.to_bytes()
	player.command = SUCCInput.from_bytes(command)
	play(player, 300, 3)
	var after = player.snapshot
	player.set_move_state(state)
	player.command = SUCCInput.from_bytes(command)
	play(player, 300, 3)
	equal(player.snapshot, after, "it goes on as it would have")


func test_verifying_pushes_no_prop_and_meets_no_player():
	await yard()
	var player = runner()
	player.command.move = FORWARD
	player.start_recording()
	simulate(player, 30)
	var run = player.stop_recording()
	player.teleport(Transform3D(Basis(), Vector3(-5, 0, 5)))
	var other = runner("goldsrc", Vector3(0, 0.25, -60))
	await ticks(2)
	verifies(run, player, "through another player")
	check(not other.trace(player.position - other.position).is_empty(), "whom others still meet")
	other.free()
	var crate = box(Vector3(-20, 0, -100), Vector3(20, 40, -60), RigidBody3D.new())
	await ticks(30)
	var was = crate.position
	check(not run.verify(player).verified, "a crate is in the way")
	await ticks(5)
	near(crate.position, was, 0.001)


func test_a_door_that_stands_still_is_part_of_the_level():
	await yard()
	var door = box(Vector3(-100, 0, -100), Vector3(100, 200, -90), AnimatableBody3D.new())
	await ticks(2)
	var player = runner()
	player.command.move = FORWARD
	player.start_recording()
	var touched = -1
	for tick in 40:
		simulate(player, 1)
		touched = tick if touched < 0 and player.is_on_wall() else touched
	var run = player.stop_recording()
	verifies(run, player)
	door.free()
	fails_at(run, player, touched, "does not lead")


func test_abilities_and_rules_must_be_the_characters():
	await yard()
	var player = runner("source", Vector3(0, 0.25, 0), ABILITIES)
	var run = record(player, 600)
	verifies(run, runner("source", Vector3(100, 0.25, 0), ABILITIES), "another character")
	fails_at(run, runner("source"), 0, "other abilities")
	player.get_child(0).speed += 1
	check(not run.verify(player).verified, "a faster dash")
	player.get_child(0).speed -= 1
	player.config.gravity /= 2
	fails_at(run, player, 0, "config")
	player.config = run.get_config()
	equal(player.config.get_fingerprint(), preset("source").get_fingerprint())
	verifies(run, player, "under the run's own")


func test_what_the_game_did_is_kept_and_does_not_verify():
	await yard()
	for change in [
		func(p): p.add_impulse(Vector3.UP * 3),
		func(p): p.velocity.x += 1,
		func(p): p.position.y += 1,
		func(p): p.teleport(Transform3D(Basis(), Vector3.UP)),
		func(p): p.speed_scale = 2,
		func(p): p.noclip = true,
		func(p): p.get_child(0).cooldown_left = 7.0,
		func(p): p.get_child(0).enabled = false,
	]:
		var player = runner("quake3", Vector3(0, 0.25, 0), ["dash"])
		player.start_recording()
		play(player, 50)
		change.call(player)
		play(player, 50)
		var run = SUCCRun.from_bytes(player.stop_recording().to_bytes())
		var end = player.snapshot
		equal([run.find_change(0), run.find_change(51), run.get_state(49)], [50, -1, null])
		fails_at(run, player, 50, "from outside")
		player.replay(run.get_state(50), range(50, 100).map(run.get_input), run.tick_length)
		equal(player.snapshot, end, "played on from the change")
		player.free()


func test_a_replayed_tick_replaces_the_recorded_one():
	await yard()
	var player = runner("goldsrc", Vector3(0, 0.25, 0), ["dash"])
	player.start_recording()
	play(player, 100)
	var state = player.get_move_state()
	play(player, 20, 2)
	var other = SUCCInput.new()
	other.move = Vector2.DOWN
	other.yaw = 0.1
	player.replay(state, range(20).map(func(_i): return other), FAST_TICK)
	play(player, 30, 3)
	var run = player.stop_recording()
	equal([run.tick_count, run.get_input(110).move], [150, Vector2.DOWN])
	verifies(run, player)


func test_a_saved_run_loads_whole():
	await yard()
	var player = runner("quake2")
	var run = record(player, 400)
	for path in ["user://run_test.tres", "user://run_test.res"]:
		equal(ResourceSaver.save(run, path), OK)
		var loaded = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		equal([loaded.to_bytes(), loaded.duplicate().tick_count], [run.to_bytes(), 400])
		verifies(loaded, player, path)
		DirAccess.remove_absolute(path)


func test_bad_input():
	await yard()
	var player = runner()
	equal(player.stop_recording(), null)
	one_error(["start_recording"])
	var blank = record(player, 0)
	equal([blank.tick_count, blank.time, blank.to_bytes()], [0, 0.0, PackedByteArray()])
	fails_at(blank, player, 0, "blank")
	var run = record(player, 50)
	equal(SUCCRun.from_bytes(run.to_bytes().slice(0, -1)), null)
	run.data = var_to_bytes_with_objects(RefCounted.new())
	equal(run.tick_count, 50, "the last good run is kept")
	# Errors about bytes are rationed, and other tests may have used them up.
	check(log.take().all(func(error): return "cut short" in error or "not a run" in error))
	equal(run.get_input(50), null)
	one_error(["get_input(50)", "tick_count"])
	fails_at(run, null, 0, "no character")
	one_error(["verify()", "SUCCController"])
	remove_child(player)
	fails_at(run, player, 0, "running scene")
	one_error(["verify()"])
	player.free()


func test_a_hook_may_take_the_character_away_while_it_verifies():
	await yard()
	var script = script_of("extends SUCCController\nvar act: Callable\nfunc _after_move(_i: SUCCInput, _d: float) -> void:\n\tif act: act.call()")
	for act in [remove_child, func(p): p.reparent(get_child(0))]:
		var player = spawn(Vector3(0, 0.25, 0), "goldsrc", script.new())
		var run = record(player, 20)
		player.act = act.bind(player)
		check("out of play" in run.verify(player).reason)
		player.act = Callable()
		play(player, 5 * int(player.is_inside_tree()))
		player.queue_free()
		await ticks(2)
