package gd

var (
	keyDown      = bind("Input", "is_key_pressed", 1938909964)
	keyLabelDown = bind("Input", "is_key_label_pressed", 1938909964)
	windowOf     = bind("Node", "get_window", 1757182445)
	canProcess   = bind("Node", "can_process", 36873697)
)

// CanProcess is Node.can_process.
func (o Object) CanProcess() bool { return call0[bool](canProcess, o) }

// NodeWindow is Node.get_window.
func (o Object) NodeWindow() Object { return call0[Object](windowOf, o) }

// InputBatch is a list of questions to Input. Each method adds one, and returns where Run puts its answer.
type InputBatch struct {
	batch
	slots []*inputSlot
}

type inputSlot struct {
	arguments [2]uint64
	answer    uint64
}

func question[R any](b *InputBatch, m *method, o Object, first, second uint64) *R {
	slot := onHeap[inputSlot]()
	slot.arguments, b.slots = [2]uint64{first, second}, append(b.slots, slot)
	b.addMethod(m, o, addressOf(&slot.answer), addressOf(&slot.arguments[0]), addressOf(&slot.arguments[1]))
	return at[R](addressOf(&slot.answer))
}

// Run asks every question, in one crossing into C.
func (b *InputBatch) Run() {
	if len(b.calls) > 0 {
		b.run(0)
	}
}

// ActionExists is InputMap.has_action. Ask nothing else of an action that does not.
func (b *InputBatch) ActionExists(action string) *bool {
	return question[bool](b, actionExists, inputMap(), nameWord(action), 0)
}

// ActionStrength is Input.get_action_strength.
func (b *InputBatch) ActionStrength(action string) *float64 {
	return question[float64](b, actionStrength, inputServer(), nameWord(action), 0)
}

// ActionJustPressed is Input.is_action_just_pressed.
func (b *InputBatch) ActionJustPressed(action string) *bool {
	return question[bool](b, actionJustPressed, inputServer(), nameWord(action), 0)
}

// PhysicalKeyDown is Input.is_physical_key_pressed.
func (b *InputBatch) PhysicalKeyDown(key int64) *bool {
	return question[bool](b, physicalKeyDown, inputServer(), uint64(key), 0)
}

// KeyDown is Input.is_key_pressed.
func (b *InputBatch) KeyDown(key int64) *bool {
	return question[bool](b, keyDown, inputServer(), uint64(key), 0)
}

// KeyLabelDown is Input.is_key_label_pressed.
func (b *InputBatch) KeyLabelDown(key int64) *bool {
	return question[bool](b, keyLabelDown, inputServer(), uint64(key), 0)
}

// PadButtonDown is Input.is_joy_button_pressed.
func (b *InputBatch) PadButtonDown(pad, button int64) *bool {
	return question[bool](b, padButtonDown, inputServer(), uint64(pad), uint64(button))
}

// PadAxis is Input.get_joy_axis.
func (b *InputBatch) PadAxis(pad, axis int64) *float64 {
	return question[float64](b, padAxis, inputServer(), uint64(pad), uint64(axis))
}

// Frames returns Engine's counts of physics frames and of rendered ones, and is_in_physics_frame.
func (b *InputBatch) Frames() (physics, rendered *uint64, inPhysics *bool) {
	return question[uint64](b, physicsFrames, engine(), 0, 0), question[uint64](b, processFrames, engine(), 0, 0),
		question[bool](b, inPhysicsFrame, engine(), 0, 0)
}

func nameWord(name string) uint64 { return *at[uint64](nameAddress(name)) }
