extends "movers.gd"
## The signals and hooks of a SUCCVolume.

var heard = []


func listen(area, label = area):
	area.player_entered.connect(func(_player, fraction): heard.append([label, true, fraction]))
	area.player_exited.connect(func(_player, fraction): heard.append([label, false, fraction]))
	return area


func trigger(low, high, label = "gate"):
	return listen(volume(SUCCVolume.KIND_TRIGGER, low, high), label)


## Takes the signals so far, as "+label" and "-label".
func news():
	var list = heard.map(func(h): return "%s%s" % ["+" if h[1] else "-", h[0]])
	heard.clear()
	return list


func test_a_thousand_thin_triggers_fire_in_order_where_they_are():
	const SPEED = 3500.0
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var faces = []
	for i in 1000:
		faces.append(-100.0 - i * 41 - random.randf() * 40)
		trigger(Vector3(-50, -50, faces[i] - 0.5), Vector3(50, 150, faces[i]), i)
	for looped in [true, false]:
		var player = spawn(Vector3.ZERO, "source")
		player.gravity_scale = 0
		player.velocity.z = -SPEED / U
		player.auto_simulate = false
		var entered = []
		var exits = 0
		var worst = 0.0
		for tick in 720:
			if not looped:
				await ticks()
			var from = feet(player).z
			player.simulate(TICK)
			for h in heard:
				var at = lerpf(from, feet(player).z, h[2])
				worst = maxf(worst, absf(at - (faces[h[0]] + 16 if h[1] else faces[h[0]] - 16.5)))
				if h[1]:
					entered.append(h[0])
				else:
					exits += 1
			heard.clear()
		equal(entered, range(1000))
		equal(exits, 1000)
		near(worst, 0.0, 0.02, "units from the true crossing")
		player.free()


func test_every_kind_has_the_signals():
	ground()
	for kind in 6:
		var area = listen(volume(kind, Vector3(-50, 0, -50), Vector3(50, 100, 50)), "it")
		var player = spawn()
		simulate(player, 1)
		equal(heard, [["it", true, 0.0]], "kind %d" % kind)
		player.teleport(Transform3D(Basis(), Vector3(20, 0, 0)))
		simulate(player, 1)
		equal(news(), ["+it", "-it"], "kind %d" % kind)
		player.free()
		area.free()


func test_a_volume_that_appears_changes_or_goes():
	ground()
	var player = spawn()
	await ticks(2)
	var area = trigger(Vector3(-50, 0, -50), Vector3(50, 100, 50))
	for change in [
		[func(): pass, ["+gate"]],
		[func(): area.position.x += 0.1, []],
		[func(): area.position.x += 20, ["-gate"]],
		[func(): area.position.x = 0, ["+gate"]],
		[func(): area.get_child(0).disabled = true, ["-gate"]],
		[func(): area.get_child(0).disabled = false, ["+gate"]],
		[func(): remove_child(area), ["-gate"]],
		[func(): add_child(area), ["+gate"]],
		[func(): remove_child(player), ["-gate"]],
		[func(): add_child(player), ["+gate"]],
		[func(): area.free(), ["-gate"]],
	]:
		change[0].call()
		await ticks(3)
		equal(news(), change[1])


func test_a_change_far_away_counts_at_once_among_many():
	ground()
	for i in 300:
		trigger(Vector3(900 + 20 * i, 0, 0), Vector3(910 + 20 * i, 50, 10))
	spawn()
	for change in [
		func(area): area.position.z = 0,
		func(area): area.get_child(0).position.z = -area.position.z,
		func(area): area.get_child(0).shape.size.z = 200,
		func(area): add_shape(area, box_shape(Vector3.ONE * 50), Transform3D(Basis(), -area.position)),
	]:
		var far = range(20).map(func(_i): return trigger(Vector3(-50, 0, 2000), Vector3(50, 50, 2050)))
		await ticks(3)
		change.call(far[7])
		await ticks(2)
		equal(news(), ["+gate"])
		for area in far:
			area.free()
		equal(news(), ["-gate"])


func test_a_trigger_and_a_pad_ride_a_platform_in_replays_too():
	for path in PATHS:
		var platform = deck()
		var mat = trigger(Vector3(-99, 0, -99), Vector3(99, 1, 99))
		var pad = volume(SUCCVolume.KIND_LAUNCH, Vector3(-400, 0, -400), Vector3(400, 1, -200))
		pad.push_velocity = Vector3.UP * 9
		for area in [mat, pad]:
			area.reparent(platform)
		var player = manual(Vector3(0, 0.25, 0))
		await ticks(2)
		simulate(player, 5)
		platform.path = path
		var start = player.get_move_state()
		var commands = []
		for tick in 130:
			await ticks()
			commands.append(SUCCInput.new())
			commands[-1].move = FORWARD if tick > 60 else Vector2.ZERO
			commands[-1].yaw = platform.rotation.y
			player.command = commands[-1]
			player.simulate(TICK)
			if tick == 60:
				equal(news(), ["+gate"], path)
		var end = player.snapshot
		check(feet(player).y > feet(platform).y + 20, path + ": it was launched")
		player.replay(start, commands, TICK)
		equal([player.snapshot, news()], [end, ["-gate"]], path)
		clear()


func test_a_copy_of_a_volume_has_no_more_nodes():
	var copy = trigger(Vector3.ZERO, Vector3.ONE).duplicate()
	add_child(copy)
	equal([copy.get_child(0).get_child_count(), copy.get_child(0).get_child_count(true)], [0, 1])


