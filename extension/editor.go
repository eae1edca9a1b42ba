package main

import (
	"succ/extension/doc"
	"succ/extension/internal/config"
	"succ/extension/internal/exportcheck"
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
	addHullGizmo()
	exportcheck.Install()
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

// settings is the config in force.
func (c *controller) settings() config.Config {
	if c.config.value == nil {
		return config.Default
	}
	return c.config.value.current()
}
