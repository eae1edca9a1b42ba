package netplay

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
)

// clientSide is the owner's part of a SUCCNetSync.
type clientSide struct {
	Predictor
	// latest is the newest update that has arrived, and applied the last one that a tick has taken up.
	// They point into updates.
	latest, applied *wire.Update
	updates         [2]wire.Update
	// mismatched counts the updates in a row whose fingerprint differed.
	mismatched int64
}

func (c *clientSide) keep(u *wire.Update) {
	if c.latest = &c.updates[0]; c.latest == c.applied {
		c.latest = &c.updates[1]
	}
	*c.latest = *u
}

func (n *syncNode) receiveFromServer(m wire.Message) error {
	switch {
	case m.Kind == wire.KindPose && n.role == watching:
		n.link.receivePose(m.Body)
	case m.Kind == wire.KindUpdate && n.role == predicting:
		u, err := wire.ReadUpdate(m.Body)
		if err == nil && (n.client.latest == nil || After(u.Serial, n.client.latest.Serial)) {
			n.client.keep(&u)
		}
		return err
	}
	return nil
}

func (n *syncNode) reportToServer() {
	if n.age%max(1, gd.PhysicsTickRate()/watchesPerSecond) == 0 {
		n.send(n.hub.recipient(serverPeer), wire.KindWatch, nil)
	}
	for _, commands := range n.client.Unsent() {
		n.send(n.hub.recipient(serverPeer), wire.KindCommands, commands.Append(n.hub.body[:0]))
	}
}

func (n *syncNode) predict(c Character) {
	c.Player().History.Keep()
	if u := n.client.latest; u != n.client.applied {
		n.apply(c, u)
	}
	if n.canTick() && n.client.MayTick() {
		if in, ran := c.Predict(n.client.applied.Noclip); ran {
			n.client.Record(in, n.prediction(c))
		}
	}
}

func (n *syncNode) prediction(c Character) Prediction {
	return Prediction{c.Snapshot(), n.floors.floorOf(c.Player(), n.root)}
}

// apply takes up an update: what the server has changed, and its state if the prediction was wrong.
func (n *syncNode) apply(c Character, u *wire.Update) {
	before := n.client.applied
	if before == nil || before.Session != u.Session {
		before = &wire.Update{}
	}
	n.client.applied = u
	n.compareSettings(c, u)
	verdict := n.client.Compare(u)
	if u.Turns != before.Turns {
		c.Face(float64(u.Aim))
	}
	if u.GameState != before.GameState {
		c.SetGameState(int64(u.GameState))
	}
	p := c.Player()
	if verdict == Agreed || verdict == Stale || !n.canTick() || p.Seated || p.Check(&u.Snapshot) != nil {
		return
	}
	from, state := c.Snapshot(), u.Snapshot
	state.Tick = p.History.Newest() - uint32(n.client.Pending())
	n.floors.last = u.Floor
	c.Correct(&state, func(step func(player.Command)) {
		n.client.Replay(func(in player.Command) Prediction {
			in.FloorYaw = 0 // which is for the server
			step(in)
			return n.prediction(c)
		})
	})
	offset := p.Feet().Sub(from.Feet())
	if width, _ := p.Size(); verdict == Started || offset.Length() > 2*width {
		c.Cut()
	}
	if verdict == Mispredicted {
		n.corrections++
		n.Object.Call("call_deferred", "emit_signal", gd.Name("corrected"), units.Narrow[gd.Vector3](offset))
	}
}

// compareSettings allows a second for a change that the game makes on both sides to reach both.
func (n *syncNode) compareSettings(c Character, u *wire.Update) {
	sameLayout := wire.LayoutOf(u.Game) == c.Layout()
	if sameLayout && u.Fingerprint == n.fingerprint() {
		n.client.mismatched = 0
		n.Withdraw("fingerprint")
		return
	}
	switch n.client.mismatched++; {
	case n.client.mismatched != gd.PhysicsTickRate():
	case sameLayout:
		n.Complain("fingerprint", "the server's character has other settings than this one, so it cannot be predicted. The server's rules are those of %v, and these are those of %v. "+
			"To fix it: give both the same config, units_per_meter and physics_ticks_per_second.", u.Engine, c.Player().Params.Engine)
	default:
		n.Complain("fingerprint", "the server's character has other mechanics than this one, so it cannot be predicted. "+
			"To fix it: give both the same abilities in the same order, and the same extra_actions and predicted_properties.")
	}
}
