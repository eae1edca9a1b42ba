// Package editor is what SUCC adds to Godot's editor: help, gizmos, warnings and undo.
package editor

import (
	"succ/extension/doc"
	"succ/extension/internal/config/resource"
	"succ/extension/internal/exportcheck"
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
)

// Character is a controller as the editor sees it.
type Character interface {
	Node() gd.Object
	// Config is nil for the default.
	Config() *resource.Config
	Player() *player.Player
}

// Watch is what a character keeps only in the editor.
type Watch struct {
	Character Character
	warnings  WarningWatch
	drawn     drawnHull
	// copies are the configs that picking a preset has given the character.
	copies []gd.Reference[resource.Config]
}

// Notify takes the character's notifications.
func (w *Watch) Notify(what gd.Notification) {
	w.warnings.Notify(w.Character.Node(), what, w.Warnings)
	if what == gd.InternalProcess {
		w.redrawHull()
	}
}

// Free must be called as the character is freed.
func (w *Watch) Free() {
	for i := range w.copies {
		w.copies[i].Set(0)
	}
}

// SetUp runs only in the editor, once the classes are registered.
func SetUp() {
	for _, page := range doc.HelpPages() {
		gd.LoadHelp(page)
	}
	registerHullGizmo()
	// The editor is up by the time that deferred calls run, unless Godot only ran a command such as --doctool.
	ready := gd.NewVariant(func(...gd.Variant) {
		if loop := gd.Singleton("Engine").Ask("get_main_loop"); loop != 0 {
			joinEditor()
		}
	})
	defer ready.Free()
	ready.Call("call_deferred")
}

// joinEditor needs a plugin only for its methods: the editor keeps what they add.
func joinEditor() {
	resource.RecallUnitsSwitch()
	plugin := gd.New("EditorPlugin")
	defer plugin.Free()
	addHullGizmo()
	exportcheck.Install()
	plugin.Call("add_undo_redo_inspector_hook_callback", keepConfigForUndo)
}
