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
	// Agreed means that the prediction was right: bit for bit, except on a floor that moves.
	Agreed
	// Started means that there was no prediction to compare: take the server's state.
	Started
	// Mispredicted means: take the server's state, and Replay.
	Mispredicted
)

// Prediction is a state, and the floor that it was last on.
type Prediction struct {
	player.Snapshot
	Floor wire.Floor
}

func (p *Prediction) agrees(u *wire.Update) bool {
	if !sameMovingFloor(&p.Floor, &u.Floor) {
		return p.State == u.State && p.Game == u.Game
	}
	moveToFloor(&u.Snapshot, &u.Floor, &p.Floor)
	u.Floor = p.Floor
	return resembles(&p.Snapshot, &u.Snapshot)
}

// Predictor is the owner's side of one character. It keeps the commands that the server has not yet run.
type Predictor struct {
	started         bool
	session, serial uint32
	done            uint32
	waiting         int
	// confirmed is the state after command done. inputs follow it, and states[i] came of inputs[i].
	confirmed Prediction
	inputs    []player.Command
	states    []Prediction
	paced     int
	unsent    []wire.Commands
}

// MayTick is asked once a tick. It is false before the server is heard, when it has long been silent, and now and then
// while commands wait there, which they do if this machine's clock runs fast.
func (p *Predictor) MayTick() bool {
	const tolerated, skipEvery = cushion + 1, 8
	p.paced++
	return p.started && len(p.inputs) < Window && (p.waiting <= tolerated || p.paced%skipEvery != 0)
}

// Record notes a command that was predicted, and the state after it.
func (p *Predictor) Record(in player.Command, state Prediction) {
	p.inputs, p.states = append(p.inputs, in), append(p.states, state)
}

// Pending counts the commands that the server has not yet answered for.
func (p *Predictor) Pending() int { return len(p.inputs) }

// Unsent returns every command that the server is not known to have, valid until the next change.
func (p *Predictor) Unsent() []wire.Commands {
	p.unsent = p.unsent[:0]
	for i := p.waiting; i < len(p.inputs); i += wire.MaxCommands {
		inputs := p.inputs[i:min(i+wire.MaxCommands, len(p.inputs))]
		p.unsent = append(p.unsent, wire.Commands{Session: p.session, First: p.done + uint32(i) + 1, Inputs: inputs})
		// A link that is this far behind needs no more load.
		if len(p.inputs) == Window {
			break
		}
	}
	return p.unsent
}

// Compare compares an update with what was predicted for the same command, and forgets the commands up to it.
// On a floor that moves, it takes the update's state to where this peer had that floor.
func (p *Predictor) Compare(u *wire.Update) Verdict {
	if p.started && !After(u.Serial, p.serial) {
		return Stale
	}
	answered, verdict := int(min(u.Done-p.done, Window+1)), Agreed
	if !p.started || u.Session != p.session || answered > len(p.inputs) {
		answered, verdict = len(p.inputs), Started
	} else if answered > 0 {
		p.confirmed = p.states[answered-1]
	}
	if verdict == Agreed && !p.confirmed.agrees(u) {
		verdict = Mispredicted
	}
	if verdict != Agreed {
		p.confirmed = Prediction{u.Snapshot, u.Floor}
	}
	p.inputs, p.states = p.inputs[:copy(p.inputs, p.inputs[answered:])], p.states[:copy(p.states, p.states[answered:])]
	p.started, p.session, p.serial, p.done, p.waiting = true, u.Session, u.Serial, u.Done, int(u.Waiting)
	return verdict
}

// Replay predicts the pending commands anew. step runs one, and returns the state after it.
func (p *Predictor) Replay(step func(player.Command) Prediction) {
	for i, in := range p.inputs {
		p.states[i] = step(in)
	}
}
