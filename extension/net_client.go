package main

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/netplay"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
)

// clientSide is the owner's part of a SUCCNetSync.
type clientSide struct {
	netplay.Predictor
	// latest is the newest update that has arrived, and applied the last one that a tick has taken up.
	latest, applied *wire.Update
	// mismatched counts the updates in a row whose fingerprint differed.
	mismatched int64
}

func (n *netSync) receiveFromServer(m wire.Message) error {
	switch {
	case m.Kind == wire.KindPose && n.role == watching:
		receivePose(n.puppet, m.Body)
	case m.Kind == wire.KindUpdate && n.role == predicting:
		u, err := wire.ReadUpdate(m.Body)
		if err == nil && (n.client.latest == nil || netplay.After(u.Serial, n.client.latest.Serial)) {
			n.client.latest = &u
		}
		return err
	}
	return nil
}

func (n *netSync) reportToServer() {
	if n.age%max(1, gd.PhysicsTickRate()/watchesPerSecond) == 0 {
		n.send(serverPeer, wire.KindWatch, nil)
	}
	for _, commands := range n.client.Unsent() {
		n.send(serverPeer, wire.KindCommands, commands.Append(nil))
	}
}

func (n *netSync) predict(c *controller) {
	c.adopt()
	if u := n.client.latest; u != n.client.applied {
		n.apply(c, u)
	}
	if n.c == nil || c.World == nil || !c.autoSimulate || !n.client.MayTick() {
		return
	}
	c.history.endReplay()
	in, ran := c.run(c.object.PhysicsDelta(), func(c *controller) command {
		c.noclip = n.client.applied.Noclip
		in := c.nextCommand()
		in.yaw, in.pitch = shortAngle(in.yaw), shortAngle(in.pitch)
		return in
	})
	if ran {
		n.client.Record(in.toWire(), c.snapshot().Motion)
	}
}

// shortAngle rounds an angle so that it takes four bytes to send.
func shortAngle(angle float64) float64 { return float64(float32(math.Remainder(angle, 2*math.Pi))) }

// apply takes up an update: what the server has changed, and its state if the prediction was wrong.
func (n *netSync) apply(c *controller, u *wire.Update) {
	before := n.client.applied
	if before == nil || before.Session != u.Session {
		before = &wire.Update{}
	}
	n.client.applied = u
	n.compareSettings(c, u)
	verdict := n.client.Judge(u)
	if u.Turns != before.Turns {
		c.yaw, c.node.turned = float64(u.Aim), true
		c.publishTransform(c.Feet())
		c.eye.snap(c)
	}
	if u.GameState != before.GameState {
		c.setGameState(gameState(u.GameState))
	}
	if verdict == netplay.Agreed || verdict == netplay.Stale || c.World == nil || n.c == nil || c.misfit(&u.Snapshot) != nil {
		return
	}
	from := c.Feet()
	n.rewindAndReplay(c, u)
	offset := c.Feet().Sub(from)
	if width, _ := c.Size(); verdict == netplay.Started || offset.Length() > 2*width {
		c.object.Call("reset_physics_interpolation")
		c.eye.snap(c)
	}
	if verdict == netplay.Mispredicted {
		n.corrections++
		n.object.Call("call_deferred", "emit_signal", gd.Name("corrected"), units.Narrow[gd.Vector3](offset))
	}
}

// rewindAndReplay leaves the player looking where it was.
func (n *netSync) rewindAndReplay(c *controller, u *wire.Update) {
	state, delta, turned := u.Snapshot, c.object.PhysicsDelta(), c.node.turned
	state.Tick, state.Yaw, state.Pitch = c.history.newest-uint32(n.client.Pending()), c.yaw, c.pitch
	c.restore(&state)
	n.client.Replay(func(sent wire.Input) wire.Motion {
		in := commandFrom(sent)
		if gameState(u.GameState) == frozen {
			in = c.restrained(in)
		}
		if gameState(u.GameState) != disabled && c.World != nil && delta > 0 {
			c.replayUnseen(in, delta)
		}
		return c.State
	})
	c.history.skipToNewest()
	c.node.turned = turned
	if c.World != nil {
		c.publish()
	}
}

// compareSettings allows a second for a change that the game makes on both sides to reach both.
func (n *netSync) compareSettings(c *controller, u *wire.Update) {
	if u.Fingerprint == c.fingerprint() {
		n.client.mismatched = 0
		n.settle("fingerprint")
	} else if n.client.mismatched++; n.client.mismatched == gd.PhysicsTickRate() {
		n.complain(n.object, "fingerprint", "the server's character has other settings than this one, so it cannot be predicted. The server's rules are those of %v, and these are those of %v. "+
			"To fix it: give both the same config, units_per_meter and physics_ticks_per_second.", u.Engine, c.Params.Engine)
	}
}
