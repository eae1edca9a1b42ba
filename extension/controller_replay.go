package main

import "succ/extension/internal/gd"

// maxReplay is a minute of ticks at the default rate.
const maxReplay = 3600

// replay is set_move_state and then simulate for each command, but the node is not told of the replayed ticks between.
func (c *controller) replay(state gd.Object, inputs []gd.Object, delta float64) {
	commands, ok := c.commandsToReplay(inputs)
	if !ok {
		return
	}
	defer c.runningScripts().done()
	if c.node.link.Read(); !c.canTick(delta) || !c.takeMoveState("replay", state) {
		return
	}
	for i, in := range commands {
		// A hook may read the node, so it gets whole ticks.
		unwatched := c.World != nil && c.states.game == active && !c.node.link.HasHook
		if i < len(commands)-1 && unwatched && c.replaying() {
			c.replayUnseen(in, delta)
		} else if _, ran := c.run(delta, func(*controller) command { return in }); !ran {
			return
		}
	}
}

func (c *controller) commandsToReplay(inputs []gd.Object) ([]command, bool) {
	if c.World == nil || len(inputs) > maxReplay {
		c.complain(c.object, "replay", "replay() of %d commands did nothing. To fix it: call it in a running scene, with at most %d.", len(inputs), maxReplay)
		return nil, false
	}
	commands := make([]command, len(inputs))
	for i, o := range inputs {
		in := gd.Instance[input](o)
		if in == nil {
			c.complain(c.object, "replay", "replay() did nothing, since command %d is %s. To fix it: pass only SUCCInput objects.", i, label(o))
			return nil, false
		}
		commands[i] = in.command
	}
	return commands, true
}

// replayUnseen runs a tick again without showing it on the node. Publish afterwards.
func (c *controller) replayUnseen(in command, delta float64) {
	withLevel(func() {
		if c.Tick(in.toEngine(delta, c.noclip), true) == nil {
			c.history.advance()
		}
	})
}
