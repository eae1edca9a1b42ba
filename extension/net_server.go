package main

import (
	"errors"
	"math"
	"math/rand/v2"
	"time"

	"succ/extension/internal/gd"
	"succ/extension/internal/netplay"
	"succ/extension/internal/wire"
)

const (
	posesPerSecond = 30
	// A client asks for a character several times a second, and is sent it until it has not asked for a while.
	watchesPerSecond = 4
	watchSeconds     = 3
)

// serverSide is the server's part of a SUCCNetSync.
type serverSide struct {
	netplay.Referee
	session uint32
	began   time.Time
	// watchers has the age at which each client last asked.
	watchers map[int64]int64
	turns    uint8
	aim      float32
}

func newServerSide() serverSide {
	return serverSide{session: rand.Uint32(), began: time.Now(), watchers: map[int64]int64{}}
}

var (
	errNotOwner  = errors.New("it has commands for a character that is not that peer's")
	errNotClient = errors.New("a client may send only commands")
)

func (n *netSync) receiveFromClient(from int64, m wire.Message) error {
	switch {
	case m.Kind == wire.KindWatch:
		n.server.watchers[from] = n.age
	case m.Kind != wire.KindCommands:
		return errNotClient
	case from == n.owner:
		commands, err := wire.ReadCommands(m.Body)
		if err == nil && commands.Session == n.server.session {
			n.server.Receive(commands.First, commands.Inputs)
		}
		return err
	case from != n.formerOwner:
		return errNotOwner
	}
	return nil
}

// serve runs the owner's commands. Any of them may run a script that takes the nodes apart.
func (n *netSync) serve(c *controller) {
	rate, delta := float64(gd.PhysicsTickRate()), c.object.PhysicsDelta()
	c.history.endReplay()
	for _, in := range n.server.Tick(time.Since(n.server.began).Seconds()*rate, n.maxLag*rate) {
		if n.c == nil || c.World == nil {
			return
		}
		c.network.clock += delta
		c.run(delta, func(c *controller) command {
			n.noteTurn(c)
			return commandFrom(in)
		})
		// The client's platform turns it too.
		if c.turnWithPlatforms && c.Last.Turned != 0 {
			c.node.turned = false
		}
	}
}

// noteTurn keeps a script's change of yaw for the owner, whose next command would undo it.
func (n *netSync) noteTurn(c *controller) {
	if c.node.turned {
		n.server.turns++
		n.server.aim, c.node.turned = float32(math.Remainder(c.yaw, 2*math.Pi)), false
	}
}

func (n *netSync) reportToClients() {
	c, rate := n.c, gd.PhysicsTickRate()
	if n.role == hosting {
		c.network.followPhysicsClock(c)
	} else {
		c.network.clockFrame = gd.PhysicsFrames()
	}
	var pose []byte
	for peer, asked := range n.server.watchers {
		switch {
		case n.age-asked > watchSeconds*rate:
			delete(n.server.watchers, peer)
		case peer == n.owner:
			n.send(peer, wire.KindUpdate, n.update(c))
		case n.age%max(1, rate/posesPerSecond) == 0:
			if pose == nil {
				pose = c.pose()
			}
			n.send(peer, wire.KindPose, pose)
		}
	}
}

func (n *netSync) update(c *controller) []byte {
	s, state := &n.server, c.snapshot()
	n.noteTurn(c)
	u := wire.Update{
		Session: s.session, Serial: uint32(gd.PhysicsFrames()), Done: s.Done, Waiting: uint8(min(s.Waiting(), math.MaxUint8)),
		Fingerprint: c.fingerprint(), GameState: uint8(c.states.game), Turns: s.turns, Aim: s.aim, Snapshot: state,
	}
	return encoded(u.Append(nil))
}
