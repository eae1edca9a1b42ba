package main

import (
	"fmt"
	"math"
	"slices"
	"time"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// registerWarnings also gives scripts the list, since one that defines _get_configuration_warnings replaces ours.
func registerWarnings[T any](class gd.Class[T], list func(*T) []string) {
	gd.OverrideGet0(class, "_get_configuration_warnings", list)
	gd.Get0(class, "get_setup_warnings()", list)
}

// warningWatch keeps a node's warnings current in the editor. It polls, since most of their causes give no signal.
type warningWatch struct {
	shown []string
	next  time.Time
}

// watchers counts the watched nodes in the editor's tree.
var watchers int

func (w *warningWatch) notify(node gd.Object, what gd.Notification, list func() []string) {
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

type warningList []string

func (l *warningList) add(applies bool, format string, args ...any) {
	if applies {
		*l = append(*l, fmt.Sprintf(format, args...))
	}
}

func (c *controller) warnings() []string {
	var list warningList
	if c.object.Call("is_inside_tree") == true {
		scaled, tilted := distortion(c.object.GlobalTransform(nil).Basis)
		list.add(scaled, "This node or a parent is scaled, but the hull does not scale.\n"+
			"Set the scale to 1. Resize the player with the config's width and stand_height, or with units_per_meter.")
		list.add(tilted, "This node or a parent is tilted, but the hull stays upright.\nSet the rotation's X and Z to 0.")
	}
	for _, child := range children(c.object) {
		list.add((child.Is("CollisionShape3D") || child.Is("CollisionPolygon3D")) && child.Call("is_disabled") == false,
			"%q is not needed: the hull comes from the config, and movement ignores other shapes.\nDelete it.", child.Call("get_name"))
	}
	list.add(c.object.CollisionMask(nil) == 0, "The collision mask is empty, so the player falls through everything.\n"+
		"Under Collision > Mask, turn on your level's layer.")
	// One with a script may be a bot, or get its camera later.
	script, _ := c.object.Call("get_script").(gd.Object)
	list.add(script == 0 && len(inScene(c.object, "Camera3D")) == 0,
		"This scene has no camera, so the player will move but see nothing.\n"+
			"Add a SUCCCamera as a child, or use addons/SUCC/scenes/succ_character.tscn, which has one.")
	if floor := hollowFloor(c.object); floor != 0 {
		list.add(true, "Nothing in this scene is solid, so the player will fall.\nTurn on Use Collision on %q.", floor.Call("get_name"))
	}
	return append(list, c.settings().Advice()...)
}

// hollowFloor returns the first CSG shape of a level that has nothing else to stand on, if none of them collides.
func hollowFloor(player gd.Object) gd.Object {
	// CSG under a character is its model.
	shapes := slices.DeleteFunc(inScene(player, "CSGShape3D"), func(shape gd.Object) bool { return player.Call("is_ancestor_of", shape) == true })
	if len(shapes) == 0 || slices.ContainsFunc(shapes, func(shape gd.Object) bool { return shape.Call("is_using_collision") == true }) ||
		len(inScene(player, "StaticBody3D"))+len(inScene(player, "GridMap")) > 0 {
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

func (v *volume) warnings() []string {
	var list warningList
	for _, child := range children(v.object) {
		if child.Is("CollisionShape3D") && child.Call("is_disabled") == false {
			shape, _ := child.Call("get_shape").(gd.Object)
			list.add(shape.Is("ConcavePolygonShape3D"), "%q is concave, so the volume fills its convex hull, hollows and all.\n"+
				"Use one or more box or convex shapes.", child.Call("get_name"))
			list.add(shape.Is("HeightMapShape3D") || shape.Is("SeparationRayShape3D"),
				"%q does not enclose a space.\nUse a box or a convex shape.", child.Call("get_name"))
		}
	}
	list.add(v.object.CollisionLayer(nil)|v.object.CollisionMask(nil) == 0,
		"The collision layer and mask are both empty, so no player notices this volume.\nUnder Collision > Mask, turn on the player's layer.")
	list.add(volumeKinds[v.kind] == collide.Push && v.push == gd.Vector3{}, "push_velocity is zero, so this volume pushes nothing.\nSet it.")
	if volumeKinds[v.kind] == collide.Ladder {
		players := inScene(v.object, "SUCCController")
		list.add(len(players) > 0 && !slices.ContainsFunc(players, climbs),
			"No player in this scene can climb: NetQuake, QuakeWorld and Quake 3 have no ladders.\nUse a Quake 2, GoldSrc or Source config.")
	}
	return list
}

func climbs(player gd.Object) bool {
	c := gd.Instance[controller](player)
	return c == nil || c.settings().Rules().Engine.Uses("LadderSpeed")
}

func objects(array any) (list []gd.Object) {
	for _, element := range array.([]any) {
		list = append(list, element.(gd.Object))
	}
	return list
}

func children(node gd.Object) []gd.Object { return objects(node.Call("get_children")) }

// inScene lists the nodes of a class below the root of the outermost scene that holds node.
func inScene(node gd.Object, class string) []gd.Object {
	if owner, _ := node.Call("get_owner").(gd.Object); owner != 0 {
		return inScene(owner, class)
	}
	return objects(node.Call("find_children", "*", class, true, false))
}
