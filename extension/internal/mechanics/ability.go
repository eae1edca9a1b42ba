package mechanics

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/pmove"
)

// ability is SUCCAbility.
type ability struct {
	script
	complaints report.Complaints
	ownGuard   gd.Guard
}

// movementButtons are the controls that every command has, by name.
var movementButtons = map[string]pmove.Buttons{"jump": pmove.Jump, "crouch": pmove.Duck, "sprint": pmove.Sprint, "walk": pmove.Walk}

// RegisterAbility declares the class.
func RegisterAbility() {
	class := gd.NewClass("SUCCAbility", "Node", func(o gd.Object) *ability {
		a := &ability{complaints: report.Complaints{Object: o}}
		a.Complaints, a.guard = &a.complaints, &a.ownGuard
		return a
	})
	gd.Property(class, "enabled", gd.Exported, gd.Hint{}, func(a *ability) bool { return !a.disabled }, func(a *ability, on bool) { a.disabled = !on })
	gd.Property(class, "action", gd.Exported, gd.Hint{}, func(a *ability) string { return a.action }, func(a *ability, action string) {
		a.action = action
		a.changed()
	})
	registerScript(class, func(a *ability) *script { return &a.script })
	gd.ReadOnly(class, "player: SUCCController", func(a *ability) gd.Object {
		if parent := a.Object.Parent(); gd.Find[interface{ Player() *player.Player }](parent) != nil {
			return parent
		}
		return 0
	})
	gd.Get1(class, "is_pressed(input: SUCCInput)", func(a *ability, input gd.Object) bool {
		now, _ := a.pressed(input)
		return now
	})
	gd.Get1(class, "is_just_pressed(input: SUCCInput)", func(a *ability, input gd.Object) bool {
		now, before := a.pressed(input)
		return now && !before
	})
	gd.Do1(class, "consume(input: SUCCInput)", (*ability).consume)
	gd.OverrideGet0(class, "_get_configuration_warnings", func(a *ability) []string {
		if gd.Find[Character](a.Object.Parent()) == nil {
			return []string{"This ability does nothing here. Make it a child of a SUCCController."}
		}
		return nil
	})
}

func (a *ability) Notify(what gd.Notification) {
	const parented, unparented = 18, 19
	switch a.notify(what); what {
	case gd.Predelete:
		a.guard.Predelete(a.Object)
	case parented:
		if parent := gd.Find[interface{ Scripts() *Scripts }](a.Object.Parent()); parent != nil {
			a.owner = parent.Scripts()
		}
	case unparented:
		a.changed()
		a.owner = nil
	}
}

// pressed reports whether the ability's button is down in an input, and whether it was in the last tick's.
func (a *ability) pressed(input gd.Object) (now, before bool) {
	if a.owner == nil {
		return false, false
	}
	a.owner.review()
	in, last, ok := a.owner.character.Buttons(input)
	down := func(c *player.Command) bool { return ok && (c.Buttons&a.movement != 0 || c.Extra&a.extra != 0) }
	return down(in), down(last)
}

// consume releases the ability's button in an input, so that no later ability or the movement acts on it.
func (a *ability) consume(input gd.Object) {
	if a.owner != nil {
		a.owner.review()
		if in, _, ok := a.owner.character.Buttons(input); ok {
			in.Buttons, in.Extra = in.Buttons&^a.movement, in.Extra&^a.extra
		}
	}
}

// assignButtons gives each action one button, after those of extra_actions.
func (s *Scripts) assignButtons() {
	actions := slices.Clone(s.actions)
	for _, a := range s.all[1:] {
		if a.movement, a.extra = movementButtons[a.action], 0; a.movement != 0 || a.action == "" {
			continue
		}
		if !slices.Contains(actions, a.action) && len(actions) < maxAbilities {
			actions = append(actions, a.action)
		}
		bit := slices.Index(actions, a.action)
		if a.Accept(bit >= 0, "action", a.action, "use at most 16 actions in extra_actions and the abilities together") {
			a.extra = 1 << bit
		}
	}
	s.character.SetAbilityActions(actions[len(s.actions):])
}
