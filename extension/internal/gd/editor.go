package gd

import "unsafe"

var inEditor bool

// InEditor reports whether this process is the editor rather than a game.
func InEditor() bool { return inEditor }

// LoadHelp adds one class reference page, in Godot's XML, to the editor's help.
func LoadHelp(xml string) {
	loadHelp.call(uintptr(unsafe.Pointer(cString(xml))), uintptr(len(xml)))
}

// AddToEditor hands a plugin to EditorPlugin.add_ROLE, where role is such as "export_plugin".
func AddToEditor(role string, plugin Object) {
	// An EditorPlugin is needed only for its methods: the editor keeps what they add.
	editor := New("EditorPlugin")
	defer editor.Free()
	editor.Call("add_"+role, plugin)
}

// awaitEditorHelp avoids an abort at the end of a project's first headless import. Godot loads a new extension late,
// rebuilds its help on a thread, and quits under that thread. Opening a help page waits for it.
func awaitEditorHelp() {
	if !InEditor() || !HasSingleton("RenderingServer") || Singleton("DisplayServer").Call("get_name") != "headless" {
		return
	}
	Singleton("EditorInterface").Call("get_script_editor").(Object).Call("call_deferred", "goto_help", "class_name:Object")
}
