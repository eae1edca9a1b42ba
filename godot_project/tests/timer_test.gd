extends "runs_rig.gd"

const GHOST = preload("res://addons/SUCC/scenes/succ_ghost.tscn")

var _heard = []


func _line(z, parent = self, depth = 1):
	var line = volume(SUCCVolume.KIND_TRIGGER, Vector3(-500, 0, z - depth), Vector3(500, 200, z))
	line.reparent(parent)
	return line


## The hull leaves the start when the feet pass -316, and is at each line 16 before it.
func _course(preset_name = "goldsrc"):
	ground()
	var timer = SUCCTimer.new()
	timer.start = _line(300, self, 600)
	timer.checkpoints = Node3D.new()
	add_child(timer.checkpoints)
	_line(-652, timer.checkpoints)
	_line(-972, timer.checkpoints)
	timer.finish = _line(-1292, timer.checkpoints)
	await ticks(2)
	var player = runner(preset_name)
	player.add_child(timer)
	player.command.move = FORWARD
	timer.started.connect(func(): _heard.append("started"))
	timer.checkpoint_reached.connect(func(index, _time): _heard.append(index))
	timer.finished.connect(func(_run, is_best): _heard.append(is_best))
	return [player, timer]


func _restart(player, z = 0.0):
	player.teleport(Transform3D(Basis(), Vector3(0, 0.25, z) / U))
	player.velocity = Vector3.ZERO


func _run_to(player, z, delta = TICK):
	for i in 5000:
		if feet(player).z < z:
			break
		player.simulate(delta)


func test_times_are_exact_wherever_the_ticks_fall():
	var both = await _course()
	var player = both[0]
	var timer = both[1]
	equal(timer.state, SUCCTimer.IDLE)
	for rate in [30, 60, 128]:
		for z in [0.0, 1.7, 3.9]:
			_heard.clear()
			_restart(player, z)
			player.simulate(1.0 / rate)
			equal([timer.state, timer.time, timer.splits], [SUCCTimer.READY, 0.0, []])
			_run_to(player, -1400, 1.0 / rate)
			equal([timer.state, _heard.slice(0, 3), _heard.size()], [SUCCTimer.FINISHED, ["started", 0, 1], 4])
			near(timer.time, 3.0, 2e-4, "at %d Hz" % rate)
			near(timer.splits[0], 1.0, 2e-4)
			near(timer.splits[1], 2.0, 2e-4)
			var run = SUCCRun.from_bytes(timer.last_run.to_bytes())
			equal([run.timed, run.time, run.splits, run.practice], [true, timer.time, timer.splits, false])
			verifies(run, player)
			equal(timer.verify(run).time, timer.time)


func test_splits_are_against_the_best_run():
	var both = await _course()
	var player = both[0]
	var timer = both[1]
	for each in [[1.0, true, []], [0.5, false, [1.0, 2.0, 3.0]], [2.0, true, [-0.5, -1.0, -1.5]]]:
		_restart(player)
		player.speed_scale = each[0]
		_run_to(player, -1400)
		equal([_heard.back(), timer.best_run == timer.last_run, timer.differences.size()], [each[1], each[1], each[2].size()])
		for i in each[2].size():
			near(timer.differences[i], each[2][i], 0.001)


func test_a_missed_checkpoint_or_another_course_gives_no_time():
	var both = await _course()
	var player = both[0]
	var timer = both[1]
	_run_to(player, -1400)
	var run = timer.last_run
	var short = SUCCTimer.new()
	short.start = timer.start
	short.finish = timer.checkpoints.get_child(0)
	player.add_child(short)
	check(not short.verify(run).verified and run.verify(player).verified, "only its own course")
	timer.finish.position.z += 0.01
	await ticks()
	check(not timer.verify(run).verified, "a finish that has moved")
	timer.checkpoints.get_child(1).position.x += 100
	await ticks()
	_restart(player)
	_run_to(player, -1400)
	equal([timer.state, timer.splits.size(), short.state], [SUCCTimer.RUNNING, 1, SUCCTimer.FINISHED])
	check("no timer made it" in timer.verify(record(player, 5)).reason)


func test_the_speed_at_the_start_is_capped():
	var both = await _course("bhop")
	var player = both[0]
	var timer = both[1]
	timer.max_start_speed = 290 / U
	player.command.jump = true
	player.velocity = Vector3.FORWARD * 2000 / U
	var at_start = []
	timer.started.connect(func(): at_start.append(ground_speed(player)))
	_run_to(player, -330)
	near(at_start[0], 290.0, 0.01)
	player.command.move = Vector2.LEFT
	for i in 20:
		player.command.yaw += 0.02
		simulate(player, 1)
	check(ground_speed(player) > 295, "and not after it")
	player.command = SUCCInput.new()
	player.command.move = FORWARD
	_run_to(player, -1400)
	verifies(timer.last_run, player)
	timer.max_start_speed = 100 / U
	check(not timer.verify(timer.last_run).verified, "under a lower cap")


func test_a_loaded_position_is_practice():
	var both = await _course()
	var player = both[0]
	var timer = both[1]
	equal(timer.load_position(), false, "before any is saved")
	_run_to(player, -800)
	timer.save_position()
	var saved = [player.position, player.velocity, timer.time, timer.splits, player.rotation]
	player.command.yaw = 0.2
	_run_to(player, -1100)
	check(not timer.practice and timer.load_position() and timer.practice)
	equal([player.position, player.velocity, timer.time, timer.splits, player.rotation], saved)
	_run_to(player, -1400)
	near(timer.time, 3.0, 2e-4)
	equal([_heard, timer.best_run, timer.last_run.practice], [["started", 0, 1, 1, false], null, true])
	fails_at(SUCCRun.from_bytes(timer.last_run.to_bytes()), player, 0, "practice")
	_restart(player)
	_run_to(player, -1400)
	equal([timer.practice, timer.best_run], [false, timer.last_run], "the next attempt is clean")
	_restart(player)
	_run_to(player, -400)
	player.noclip = true
	simulate(player, 1)
	check(timer.practice, "noclip")


