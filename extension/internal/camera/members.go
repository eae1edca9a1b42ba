package camera

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
)

// RegisterEye gives a class the methods of its Eye.
func RegisterEye[T any](class gd.Class[T], of func(*T) (*Eye, *report.Complaints)) {
	gd.Do1(class, "add_view_punch(angles)", func(t *T, angles gd.Vector3) {
		e, complaints := of(t)
		if !units.Within(units.Widen(angles), 2*math.Pi) {
			complaints.Complain("add_view_punch", "add_view_punch(%v) did nothing. To fix it: pass radians, of at most one turn.", angles)
			return
		}
		complaints.Withdraw("add_view_punch")
		e.addPunch(units.Widen(angles))
	})
	gd.Get0(class, "get_weapon_bob()", func(t *T) gd.Transform {
		e, _ := of(t)
		pose := e.pose()
		return transformOf(view.Rotation(pose.WeaponTurn), pose.WeaponShift)
	})
}

func (e *Eye) addPunch(angles units.Point) {
	if !e.Character.Player().InLevel() || e.Character.Replaying() {
		return
	}
	if e.ticksLeft == 0 {
		e.pose()
	}
	e.track.AddPunch(angles, e.family(), e.moment())
}
