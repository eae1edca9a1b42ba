extends SceneTree
## Holds forward through the example map under each preset, and prints what happened on the way.

const PRESETS = "res://addons/SUCC/resources/"

var options = OS.get_cmdline_user_args()
var units = 40.0 if "scale=40" in options else 32.0


func _initialize():
	await process_frame
	for file in DirAccess.get_files_at(PRESETS):
		var level = load("res://trenchbroom/example/example.tscn").instantiate()
		# The first run has the start add its own player.
		if file != "goldsrc.tres":
			var own = SUCCController.new()
			own.config = load(PRESETS + file)
			level.add_child(own)
		root.add_child(level)
		if "build" in options:
			level.get_node("Map").map_settings.inverse_scale_factor = units
			level.get_node("Map").build()
		for i in 10:
			await physics_frame
		print(file, ": ", ", ".join(await go_round(level)))
		level.free()
	quit()


## In the map's own units and axes.
func place(player):
	return Vector3(player.global_position.z, player.global_position.x, player.global_position.y) * units


func go_round(level):
	var player = level.find_children("*", "SUCCController", true, false)[0]
	if player.units_per_meter != units or place(player).distance_to(Vector3(32, 0, 0)) > 0.3 or not player.is_on_floor():
		return ["started at %s" % place(player)]
	var lift = level.find_children("*func_plat", "", true, false)[0]
	if not is_equal_approx(lift.position.y * units, 184):
		return ["found the lift at %s" % (lift.position.y * units)]
	var seen = {}
	for trigger in level.find_children("*trigger_multiple", "SUCCVolume", true, false):
		trigger.triggered.connect(func(_player): seen.triggered = true)
	var water = level.find_children("*func_water", "SUCCVolume", true, false)[0]
	var flows = water.push_velocity.is_equal_approx(Vector3.BACK * 40 / units)
	player.command = SUCCInput.new()
	player.command.yaw = player.global_rotation.y
	for tick in 3600:
		var at = place(player)
		var in_flight = at.x > 1264 and not player.is_on_floor()
		player.command.move = Vector2.ZERO if in_flight else Vector2(0, -1)
		player.command.pitch = 0.6 if at.x > 700 and at.z < 192 else 0.0
		await physics_frame
		var floor_body = player.get_floor_collider()
		for event in [
			["swam", player.water_level >= 2 and at.x < 560],
			["drifted", player.water_level >= 2 and at.x > 600 and flows],
			["climbed", player.on_ladder and at.z > 100],
			["rode", floor_body is AnimatableBody3D and player.get_platform_velocity().y > 1],
			["flew", at.distance_to(Vector3(1560, 0, 560)) < 16],
		]:
			if event[1]:
				seen[event[0]] = true
		if at.x > 2100 and place(player).distance_to(Vector3(96, -64, 5)) < 6 and player.global_basis.z.x < -0.999:
			return seen.keys() + ["teleported"]
	return seen.keys() + ["stopped at %s" % place(player)]
