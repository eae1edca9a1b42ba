package gd

var (
	multiplayerAuthority = bind("Node", "get_multiplayer_authority", 3905245786)
	multiplayerOfNode    = bind("Node", "get_multiplayer", 406750475)
	multiplayerPeer      = bind("MultiplayerAPI", "get_multiplayer_peer", 3223692825)
	multiplayerID        = bind("MultiplayerAPI", "get_unique_id", 2455072627)
	connectionStatus     = bind("MultiplayerPeer", "get_connection_status", 2147374275)
	dropReference        = bind("RefCounted", "unreference", 2240911060)
)

// Authority is Node.get_multiplayer_authority.
func (o Object) Authority() int64 { return call0[int64](multiplayerAuthority, o) }

// IsAuthority is Node.is_multiplayer_authority, without its error on every call once a connection is lost.
func (o Object) IsAuthority() bool {
	peer, _ := o.LocalPeer()
	return peer == o.Authority()
}

// Multiplayer is Node.get_multiplayer.
func (o Object) Multiplayer() Object { return unreferenced(call0[Object](multiplayerOfNode, o)) }

// Peers appends MultiplayerAPI.get_peers.
func (o Object) Peers(into []int32) []int32 {
	peers := o.Invoke("get_peers")
	defer peers.Free()
	return append(into, view[int32](peers, kindInts, intsIndexConst)...)
}

// SendBytes is Node.rpc_id.
func (o Object) SendBytes(peer int64, method string, data []byte) {
	bytes := bytesVariant(data)
	defer bytes.Free()
	o.Invoke("rpc_id", Int(peer), inlineVariant(kindName, *intern(method)), bytes)
}

// LocalPeer is a node's multiplayer.get_unique_id(), without the error that Godot logs when there is no connection.
// It is 1 with no peer at all, as in a single-player game, and 0 outside the tree or once the connection is lost.
func (o Object) LocalPeer() (id int64, connected bool) {
	const disconnected, established = 0, 2
	api := o.Multiplayer()
	if api == 0 {
		return 0, false
	}
	peer := unreferenced(call0[Object](multiplayerPeer, api))
	if peer == 0 {
		return 1, false
	}
	status := call0[int64](connectionStatus, peer)
	if status == disconnected {
		return 0, false
	}
	return call0[int64](multiplayerID, api), status == established
}

// unreferenced gives back the reference that a ptrcall took to its result, which something else must hold.
func unreferenced(o Object) Object {
	if o != 0 {
		call0[bool](dropReference, o)
	}
	return o
}