class Mud:
	extends SUCCVolume
	var calls = []

	func _player_entered(player, _fraction):
		calls.append(player.is_replaying())
		player.speed_scale *= 0.5
		player.velocity.y += 3
		player.baths += 1

	func _player_exited(player, _fraction):
		player.speed_scale *= 2


class Bather:
	extends SUCCController
	var baths = 0

	func _init():
		predicted_properties = ["baths"]


func mud(low, high):
	var area = listen(Mud.new(), "mud")
	area.kind = SUCCVolume.KIND_TRIGGER
	return box(low, high, area)


func test_a_hook_is_part_of_the_tick_and_of_its_replays():
	ground()
	var area = mud(Vector3(-50, 0, -150), Vector3(50, 100, -100))
	for engine in ENGINES:
		var player = spawn(Vector3(0, 0.25, 0), engine, Bather.new())
		player.command.move = FORWARD
		var states = []
		for tick in 120:
			states.append(player.snapshot)
			player.simulate(TICK)
		var end = player.snapshot
		equal([area.calls, player.baths, player.speed_scale, news()], [[false], 1, 1.0, ["+mud", "-mud"]], engine)
		for from in range(0, 120, 7):
			player.replay(SUCCMoveState.from_bytes(states[from]), range(from, 120).map(func(_i): return player.command), TICK)
			equal(player.snapshot, end, "%s from %d" % [engine, from])
		check(area.calls.size() > 2 and false not in area.calls.slice(1), "the hook ran in the replays")
		equal(news(), [])
		area.calls.clear()
		player.free()


func test_a_volume_that_is_freed_lets_its_players_out():
	ground()
	var area = mud(Vector3(-50, 0, -50), Vector3(50, 200, 50))
	var player = spawn(Vector3(0, 0.25, 0), "goldsrc", Bather.new())
	await ticks(2)
	equal(player.speed_scale, 0.5)
	area.queue_free()
	await ticks(2)
	equal([player.speed_scale, news()], [1.0, ["+mud", "-mud"]])


func test_a_mounted_player_is_in_no_volume():
	ground()
	trigger(Vector3(-50, 0, -50), Vector3(50, 200, 50))
	var player = spawn()
	for state in [SUCCController.ACTIVE, SUCCController.MOUNTED, SUCCController.ACTIVE]:
		player.game_state = state
		await ticks(3)
	equal(news(), ["+gate", "-gate", "+gate"])


class Trap:
	extends SUCCVolume
	var on_entry
	var on_exit

	func _player_entered(player, _fraction):
		if on_entry:
			on_entry.call(player, self)

	func _player_exited(player, _fraction):
		if on_exit:
			on_exit.call(player, self)


func test_hooks_and_handlers_may_remove_anything():
	var deeds = [
		func(player, _area): player.queue_free(),
		func(player, _area): player.get_parent().remove_child.call_deferred(player),
		func(player, area): player.teleport(area.global_transform.translated(Vector3.RIGHT * 50)),
		func(player, _area): player.game_state = SUCCController.MOUNTED,
		func(_player, area): area.queue_free(),
		func(_player, area): area.get_parent().remove_child(area),
		func(player, _area): player.get_parent().remove_child(player),
		func(player, _area): player.free(),
	]
	for deed in deeds:
		for where in ["on_entry", "on_exit", "player_entered", "player_exited"]:
			ground()
			var done = [0]
			var once = func(player, area):
				done[0] += 1
				if done[0] == 1:
					deed.call(player, area)
			var nodes = []
			for i in 2:
				var area = box(Vector3(-50, 0, -50 - i), Vector3(50, 100, -49 - i), Trap.new())
				area.kind = SUCCVolume.KIND_TRIGGER
				if where.begins_with("on_"):
					area.set(where, once)
				else:
					area.connect(where, func(player, _fraction): once.call(player, area))
				nodes.append(area)
			nodes.append(spawn())
			nodes[2].command.move = FORWARD
			await ticks(30)
			check(done[0] > 0, where)
			for node in nodes:
				if is_instance_valid(node):
					node.free()
			clear()


func test_a_hook_with_the_wrong_arguments_gets_one_error():
	var script = GDScript.new()
	script.source_code = "extends Node\nfunc _player_entered() -> void:\n\tpass"
	script.reload()
	volume(SUCCVolume.KIND_TRIGGER, -Vector3.ONE * 99, Vector3.ONE * 99).set_script(script)
	simulate(spawn(), 3)
	one_error(["_player_entered", "arguments"])


func test_a_thin_trigger_on_the_floor_is_met_by_every_hop():
	ground(30000)
	trigger(Vector3(-99, 0, -30000), Vector3(99, 0.5, 99))
	for engine in ["bhop", "surf", "goldsrc", "quake", "quake2", "quake3"]:
		var player = spawn(Vector3(0, 30, 0), engine)
		var landings = [0]
		var missed = [0]
		player.landed.connect(func(_speed): landings[0] += 1)
		for tick in 1500:
			player.command.jump = player.is_on_floor() and not player.command.jump
			var before = landings[0]
			heard = heard.slice(-1).filter(func(h): return h[1])
			player.simulate(TICK * (0.8 + 0.2 * sin(tick)))
			missed[0] += int(landings[0] > before and not heard)
		check(landings[0] > 20, engine)
		equal(missed[0], 0, engine)
		player.free()
