extends "hands.gd"
## A yard to record runs in, and a hand that plays in it.

const FAST_TICK = 1.0 / 125


## A walled floor with stairs, a ramp, a mesh, a pool and a ladder. Every number is exact, so it is the same on any machine.
func yard():
	ground(700)
	for side in [-1, 1]:
		box(Vector3(side * 640 - 32, 0, -700), Vector3(side * 640 + 32, 900, 700))
		box(Vector3(-700, 0, side * 640 - 32), Vector3(700, 900, side * 640 + 32))
	for step in 6:
		box(Vector3(-200, 0, -640), Vector3(200, 16 + 16 * step, -200 - 40 * step))
	hull([Vector3(200, 0, -300), Vector3(200, 0, 300), Vector3(640, 0, -300), Vector3(640, 0, 300), Vector3(640, 200, -300), Vector3(640, 200, 300)])
	solid(mesh_shape(box_faces(Vector3(-120, 0, 250), Vector3(120, 30, 400))))
	volume(SUCCVolume.KIND_WATER, Vector3(-640, 0, -200), Vector3(-300, 90, 200))
	volume(SUCCVolume.KIND_LADDER, Vector3(-100, 0, 600), Vector3(100, 300, 608))
	await ticks(2)


## A player that ticks only when it is told to.
func runner(preset_name = "goldsrc", at = Vector3(0, 0.25, 0), abilities = []):
	var player = SUCCController.new()
	player.auto_simulate = false
	for ability in abilities:
		player.add_child(load("res://addons/SUCC/abilities/%s.gd" % ability).new())
	return spawn(at, preset_name, player)


## Changes a command as a restless player would.
func fidget(command, random):
	command.yaw += random.randf_range(-0.02, 0.03)
	command.pitch = clampf(command.pitch + random.randf_range(-0.01, 0.01), -1, 1)
	if random.randi() % 20 == 0:
		command.move = Vector2(random.randi_range(-1, 1), -1)
		command.jump = random.randi() % 2 == 0
		command.crouch = random.randi() % 5 == 0
		command.buttons = int(random.randi() % 4 == 0)


func play(player, count, play_seed = 1):
	var random = RandomNumberGenerator.new()
	random.seed = play_seed
	for i in count:
		fidget(player.command, random)
		player.simulate(FAST_TICK)


func record(player, count, play_seed = 1):
	player.start_recording()
	play(player, count, play_seed)
	return player.stop_recording()


func verifies(run, player, what = ""):
	return equal(run.verify(player), {verified = true, time = run.time, tick = -1, reason = ""}, what)


func fails_at(run, player, tick, words, what = ""):
	var verdict = run.verify(player)
	check(not verdict.verified and verdict.tick == tick and words in verdict.reason, "%s: got %s, want tick %d and %s" % [what, verdict, tick, words])


## Returns a list that gains the name of each signal that the nodes emit.
func listen(nodes):
	var heard = []
	for node in nodes:
		for each in node.get_signal_list():
			var note = func(): heard.append(each.name)
			node.connect(each.name, note.unbind(each.args.size()) if each.args else note)
	return heard
