package main

import (
	"slices"
	"strings"

	"succ/extension/internal/gd"
)

// keepConfigForUndo makes undoing a pick from the list of presets bring back the config that it replaced, tuning and all.
func keepConfigForUndo(args ...gd.Variant) {
	history, edited, property := args[0], args[1].Object(), args[2].Value()
	if c := gd.Instance[controller](edited); c != nil && property == "preset" {
		history.Call("add_undo_property", edited, "config", c.config.object())
	}
}

// configReplaced keeps the undo history whole. Redoing the pick of a preset must give back the copy that it gave
// before, since the edits that follow it in the history were made to that one.
func (c *controller) configReplaced() {
	picked := c.config.value
	if !gd.InEditor() || picked == nil || !picked.untouched() || picked.object.Call("get_reference_count") != int64(1) {
		return
	}
	for _, earlier := range c.editor.copies {
		if e := earlier.value; e.base.value == picked.base.value && e.untouched() {
			c.config.set(e.object)
			return
		}
	}
	var kept reference[configResource]
	kept.set(picked.object)
	c.editor.copies = append(c.editor.copies, kept)
}

// ignoredPrefixes start the names of the inherited properties that only move_and_slide() reads.
var ignoredPrefixes = []string{
	"axis_lock_", "floor_", "wall_", "up_direction", "motion_mode", "slide_on_ceiling", "max_slides", "safe_margin", "platform_wall_layers",
}

// AdjustUsage hides the inherited properties that have no effect, and gives a duplicated character its own config.
func (c *controller) AdjustUsage(property string, usage gd.Usage) gd.Usage {
	switch {
	case property == "config" && c.hasOwnConfig():
		return usage | usageAlwaysDuplicate
	case slices.ContainsFunc(ignoredPrefixes, func(prefix string) bool { return strings.HasPrefix(property, prefix) }):
		return usage &^ gd.Shown
	}
	return usage
}

// RevertValue leaves the revert arrow to config, which is what is saved.
func (c *controller) RevertValue(property string) any {
	if property == "preset" {
		return c.preset()
	}
	return nil
}

// hasOwnConfig reports whether the config is a copy of a preset that belongs to this node, not to a file or another scene.
func (c *controller) hasOwnConfig() bool {
	if c.config.value == nil || c.config.value.base.value == nil {
		return false
	}
	path := c.config.object().Call("get_path").(string)
	owner, _ := c.object.Call("get_owner").(gd.Object)
	return path == "" || owner != 0 && strings.HasPrefix(path, owner.Call("get_scene_file_path").(string)+"::")
}
