extends "rig.gd"
## What is tuned is what moves, at any tick rate and time scale.

var rules = ENGINES + ["cstrike", "cpm"]


func _exit_tree():
	Engine.time_scale = 1


func _hull_top(player):
	return player.global_position.y + player.get_hull_size().y


func test_random_tunings():
	ground(20000)
	await ticks(2)
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for engine in rules:
		for i in 12:
			var player = spawn(Vector3(0, 0.25, 0), engine)
			var config = player.config
			config.max_speed = random.randf_range(1, 3 if i % 2 else 16)
			config.gravity = random.randf_range(1.6, 10 if i % 3 else 30)
			config.jump_height = random.randf_range(0.5, 3)
			var rate = random.randi_range(60, 144)
			var what = "%s with %s at %d Hz" % [engine, config.changes, rate]
			_check_run(player, rate, what)
			_check_jump(player, rate, what)
			player.free()


func _check_run(player, rate, what):
	player.command.move = FORWARD
	simulate(player, rate, 1.0 / rate)
	var from = player.global_position
	simulate(player, rate, 1.0 / rate)
	near(from.distance_to(player.global_position) / player.config.max_speed, 1, 0.05, "speed of " + what)
	player.command.move = Vector2.ZERO
	simulate(player, 2 * rate, 1.0 / rate)
	equal(ground_speed(player), 0.0, "stop of " + what)


func _check_jump(player, rate, what):
	var from = _hull_top(player)
	var rise = 0
	player.command.jump = true
	for tick in 5 * rate:
		player.simulate(1.0 / rate)
		rise = maxf(rise, _hull_top(player) - from)
	var height = player.config.jump_height
	near(rise, height, 0.12 * height + sqrt(2 * player.config.gravity * height) / rate, "jump of " + what)
	check(player.is_on_floor(), "landing of " + what)


## For each engine: how far a run and its stop go, and how high a jump does.
func _covered(time_scale):
	Engine.time_scale = time_scale
	var players = range(rules.size()).map(func(i): return spawn(Vector3(100 * i, 0.25, 0), rules[i]))
	await ticks(roundi(10 / time_scale))
	var floors = players.map(_hull_top)
	var covered = players.map(func(_player): return Vector2.ZERO)
	for tick in roundi(150 / time_scale):
		for i in players.size():
			players[i].command.move = FORWARD if tick * time_scale < 45 else Vector2.ZERO
			players[i].command.jump = tick * time_scale > 100
			covered[i] = covered[i].max(Vector2(-players[i].position.z, _hull_top(players[i]) - floors[i]))
		await ticks()
	for player in players:
		player.free()
	return covered


func test_slow_motion_covers_the_same_ground():
	ground()
	var full = await _covered(1.0)
	for time_scale in [0.3, 0.05]:
		var slow = await _covered(time_scale)
		for i in rules.size():
			near(slow[i].x / full[i].x, 1, 0.15, "run of %s at %s" % [rules[i], time_scale])
			near(slow[i].y / full[i].y, 1, 0.15, "jump of %s at %s" % [rules[i], time_scale])
