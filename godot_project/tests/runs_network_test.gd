extends "net_rig.gd"


func _run_about(player, count):
	player.command.move = FORWARD
	for i in count:
		player.command.yaw += 0.0123
		player.command.jump = i % 50 == 0
		await ticks()


func _predicted_character():
	await connect_peers(1)
	var copies = character(1, true)
	await _run_about(copies[1], 30)
	for copy in copies:
		copy.start_recording()
	return copies


func test_the_owner_and_the_server_each_record_a_run_that_the_other_verifies():
	var copies = await _predicted_character()
	await _run_about(copies[1], 120)
	for i in 2:
		var run = SUCCRun.from_bytes(copies[i].stop_recording().to_bytes())
		check(run.tick_count > 60, "ticks: %d" % run.tick_count)
		equal(run.verify(copies[1 - i]).reason, "")
	await _run_about(copies[1], 30)
	equal(copies[1].get_node("SUCCNetSync").correction_count, 0)


func test_the_servers_push_is_a_change_in_both_runs():
	var copies = await _predicted_character()
	await _run_about(copies[1], 30)
	copies[0].add_impulse(Vector3.UP * 9)
	await _run_about(copies[1], 60)
	var ghost = SUCCGhost.new()
	for copy in copies:
		ghost.run = copy.stop_recording()
		var verdict = ghost.run.verify(copy)
		check("from outside" in verdict.reason, str(verdict))
		equal(ghost.run.find_change(verdict.tick + 1), -1, "the only one")
		ghost.seek(ghost.run.duration)
		near(ghost.get_eye_transform().origin.y, copy.position.y + copy.get_eye_height(), 0.01)
	ghost.free()


func test_the_owner_and_the_server_time_a_run_alike():
	await connect_peers(1)
	var copies = character(1, true)
	var timers = []
	for i in 2:
		var timer = SUCCTimer.new()
		timer.start = volume(SUCCVolume.KIND_TRIGGER, Vector3(-200, 0, -200), Vector3(200, 99, 200))
		timer.finish = volume(SUCCVolume.KIND_TRIGGER, Vector3(-200, 0, -600), Vector3(200, 99, -599))
		timer.max_start_speed = 5
		timer.start.reparent(peers[i])
		timer.finish.reparent(peers[i])
		copies[i].add_child(timer)
		timers.append(timer)
	copies[1].command.move = FORWARD
	await ticks(240)
	equal([timers[0].state, timers[0].time], [SUCCTimer.FINISHED, timers[1].time])
	equal(timers[0].verify(timers[1].last_run).reason, "")
	equal(copies[1].get_node("SUCCNetSync").correction_count, 0, "the cap is predicted")
