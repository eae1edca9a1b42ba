package editor

import (
	"slices"
	"strings"

	"succ/extension/internal/config/resource"
	"succ/extension/internal/gd"
)

// keepConfigForUndo makes undoing a pick from the list of presets bring back the config that it replaced, tuning and all.
func keepConfigForUndo(args ...gd.Variant) {
	history, edited, property := args[0], args[1].Object(), args[2].Value()
	if gd.Find[Character](edited) != nil && property == "preset" {
		history.Call("add_undo_property", edited, "config", edited.Ask("get_config"))
	}
}

// EarlierCopy keeps the undo history whole. Redoing the pick of a preset must give back the copy that it gave
// before, since the edits that follow it in the history were made to that one. It returns the config to hold.
func (w *Watch) EarlierCopy(picked *resource.Config) gd.Object {
	if picked.Untouched() && picked.Object.Call("get_reference_count") == int64(1) {
		for _, earlier := range w.copies {
			if e := earlier.Value; e.Base() == picked.Base() && e.Untouched() {
				return e.Object
			}
		}
		w.copies = append(w.copies, gd.Reference[resource.Config]{})
		w.copies[len(w.copies)-1].Set(picked.Object)
	}
	return picked.Object
}

// ignoredPrefixes start the names of the inherited properties that only move_and_slide() reads.
var ignoredPrefixes = []string{
	"axis_lock_", "floor_", "wall_", "up_direction", "motion_mode", "slide_on_ceiling", "max_slides", "safe_margin", "platform_wall_layers",
}

// AdjustUsage hides the inherited properties that have no effect, and gives a duplicated character its own config.
func AdjustUsage(c Character, property string, usage gd.Usage) gd.Usage {
	const alwaysDuplicate gd.Usage = 1 << 19
	switch {
	case property == "config" && hasOwnConfig(c):
		return usage | alwaysDuplicate
	case slices.ContainsFunc(ignoredPrefixes, func(prefix string) bool { return strings.HasPrefix(property, prefix) }):
		return usage &^ gd.Shown
	}
	return usage
}

// hasOwnConfig reports whether the config is a copy of a preset that belongs to this node, not to a file or another scene.
func hasOwnConfig(c Character) bool {
	if c.Config() == nil || c.Config().Base() == nil {
		return false
	}
	path := c.Config().Object.Call("get_path").(string)
	owner := c.Node().Ask("get_owner")
	return path == "" || owner != 0 && strings.HasPrefix(path, owner.Call("get_scene_file_path").(string)+"::")
}
