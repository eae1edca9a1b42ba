package netplay

import (
	"errors"
	"fmt"
	"hash/crc32"

	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/report"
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

// syncNode is SUCCNetSync. server.go and client.go have its two sides.
type syncNode struct {
	report.Complaints
	maxLag      float64
	corrections int64

	// These are set while it is in the tree. character is nil under a pawn.
	hub       *hub
	root      gd.ID
	key       uint64
	link      *Link
	character Character

	role                     role
	self, owner, formerOwner int64
	// age counts the ticks in this role. turn spreads the characters' poses over the ticks.
	age, turn int64
	server    serverSide
	client    clientSide

	floors          floorKeys
	fingerprinted   fingerprinted
	lastFingerprint uint32
}

func registerNetSync() {
	class := gd.NewClass("SUCCNetSync", "Node", func(o gd.Object) *syncNode { return &syncNode{Complaints: report.Complaints{Object: o}, maxLag: 1} })
	gd.Property(class, "max_lag", gd.Exported, gd.Range(0.1, 4, 0.01, "suffix:s"), func(n *syncNode) float64 { return n.maxLag },
		func(n *syncNode, lag float64) {
			if n.Accept(lag >= 0.1 && lag <= 4, "max_lag", lag, "use 0.1 to 4 seconds") {
				n.maxLag = lag
			}
		})
	gd.ReadOnly(class, "correction_count", func(n *syncNode) int64 { return n.corrections })
	gd.ReadOnly(class, "pending_commands", func(n *syncNode) int64 { return int64(n.client.Pending()) })
	class.Signal("corrected", gd.Arg[gd.Vector3]("offset"))
	gd.OverrideGet0(class, "_get_configuration_warnings", func(n *syncNode) []string {
		if gd.Find[Puppet](n.Object.Parent()) == nil {
			return []string{"This node does nothing here. To fix it: " + parentFix + "."}
		}
		return nil
	})
}

func (n *syncNode) Notify(what gd.Notification) {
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

func (n *syncNode) attach() {
	parent := n.Object.Parent()
	puppet := gd.Find[Puppet](parent)
	if puppet == nil || puppet.Link().sync != nil || puppet.Link().rollback != nil {
		n.Complain("parent", "it does nothing under %s. To fix it: %s.", report.Label(parent), parentFix)
		return
	}
	n.link, n.character = puppet.Link(), gd.Find[Character](parent)
	n.hub, n.key = hubFor(parent)
	n.link.sync, n.hub.members[n.key], n.root = n, n, n.hub.root
	n.turn, n.hub.joined = n.hub.joined, n.hub.joined+1
	stopTrustingPoses(parent)
}

func (n *syncNode) detach() {
	if n.hub == nil {
		return
	}
	if n.hub.members[n.key] == n {
		delete(n.hub.members, n.key)
	}
	n.link.sync = nil
	n.hub, n.link, n.character, n.role, n.self = nil, nil, nil, unconnected, 0
}

// canTick is false once a script has taken the nodes apart.
func (n *syncNode) canTick() bool { return n.character != nil && n.character.Player().InLevel() }

// stopTrustingPoses takes the pose out of the scene's MultiplayerSynchronizer, and leaves whatever else it sends.
func stopTrustingPoses(character gd.Object) {
	const property = gd.NodePath(".:pose")
	for _, synchronizer := range character.Objects("get_children") {
		if synchronizer.Is("MultiplayerSynchronizer") {
			if shared := synchronizer.Ask("get_replication_config"); shared != 0 && shared.Call("has_property", property) == true {
				own := shared.CallVariant("duplicate")
				own.Call("remove_property", property)
				synchronizer.Call("set_replication_config", own)
				own.Free()
			}
		}
	}
}

// chooseRole starts afresh whenever this peer's ID or the character's authority has changed.
func (n *syncNode) chooseRole(self int64) {
	owner := n.link.Object.Authority()
	if self == n.self && owner == n.owner {
		return
	}
	n.self, n.owner, n.formerOwner = self, owner, n.owner
	n.age, n.server, n.client = 0, newServerSide(), clientSide{}
	switch {
	case self == 0, self == serverPeer && n.character == nil:
		n.role = unconnected
	case self == serverPeer && owner == self:
		n.role = hosting
	case self == serverPeer:
		n.role = serving
	case self == owner && n.character != nil:
		n.role = predicting
	default:
		n.role = watching
	}
	if n.character != nil {
		n.link.StopPlaying()
	}
}

func (n *syncNode) serves() bool { return n.role == hosting || n.role == serving }

// tick is the controller's physics tick. It reports false if the controller is to run its usual one.
func (n *syncNode) tick() bool {
	c := n.character
	if !gd.OnMainThread() {
		if n.role != hosting {
			gd.Later(func() { _ = n.canTick() && n.role != hosting && n.tick() })
		}
		return n.role != hosting
	}
	defer c.Guard().Enter().Leave()
	self, _ := n.link.Object.LocalPeer()
	switch n.chooseRole(self); n.role {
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
func (n *syncNode) report() {
	switch n.role {
	case hosting, serving:
		n.reportToClients()
	case predicting, watching:
		n.reportToServer()
	}
	n.age++
}

func (n *syncNode) send(to *recipient, kind wire.Kind, body []byte) {
	if len(body) > 0 || kind == wire.KindWatch {
		to.packets = wire.Pack(to.packets, wire.Message{Character: n.key, Kind: kind, Body: body})
	}
}

var errNotServer = errors.New("only the server may send that")

func (n *syncNode) receive(from int64, m wire.Message) {
	var err error
	switch {
	case n.serves():
		err = n.receiveFromClient(from, m)
	case from != serverPeer:
		err = errNotServer
	default:
		err = n.receiveFromServer(m)
	}
	// The complaint is never settled, so no peer can make it come twice.
	if err != nil {
		n.Complain("message", "refused a message from peer %d: %v. To fix it: give the character the same multiplayer authority everywhere, and %s.", from, err, versionFix)
	}
}

// fingerprint stands for every setting that makes the same commands give another result.
func (n *syncNode) fingerprint() uint32 {
	settings := n.character.Config().Current()
	if key := (fingerprinted{settings.Rules(), n.character.Player().PerMeter, gd.PhysicsTickRate()}); key != n.fingerprinted {
		n.fingerprinted, n.lastFingerprint = key, crc32.ChecksumIEEE(fmt.Append(nil, settings.Fingerprint(), key.perMeter, key.tickRate))
	}
	return n.lastFingerprint
}

type fingerprinted struct {
	rules    *config.Rules
	perMeter float64
	tickRate int64
}