func test_a_script_that_moves_the_player_spoils_the_run():
	var both = await _course()
	var player = both[0]
	var timer = both[1]
	simulate(player, 5)
	_restart(player, -500)
	simulate(player, 5)
	equal([timer.state, _heard], [SUCCTimer.IDLE, []], "put outside the start")
	_restart(player)
	_run_to(player, -400)
	player.add_impulse(Vector3.FORWARD * 9)
	_run_to(player, -1400)
	check("from outside" in timer.verify(timer.last_run).reason)


func test_a_replay_takes_the_clock_back():
	var both = await _course()
	var player = both[0]
	var timer = both[1]
	player.command.move = Vector2.ZERO
	simulate(player, 1500)
	player.command.move = FORWARD
	var slow = SUCCInput.new()
	slow.move = FORWARD * 0.7
	for z in [-250, -600, -1100]:
		_run_to(player, z)
		var state = player.get_move_state()
		simulate(player, 25)
		player.replay(state, range(25).map(func(_i): return slow), TICK)
	_run_to(player, -1400)
	equal(_heard, ["started", 0, 1, true], "each signal once")
	check(timer.time > 3.05 and timer.last_run.lead_in < 2, "%s s from %s" % [timer.time, timer.last_run.lead_in])
	verifies(timer.last_run, player)


func test_a_teleporter_and_a_launch_pad_verify():
	var both = await _course("quake3")
	var player = both[0]
	var timer = both[1]
	var gate = _line(-400)
	gate.kind = SUCCVolume.KIND_TELEPORT
	gate.target = Node3D.new()
	gate.target.position = Vector3(50, 0, -600) / U
	add_child(gate.target)
	var pad = _line(-800)
	pad.kind = SUCCVolume.KIND_LAUNCH
	pad.push_velocity = Vector3(0, 6, -20)
	await ticks()
	var verdicts = []
	timer.finished.connect(func(run, _is_best): verdicts.append(timer.verify(run)))
	var heard = listen([gate, pad, timer.start, timer.finish])
	_run_to(player, -1400)
	check(timer.time < 2 and verdicts[0].verified, str(verdicts))
	equal(heard.count("player_entered"), 4, "and not again while it verified")


func test_a_ghost_races_the_clock():
	var both = await _course()
	var player = both[0]
	var timer = both[1]
	var ghost = GHOST.instantiate()
	ghost.timer = timer
	add_child(ghost)
	await frames(2)
	check(not ghost.get_node("Model").visible, "with no best run")
	_run_to(player, -1400)
	_restart(player)
	player.speed_scale = 0.5
	simulate(player, 1)
	await frames(2)
	near(ghost.position.z * U, -316.0, 0.1, "it waits on the line")
	_run_to(player, -600)
	await frames(2)
	near(ghost.position.z * U + 316, 2 * (feet(player).z + 316), 320 * TICK + 0.1, "at twice the pace")


func test_bad_input():
	var both = await _course()
	var timer = both[1]
	timer.set("start", self)
	one_error(["start", "SUCCVolume"])
	timer.max_start_speed = NAN
	one_error(["max_start_speed"])
	timer.best_run = SUCCRun.new()
	one_error(["best_run", "timer"])
	timer.save_position()
	both[0].config = preset("quake")
	equal(timer.load_position(), false)
	one_error(["load_position()", "rules"])
	timer.started.connect(timer.start.free)
	timer.checkpoint_reached.connect(func(_index, _time): both[0].remove_child(timer))
	_run_to(both[0], -1400)
	equal([timer.state, _heard], [SUCCTimer.IDLE, ["started", 0]], "out of the tree")
	check(not timer.verify(null).verified)
	one_error(["verify()", "no player"])
	timer.free()


func test_a_run_must_begin_with_the_judges_scales_and_abilities():
	var both = await _course()
	var player = both[0]
	var dash = preload("res://addons/SUCC/abilities/dash.gd").new()
	player.add_child(dash)
	player.speed_scale = 2
	_run_to(player, -1400)
	var run = both[1].last_run
	check(both[1].verify(run).verified)
	dash.enabled = false
	check("enabled abilities" in both[1].verify(run).reason)
	dash.enabled = true
	player.speed_scale = 1
	check("scales" in both[1].verify(run).reason)


func test_under_a_rollback_addon_that_replays_every_frame():
	var both = await _course()
	var player = both[0]
	var timer = both[1]
	var rollback = SUCCRollback.new()
	timer.max_start_speed = 200 / U
	player.add_child(rollback)
	rollback.gather()
	var states = [player.snapshot]
	for newest in 400:
		var first = maxi(newest - 5, 0)
		player.snapshot = states[first]
		states.resize(newest + 2)
		for tick in range(first, newest + 1):
			rollback.run_tick(TICK, 9000 + tick, tick == newest)
			states[tick + 1] = player.snapshot
		rollback.present(0.5)
	equal(_heard, ["started", 0, 1, true])
	near(timer.time, 3.02, 0.02)
	verifies(timer.last_run, player)
