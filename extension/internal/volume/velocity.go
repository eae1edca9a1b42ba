package volume

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/pmove"
)

// Until it is given a push_velocity, water is still and a pad throws straight up. Godot leaves a zero one out of a
// scene, since that is the class's default, so a scene also says whether one was given.
const givenProperty = "has_push_velocity"

var upward = gd.Vector3{Y: 25}

type pushVelocity struct {
	value gd.Vector3
	// given is set once there is a value, and trusted once that is known not to be a leftover.
	given, trusted bool
}

func registerVelocity(class gd.Class[volume]) {
	gd.Property(class, "push_velocity", gd.Exported, gd.RawHint(0, "suffix:m/s"), (*volume).velocity, func(v *volume, value gd.Vector3) {
		if v.Accept(units.Within(units.Widen(value), pmove.VelocityLimit/units.PerMeter), "push_velocity", value, report.SpeedFix) {
			v.push.value, v.push.given = value, true
			v.configure()
		}
	})
	gd.Property(class, givenProperty, gd.Stored, gd.Hint{}, func(v *volume) bool { return v.push.given }, func(v *volume, given bool) {
		if v.push.given, v.push.trusted = given, true; !given {
			v.push.value = gd.Vector3{}
		}
		v.configure()
	})
}

func (v *volume) velocity() gd.Vector3 {
	if v.push.given || v.kind == water {
		return v.push.value
	}
	return upward
}

// dropLeftover stills water that a scene of the first release gave a push_velocity, which did nothing there.
func (v *volume) dropLeftover() {
	if p := &v.push; p.given && !p.trusted && v.kind == water && savedUnmarked(v.Object, p.value) {
		*p = pushVelocity{}
		v.configure()
	}
	v.push.trusted = true
}

// savedUnmarked reports whether a scene that a node came from has that push_velocity for it, with no givenProperty.
func savedUnmarked(node gd.Object, value gd.Vector3) bool {
	loader := gd.Singleton("ResourceLoader")
	for root := node; root != 0; root = root.Ask("get_owner") {
		if file := root.Call("get_scene_file_path"); file != "" && loader.Call("exists", file) == true {
			scene := loader.CallVariant("load", file)
			defer scene.Free()
			if scene.Object().Is("PackedScene") && holdsUnmarked(scene.Object().CallVariant("get_state"), root.Call("get_path_to", node).(string), value) {
				return true
			}
		}
	}
	return false
}

// holdsUnmarked takes a SceneState, and frees it.
func holdsUnmarked(state gd.Variant, path string, value gd.Vector3) (holds bool) {
	defer state.Free()
	if state.Object() == 0 {
		return false
	}
	for i := range state.Call("get_node_count").(int64) {
		if at := state.Call("get_node_path", i); at != path && at != "./"+path {
			continue
		}
		for j := range state.Call("get_node_property_count", i).(int64) {
			switch state.Call("get_node_property_name", i, j) {
			case givenProperty:
				return false
			case "push_velocity":
				holds = state.Call("get_node_property_value", i, j) == value
			}
		}
	}
	return holds || holdsUnmarked(state.Object().CallVariant("get_base_scene_state"), path, value)
}
