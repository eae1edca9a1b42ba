extends Node
## A server and its clients in one process, joined by ENet on loopback. Each side's part of a tick is timed by itself.
## A client has only its own character, and asks for the others' poses as their pawns would: 4,000 pawns would swamp the server.

const Characters := preload("characters.gd")
const Clock := preload("clock.gd")
const Marker := preload("marker.gd")
const LOOPBACK: String = "127.0.0.1"
const WATCH_EVERY: int = 15
## The order of a physics tick. The clients send last.
enum { SERVER_STARTS = -9, SERVER_MOVES, SERVER_SENDS, CLIENTS_START, CLIENTS_MOVE, CLIENTS_END }

## Each player's character on the server, and on its own client.
var served: Array[SUCCController] = []
var predicted: Array[SUCCController] = []
## The last tick's microseconds: the server's receiving, moving and sending, and the clients' moving.
var server_time: float
var client_time: float

## The server is first.
var _peers: Array[Node] = []
var _host: ENetConnection
var _marks: Dictionary[int, float] = {}
var _watch: PackedByteArray
var _starts: Array


func open(players: int, seed_value: int) -> void:
	get_tree().multiplayer_poll = false
	for moment: int in [SERVER_STARTS, CLIENTS_START, CLIENTS_END]:
		add_child(Marker.new(_marks, moment))
	for i: int in players + 1:
		_add_peer(players)
	while _peers[0].multiplayer.get_peers().size() < players:
		await tick()
	for link: ENetPacketPeer in _host.get_peers():
		# ENet would drop unreliable packets whenever round trips vary.
		link.throttle_configure(5000, 32, 0)
	_add_players(seed_value)
	await tick()
	_peers[0].get_node("SUCCNetHub").process_physics_priority = SERVER_SENDS


func tick(server_listens: bool = true) -> void:
	var frame: int = Engine.get_physics_frames()
	var started: float = Clock.microseconds()
	if server_listens:
		_peers[0].multiplayer.poll()
	var listening: float = Clock.microseconds() - started
	await get_tree().process_frame
	server_time = listening + _marks.get(CLIENTS_START, 0.0) - _marks.get(SERVER_STARTS, 0.0)
	client_time = _marks.get(CLIENTS_END, 0.0) - _marks.get(CLIENTS_START, 0.0)
	for i: int in range(1, _peers.size()):
		if _watch and (frame + i) % WATCH_EVERY == 0 and _peers[i].has_node("SUCCNetHub"):
			_peers[i].get_node("SUCCNetHub").rpc_id(1, "_receive_packet", _watch)
		_peers[i].multiplayer.poll()


## The bytes that the server has sent and received since the last call.
func take_traffic() -> Vector2:
	return Vector2(_host.pop_statistic(ENetConnection.HOST_TOTAL_SENT_DATA), _host.pop_statistic(ENetConnection.HOST_TOTAL_RECEIVED_DATA))


func all_moved() -> bool:
	return range(served.size()).all(func(i: int) -> bool: return served[i].position.x != _starts[i].x)


func _exit_tree() -> void:
	get_tree().multiplayer_poll = true
	for peer: Node in _peers:
		peer.get_meta("enet").close()
		get_tree().set_multiplayer(null, peer.get_meta("path"))


func _add_peer(players: int) -> void:
	var enet := ENetMultiplayerPeer.new()
	var probe := PacketPeerUDP.new()
	probe.bind(0, LOOPBACK)
	var port: int = probe.get_local_port()
	probe.close()
	enet.set_bind_ip(LOOPBACK)
	if _host:
		enet.create_client(LOOPBACK, _host.get_local_port(), 0, 0, 0, port)
	else:
		enet.create_server(port, players)
		_host = enet.host
	var peer := Node.new()
	var api := SceneMultiplayer.new()
	add_child(peer, true)
	get_tree().set_multiplayer(api, peer.get_path())
	api.server_relay = false
	api.multiplayer_peer = enet
	peer.set_meta("enet", enet)
	peer.set_meta("path", peer.get_path())
	_peers.append(peer)


func _add_players(seed_value: int) -> void:
	var random := RandomNumberGenerator.new()
	random.seed = seed_value
	_watch = SUCCInput.new().to_bytes().slice(0, 1)
	for client: Node in _peers.slice(1):
		_starts.append(Vector3(random.randf_range(-80.0, 80.0), 2.1, random.randf_range(-80.0, 80.0)))
		predicted.append(_add_character("command", client, client, CLIENTS_MOVE))
		served.append(_add_character("resting", _peers[0], client, SERVER_MOVES))
		predicted[-1].set("turn", random.randf_range(0.015, 0.04))
		_watch += _watch_message(served[-1].name)


func _add_character(kind: String, peer: Node, client: Node, moment: int) -> SUCCController:
	var character: SUCCController = Characters.make(kind)
	character.name = "Player%d" % _starts.size()
	character.position = _starts[-1]
	character.collision_layer = 2
	character.process_physics_priority = moment
	character.add_child(SUCCNetSync.new(), true)
	character.set_multiplayer_authority(client.multiplayer.get_unique_id())
	peer.add_child(character)
	return character


## The FNV-1a hash of a character's path, then a kind and a length of 0.
func _watch_message(path: String) -> PackedByteArray:
	var key: int = -3750763034362895579
	for byte: int in path.to_utf8_buffer():
		key = (key ^ byte) * 1099511628211
	return PackedInt64Array([key]).to_byte_array() + PackedByteArray([0, 0, 0])
