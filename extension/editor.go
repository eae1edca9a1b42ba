package main

import (
	"slices"
	"strings"

	"succ/extension/doc"
	"succ/extension/internal/config"
	"succ/extension/internal/gd"
)

// controllerEditor is what a controller keeps only in the editor.
type controllerEditor struct {
	warnings warningWatch
	drawn    drawnHull
	// copies are the configs that picking a preset has given this character.
	copies []reference[configResource]
}

func (e *controllerEditor) free() {
	for i := range e.copies {
		e.copies[i].set(0)
	}
}

func setUpEditor() {
	for _, page := range doc.HelpPages() {
		gd.LoadHelp(page)
	}
	registerHullGizmo()
	// The editor is up by the time that deferred calls run, unless Godot only ran a command such as --doctool.
	ready := gd.NewVariant(func(...gd.Variant) {
		if loop, _ := gd.Singleton("Engine").Call("get_main_loop").(gd.Object); loop != 0 {
			joinEditor()
		}
	})
	defer ready.Free()
	ready.Call("call_deferred")
}

// joinEditor needs a plugin only for its methods: the editor keeps what they add.
func joinEditor() {
	recallUnitsSwitch()
	plugin := gd.New("EditorPlugin")
	defer plugin.Free()
	addHullGizmo(plugin)
	plugin.Call("add_undo_redo_inspector_hook_callback", keepConfigForUndo)
}

func registerControllerEditor(class gd.Class[controller]) {
	registerPreset(class)
	registerWarnings(class, (*controller).warnings)
}

func (c *controller) notifyEditor(what gd.Notification) {
	if !gd.InEditor() {
		return
	}
	c.editor.warnings.notify(c.object, what, c.warnings)
	if what == gd.InternalProcess {
		c.redrawHull()
	}
}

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

// settings is the config in force.
func (c *controller) settings() config.Config {
	if c.config.value == nil {
		return config.Default
	}
	return c.config.value.current()
}
