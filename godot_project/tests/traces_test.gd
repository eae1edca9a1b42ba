extends "rig.gd"
## Replays the original engines' traces in Godot. SUCC_TRACES names another folder of them.

const Brushes = preload("brushes.gd")
const PRESETS = {
	netquake = "netquake", quakeworld = "quake", quake2 = "quake2", quake3 = "quake3", goldsrc = "goldsrc", source = "source",
	cstrike = "cstrike", cpm = "cpm",
}
## Those whose traces name their settings as a config does.
const TUNABLE = ["quake3", "goldsrc", "cstrike", "cpm"]

var folder = OS.get_environment("SUCC_TRACES")


func test_convex_worlds():
	await _replay_all(false, 0.95)


func test_mesh_worlds():
	await _replay_all(true, 0.92)


func _replay_all(as_mesh, least_share):
	folder = folder if folder else ProjectSettings.globalize_path("res://").path_join("../pmove/testdata/traces")
	var worlds = JSON.parse_string(FileAccess.get_file_as_string(folder.path_join("worlds.json")))
	for engine in PRESETS.keys().filter(func(name): return DirAccess.dir_exists_absolute(folder.path_join(name))):
		var tried = 0
		var strayed = []
		for file in DirAccess.get_files_at(folder.path_join(engine)):
			var packed = FileAccess.get_file_as_bytes(folder.path_join(engine).path_join(file))
			var trace = JSON.parse_string(packed.decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP).get_string_from_utf8())
			if trace.settings and engine not in TUNABLE or _starts_in_solid(trace, worlds[trace.world], engine):
				continue
			_build(worlds[trace.world], as_mesh)
			_add_push(trace.settings)
			await ticks()
			tried += 1
			if not _follows(trace, engine):
				strayed.append(file.get_slice(".", 0))
			clear()
		print("       %s: %d of %d within half a unit %s" % [engine, tried - strayed.size(), tried, strayed if strayed else ""])
		check(tried > 0 and tried - strayed.size() >= least_share * tried, engine)


func _starts_in_solid(trace, brushes, engine):
	var config = preset(PRESETS[engine])
	var half = roundf(config.width * U) / 2
	var height = roundf(config.stand_height * U)
	var inside = func(p):
		var reach = half * (absf(p[0]) + absf(p[1])) + height * maxf(0, -p[2])
		return p[0] * trace.feet[0] + p[1] * trace.feet[1] + p[2] * trace.feet[2] - reach <= p[3]
	return brushes.any(func(brush): return brush.kind == "solid" and brush.planes.all(inside))


func _build(brushes, as_mesh):
	var faces = []
	for brush in brushes:
		var body = StaticBody3D.new() if brush.kind == "solid" else SUCCVolume.new()
		if brush.kind != "solid":
			body.kind = SUCCVolume.KIND_WATER if brush.kind == "water" else SUCCVolume.KIND_LADDER
		elif brush.friction < 1:
			body.physics_material_override = PhysicsMaterial.new()
			body.physics_material_override.friction = brush.friction
		if not as_mesh or brush.kind != "solid":
			hull(brush.vertices.map(Brushes.to_godot), body)
		elif brush.friction < 1:
			solid(mesh_shape(Brushes.triangles(brush)), Vector3.ZERO, body)
		else:
			faces += Brushes.triangles(brush)
			body.free()
	if faces:
		solid(mesh_shape(faces))


func _add_push(settings):
	var push = Brushes.to_godot(["push_x", "push_y", "push_z"].map(func(axis): return settings.get(axis, 0)))
	if push:
		volume(SUCCVolume.KIND_PUSH, Vector3.ONE * -8000, Vector3.ONE * 8000).push_velocity = push / U


func _apply_settings(player, trace):
	var config = player.config
	config.literal_numbers = not trace.settings.is_empty() or trace.dt < 0.00399
	config.fixed_key_speeds = config.literal_numbers
	var gravity = config.gravity
	for key in trace.settings:
		if key == "noclip":
			player.noclip = true
		elif not key.begins_with("push_"):
			config.set(key + "_units" if key + "_units" in config else key, trace.settings[key])
	# The originals fix a jump's speed, and GoldSrc swims by the ground's numbers.
	config.jump_height *= gravity / config.gravity
	if config.engine in [SUCCConfig.ENGINE_GOLDSRC, SUCCConfig.ENGINE_CSTRIKE]:
		config.water_acceleration = config.acceleration
		config.water_friction = config.friction


func _follows(trace, engine):
	var player = spawn(Brushes.to_godot(trace.feet), PRESETS[engine])
	_apply_settings(player, trace)
	player.velocity = Brushes.to_godot(trace.velocity) / U
	var column = {}
	for i in trace.columns.size():
		column[trace.columns[i]] = i
	for row in trace.ticks:
		var buttons = int(row[column.buttons])
		player.command.move = Vector2(row[column.side], -row[column.forward])
		player.command.yaw = deg_to_rad(row[column.yaw])
		player.command.pitch = -deg_to_rad(row[column.pitch])
		player.command.jump = buttons & 1
		player.command.crouch = buttons & 2
		player.command.sprint = buttons & 4
		player.command.walk = buttons & 8
		player.simulate(trace.dt)
		if feet(player).distance_to(Brushes.to_godot([row[column.x], row[column.y], row[column.z] + row[column.hull_bottom]])) > 0.5:
			return false
	return true
