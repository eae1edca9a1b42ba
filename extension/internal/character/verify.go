package character

import (
	"errors"

	"succ/extension/internal/follow"
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/mechanics"
	"succ/extension/internal/player"
	"succ/extension/internal/run"
	"succ/extension/internal/wire"
)

// stage is a controller as a run.Stage. The run needs the character's own node, since that is what its abilities move.
type stage struct {
	*Controller
	double  *level.Double
	clocks  []func(*player.Player, float64) *run.Result
	results []run.Result
}

var (
	errUnavailable = errors.New("the character is not between ticks in a running scene, on the main thread")
	errInterrupted = errors.New("a script took the character out of play")
)

// available says why the character's whole state cannot be replaced now.
func (c *Controller) available() error {
	switch {
	case !c.alive() || c.hooks.running || !gd.OnMainThread():
		return errUnavailable
	case !gd.PhysicsAnswers():
		return player.ErrLevelBusy
	}
	return nil
}

func (c *Controller) Verify(r *run.Run, timers []follow.Timer) run.Verdict {
	if err := c.available(); err != nil {
		c.Complain("verify", "verify() did nothing: %v. To fix it: call it from _physics_process.", err)
		return run.Verdict{Problem: err}
	}
	c.Withdraw("verify")
	defer c.guard.Enter().Leave()
	s := &stage{Controller: c}
	for _, timer := range timers {
		s.clocks = append(s.clocks, timer.Rehearse())
	}
	defer s.borrow()()
	return r.Verify(s)
}

// borrow gives the controller a stand-in player in a double of its level, and returns what puts everything back.
func (s *stage) borrow() (giveBack func()) {
	c := s.Controller
	game := c.Snapshot().Game
	live, world, node, aim, states, presented := c.player, c.world, c.node, c.aim, c.states, c.presented
	local, blocked := c.localTransform(), c.Object.Call("is_blocking_signals")
	c.Object.Call("set_block_signals", true)
	level.With(func() { s.double = world.Double() })
	c.player = c.player.Twin()
	c.world, c.player.History, c.presented.showing = s.double.Surroundings, player.History{}, false
	c.player.Enter(s.double)
	c.SetGameState(active)
	return func() {
		c.SetGameState(states.game)
		c.hooks.Load(game)
		c.player, c.node, c.aim, c.states, c.presented = live, node, aim, states, presented
		s.leaveDouble(world)
		c.Object.SetLocalTransform(local)
		c.Object.SetMotion(&c.node.motion)
		if c.fitHull(); c.world != nil {
			c.hull.keepClear(live.PropNear)
			c.alignHull(live.Yaw)
			c.placeBody()
		}
		c.Object.Call("set_block_signals", blocked)
	}
}

// leaveDouble allows for a hook that took the node out of its world, and perhaps into another.
func (s *stage) leaveDouble(world *level.Surroundings) {
	if s.world == s.double.Surroundings {
		level.With(s.double.Release)
		s.world = world
		return
	}
	level.With(world.Release)
	if s.player.Enter(nil); s.world != nil {
		s.player.Enter(s.world)
	}
}

func (s *stage) Begin(start *player.Snapshot) error {
	if wire.LayoutOf(start.Game) != s.Layout() {
		return mechanics.ErrOtherLayout
	}
	err := s.check(start)
	if err == nil {
		s.restore(start)
	}
	return err
}

func (s *stage) Tick(in player.Command, dt float64) error {
	const ticksToMoveOn = 32
	if s.player.History.Tick%ticksToMoveOn == 0 {
		level.With(s.double.MoveOn)
	}
	if s.world != s.double.Surroundings || !s.move(in, &tick{delta: dt, replay: true, more: true}, false) {
		return errInterrupted
	}
	s.player.Input, s.player.Input.FloorYaw, s.results = in, 0, s.results[:0]
	s.restrain()
	for _, clock := range s.clocks {
		if result := clock(&s.player, dt); result != nil {
			s.results = append(s.results, *result)
		}
	}
	return nil
}

func (s *stage) Results() []run.Result { return s.results }
