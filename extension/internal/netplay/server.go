package netplay

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"succ/extension/internal/gd"
	"succ/extension/internal/report"
	"succ/extension/internal/view"
	"succ/extension/internal/wire"
)

const (
	posesPerSecond = 30
	// measuresPerSecond is how often it is worked out who is near a character.
	measuresPerSecond = 2
	// A client asks for a character several times a second, and is sent it until it has not asked for a while.
	watchesPerSecond = 4
	watchSeconds     = 3
)

// serverSide is the server's part of a SUCCNetSync.
type serverSide struct {
	Referee
	viewpoint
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

func (n *syncNode) receiveFromClient(from int64, m wire.Message) error {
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

// serve runs the owner's commands.
func (n *syncNode) serve(c Character) {
	rate, delta := float64(gd.PhysicsTickRate()), n.Object.PhysicsDelta()
	due := n.server.Tick(time.Since(n.server.began).Seconds()*rate, n.maxLag*rate)
	for i := 0; i < len(due) && n.canTick(); i++ {
		n.link.clock += delta
		n.noteTurn(c)
		if c.Serve(&due[i]); i+1 < len(due) && n.canTick() {
			n.floors.floorOf(c.Player(), n.root)
		}
	}
}

// noteTurn keeps a script's change of yaw for the owner, whose next command would undo it.
func (n *syncNode) noteTurn(c Character) {
	if c.TakeTurn() {
		n.server.turns++
		n.server.aim = float32(view.Wrap(c.Player().Yaw))
	}
}

func (n *syncNode) reportToClients() {
	c, rate := n.character, gd.PhysicsTickRate()
	if n.role == hosting {
		n.link.followPhysicsClock()
	} else {
		n.link.clockFrame = gd.PhysicsFrames()
	}
	between, watchers := max(1, rate/posesPerSecond), n.server.watchers
	if n.age == 0 || (n.age+n.turn)%max(1, rate/measuresPerSecond) == 0 {
		n.hub.crowd.measure(&n.server.viewpoint)
	}
	if asked, watches := watchers[n.owner]; watches && n.age-asked <= watchSeconds*rate {
		n.send(n.owner, wire.KindUpdate, n.update(c))
	}
	if (n.age+n.turn)%between != 0 {
		return
	}
	farToo := (n.age+n.turn)%(between*farEvery) == 0
	var pose []byte
	var synchronizers []gd.Object
	for peer, asked := range watchers {
		switch {
		case n.age-asked > watchSeconds*rate:
			delete(watchers, peer)
		case peer != n.owner && (farToo || !far(&n.server.viewpoint, n.hub.recipient(peer).own)):
			if pose == nil {
				pose, synchronizers = n.link.pose(n.hub.body[:0]), privateSynchronizers(n.link.Object)
			}
			sees := func(s gd.Object) bool { return s.Call("get_visibility_for", peer) == true }
			if len(synchronizers) == 0 || slices.ContainsFunc(synchronizers, sees) {
				n.send(peer, wire.KindPose, pose)
			}
		}
	}
}

// privateSynchronizers are those that say who may see a character. There are none if everyone may.
func privateSynchronizers(character gd.Object) (private []gd.Object) {
	for _, child := range character.Objects("get_children") {
		if !child.Is("MultiplayerSynchronizer") {
			continue
		}
		if child.Call("is_visibility_public") == true {
			return nil
		}
		private = append(private, child)
	}
	return private
}

func (n *syncNode) update(c Character) []byte {
	s, state := &n.server, c.Snapshot()
	n.noteTurn(c)
	u := wire.Update{
		Session: s.session, Serial: uint32(gd.PhysicsFrames()), Done: s.Done, Waiting: uint8(min(s.Waiting(), math.MaxUint8)),
		Fingerprint: n.fingerprint(), GameState: uint8(c.GameState()), Turns: s.turns, Aim: s.aim,
		Floor: n.floors.floorOf(c.Player(), n.root), Snapshot: state,
	}
	return report.Encoded(u.Append(n.hub.body[:0]))
}
