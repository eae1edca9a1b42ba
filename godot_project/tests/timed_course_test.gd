extends "hands.gd"

const COURSE = preload("res://demo/timed/timed.tscn")
const Strafing = preload("res://demo/bot/strafing.gd")
const FILE = "user://timed_course_test.run"


func _open():
	var course = COURSE.instantiate()
	course.best_run_file = FILE
	add_child(course)
	await ticks(5)
	return course


func _exit_tree():
	super()
	DirAccess.remove_absolute(FILE)


## Hops from pad to pad and surfs the right side of the ramps, with the keys and the view alone.
static func steer(course, line = 1.8):
	var player = course.player
	var at = player.position
	var command = player.command
	if at.z < -60:
		command.jump = false
		command.move = FORWARD if player.is_on_floor() else Vector2.LEFT
		command.yaw = 0.0 if player.is_on_floor() else (at.x - line) * 0.03
	elif at.z > -4 or at.z < -50 and player.is_on_floor():
		command.jump = false
		command.move = FORWARD
		command.yaw = clampf(at.x - line, -0.3, 0.3) if at.z < -50 else 0.0
	else:
		var pads = course.get_node("Level/Pads").get_children().map(func(pad): return pad.position) + [Vector3(line, 0, -53)]
		var gravity = player.config.gravity
		var rise = player.get_jump_speed() if player.is_on_floor() else player.velocity.y
		var flight = (rise + sqrt(maxf(rise * rise + 2 * gravity * at.y, 0))) / gravity
		var ahead = pads.filter(func(pad): return pad.z < at.z + (-2.5 if rise > 0 and at.y < 1.2 else 0.5))
		var way = (ahead[0] if ahead else Vector3(line, 0, -60)) - at
		command.jump = true
		command.move = Vector2.ZERO
		if -player.velocity.z * flight < -way.z - 0.5:
			Strafing.hop(player, Strafing.side_of(player, atan2(-way.x, -way.z)), TICK)


func _race(course, line = 1.8):
	course.restart()
	course.player.command = SUCCInput.new()
	for i in 60 * 40:
		steer(course, line)
		await ticks()
		if i > 5 and course.timer.state == SUCCTimer.FINISHED:
			break
	course.player.command = null
	return equal([course.timer.state, course.timer.splits.size()], [SUCCTimer.FINISHED, 2], "at %s" % course.player.position)


func test_the_best_run_is_kept_and_raced():
	var course = await _open()
	equal([course.timer.state, course.timer.best_run], [SUCCTimer.READY, null])
	if not await _race(course):
		return
	var time = course.timer.time
	check(time < 20, "%s s" % time)
	course.free()
	course = await _open()
	equal(course.timer.verify(course.timer.best_run).time, time, "loaded and verified")
	key(KEY_W)
	await ticks(150)
	check(course.timer.state == SUCCTimer.RUNNING and course.ghost.position.z < -8, "the ghost sets off with the player")
	tap(KEY_G)
	await ticks(60)
	check(camera().get_parent() == course.ghost, "through its eyes")
	course.ghost.seek(time)
	await ticks(130)
	check(camera().get_parent() == course.player, "and back at its end")


func test_a_fall_goes_back_to_the_stage_and_a_loaded_position_is_practice():
	var course = await _open()
	key(KEY_W)
	await ticks(110)
	key(KEY_W, false)
	tap(KEY_Z)
	key(KEY_W)
	await ticks(75)
	key(KEY_W, false)
	await ticks(30)
	equal(course.timer.state, SUCCTimer.READY, "after a fall")
	tap(KEY_X)
	check(course.timer.practice and course.player.position.z < -4)
	course.player.teleport(Transform3D(Basis(), Vector3(30, 0, -100)))
	await ticks(200)
	near(course.player.position, course.get_node("Level/SurfSpawn").position, 0.1)
	tap(KEY_R)
	await ticks(2)
	equal([course.timer.state, course.timer.practice], [SUCCTimer.READY, false])
