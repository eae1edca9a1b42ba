// Package volume is SUCCVolume.
package volume

import (
	"succ/extension/internal/editor"
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

type volume struct {
	kind   int64
	push   gd.Vector3
	placed level.Volume
	watch  editor.WarningWatch
	report.Complaints
}

// volumeKinds are in the order of SUCCVolume.Kind.
var volumeKinds = []collide.Kind{collide.Water, collide.Ladder, collide.Push}

// Register declares the class.
func Register() {
	class := gd.NewClass("SUCCVolume", "Area3D", func(o gd.Object) *volume {
		v := &volume{Complaints: report.Complaints{Object: o}, push: gd.Vector3{Y: 25}}
		v.configure()
		return v
	})
	class.Enum("Kind", "KIND_WATER", "KIND_LADDER", "KIND_PUSH")
	gd.Property(class, "kind: SUCCVolume.Kind", gd.Exported|gd.RefreshAll, gd.Choice("Water", "Ladder", "Push"),
		func(v *volume) int64 { return v.kind }, func(v *volume, kind int64) {
			if v.Accept(kind >= 0 && kind < int64(len(volumeKinds)), "kind", kind, "use one of the KIND_ constants") {
				v.kind = kind
				v.configure()
				v.Object.Call("notify_property_list_changed")
			}
		})
	gd.Property(class, "push_velocity", gd.Exported, gd.RawHint(0, "suffix:m/s"),
		func(v *volume) gd.Vector3 { return v.push }, func(v *volume, push gd.Vector3) {
			if v.Accept(units.Within(units.Widen(push), pmove.VelocityLimit/units.PerMeter), "push_velocity", push, report.SpeedFix) {
				v.push = push
				v.configure()
			}
		})
	editor.RegisterWarnings(class, (*volume).warnings)
}

func (v *volume) configure() {
	level.With(func() { v.placed.Configure(volumeKinds[v.kind], units.Widen(v.push)) })
}

func (v *volume) Notify(what gd.Notification) {
	switch what {
	case gd.EnterWorld:
		space := v.Object.Space()
		level.With(func() { v.placed.Enter(space, v.Object, gd.Area(v.Object.BodyRID())) })
	case gd.ExitWorld:
		level.With(v.placed.Exit)
	}
	if gd.InEditor() {
		v.watch.Notify(v.Object, what, v.warnings)
	}
}

// AdjustUsage shows push_velocity only on a push volume.
func (v *volume) AdjustUsage(property string, usage gd.Usage) gd.Usage {
	if property == "push_velocity" && volumeKinds[v.kind] != collide.Push {
		return usage &^ gd.Shown
	}
	return usage
}

func (v *volume) warnings() []string {
	var list editor.Warnings
	for _, child := range v.Object.Objects("get_children") {
		if child.Is("CollisionShape3D") && child.Call("is_disabled") == false {
			shape := child.Ask("get_shape")
			list.Add(shape.Is("ConcavePolygonShape3D"), "%q is concave, so the volume fills its convex hull, hollows and all.\n"+
				"Use one or more box or convex shapes.", child.Call("get_name"))
			list.Add(shape.Is("HeightMapShape3D") || shape.Is("SeparationRayShape3D"),
				"%q does not enclose a space.\nUse a box or a convex shape.", child.Call("get_name"))
		}
	}
	list.Add(v.Object.CollisionLayer(nil)|v.Object.CollisionMask(nil) == 0,
		"The collision layer and mask are both empty, so no player notices this volume.\nUnder Collision > Mask, turn on the player's layer.")
	list.Add(volumeKinds[v.kind] == collide.Push && v.push == gd.Vector3{}, "push_velocity is zero, so this volume pushes nothing.\nSet it.")
	return list
}
