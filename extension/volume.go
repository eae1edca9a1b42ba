package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// volume is SUCCVolume.
type volume struct {
	object gd.Object
	kind   int64
	push   gd.Vector3
	placed level.Volume
	watch  warningWatch
	complaints
}

// volumeKinds are in the order of SUCCVolume.Kind.
var volumeKinds = []collide.Kind{collide.Water, collide.Ladder, collide.Push}

func registerVolume() {
	class := gd.NewClass("SUCCVolume", "Area3D", func(o gd.Object) *volume {
		v := &volume{object: o, push: gd.Vector3{Y: 25}}
		v.configure()
		return v
	})
	class.Enum("Kind", "KIND_WATER", "KIND_LADDER", "KIND_PUSH")
	gd.Property(class, "kind: SUCCVolume.Kind", gd.Exported|gd.RefreshAll, gd.Choice("Water", "Ladder", "Push"),
		func(v *volume) int64 { return v.kind }, func(v *volume, kind int64) {
			if v.accept(kind >= 0 && kind < int64(len(volumeKinds)), v.object, "kind", kind, "use one of the KIND_ constants") {
				v.kind = kind
				v.configure()
				v.object.Call("notify_property_list_changed")
			}
		})
	gd.Property(class, "push_velocity", gd.Exported, gd.RawHint(0, "suffix:m/s"),
		func(v *volume) gd.Vector3 { return v.push }, func(v *volume, push gd.Vector3) {
			if v.accept(units.Within(units.Widen(push), maxSpeed), v.object, "push_velocity", push, speedFix) {
				v.push = push
				v.configure()
			}
		})
	registerWarnings(class, (*volume).warnings)
}

func (v *volume) configure() {
	withLevel(func() { v.placed.Configure(volumeKinds[v.kind], units.Widen(v.push)) })
}

func (v *volume) Notify(what gd.Notification) {
	switch what {
	case gd.EnterWorld:
		space := spaceOf(v.object)
		withLevel(func() { v.placed.Enter(space, v.object, gd.Area(v.object.BodyRID())) })
	case gd.ExitWorld:
		withLevel(v.placed.Exit)
	}
	if gd.InEditor() {
		v.watch.notify(v.object, what, v.warnings)
	}
}

// AdjustUsage shows push_velocity only on a push volume.
func (v *volume) AdjustUsage(property string, usage gd.Usage) gd.Usage {
	if property == "push_velocity" && volumeKinds[v.kind] != collide.Push {
		return usage &^ gd.Shown
	}
	return usage
}
