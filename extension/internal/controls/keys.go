package controls

import (
	"fmt"
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/report"
)

// keys are the keys, buttons and sticks. What is held comes from Input, which misses no release, and a press is kept
// until a command takes it.
type keys struct {
	// actions is input_actions. It is made on first use, which a bot never gets to.
	actions    gd.Dictionary
	hasActions bool
	// readHash is the hash, plus one, of the actions as they were last read.
	readHash uint64
	pad      gd.Pad
	states   *[controlCount]controlState
}

type controlState struct {
	// action is "" for a control that is turned off.
	action gd.Action
	// held is the strength at the last poll. pushed is that of an event that Input knows nothing of.
	held, pushed float64
	// pressed is the strength of a press that no command has taken yet.
	pressed float64
	// taken is whether the last command had the control down.
	taken bool
	// muted is set while what is held is not meant for the player.
	muted bool
	// Input calls a press "just pressed" in one physics frame and in one rendered frame. These are the last press's.
	pressTick, pressFrame uint64
}

func (k *keys) mapping() gd.Dictionary {
	if !k.hasActions {
		own := map[string]any{}
		for _, b := range bindings {
			own[b.name] = b.name
		}
		k.setMapping(gd.NewDictionary(own))
	}
	return k.actions
}

func (k *keys) setMapping(actions gd.Dictionary) {
	k.actions.Free()
	k.actions, k.hasActions = actions, true
}

// readMapping takes up any change to input_actions, which scripts edit in place.
func (k *keys) readMapping(complaints *report.Complaints) {
	hash := k.mapping().Hash() + 1
	if hash == k.readHash {
		return
	}
	if k.readHash = hash; k.states == nil {
		k.states = new([controlCount]controlState)
		for i, b := range bindings {
			k.states[i].action = gd.Action(b.name)
		}
	}
	good := true
	refuse := func(key any, fix string) {
		good = false
		complaints.Complain("input_actions", "input_actions[%q] was ignored. To fix it: %s.", fmt.Sprint(key), fix)
	}
	for _, key := range k.actions.Call("keys").([]any) {
		if name, _ := key.(string); !isControl(name) {
			refuse(key, "use the keys forward, back, left, right, jump, crouch, sprint, walk, look_left, look_right, look_up and look_down")
		}
	}
	for i, b := range bindings {
		value := k.actions.CallVariant("get", b.name, b.name)
		if action, ok := value.Value().(string); !ok {
			refuse(b.name, `give an action's name, or "" for none`)
		} else if state := &k.states[i]; state.action != gd.Action(action) {
			*state = controlState{action: gd.Action(action)}
		}
		value.Free()
	}
	if good {
		complaints.Withdraw("input_actions")
	}
}

// hear takes what polling would miss: the wheel, and events that did not go through Input or that it has no action for.
func (k *keys) hear(event gd.Object) {
	if pad, used := usedPad(event); used {
		k.pad = pad
	}
	if event.Is("InputEventJoypadMotion") {
		return
	}
	key, button := keyOf(event), buttonOf(event, "InputEventJoypadButton")
	for i, b := range bindings {
		state, strength := &k.states[i], 0.0
		switch {
		case state.action == "":
			continue
		case state.action.Exists():
			if event.Call("is_action", gd.Name(state.action)) != true {
				continue
			}
			strength = event.Call("get_action_strength", gd.Name(state.action)).(float64)
		case event.Is("InputEventAction") && event.Call("get_action") == string(state.action):
			if isPressed(event) {
				strength = event.Call("get_strength").(float64)
			}
		case key != 0 && key == b.key, button != noButton && button == b.button:
			if isPressed(event) {
				strength = 1
			}
		case control(i) == jumpControl && isWheelNotch(event):
			state.pressed = 1
			continue
		default:
			continue
		}
		if state.pushed = 0; strength > k.strength(control(i)) {
			state.pushed = strength
		}
	}
}

func (k *keys) strength(which control) float64 {
	switch action := k.states[which].action; {
	case action == "":
		return 0
	case action.Exists():
		return action.Strength()
	}
	return bindings[which].strength(k.pad)
}

// poll notes each press once, whether it shows as a control going down or only as "just pressed".
func (k *keys) poll() {
	tick, frame, inPhysics := gd.PhysicsFrames(), gd.ProcessFrames()+1, gd.InPhysicsFrame()
	for i := range k.states {
		state := &k.states[i]
		held := max(k.strength(control(i)), state.pushed)
		just := state.action != "" && state.action.Exists() && state.action.JustPressed()
		if inPhysics {
			just = just && state.pressTick < tick
		} else {
			just = just && state.pressFrame != frame
		}
		if just || held > 0 && state.held == 0 {
			state.pressed, state.pressTick, state.pressFrame = held, tick+1, frame
			if just && inPhysics {
				state.pressTick = tick
			}
			if held == 0 {
				state.pressed = 1
			}
		}
		state.held, state.muted = held, false
	}
}

// ignore drops what the last poll found.
func (k *keys) ignore() {
	for i := range k.states {
		k.states[i].pressed, k.states[i].muted = 0, true
	}
}

// forget is for when events stop coming, so that a release may be missed.
func (k *keys) forget() {
	if k.states != nil {
		for i, state := range k.states {
			k.states[i] = controlState{action: state.action}
		}
	}
}

// take returns a control's strength for one command.
func (k *keys) take(which control) float64 {
	state := &k.states[which]
	strength := state.pressed
	if state.held > 0 && !state.muted {
		strength = state.held
	}
	state.pressed, state.taken = 0, strength > 0
	return strength
}

// takeJump puts a release between two presses, without which the engines would see one long press and not jump again.
func (k *keys) takeJump(autoHop bool) bool {
	if state := &k.states[jumpControl]; state.pressed > 0 && state.taken && !autoHop {
		state.taken = false
		return false
	}
	return k.take(jumpControl) > 0
}

// lookStick is how fast to look right and down, from −1 to 1. Squaring the tilt leaves room for fine aim.
func (k *keys) lookStick() (right, down float64) {
	right, down = k.states[lookRight].held-k.states[lookLeft].held, k.states[lookDown].held-k.states[lookUp].held
	tilt := max(math.Abs(right), math.Abs(down))
	return right * tilt, down * tilt
}
