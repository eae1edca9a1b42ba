extends "rig.gd"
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
