// Package volume is SUCCVolume.
package volume

import (
	"succ/extension/internal/editor"
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

type volume struct {
	kind   int64
	push   pushVelocity
	target gd.ID
	portal bool

	placed level.Volume
	// visitors are the players whose entry has been announced.
	visitors []gd.ID
	guard    gd.Guard
	watch    editor.WarningWatch
	report.Complaints
}

// The values of SUCCVolume.Kind.
const (
	water = iota
	ladder
	push
	trigger
	teleport
	launch
)

// Register declares the class.
func Register() {
	registerSentinel()
	class := gd.NewClass("SUCCVolume", "Area3D", func(o gd.Object) *volume {
		v := &volume{Complaints: report.Complaints{Object: o}}
		v.configure()
		return v
	})
	class.Enum("Kind", "KIND_WATER", "KIND_LADDER", "KIND_PUSH", "KIND_TRIGGER", "KIND_TELEPORT", "KIND_LAUNCH")
	gd.Property(class, "kind: SUCCVolume.Kind", gd.Exported|gd.RefreshAll, gd.Choice("Water", "Ladder", "Push", "Trigger", "Teleport", "Launch"),
		func(v *volume) int64 { return v.kind }, func(v *volume, kind int64) {
			if v.Accept(kind >= water && kind <= launch, "kind", kind, "use one of the KIND_ constants") {
				v.kind = kind
				v.configure()
				v.Object.Call("notify_property_list_changed")
			}
		})
	registerVelocity(class)
	const nodeType = 34
	gd.Property(class, "target: Node3D", gd.Exported, gd.RawHint(nodeType, "Node3D"), func(v *volume) gd.Object { return v.target.Object() }, (*volume).setTarget)
	gd.Property(class, "portal", gd.Exported, gd.Hint{}, func(v *volume) bool { return v.portal }, func(v *volume, on bool) {
		v.portal = on
		v.configure()
	})
	registerCrossings(class)
	editor.RegisterWarnings(class, (*volume).warnings)
}

func (v *volume) setTarget(node gd.Object) {
	if !v.Accept(node == 0 || node.Is("Node3D"), "target", report.Label(node), "use a Node3D, such as a Marker3D") {
		return
	}
	if v.target = 0; node != 0 {
		v.target = node.ID()
	}
	v.configure()
}

func (v *volume) role() level.Role {
	switch velocity := units.Widen(v.velocity()); {
	case v.kind == water:
		return level.Role{Fill: collide.Water, Velocity: velocity}
	case v.kind == ladder:
		return level.Role{Fill: collide.Ladder}
	case v.kind == push:
		return level.Role{Fill: collide.Push, Velocity: velocity}
	case v.kind == teleport && v.portal:
		return level.Role{Effect: player.Portal, Target: v.target}
	case v.kind == teleport:
		return level.Role{Effect: player.Teleport, Target: v.target}
	case v.kind == launch && v.target != 0:
		return level.Role{Effect: player.LaunchThrough, Target: v.target}
	case v.kind == launch:
		return level.Role{Effect: player.Launch, Velocity: velocity}
	}
	return level.Role{}
}

func (v *volume) configure() { level.With(func() { v.placed.Configure(v.role()) }) }

func (v *volume) Notify(what gd.Notification) {
	const childOrderChanged = 24
	switch {
	case what == gd.Predelete:
		v.guard.Predelete(v.Object)
	case gd.InEditor():
		if what == gd.EnterTree {
			v.dropLeftover()
		}
		v.watch.Notify(v.Object, what, v.warnings)
	case what == gd.EnterWorld:
		v.dropLeftover()
		v.postSentinels()
		space := v.Object.Space()
		level.With(func() { v.placed.Enter(space, v.Object, v) })
	case what == gd.ExitWorld:
		var left *player.Volume
		level.With(func() { left = v.placed.Exit() })
		v.release(left)
	case what == childOrderChanged && v.Object.InsideTree():
		v.postSentinels()
		fallthrough
	case what == gd.TransformChanged:
		level.With(v.placed.Changed)
	}
}

// AdjustUsage shows only the properties that the kind has.
func (v *volume) AdjustUsage(property string, usage gd.Usage) gd.Usage {
	if property == "push_velocity" && !v.push.given {
		usage &^= gd.Stored
	}
	switch {
	case property == "push_velocity" && v.kind != water && v.kind != push && v.kind != launch,
		property == "target" && v.kind != teleport && v.kind != launch,
		property == "portal" && v.kind != teleport:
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
	aimless := v.target.Object() == 0
	list.Add((v.kind == push || v.kind == launch && aimless) && v.velocity() == gd.Vector3{}, "push_velocity is zero, so this volume pushes nothing.\nSet it.")
	list.Add(v.kind == teleport && aimless, "This teleport leads nowhere.\nSet target to a Marker3D at its exit.")
	return list
}
