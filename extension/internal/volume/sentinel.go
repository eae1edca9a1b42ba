package volume

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
)

// sentinel is a hidden child of a volume's shape node. Godot tells it, and not the volume, when that node is moved.
type sentinel struct{ object gd.Object }

var sentinels gd.Class[sentinel]

func registerSentinel() {
	sentinels = gd.NewHiddenClass("SUCCShapeSentinel", "Node3D", func(o gd.Object) *sentinel {
		o.Call("set_notify_transform", true)
		return &sentinel{o}
	})
}

func (s *sentinel) Notify(what gd.Notification) {
	if what == gd.TransformChanged {
		if v := gd.FindAbove[*volume](s.object); v != nil {
			level.With(v.placed.Changed)
		}
	}
}

func (v *volume) postSentinels() {
	const withHidden = true
	isSentinel := func(o gd.Object) bool { return gd.Instance[sentinel](o) != nil }
	for _, child := range v.Object.Objects("get_children") {
		if (child.Is("CollisionShape3D") || child.Is("CollisionPolygon3D")) && !slices.ContainsFunc(child.Objects("get_children", withHidden), isSentinel) {
			child.AddInternalChild(sentinels.New().object)
		}
	}
}
