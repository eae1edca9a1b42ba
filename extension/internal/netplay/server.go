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
	session  uint32
	began    time.Time
	watchers []watcher
	turns    uint8
	aim      float32
}

// watcher is a client, and the age at which it last asked.
type watcher struct {
	*recipient
	asked int64
}

func (s *serverSide) watch(w watcher) {
	if i := slices.IndexFunc(s.watchers, func(old watcher) bool { return old.peer == w.peer }); i >= 0 {
		s.watchers[i] = w
	} else {
		s.watchers = append(s.watchers, w)
	}
}

func newServerSide() serverSide {
	return serverSide{session: rand.Uint32(), began: time.Now()}
}

var (
	errNotOwner  = errors.New("it has commands for a character that is not that peer's")
	errNotClient = errors.New("a client may send only commands")
)

func (n *syncNode) receiveFromClient(from int64, m wire.Message) error {
	switch {
	case m.Kind == wire.KindWatch:
		n.server.watch(watcher{n.hub.recipient(from), n.age})
	case m.Kind != wire.KindCommands:
		return errNotClient
	case from == n.owner:
		commands, err := wire.ReadCommands(m.Body, n.hub.inputs)
		if n.hub.inputs = commands.Inputs; err == nil && commands.Session == n.server.session {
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
	s, between := &n.server, max(1, rate/posesPerSecond)
	if n.age == 0 || (n.age+n.turn)%max(1, rate/measuresPerSecond) == 0 {
		n.hub.crowd.measure(&s.viewpoint)
	}
	s.watchers = slices.DeleteFunc(s.watchers, func(w watcher) bool { return n.age-w.asked > watchSeconds*rate })
	if i := slices.IndexFunc(s.watchers, func(w watcher) bool { return w.peer == n.owner }); i >= 0 {
		n.send(s.watchers[i].recipient, wire.KindUpdate, n.update(c))
	}
	if (n.age+n.turn)%between == 0 {
		n.sendPose((n.age+n.turn)%(between*farEvery) == 0)
	}
}

func (n *syncNode) sendPose(farToo bool) {
	var pose []byte
	for _, w := range n.server.watchers {
		if w.peer == n.owner || !farToo && far(&n.server.viewpoint, w.own) {
			continue
		}
		if pose == nil {
			pose, n.hub.synchronizers = n.link.pose(n.hub.body[:0]), privateSynchronizers(n.link.Object, n.hub.synchronizers[:0])
		}
		sees := func(s gd.Object) bool { return s.Invoke("get_visibility_for", gd.Int(w.peer)).True() }
		if len(n.hub.synchronizers) == 0 || slices.ContainsFunc(n.hub.synchronizers, sees) {
			n.send(w.recipient, wire.KindPose, pose)
		}
	}
}

// privateSynchronizers fills an empty list with those that say who may see a character. There are none if everyone may.
func privateSynchronizers(character gd.Object, private []gd.Object) []gd.Object {
	for child := range character.Children {
		if !child.Is("MultiplayerSynchronizer") {
			continue
		}
		if child.Invoke("is_visibility_public").True() {
			return private[:0]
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
