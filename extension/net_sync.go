package main

import (
	"errors"
	"fmt"
	"hash/crc32"

	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/wire"
)

const (
	versionFix = "run the same version of SUCC on every peer"
	parentFix  = "make it the only SUCCNetSync child of a SUCCController or a SUCCPawn"
)

// role is what this peer is to a character.
type role int

const (
	// unconnected characters stand still.
	unconnected role = iota
	// hosting is the server with a character of its own, and serving is the server with a client's.
	hosting
	serving
	// predicting is a client with its own character, and watching is a client with any other.
	predicting
	watching
)

// netSync is SUCCNetSync. net_server.go and net_client.go have its two sides.
type netSync struct {
	object gd.Object
	complaints
	maxLag      float64
	corrections int64

	// These are set while it is in the tree. c is nil under a pawn.
	hub    *netHub
	key    uint64
	puppet puppet
	c      *controller

	role                     role
	self, owner, formerOwner int64
	// age counts the ticks in this role.
	age    int64
	server serverSide
	client clientSide
}

func registerNetSync() {
	class := gd.NewClass("SUCCNetSync", "Node", func(o gd.Object) *netSync { return &netSync{object: o, maxLag: 1} })
	gd.Property(class, "max_lag", gd.Exported, gd.Range(0.1, 4, 0.01, "suffix:s"), func(n *netSync) float64 { return n.maxLag },
		func(n *netSync, lag float64) {
			if n.accept(lag >= 0.1 && lag <= 4, n.object, "max_lag", lag, "use 0.1 to 4 seconds") {
				n.maxLag = lag
			}
		})
	readOnly(class, "correction_count", func(n *netSync) int64 { return n.corrections })
	readOnly(class, "pending_commands", func(n *netSync) int64 { return int64(n.client.Pending()) })
	class.Signal("corrected", gd.Arg[gd.Vector3]("offset"))
	gd.OverrideGet0(class, "_get_configuration_warnings", func(n *netSync) []string {
		if parent := parentOf(n.object); gd.Instance[controller](parent) == nil && gd.Instance[pawn](parent) == nil {
			return []string{"This node does nothing here. To fix it: " + parentFix + "."}
		}
		return nil
	})
}

func (n *netSync) Notify(what gd.Notification) {
	const pathRenamed = 23
	switch {
	case gd.InEditor():
	case what == gd.EnterTree:
		n.attach()
	case what == gd.ExitTree:
		n.detach()
	case what == pathRenamed && n.hub != nil:
		n.detach()
		n.attach()
	}
}

func (n *netSync) attach() {
	parent := parentOf(n.object)
	c, p := gd.Instance[controller](parent), gd.Instance[pawn](parent)
	switch {
	case c != nil && c.network.sync == nil:
		n.c, n.puppet, c.network.sync = c, c, n
	case p != nil && !p.synced:
		n.puppet, p.synced = p, true
	default:
		n.complain(n.object, "parent", "it does nothing under %s. To fix it: %s.", label(parent), parentFix)
		return
	}
	n.hub, n.key = hubFor(parent)
	n.hub.members[n.key] = n
	stopTrustingPoses(parent)
}

func (n *netSync) detach() {
	if n.hub == nil {
		return
	}
	if n.hub.members[n.key] == n {
		delete(n.hub.members, n.key)
	}
	if p, isPawn := n.puppet.(*pawn); isPawn {
		p.synced = false
	} else {
		n.c.network.sync = nil
	}
	n.hub, n.puppet, n.c, n.role, n.self = nil, nil, nil, unconnected, 0
}

// stopTrustingPoses takes the pose out of the scene's MultiplayerSynchronizer, and leaves whatever else it sends.
func stopTrustingPoses(character gd.Object) {
	const property = gd.NodePath(".:pose")
	for _, child := range character.Call("get_children").([]any) {
		if synchronizer := child.(gd.Object); synchronizer.Is("MultiplayerSynchronizer") {
			if shared, _ := synchronizer.Call("get_replication_config").(gd.Object); shared != 0 && shared.Call("has_property", property) == true {
				own := shared.CallVariant("duplicate")
				own.Call("remove_property", property)
				synchronizer.Call("set_replication_config", own)
				own.Free()
			}
		}
	}
}

// chooseRole starts afresh whenever the connection or the character's authority has changed.
func (n *netSync) chooseRole() {
	node, _ := n.puppet.remoteParts()
	self, _ := node.LocalPeer()
	owner := node.Authority()
	if self == n.self && owner == n.owner {
		return
	}
	n.self, n.owner, n.formerOwner = self, owner, n.owner
	n.age, n.server, n.client = 0, newServerSide(), clientSide{}
	switch {
	case self == 0, self == serverPeer && n.c == nil:
		n.role = unconnected
	case self == serverPeer && owner == self:
		n.role = hosting
	case self == serverPeer:
		n.role = serving
	case self == owner && n.c != nil:
		n.role = predicting
	default:
		n.role = watching
	}
	if n.c != nil {
		n.c.stopFollowing()
	}
}

// tick is the controller's physics tick. It reports false if the controller is to run its usual one.
func (n *netSync) tick() bool {
	c := n.c
	if !gd.OnMainThread() {
		if n.role != hosting {
			gd.Later(func() { _ = n.c != nil && n.c.World != nil && n.role != hosting && n.tick() })
		}
		return n.role != hosting
	}
	defer c.runningScripts().done()
	switch n.chooseRole(); n.role {
	case hosting:
		return false
	case serving:
		n.serve(c)
	case predicting:
		n.predict(c)
	}
	return true
}

// report sends this tick's messages.
func (n *netSync) report() {
	switch n.chooseRole(); n.role {
	case hosting, serving:
		n.reportToClients()
	case predicting, watching:
		n.reportToServer()
	}
	n.age++
}

func (n *netSync) send(to int64, kind wire.Kind, body []byte) {
	if len(body) > 0 || kind == wire.KindWatch {
		n.hub.send(to, wire.Message{Character: n.key, Kind: kind, Body: body})
	}
}

var errNotServer = errors.New("only the server may send that")

func (n *netSync) receive(from int64, m wire.Message) {
	var err error
	switch n.chooseRole(); {
	case n.role == hosting || n.role == serving:
		err = n.receiveFromClient(from, m)
	case from != serverPeer:
		err = errNotServer
	default:
		err = n.receiveFromServer(m)
	}
	// The complaint is never settled, so no peer can make it come twice.
	if err != nil {
		n.complain(n.object, "message", "refused a message from peer %d: %v. To fix it: give the character the same multiplayer authority everywhere, and %s.", from, err, versionFix)
	}
}

// fingerprint stands for every setting that makes the same commands give another result.
func (c *controller) fingerprint() uint32 {
	key := fingerprinted{c.rules, c.PerMeter, gd.PhysicsTickRate()}
	if n := &c.network; key != n.fingerprinted {
		settings := config.Default
		if c.config.value != nil {
			settings = c.config.value.current()
		}
		n.fingerprinted, n.fingerprint = key, crc32.ChecksumIEEE(fmt.Append(nil, settings.Fingerprint(), key.perMeter, key.tickRate))
	}
	return c.network.fingerprint
}

type fingerprinted struct {
	rules    *config.Rules
	perMeter float64
	tickRate int64
}
