extends Node3D
## The demo: whose character is played, and where it starts. keys.gd has the controls, and overlay.gd the text.

const Course = preload("course/course.gd")
const Equipment = preload("equipment.gd")
const Network = preload("network.gd")
const Show = preload("bot/show.gd")

const LOOPBACK: String = "127.0.0.1"
## Each character's metadata names the start of the last lane that it was in.
const CHECKPOINT: StringName = &"checkpoint"

@export var port: int = 24565

## The character that this machine plays. It is null while joining a game.
var player: SUCCController
var online: bool = false

@onready var course: Course = $Course
@onready var network: Network = $Network
@onready var bot_show: Show = $BotShow
@onready var _hud: SUCCSpeedHUD = $SpeedHUD
@onready var _offline_player: SUCCController = $Player


func _ready() -> void:
	player = _offline_player
	Equipment.give(player)
	network.spawn_point = course.spawn
	network.local_player_spawned.connect(_play_as)
	network.ended.connect(_go_offline)
	course.player_fell.connect(_on_player_fell)
	bot_show.technique_started.connect(_hud.reset)
	bot_show.ended.connect(func() -> void: _play_as(player))
	start_at(course.spawn)
	obey(OS.get_cmdline_user_args())


func _physics_process(_delta: float) -> void:
	for character: SUCCController in network.find_children("*", "SUCCController", true, false) if online else [player]:
		var start: Marker3D = course.start_under(character)
		if start:
			character.set_meta(CHECKPOINT, start)


## Takes --host[=BIND_ADDRESS] or --join[=ADDRESS].
func obey(arguments: PackedStringArray) -> void:
	for argument: String in arguments:
		var address: String = argument.get_slice("=", 1) if "=" in argument else LOOPBACK
		match argument.get_slice("=", 0):
			"--host":
				host(address)
			"--join":
				join(address)


## The character on screen.
func watched() -> SUCCController:
	return bot_show.bot if bot_show.bot else player


func start_at(marker: Marker3D) -> void:
	bot_show.stop()
	player.set_meta(CHECKPOINT, marker)
	Course.place(player, marker)
	_hud.reset()


func respawn() -> void:
	start_at(_checkpoint(player))


func next_lane() -> void:
	start_at(course.start_after(_checkpoint(player)))


func watch_bot() -> void:
	player.game_state = SUCCController.FROZEN
	bot_show.advance(player)


func host(bind_address: String = LOOPBACK) -> void:
	_go_online(network.host.bind(port, bind_address))


func join(address: String = LOOPBACK) -> void:
	_go_online(network.join.bind(address, port))


func _go_online(start: Callable) -> void:
	network.leave()
	bot_show.stop()
	remove_child(_offline_player)
	player = null
	online = true
	if start.call() != OK:
		_go_offline()


func _go_offline() -> void:
	online = false
	add_child(_offline_player)
	_play_as(_offline_player)


func _play_as(character: SUCCController) -> void:
	player = character
	player.game_state = SUCCController.ACTIVE
	(player.get_node("CameraRig") as Camera3D).make_current()


## Offline, this peer is the server. Online, a client learns of the move as it does of any correction.
func _on_player_fell(fallen: SUCCController) -> void:
	if multiplayer.is_server():
		Course.place(fallen, _checkpoint(fallen))


func _checkpoint(character: SUCCController) -> Marker3D:
	return character.get_meta(CHECKPOINT, course.spawn)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and online:
		_offline_player.free()
