extends SceneTree
## One peer of a netfox game in real time. The server has the controller's authority, one client plays from the keyboard, and one watches.

const Link = preload("link.gd")


class Game:
	extends Node3D
	var options = Link.options()
	var role = options.get("role", "server")
	var character
	var roles = {}
	var measuring = false
	var last_seen
	var report = {"Jumps": 0, "Landings": 0, "Dashes": 0, "Slowest": 1000.0, "Fastest": 0.0}
	@onready var time = $/root/NetworkTime

	func _ready():
		process_priority = 100
		var ground = StaticBody3D.new()
		ground.add_child(CollisionShape3D.new())
		ground.get_child(0).shape = WorldBoundaryShape3D.new()
		add_child(ground)
		multiplayer.server_disconnected.connect(get_tree().quit)
		multiplayer.multiplayer_peer = Link.open()
		if role != "server":
			await time.after_sync
			enter.rpc_id(1, role)

	@rpc("any_peer", "reliable")
	func enter(as_role):
		roles[as_role] = multiplayer.get_remote_sender_id()
		if roles.size() == 2:
			begin.rpc(roles.player)

	func add_netfox_node(path, settings):
		var node = load("res://addons/netfox/" + path).new()
		node.root = character
		for setting in settings:
			if settings[setting] is Array:
				node.get(setting).assign(settings[setting])
			else:
				node.set(setting, settings[setting])
		character.add_child(node, true)

	@rpc("reliable", "call_local")
	func begin(player_id):
		character = load("res://addons/SUCC/scenes/succ_character.tscn").instantiate()
		character.set_script(load("res://recipe.gd"))
		character.config.view_bob = false
		character.position.y = 0.001
		character.add_child(SUCCRollback.new(), true)
		character.get_node("SUCCRollback").set_multiplayer_authority(player_id)
		var dash = load("res://addons/SUCC/abilities/dash.gd").new()
		character.add_child(dash)
		add_netfox_node("rollback/rollback-synchronizer.gd", {
			state_properties = [":snapshot"], input_properties = ["SUCCRollback:input"],
			enable_prediction = options.has("prediction"), enable_input_broadcast = not options.has("private_input"),
		})
		if options.has("interpolator"):
			add_netfox_node("tick-interpolator.gd", {properties = [":transform"]})
		add_child(character)
		await wait(2)
		character.jumped.connect(func(): report.Jumps += 1)
		character.landed.connect(func(_speed): report.Landings += 1)
		dash.dashed.connect(func(_direction): report.Dashes += 1)
		if role == "player":
			play()

	func wait(seconds):
		var until = time.tick + seconds * time.tickrate
		while time.tick < until:
			await get_tree().process_frame

	func key(code, pressed):
		var event = InputEventKey.new()
		event.physical_keycode = code
		event.pressed = pressed
		Input.parse_input_event(event)

	func play():
		await wait(1)
		for i in 20:
			var event = InputEventMouseMotion.new()
			event.screen_relative = Vector2(50, 0)
			Input.parse_input_event(event)
			await wait(0.03)
		key(KEY_W, true)
		await wait(1)
		measuring = true
		await wait(3)
		measuring = false
		for code in [KEY_SPACE, KEY_SPACE, KEY_Q, KEY_SPACE]:
			key(code, true)
			key(code, false)
			await wait(1.2)
		key(KEY_W, false)
		await wait(3)
		finish.rpc()

	## The camera's speed by netfox's own clock, which a busy machine does not upset.
	func _process(_delta):
		if not measuring:
			return
		var now = [(time.tick + time.tick_factor) * time.ticktime, get_viewport().get_camera_3d().global_position]
		if last_seen and now[0] - last_seen[0] > 0.002:
			var speed = now[1].distance_to(last_seen[1]) / (now[0] - last_seen[0])
			report.Slowest = minf(report.Slowest, speed)
			report.Fastest = maxf(report.Fastest, speed)
		last_seen = now

	@rpc("any_peer", "reliable", "call_local")
	func finish():
		var seen = get_viewport().get_camera_3d() if role == "player" else character
		report.HasCamera = get_viewport().get_camera_3d() == character.get_node("CameraRig")
		report.Yaw = seen.global_rotation_degrees.y
		report.Position = [character.position.x, character.position.y, character.position.z]
		print("report ", JSON.stringify(report))
		if role == "server":
			await wait(1)
			multiplayer.multiplayer_peer.close()
			get_tree().quit()


func _initialize():
	Engine.max_fps = 144 if Link.options().get("role") == "player" else 60
	await process_frame
	var game = Game.new()
	game.name = "Game"
	root.add_child(game)
