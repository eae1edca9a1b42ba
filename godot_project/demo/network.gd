extends Node
## Hosts or joins a game over ENet. Each peer gets a character that it predicts and the server decides on.

signal local_player_spawned(player: SUCCController)
signal status_changed(text: String)
## The game is over, by leave() or because the server is gone, and its characters are freed.
signal ended

const Equipment = preload("equipment.gd")

const CHARACTER: PackedScene = preload("res://addons/SUCC/scenes/succ_character.tscn")
const MAX_CLIENTS: int = 8
## Metres between the places where players start.
const SPACING: float = 1.2

@export var spawn_point: Node3D

var _spawner: MultiplayerSpawner = MultiplayerSpawner.new()
var _peer: ENetMultiplayerPeer
## The server's record of which peer starts at which place.
var _places: Dictionary[int, int] = {}


func _init() -> void:
	_spawner.name = "Characters"
	_spawner.spawn_path = ^"."
	_spawner.spawn_function = _make_character
	add_child(_spawner)


func _ready() -> void:
	multiplayer.peer_connected.connect(_add_player)
	multiplayer.peer_disconnected.connect(_remove_player)
	multiplayer.connected_to_server.connect(status_changed.emit.bind("Connected"))
	multiplayer.connection_failed.connect(_end.bind("No server answered"), CONNECT_DEFERRED)
	multiplayer.server_disconnected.connect(_end.bind("The server has gone"), CONNECT_DEFERRED)


## Only this machine can join, unless bind_address is another of its addresses, or "*" for all.
func host(port: int = 24565, bind_address: String = "127.0.0.1") -> Error:
	if bind_address != "*" and not bind_address.is_valid_ip_address():
		status_changed.emit("Cannot host on %s: give an IP address, or *" % bind_address)
		return ERR_INVALID_PARAMETER
	leave()
	var peer: ENetMultiplayerPeer = ENetMultiplayerPeer.new()
	peer.set_bind_ip(bind_address)
	var error: Error = _start(peer, peer.create_server(port, MAX_CLIENTS), "Hosting on %s:%d" % [bind_address, port])
	if error == OK:
		_add_player(MultiplayerPeer.TARGET_PEER_SERVER)
	return error


func join(address: String = "127.0.0.1", port: int = 24565) -> Error:
	leave()
	var peer: ENetMultiplayerPeer = ENetMultiplayerPeer.new()
	var local_port: int = 0
	if address == "127.0.0.1":
		# ENet keeps a client to one interface only if it is given a port, so find a free one.
		var probe: PacketPeerUDP = PacketPeerUDP.new()
		probe.bind(0, address)
		local_port = probe.get_local_port()
		probe.close()
		peer.set_bind_ip(address)
	return _start(peer, peer.create_client(address, port, 0, 0, 0, local_port), "Joining %s:%d" % [address, port])


func leave() -> void:
	_end("Left the game")


func _start(peer: ENetMultiplayerPeer, error: Error, status: String) -> Error:
	if error == OK:
		_peer = peer
		multiplayer.multiplayer_peer = peer
	status_changed.emit(status if error == OK else "%s failed: %s" % [status, error_string(error)])
	return error


func _end(status: String) -> void:
	if not _peer:
		return
	_peer.close()
	_peer = null
	_places.clear()
	multiplayer.multiplayer_peer = OfflineMultiplayerPeer.new()
	for character: Node in _spawner.get_children():
		_spawner.remove_child(character)
		character.queue_free()
	status_changed.emit(status)
	ended.emit()


func _add_player(id: int) -> void:
	if not _peer or not multiplayer.is_server():
		return
	var place: int = 0
	while place in _places.values():
		place += 1
	_places[id] = place
	var start: Transform3D = spawn_point.global_transform.orthonormalized() if spawn_point else Transform3D.IDENTITY
	# To the right and to the left in turn.
	var offset: float = ceilf(place / 2.0) * (SPACING if place % 2 else -SPACING)
	_spawner.spawn([id, start.translated_local(Vector3.RIGHT * offset)])
	if place > 0:
		status_changed.emit("Players: %d" % _places.size())


func _remove_player(id: int) -> void:
	if _places.erase(id):
		_spawner.get_node(str(id)).queue_free()
		status_changed.emit("Players: %d" % _places.size())


func _make_character(data: Array) -> SUCCController:
	var id: int = data[0]
	var character: SUCCController = CHARACTER.instantiate()
	character.name = str(id)
	character.transform = data[1]
	character.add_child(SUCCNetSync.new())
	Equipment.give(character)
	character.set_multiplayer_authority(id)
	if id == multiplayer.get_unique_id():
		character.ready.connect(local_player_spawned.emit.bind(character), CONNECT_ONE_SHOT)
	return character
