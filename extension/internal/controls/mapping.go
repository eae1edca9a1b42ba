package controls

import (
	"fmt"
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/report"
)

// The places of the controls in a list of actions. Jump to walk are in the order of pmove's buttons.
const (
	moveForward = iota
	moveBack
	moveLeft
	moveRight
	jumpControl
	crouchControl
	sprintControl
	walkControl
	firstExtra
)

const (
	lookLeft = iota
	lookRight
	lookUp
	lookDown
)

// MaxExtraActions is the number of extra buttons in a command.
const MaxExtraActions = 16

var controlNames = [...]string{
	"forward", "back", "left", "right", "jump", "crouch", "sprint", "walk", "look_left", "look_right", "look_up", "look_down",
}

// mapping is input_actions, which scripts edit in place.
type mapping struct {
	// dictionary is made on first use, which most characters never get to.
	dictionary gd.Dictionary
	made       bool
	// readHash is the dictionary's hash, plus one, when it was last read into actions.
	readHash uint64
	actions  [len(controlNames)]string
}

func (m *mapping) get() gd.Dictionary {
	if !m.made {
		own := map[string]any{}
		for _, name := range controlNames {
			own[name] = name
		}
		m.set(gd.NewDictionary(own))
	}
	return m.dictionary
}

func (m *mapping) set(dictionary gd.Dictionary) {
	m.dictionary.Free()
	m.dictionary, m.made = dictionary, true
}

// read takes up any change, and reports whether there was one.
func (m *mapping) read(complaints *report.Complaints) bool {
	if !m.made {
		return false
	}
	hash := m.dictionary.Hash() + 1
	if hash == m.readHash {
		return false
	}
	m.readHash = hash
	good := true
	refuse := func(key any, fix string) {
		good = false
		complaints.Complain("input_actions", "input_actions[%q] was ignored. To fix it: %s.", fmt.Sprint(key), fix)
	}
	for _, key := range m.dictionary.Call("keys").([]any) {
		if name, _ := key.(string); !slices.Contains(controlNames[:], name) {
			refuse(key, "use the keys forward, back, left, right, jump, crouch, sprint, walk, look_left, look_right, look_up and look_down")
		}
	}
	for i, name := range controlNames {
		value := m.dictionary.CallVariant("get", name, name)
		if action, ok := value.Value().(string); ok {
			m.actions[i] = action
		} else {
			refuse(name, `give an action's name, or "" for none`)
		}
		value.Free()
	}
	if good {
		complaints.Withdraw("input_actions")
	}
	return true
}
