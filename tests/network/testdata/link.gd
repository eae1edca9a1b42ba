extends RefCounted
## Joins a server on loopback, or opens one.

const LOOPBACK = "127.0.0.1"


static func options():
	var given = {}
	for argument in OS.get_cmdline_user_args():
		given[argument.get_slice("=", 0)] = argument.get_slice("=", 1)
	return given


static func open():
	var enet = ENetMultiplayerPeer.new()
	enet.set_bind_ip(LOOPBACK)
	if options().has("join"):
		var probe = PacketPeerUDP.new()
		probe.bind(0, LOOPBACK)
		var local_port = probe.get_local_port()
		probe.close()
		enet.create_client(LOOPBACK, int(options().join), 0, 0, 0, local_port)
	else:
		enet.create_server(0)
		print("port ", enet.host.get_local_port(), " is open")
	return enet
