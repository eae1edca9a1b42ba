package controls

import (
	"fmt"
	"slices"

	"succ/extension/internal/gd"
)

// Register gives a class the properties of its Controls.
func Register[T any](class gd.Class[T], of func(*T) *Controls) {
	class.Group("Input")
	gd.Property(class, "input_actions", gd.Exported, gd.Hint{}, func(t *T) gd.Dictionary {
		of(t).stale = true
		return of(t).mapping.get()
	}, func(t *T, dictionary gd.Dictionary) {
		of(t).stale = true
		of(t).mapping.set(dictionary)
	})
	gd.Property(class, "extra_actions", gd.Exported, gd.Hint{},
		func(t *T) []string { return of(t).ownActions }, func(t *T, actions []string) { of(t).setOwnActions(actions) })
	gd.Property(class, "capture_mouse", gd.Exported, gd.Hint{},
		func(t *T) bool { return !of(t).mouse.off }, func(t *T, on bool) { of(t).mouse.enable(on) })
	gd.Property(class, "keyboard_and_mouse", gd.Exported, gd.Hint{}, func(t *T) bool { return of(t).devices.keyboard }, func(t *T, on bool) {
		of(t).setDevices(devices{of(t).devices.gamepad, on})
	})
	gd.Property(class, "gamepad", gd.Exported, gamepadChoice(), func(t *T) int64 { return of(t).devices.gamepad }, func(t *T, gamepad int64) {
		c := of(t)
		if c.Accept(noPad <= gamepad && gamepad <= lastPad, "gamepad", gamepad, "use a device from 0 to 15, -1 for any, or -2 for none") {
			c.setDevices(devices{gamepad, c.devices.keyboard})
		}
	})
	class.Group("")
}

func gamepadChoice() gd.Hint {
	labels := []string{fmt.Sprint("Any:", anyPad), fmt.Sprint("None:", noPad)}
	for device := range lastPad + 1 {
		labels = append(labels, fmt.Sprintf("Device %d:%[1]d", device))
	}
	return gd.Choice(labels...)
}

func (c *Controls) setDevices(d devices) {
	if c.listening {
		c.devices.release()
		d.take()
	}
	if c.devices, c.stale = d, true; !d.keyboard {
		c.mouse.release()
	}
}

func (c *Controls) setOwnActions(actions []string) {
	const longestName = 256
	tooLong := slices.ContainsFunc(actions, func(name string) bool { return len(name) > longestName })
	if c.Accept(len(actions) <= MaxExtraActions && !tooLong, "extra_actions", fmt.Sprint("these ", len(actions), " names"),
		"list at most 16 Input Map actions, each of at most 256 bytes") {
		c.ownActions = actions
		c.SetAbilityActions(c.abilityActions)
	}
}

// SetAbilityActions gives buttons to those actions, after the ones in extra_actions.
func (c *Controls) SetAbilityActions(actions []string) {
	all := slices.Concat(c.ownActions, actions)
	if len(all) > MaxExtraActions {
		c.Complain("abilities' actions", "the action %q has no button, since extra_actions and the abilities have %d between them. To fix it: use at most %d.",
			all[MaxExtraActions], len(all), MaxExtraActions)
		all = all[:MaxExtraActions]
	} else {
		c.Withdraw("abilities' actions")
	}
	if c.abilityActions = slices.Clone(actions); !slices.Equal(all, c.extraActions) {
		c.extraActions, c.stale = all, true
		clear(c.pressed[firstExtra:])
	}
}

// ExtraActions is the property extra_actions. Do not change it.
func (c *Controls) ExtraActions() []string { return c.ownActions }
