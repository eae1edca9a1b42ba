package main

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/wire"
)

const (
	serverPeer = 1
	packetRPC  = "_receive_packet"
)

// netHub carries the messages of all the SUCCNetSync nodes of one MultiplayerAPI, in one packet a tick for each peer.
// It is an internal child of that API's root and outlives the characters: Godot logs an error for each RPC to a node
// that is not yet spawned or already freed.
type netHub struct {
	object gd.Object
	complaints
	root    gd.ID
	members map[uint64]*netSync
	outbox  map[int64][][]byte
}

var (
	netHubClass gd.Class[netHub]
	netHubs     = map[gd.ID]*netHub{}
)

func registerNetHub() {
	netHubClass = gd.NewHiddenClass("SUCCNetHub", "Node", func(o gd.Object) *netHub {
		return &netHub{object: o, members: map[uint64]*netSync{}, outbox: map[int64][][]byte{}}
	})
	gd.Do1(netHubClass, packetRPC+"(packet)", (*netHub).receive)
	gd.AtExit(func() {
		for _, h := range netHubs {
			h.object.Free()
		}
	})
}

func parentOf(node gd.Object) gd.Object {
	parent, _ := node.Call("get_parent").(gd.Object)
	return parent
}

// hubFor returns the hub of a character in the tree, and the name by which every peer knows that character.
func hubFor(character gd.Object) (*netHub, uint64) {
	root, api := character, character.Call("get_multiplayer")
	for above := parentOf(root); above != 0 && above.Call("get_multiplayer") == api; above = parentOf(root) {
		root = above
	}
	key := fnv.New64a()
	_, _ = fmt.Fprint(key, root.Call("get_path_to", character))
	if netHubs[root.ID()] == nil {
		netHubs[root.ID()] = newNetHub(root.ID())
	}
	return netHubs[root.ID()], key.Sum64()
}

func newNetHub(root gd.ID) *netHub {
	const anyPeer, unreliable, processAlways = 1, 0, 3
	h := netHubClass.New()
	h.root = root
	h.object.Call("set_name", "SUCCNetHub")
	h.object.Call("rpc_config", packetRPC, map[string]any{"rpc_mode": anyPeer, "transfer_mode": unreliable})
	h.object.Call("set_process_mode", processAlways)
	// Last in the tick, so that what scripts did to a character goes out at once.
	h.object.Call("set_physics_process_priority", math.MaxInt32)
	h.object.Call("set_physics_process_internal", true)
	// The root takes no child while its scene is entering the tree.
	gd.Later(func() {
		if parent := root.Object(); parent != 0 {
			addInternalChild(parent, h.object)
		} else {
			h.object.Free()
		}
	})
	return h
}

func (h *netHub) Notify(what gd.Notification) {
	if what == gd.InternalPhysicsProcess {
		for _, member := range h.members {
			member.report()
		}
		h.flush()
	}
}

func (h *netHub) Freed() { delete(netHubs, h.root) }

func (h *netHub) api() gd.Object { return h.object.Call("get_multiplayer").(gd.Object) }

func (h *netHub) send(to int64, m wire.Message) { h.outbox[to] = wire.Pack(h.outbox[to], m) }

func (h *netHub) flush() {
	if len(h.outbox) == 0 {
		return
	}
	defer clear(h.outbox)
	if _, connected := h.object.LocalPeer(); !connected {
		return
	}
	peers := h.api().Call("get_peers").([]any)
	for to, packets := range h.outbox {
		if slices.Contains(peers, any(to)) {
			for _, packet := range packets {
				h.object.Call("rpc_id", to, packetRPC, packet)
			}
		}
	}
}

func (h *netHub) receive(packet []byte) {
	from := h.api().Call("get_remote_sender_id").(int64)
	messages, err := wire.Unpack(packet)
	if err != nil {
		h.complain(h.object, "packet", "refused a packet of %d bytes from peer %d: %v. To fix it: %s.", len(packet), from, err, versionFix)
	}
	for _, m := range messages {
		if member := h.members[m.Character]; member != nil {
			member.receive(from, m)
		}
	}
}
