package netplay

import (
	"succ/extension/internal/player"
	"succ/extension/internal/wire"
)

// Verdict is what a client must do about an update.
type Verdict int

const (
	// Stale updates are older than one already seen, and must be ignored.
	Stale Verdict = iota
	// Agreed means that the prediction was right, bit for bit.
	Agreed
	// Started means that there was no prediction to compare: take the server's state.
	Started
	// Mispredicted means: take the server's state, and Replay.
	Mispredicted
)

// Predictor is the owner's side of one character. It keeps the commands that the server has not yet run.
type Predictor struct {
	started         bool
	session, serial uint32
	done            uint32
	waiting         int
	// confirmed is the state after command done. inputs follow it, and states[i] came of inputs[i].
	confirmed player.State
	inputs    []player.Command
	states    []player.State
	paced     int
}

// MayTick is asked once a tick. It is false before the server is heard, when it has long been silent, and now and then
// while commands wait there, which they do if this machine's clock runs fast.
func (p *Predictor) MayTick() bool {
	const tolerated, skipEvery = cushion + 1, 8
	p.paced++
	return p.started && len(p.inputs) < Window && (p.waiting <= tolerated || p.paced%skipEvery != 0)
}

// Record notes a command that was predicted, and the state after it.
func (p *Predictor) Record(in player.Command, state player.State) {
	p.inputs, p.states = append(p.inputs, in), append(p.states, state)
}

// Pending counts the commands that the server has not yet answered for.
func (p *Predictor) Pending() int { return len(p.inputs) }

// Unsent returns every command that the server is not known to have, valid until the next change.
func (p *Predictor) Unsent() (messages []wire.Commands) {
	for i := p.waiting; i < len(p.inputs); i += wire.MaxCommands {
		inputs := p.inputs[i:min(i+wire.MaxCommands, len(p.inputs))]
		messages = append(messages, wire.Commands{Session: p.session, First: p.done + uint32(i) + 1, Inputs: inputs})
		// A link that is this far behind needs no more load.
		if len(p.inputs) == Window {
			break
		}
	}
	return messages
}

// Judge compares an update with what was predicted for the same command, and forgets the commands up to it.
func (p *Predictor) Judge(u *wire.Update) Verdict {
	if p.started && !After(u.Serial, p.serial) {
		return Stale
	}
	answered, verdict := int(min(u.Done-p.done, Window+1)), Agreed
	switch {
	case !p.started || u.Session != p.session || answered > len(p.inputs):
		answered, verdict = len(p.inputs), Started
	case answered == 0 && p.confirmed != u.State, answered > 0 && p.states[answered-1] != u.State:
		verdict = Mispredicted
	}
	p.inputs, p.states = p.inputs[:copy(p.inputs, p.inputs[answered:])], p.states[:copy(p.states, p.states[answered:])]
	p.started, p.session, p.serial, p.done, p.waiting, p.confirmed = true, u.Session, u.Serial, u.Done, int(u.Waiting), u.State
	return verdict
}

// Replay predicts the pending commands anew. step runs one, and returns the state after it.
func (p *Predictor) Replay(step func(player.Command) player.State) {
	for i, in := range p.inputs {
		p.states[i] = step(in)
	}
}
