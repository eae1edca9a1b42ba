extends SceneTree
## One peer of a game in real time. The first client bunnyhops and the second surfs, far apart.
## The server pushes both at each of the given seconds, and every peer prints what it saw.

const U = 39.37
const Link = preload("link.gd")
const RAMP_X = 60000.0


class Game:
	extends Node3D
	var options = Link.options()
	var characters = {}
	var own
	var frame = 0
	var finished = 0
	var report = {"States": {}, "Corrections": [], "Pushes": [], "Jumps": 0, "Surfed": 0, "TopSpeed": 0.0, "Pending": 0, "Other": 0.0}

	func _ready():
		process_physics_priority = 1
		build_level()
		var spawner = MultiplayerSpawner.new()
		spawner.name = "Spawner"
		spawner.spawn_path = ^".."
		spawner.spawn_function = make_character
		add_child(spawner)
		if options.has("join"):
			multiplayer.connected_to_server.connect(func(): enter.rpc_id(1, options.style))
			multiplayer.server_disconnected.connect(get_tree().quit)
		multiplayer.multiplayer_peer = Link.open()

	func add_solid(shape, at):
		var body = StaticBody3D.new()
		body.add_child(CollisionShape3D.new())
		body.get_child(0).shape = shape
		body.position = at / U
		add_child(body)

	func build_level():
		var ground = BoxShape3D.new()
		ground.size = Vector3(40000, 64, 40000) / U
		add_solid(ground, Vector3(0, -32, 0))
		var ramp = ConvexPolygonShape3D.new()
		var points = []
		for z in [-2000, 2000]:
			points += [Vector3(-2000, 0, z) / U, Vector3(2000, 0, z) / U, Vector3(0, 3000, z) / U]
		ramp.points = points
		for piece in 30:
			add_solid(ramp, Vector3(RAMP_X, 0, -4000 * piece))

	func make_character(data):
		var character = load("res://addons/SUCC/scenes/succ_character.tscn").instantiate()
		character.name = data[1]
		character.config = load("res://addons/SUCC/resources/%s.tres" % data[1])
		character.position = (Vector3(RAMP_X + 1000, 1540, 0) if data[1] == "surf" else Vector3.UP * 10) / U
		character.add_child(SUCCNetSync.new(), true)
		character.set_multiplayer_authority(data[0])
		characters[data[1]] = character
		if data[0] == multiplayer.get_unique_id():
			own = character
			own.command = SUCCInput.new()
			own.auto_simulate = false
			own.jumped.connect(func(): report.Jumps += 1)
			own.get_node("SUCCNetSync").corrected.connect(func(_offset): report.Corrections.append(frame))
		return character

	@rpc("any_peer", "reliable")
	func enter(style):
		var character = $Spawner.spawn([multiplayer.get_remote_sender_id(), style])
		character.set_meta("pushes", Array(options.pushes.split_floats(",")))
		character.velocity = Vector3(0, 0, -700 if style == "surf" else -400) / U

	## Sent beside the update that carries the push, so it times the link.
	@rpc("unreliable")
	func pushed():
		report.Pushes.append(frame)

	@rpc("any_peer", "reliable")
	func finish():
		finished += 1
		if finished == 2:
			print("report ", JSON.stringify(report))
			get_tree().quit()

	func _physics_process(_delta):
		frame += 1
		if finished and options.has("join"):
			return
		if own:
			play()
		elif not options.has("join"):
			characters.values().map(serve)

	func note(character):
		var state = character.get_move_state()
		report.States.get_or_add(character.name, {})[state.tick] = state.to_bytes().hex_encode().md5_text()
		return state.tick

	func serve(character):
		var second = note(character) / 60
		var pushes = character.get_meta("pushes")
		if pushes and second >= pushes[0]:
			pushes.pop_front()
			character.add_impulse(Vector3(0, 2, -1))
			pushed.rpc_id(character.get_multiplayer_authority())

	func play():
		# Both start together, however late one has joined.
		own.auto_simulate = characters.size() == 2
		var tick = note(own)
		report.TopSpeed = maxf(report.TopSpeed, Vector2(own.velocity.x, own.velocity.z).length() * U)
		report.Pending = maxi(report.Pending, own.get_node("SUCCNetSync").pending_commands)
		report.Surfed += int(own.is_on_wall() and not own.is_on_floor())
		for other in characters.values():
			if other != own:
				report.Other = maxf(report.Other, other.velocity.length() * U)
		if own.name == "surf":
			own.command.move = Vector2.LEFT if own.position.y * U + own.velocity.y * U < 1500 else Vector2.ZERO
			own.command.pitch = sin(tick / 50.0) / 3
		else:
			own.command.jump = true
			own.command.crouch = tick % 200 > 150
			own.command.move = Vector2.LEFT
			own.command.yaw = tick * 0.03
		if tick >= int(options.seconds) * 60:
			finished = 1
			print("report ", JSON.stringify(report))
			finish.rpc_id(1)


func _initialize():
	Engine.max_fps = 60
	var game = Game.new()
	game.name = "Game"
	root.add_child(game)
