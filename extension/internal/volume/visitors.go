package volume

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
)

var (
	signalNames = map[bool]string{true: "player_entered", false: "player_exited"}
	hookNames   = map[bool]string{true: "_player_entered", false: "_player_exited"}
)

// visitor is a character.
type visitor interface{ Release(*player.Volume) }

func registerCrossings(class gd.Class[volume]) {
	by, fraction := gd.Arg[gd.Object]("player: SUCCController"), gd.Arg[float64]("fraction")
	for _, entered := range []bool{true, false} {
		class.Signal(signalNames[entered], by, fraction)
		class.HookWith(hookNames[entered], by, fraction)
	}
}

func (v *volume) HasHook(entered bool) bool {
	return !v.guard.Freed && v.Object.Defines(hookNames[entered])
}

func (v *volume) CallHook(by gd.Object, c player.Crossing) {
	defer v.guard.Enter().Leave()
	who, hook := by.Variant(), hookNames[c.Entered]
	defer who.Free()
	if !v.Object.CallHook(hook, who, gd.Float(c.Fraction)) {
		v.Complain(hook, "%s was not called. To fix it: give it the arguments (player: SUCCController, fraction: float).", hook)
	}
}

func (v *volume) Announce(by gd.Object, c player.Crossing) {
	if id := by.ID(); c.Entered {
		v.visitors = append(v.visitors, id)
	} else {
		v.visitors = slices.DeleteFunc(v.visitors, func(other gd.ID) bool { return other == id })
	}
	who := by.Variant()
	defer who.Free()
	v.guard.Emit(v.Object, signalNames[c.Entered], who, gd.Float(c.Fraction))
}

// release lets out the players of a volume that has left the tree, as an Area3D does its bodies.
func (v *volume) release(left *player.Volume) {
	defer v.guard.Enter().Leave()
	visitors := v.visitors
	v.visitors = nil
	for _, id := range visitors {
		if character := gd.Find[visitor](id.Object()); character != nil {
			character.Release(left)
		}
		if by := id.Object(); by != 0 {
			v.Announce(by, player.Crossing{})
		}
	}
}
