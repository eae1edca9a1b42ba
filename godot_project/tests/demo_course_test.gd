extends "rig.gd"
## Scripted players of every preset try each lane of the demo, and the bot plays each technique.

const Course = preload("../demo/course/course.gd")
const Equipment = preload("../demo/equipment.gd")
const Presets = preload("../demo/presets.gd")
const Techniques = preload("../demo/bot/techniques.gd")

var course
var equipped = true


func _build():
	course = preload("../demo/course/course.tscn").instantiate()
	add_child(course)
	await ticks(2)


## Runs all presets down a lane at once, holding forward, and checks that all but those named reach its goal.
## steer takes a player and its place in the lane, in metres.
func _race(lane_name, seconds, cannot, steer = func(_player, _at): pass, presets = Presets.TITLES.keys()):
	await _build()
	var start = course.lane_start(lane_name)
	var lane = start.get_parent()
	var goal = lane.get_node("Goal").global_position
	var running = {}
	for preset_name in presets:
		var player = spawn(start.global_position * U, preset_name)
		if equipped:
			Equipment.give(player)
		for other in running.values():
			player.add_collision_exception_with(other)
			other.add_collision_exception_with(player)
		running[preset_name] = player
	for tick in seconds * 60:
		for preset_name in running.keys():
			var player = running[preset_name]
			var off = player.global_position - goal
			if player.is_on_floor() and absf(off.y) < 0.1 and absf(off.x) < 5 and off.z < 0:
				running.erase(preset_name)
				for other in running.values():
					other.remove_collision_exception_with(player)
				player.free()
			else:
				player.command.move = FORWARD
				steer.call(player, lane.to_local(player.global_position))
		if running.is_empty():
			break
		await ticks()
	equal(running.keys(), cannot, "left at %s" % [running.values().map(func(player): return lane.to_local(player.global_position))])


func test_wall_run():
	await _race("WallRun", 10, [], func(player, _at): player.command.yaw = 0.3)


func test_stairs():
	await _race("Stairs", 10, [])


func test_slopes():
	await _race("Slopes", 10, [], func(player, at): player.position.x += 0.675 - at.x)


func test_the_steepest_slope_is_a_slide():
	await _build()
	for preset_name in Presets.TITLES:
		var player = spawn(course.get_node("Lanes/Slopes").to_global(Vector3(2.2, 2.6, -15)) * U, preset_name)
		simulate(player, 120)
		near(player.position.y, 0.0, 0.05, preset_name)
		player.free()


func test_crates():
	await _race("Crates", 10, ["netquake", "quake"], func(player, at):
		var at_a_crate = at.z < -3 and at.z > -13 and fposmod(at.z + 5, 4) < 1.8
		player.command.jump = at_a_crate and player.is_on_floor() and not player.crouched and not player.command.jump
		player.command.crouch = not player.is_on_floor())


func test_tunnel():
	await _race("Tunnel", 12, ["netquake", "quake"], func(player, at): player.command.crouch = at.z < -3 and at.z > -11.5)


func test_gaps():
	await _race("Gaps", 10, ["cstrike"], func(player, _at):
		var ahead = player.global_position + Vector3(0, 0.5, 0.1)
		var ray = PhysicsRayQueryParameters3D.create(ahead, ahead + Vector3.DOWN, 1, get_children().slice(1).map(func(p): return p.get_rid()))
		player.command.sprint = true
		player.command.jump = player.is_on_floor() and get_world_3d().direct_space_state.intersect_ray(ray).is_empty())


func test_pool():
	await _race("Pool", 20, [], func(player, at):
		player.command.pitch = -0.8 if at.z > -12 else 0.7 if at.z > -18 or at.y < -1.2 else 0.3
		player.command.jump = at.z < -13 and player.water_level == 3)


func test_ladder():
	await _race("Ladder", 10, [], func(player, _at): player.command.pitch = 0.8)


func test_lift():
	await _race("Lift", 20, [], func(player, at):
		var piston = course.get_node("Lanes/Lift/Piston")
		if at.z < -5 and at.z > -7.5 and piston.position.y > -3:
			player.command.move = Vector2.ZERO)


func test_jump_pad():
	await _race("JumpPad", 8, [])


func test_props():
	await _race("Props", 10, [], func(_player, _at): pass, ["goldsrc"])
	check(course.get_node("Lanes/Props/Crate1").position.z < -6, "the crate in the way was pushed")


func test_surf():
	var surf = Techniques.all().back()
	await _race("Surf", 12, [], func(player, _at): surf.steer.call(player, 0.0, TICK), ["surf", "bhop"])


func _through_the_abilities(player, at):
	var on_floor = player.is_on_floor()
	var at_a_gap = at.z < -7.9 and at.z > -9 or at.z < -19.5 and at.z > -21 and at.y < 1 or at.z < -28.8 and at.z > -30
	var over_a_gap = at.z < -8 and at.z > -15 and at.y < 0.1 or at.z < -30 and at.z > -38 and at.y < 2
	player.command.jump = (at_a_gap if on_floor else over_a_gap and player.velocity.y < 0) and not player.command.jump
	player.command.move.x = 1 if at.z < -22 and at.z > -29 and at.x < 2.5 else 0
	var aim = Vector3(0, 12.5, -61) - at - Vector3.UP * player.get_eye_height()
	var grappling = at.z < -42 and at.z > -57
	player.command.pitch = asin(aim.normalized().y)
	player.command.yaw = atan2(-aim.x, -aim.z) if grappling else 0.0
	var dashing = over_a_gap and player.get_node("double_jump").jumps_used and player.velocity.y < 0 if equipped else false
	player.command.buttons = int(dashing) | int(grappling) << 1
	if at.z < -66:
		player.command.move = -FORWARD


func test_abilities():
	await _race("Abilities", 30, [], _through_the_abilities)


func test_the_ability_lane_needs_them():
	equipped = false
	await _race("Abilities", 4, ["goldsrc", "quake3"], _through_the_abilities, ["goldsrc", "quake3"])


func test_rockets():
	await _race("Rockets", 10, [], func(player, at):
		var at_the_tower = at.z < -10.3 and at.y < 0.5
		player.command.pitch = -1.5
		player.command.jump = at_the_tower and player.is_on_floor() and not player.command.jump
		player.command.buttons = 4 if at_the_tower else 0)


func test_teleporter_and_low_gravity():
	await _race("LowGravity", 15, [], func(player, at):
		player.command.jump = at.z < -22 and at.y < 1 and player.is_on_floor() and not player.command.jump)


func test_each_technique_passes_the_speed_that_it_claims():
	await _build()
	var bot = preload("../demo/bot/bot.tscn").instantiate()
	add_child(bot)
	for technique in Techniques.all():
		bot.perform(technique, course)
		await bot.finished
		check(technique.claim > bot.config.max_speed * U * 1.1, technique.title + " claims a gain")
		check(bot.top_speed > technique.claim and bot.top_speed < technique.claim * 1.2, "%s reached %d" % [technique.title, bot.top_speed])
		check(bot.position.y > (-25.1 if technique.lane == "Surf" else -0.1), technique.title + " stayed on the course")
