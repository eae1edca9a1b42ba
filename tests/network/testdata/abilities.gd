extends SceneTree
## One peer of a game in real time, in which a client uses every ability and another watches.
## After a minute the server pushes the player once, in mid-ability.

const Link = preload("link.gd")
const Course = preload("ability_course.gd")
const QUIET_TICKS = 3600
const TICKS = QUIET_TICKS + 600


class Game:
	extends Node3D
	var role = Link.options().get("role", "server")
	var commands = Course.commands(TICKS, 1)
	var character
	var roles = {}
	var report = {"Heard": [], "Corrections": [], "Pushed": 0}

	func _ready():
		add_child(Course.build())
		multiplayer.connected_to_server.connect(func(): enter.rpc_id(1, role))
		multiplayer.server_disconnected.connect(get_tree().quit)
		multiplayer.multiplayer_peer = Link.open()

	@rpc("any_peer", "reliable")
	func enter(as_role):
		roles[as_role] = multiplayer.get_remote_sender_id()
		if roles.size() == 2:
			begin.rpc(roles.player)

	@rpc("reliable", "call_local")
	func begin(player_id):
		character = load("res://addons/SUCC/scenes/succ_character.tscn").instantiate()
		character.add_child(SUCCNetSync.new(), true)
		Course.equip(character)
		Course.listen(character, report.Heard)
		character.position.y = 0.01
		character.command = SUCCInput.new()
		character.set_multiplayer_authority(player_id)
		character.get_node("SUCCNetSync").corrected.connect(func(_offset): report.Corrections.append(tick()))
		add_child(character)
		if role == "server":
			await get_tree().create_timer(3).timeout
			play.rpc_id(player_id)

	var started = -1

	## By now the watcher has had a pose.
	@rpc("reliable")
	func play():
		started = tick()

	func tick():
		return character.get_move_state().tick

	func _physics_process(_delta):
		if started >= 0:
			var index = tick() - started
			character.command = commands[index] if index < TICKS else SUCCInput.new()
			if index >= TICKS + 300:
				started = -1
				finish.rpc()
		elif role == "server" and character and not report.Pushed and tick() > QUIET_TICKS + 240:
			if character.get_node("crouch_slide").sliding or character.get_node("grapple").hooked or character.get_node("wall_run").running:
				character.add_impulse(Vector3(1, 2, 0))
				report.Pushed = tick()

	@rpc("any_peer", "reliable", "call_local")
	func finish():
		print("report ", JSON.stringify(report))
		if role == "server":
			await get_tree().create_timer(3).timeout
			multiplayer.multiplayer_peer.close()
			get_tree().quit()


func _initialize():
	Engine.max_fps = 60
	var game = Game.new()
	game.name = "Game"
	root.add_child(game)
