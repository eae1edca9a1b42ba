extends "rig.gd"
## Several peers in one process, each with a world and a MultiplayerAPI of its own, joined by ENet on loopback.

const LOOPBACK = "127.0.0.1"
const CHARACTER = "res://addons/SUCC/scenes/succ_character.tscn"
const PAWN = "res://addons/SUCC/scenes/succ_pawn.tscn"

## The server is first.
var peers = []


func connect_peers(clients):
	for i in clients + 1:
		add_peer()
	for i in 600:
		await ticks()
		if peers.all(func(peer): return peer.multiplayer.get_peers().size() == clients):
			# ENet drops unreliable packets when round trips vary, as they do on a busy machine.
			for link in peers[0].multiplayer.multiplayer_peer.host.get_peers():
				link.throttle_configure(5000, 32, 0)
			return
		OS.delay_msec(1)
	check(false, "the peers connect")


func add_peer():
	var enet = ENetMultiplayerPeer.new()
	enet.set_bind_ip(LOOPBACK)
	var probe = PacketPeerUDP.new()
	probe.bind(0, LOOPBACK)
	var port = probe.get_local_port()
	probe.close()
	if peers:
		enet.create_client(LOOPBACK, peers[0].multiplayer.multiplayer_peer.host.get_local_port(), 0, 0, 0, port)
	else:
		enet.create_server(port)
	var peer = SubViewport.new()
	peer.own_world_3d = true
	add_child(peer, true)
	var api = SceneMultiplayer.new()
	get_tree().set_multiplayer(api, peer.get_path())
	api.multiplayer_peer = enet
	peer.set_meta("enet", enet)
	peer.set_meta("path", peer.get_path())
	ground().reparent(peer)
	peers.append(peer)
	return peer


func _exit_tree():
	for peer in peers:
		peer.get_meta("enet").close()
		get_tree().set_multiplayer(null, peer.get_meta("path"))


func id(index):
	return peers[index].multiplayer.get_unique_id()


## Adds one character to every peer, and returns its copies in the order of peers. Those in pawns get a pawn.
func character(owner_index, synced, pawns = [], at = Vector3(0, 0.25, 0)):
	var copies = []
	for index in peers.size():
		var copy = load(PAWN if index in pawns else CHARACTER).instantiate()
		copy.name = "Player%d" % owner_index
		copy.position = at / U
		if synced:
			copy.add_child(SUCCNetSync.new(), true)
		if index == owner_index:
			copy.command = SUCCInput.new()
		copy.set_multiplayer_authority(id(owner_index))
		peers[index].add_child(copy)
		copies.append(copy)
	return copies


func ray_height(node, offset = Vector3.ZERO):
	var from = node.global_position + offset / U + Vector3.UP * 5
	var hit = node.get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(from, from + Vector3.DOWN * 10))
	return hit.position.y * U
