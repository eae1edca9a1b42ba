package editor

import (
	"fmt"
	"math"
	"slices"
	"time"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
)

// RegisterWarnings also gives scripts the list, since one that defines _get_configuration_warnings replaces ours.
func RegisterWarnings[T any](class gd.Class[T], list func(*T) []string) {
	gd.OverrideGet0(class, "_get_configuration_warnings", list)
	gd.Get0(class, "get_setup_warnings()", list)
}

// WarningWatch keeps a node's warnings current in the editor. It polls, since most of their causes give no signal.
type WarningWatch struct {
	shown []string
	next  time.Time
}

// watchers counts the watched nodes in the editor's tree.
var watchers int

// Notify takes the node's notifications.
func (w *WarningWatch) Notify(node gd.Object, what gd.Notification, list func() []string) {
	// Some warnings search the scene, so in a huge one the watchers slow down, to one part in restFactor of the time.
	const interval, restFactor = 300 * time.Millisecond, 50
	switch start := time.Now(); {
	case what == gd.EnterTree:
		watchers++
		node.Call("set_process_internal", true)
	case what == gd.ExitTree:
		watchers--
	case what == gd.InternalProcess && start.After(w.next):
		now := list()
		w.next = start.Add(max(interval, time.Since(start)*restFactor*time.Duration(watchers)))
		if !slices.Equal(now, w.shown) {
			w.shown = now
			node.Call("update_configuration_warnings")
		}
	}
}

// Warnings is a list that is being made.
type Warnings []string

// Add appends a warning if it applies.
func (l *Warnings) Add(applies bool, format string, args ...any) {
	if applies {
		*l = append(*l, fmt.Sprintf(format, args...))
	}
}

// Warnings are the character's.
func (w *Watch) Warnings() []string {
	node := w.Character.Node()
	var list Warnings
	if node.Call("is_inside_tree") == true {
		scaled, tilted := distortion(node.GlobalTransform(nil).Basis)
		list.Add(scaled, "This node or a parent is scaled, but the hull does not scale.\n"+
			"Set the scale to 1. Resize the player with the config's width and stand_height, or with units_per_meter.")
		list.Add(tilted, "This node or a parent is tilted, but the hull stays upright.\nSet the rotation's X and Z to 0.")
	}
	for _, child := range node.Objects("get_children") {
		list.Add((child.Is("CollisionShape3D") || child.Is("CollisionPolygon3D")) && child.Call("is_disabled") == false,
			"%q is not needed: the hull comes from the config, and movement ignores other shapes.\nDelete it.", child.Call("get_name"))
	}
	list.Add(node.CollisionMask(nil) == 0, "The collision mask is empty, so the player falls through everything.\n"+
		"Under Collision > Mask, turn on your level's layer.")
	// One with a script may be a bot, or get its camera later.
	script := node.Ask("get_script")
	list.Add(script == 0 && len(inScene(node, "Camera3D")) == 0,
		"This scene has no camera, so the player will move but see nothing.\n"+
			"Add a SUCCCamera as a child, or use addons/SUCC/scenes/succ_character.tscn, which has one.")
	if floor := hollowFloor(node); floor != 0 {
		list.Add(true, "Nothing in this scene is solid, so the player will fall.\nTurn on Use Collision on %q.", floor.Call("get_name"))
	}
	return append(list, w.Character.Config().Current().Advice()...)
}

// hollowFloor returns the first CSG shape of a level that has nothing else to stand on, if none of them collides.
func hollowFloor(character gd.Object) gd.Object {
	// CSG under a character is its model.
	shapes := slices.DeleteFunc(inScene(character, "CSGShape3D"), func(shape gd.Object) bool { return character.Call("is_ancestor_of", shape) == true })
	if len(shapes) == 0 || slices.ContainsFunc(shapes, func(shape gd.Object) bool { return shape.Call("is_using_collision") == true }) ||
		len(inScene(character, "StaticBody3D"))+len(inScene(character, "GridMap")) > 0 {
		return 0
	}
	return shapes[0]
}

func distortion(basis [3]gd.Vector3) (scaled, tilted bool) {
	const slack = 1e-3
	for _, row := range basis {
		scaled = scaled || math.Abs(units.Widen(row).Length()-1) > slack
	}
	up := units.Point{X: float64(basis[0].Y), Y: float64(basis[1].Y), Z: float64(basis[2].Y)}
	return scaled, up.Y < 0 || math.Hypot(up.X, up.Z) > slack*up.Y
}

// inScene lists the nodes of a class below the root of the outermost scene that holds node.
func inScene(node gd.Object, class string) []gd.Object {
	if owner := node.Ask("get_owner"); owner != 0 {
		return inScene(owner, class)
	}
	return node.Objects("find_children", "*", class, true, false)
}
