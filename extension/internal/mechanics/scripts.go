// Package mechanics is a game's own part in a tick: the hooks, predicted properties and announced signals of a character's
// script and of its SUCCAbility children.
package mechanics

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/wire"
	"succ/pmove"
)

// Hook is a method that scripts may define.
type Hook int

// The hooks, in the order of a tick.
const (
	GatherInput Hook = iota
	BeforeMove
	AfterMove
	// CanMove is a question, which only the character's own script is asked.
	CanMove
)

var hookNames = [...]string{"_gather_input", "_before_move", "_after_move", "_can_move"}

// maxAbilities is also how many buttons a command has for the game.
const maxAbilities = 16

// Character is what scripts belong to.
type Character interface {
	Guard() *gd.Guard
	// ExtraActions are those that have the first buttons. SetAbilityActions gives the next ones.
	ExtraActions() []string
	SetAbilityActions([]string)
	// Announced is called when a signal has been added to those of the state.
	Announced()
	// Buttons are those of an input, and of the last tick's. ok is false for an object that is no input.
	Buttons(input gd.Object) (now, last *player.Command, ok bool)
}

// script is the character's node or one of its abilities.
type script struct {
	*report.Complaints
	// owner is nil for an ability that is under no character.
	owner      *Scripts
	guard      *gd.Guard
	properties []string
	hooks      [len(hookNames)]bool
	disabled   bool
	watched    bool
	// action works an ability, through one of these.
	action   string
	movement pmove.Buttons
	extra    uint16
}

// Scripts are one character's.
type Scripts struct {
	character Character
	own       script
	// all are the character's own and then its abilities, as of the last review.
	all      []*script
	reviewed bool
	actions  []string
	hooks    [len(hookNames)]bool
	game     wire.Game
	heard    []heardSignal
	encoded  []byte
	// shown is the last state that Show was given, and saved the last that Save gave.
	shown, saved string
}

// Init must come first.
func (s *Scripts) Init(character Character, complaints *report.Complaints) {
	s.character, s.own = character, script{Complaints: complaints, owner: s, guard: character.Guard()}
}

// Register gives a class the hooks, predicted_properties and announce.
func Register[T any](class gd.Class[T], of func(*T) *Scripts) {
	registerScript(class, func(t *T) *script { return &of(t).own })
}

func registerScript[T any](class gd.Class[T], of func(*T) *script) {
	input, delta := gd.Arg[gd.Object]("input: SUCCInput"), gd.Arg[float64]("delta")
	class.HookWith(hookNames[GatherInput], input)
	class.HookWith(hookNames[BeforeMove], input, delta)
	class.HookWith(hookNames[AfterMove], input, delta)
	gd.Property(class, "predicted_properties", gd.Exported, gd.Hint{},
		func(t *T) []string { return of(t).properties }, func(t *T, names []string) { of(t).setProperties(names) })
	gd.DoAny(class, "announce", func(t *T, args []gd.Variant) { of(t).announce(args) })
}

// Notify takes the character's notifications.
func (s *Scripts) Notify(what gd.Notification) {
	const childOrderChanged = 24
	if s.own.notify(what); what == childOrderChanged {
		s.reviewed = false
	}
}

func (s *script) notify(what gd.Notification) {
	if what != gd.EnterTree || gd.InEditor() {
		return
	}
	if s.changed(); !s.watched {
		s.watched = true
		s.Object.Call("connect", "script_changed", func(...gd.Variant) { s.changed() })
	}
}

func (s *script) changed() {
	if s.owner != nil {
		s.owner.reviewed = false
	}
}

// review takes up any change to the abilities or the scripts.
func (s *Scripts) review() {
	if !s.reviewed || s.game.Layout != 0 {
		s.reviewLists()
	}
}

func (s *Scripts) reviewLists() {
	if s.reviewed && slices.Equal(s.actions, s.character.ExtraActions()) {
		return
	}
	// A new list, since a hook that is running may have caused this.
	s.reviewed, s.all, s.hooks = true, []*script{&s.own}, [len(hookNames)]bool{}
	for _, child := range s.own.Object.Objects("get_children") {
		if a := gd.Instance[ability](child); a != nil && len(s.all) > maxAbilities {
			s.own.Complain("abilities", "%s does nothing. To fix it: give a character at most %d abilities.", report.Label(child), maxAbilities)
		} else if a != nil {
			a.owner, s.all = s, append(s.all, &a.script)
		}
	}
	for _, each := range s.all {
		for hook, name := range hookNames {
			each.hooks[hook] = each.Object.Defines(name) && (Hook(hook) != CanMove || each == &s.own)
			s.hooks[hook] = s.hooks[hook] || each.hooks[hook]
		}
	}
	s.actions = slices.Clone(s.character.ExtraActions())
	s.assignButtons()
	s.game.Layout = s.layout()
}

// Has reports whether any script defines a hook.
func (s *Scripts) Has(hook Hook) bool {
	s.review()
	return s.hooks[hook]
}

// Call calls a hook of each script in turn, for as long as goOn says.
func (s *Scripts) Call(hook Hook, input gd.Variant, delta float64, goOn func() bool) {
	args := []gd.Variant{input, gd.Float(delta)}
	if hook == GatherInput {
		args = args[:1]
	}
	for _, each := range s.all {
		if each.hooks[hook] && !each.disabled && each.owner == s && goOn() {
			each.call(hookNames[hook], args)
		}
	}
}

func (s *script) call(hook string, args []gd.Variant) {
	defer s.guard.Enter().Leave()
	if !s.guard.Freed && !s.Object.CallHook(hook, args...) {
		s.Complain(hook, "%s was not called. To fix it: give it the arguments that the class reference lists.", hook)
	}
}
