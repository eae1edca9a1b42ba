package netplay

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/wire"
)

const (
	serverPeer = 1
	packetRPC  = "_receive_packet"
)

// hub carries the messages of all the SUCCNetSync nodes of one MultiplayerAPI, in one packet a tick for each peer.
// It is an internal child of that API's root and outlives the characters: Godot logs an error for each RPC to a node
// that is not yet spawned or already freed.
type hub struct {
	report.Complaints
	root    gd.ID
	members map[uint64]*syncNode
	peers   map[int64]*recipient
	crowd   crowd
	// joined counts the members so far.
	joined int64

	// The rest is memory to reuse.
	body          []byte
	present       []int32
	messages      []wire.Message
	inputs        []player.Command
	synchronizers []gd.Object
}

// recipient is a peer, with this tick's packets for it and, on a server, its characters.
type recipient struct {
	peer    int64
	packets [][]byte
	own     []*viewpoint
}

var (
	hubClass gd.Class[hub]
	hubs     = map[gd.ID]*hub{}
)

func registerHub() {
	hubClass = gd.NewHiddenClass("SUCCNetHub", "Node", func(o gd.Object) *hub {
		return &hub{
			Complaints: report.Complaints{Object: o}, members: map[uint64]*syncNode{}, peers: map[int64]*recipient{},
			body: make([]byte, wire.MaxPacket),
		}
	})
	// It takes anything, or Godot would log an error for each call with other arguments.
	gd.DoAny(hubClass, packetRPC, (*hub).receive)
	gd.AtExit(func() {
		for _, h := range hubs {
			h.Object.Free()
		}
	})
}

// hubFor returns the hub of a character in the tree, and the name by which every peer knows that character.
func hubFor(character gd.Object) (*hub, uint64) {
	root, api := character, character.Call("get_multiplayer")
	for above := root.Parent(); above != 0 && above.Call("get_multiplayer") == api; above = root.Parent() {
		root = above
	}
	key := fnv.New64a()
	_, _ = fmt.Fprint(key, root.Call("get_path_to", character))
	if hubs[root.ID()] == nil {
		hubs[root.ID()] = newHub(root.ID())
	}
	return hubs[root.ID()], key.Sum64()
}

func newHub(root gd.ID) *hub {
	const anyPeer, unreliable, processAlways = 1, 0, 3
	h := hubClass.New()
	h.root = root
	h.Object.Call("set_name", "SUCCNetHub")
	h.Object.Call("rpc_config", packetRPC, map[string]any{"rpc_mode": anyPeer, "transfer_mode": unreliable})
	h.Object.Call("set_process_mode", processAlways)
	// Last in the tick, so that what scripts did to a character goes out at once.
	h.Object.Call("set_physics_process_priority", math.MaxInt32)
	h.Object.Call("set_physics_process_internal", true)
	// The root takes no child while its scene is entering the tree.
	gd.Later(func() {
		if parent := root.Object(); parent != 0 {
			parent.AddInternalChild(h.Object)
		} else {
			h.Object.Free()
		}
	})
	return h
}

func (h *hub) Notify(what gd.Notification) {
	if what != gd.InternalPhysicsProcess {
		return
	}
	self, connected := h.Object.LocalPeer()
	h.crowd.all = h.crowd.all[:0]
	for _, member := range h.members {
		if member.chooseRole(self); member.serves() {
			v, owner := &member.server.viewpoint, h.recipient(member.owner)
			v.feet, h.crowd.all, owner.own = member.character.Player().Feet(), append(h.crowd.all, v), append(owner.own, v)
		}
	}
	for _, member := range h.members {
		member.report()
	}
	h.flush(connected)
}

func (h *hub) Freed() { delete(hubs, h.root) }

func (h *hub) recipient(peer int64) *recipient {
	r := h.peers[peer]
	if r == nil {
		r = &recipient{peer: peer}
		h.peers[peer] = r
	}
	return r
}

func (h *hub) flush(connected bool) {
	if h.present = h.present[:0]; connected && len(h.peers) > 0 {
		h.present = h.Object.Multiplayer().Peers(h.present)
	}
	for peer, r := range h.peers {
		if !slices.Contains(h.present, int32(peer)) {
			delete(h.peers, peer)
			continue
		}
		for _, packet := range r.packets {
			h.Object.SendBytes(peer, packetRPC, packet)
		}
		r.packets, r.own = r.packets[:0], r.own[:0]
	}
}

func (h *hub) receive(args []gd.Variant) {
	var packet []byte
	if len(args) == 1 {
		packet = args[0].Bytes()
	}
	from := h.Object.Multiplayer().Invoke("get_remote_sender_id").Int()
	messages, err := wire.Unpack(packet, h.messages[:0])
	if h.messages = messages; err != nil {
		h.Complain("packet", "refused a packet of %d bytes from peer %d: %v. To fix it: %s.", len(packet), from, err, versionFix)
	}
	self, _ := h.Object.LocalPeer()
	for _, m := range messages {
		if member := h.members[m.Character]; member != nil {
			// A client watches every character, and that changes nothing that the next tick could not.
			if m.Kind != wire.KindWatch || !member.serves() {
				member.chooseRole(self)
			}
			member.receive(from, m)
		}
	}
}
