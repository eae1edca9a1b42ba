@tool
extends EditorPlugin
## Takes the addon's folder away under a running editor, and brings it back. With `-- in_use`, a character is open.
## It takes a step every few frames, since the editor reloads scripts on the way, which would cancel an await.

var frames = 0


func _process(_delta):
	var files = EditorInterface.get_resource_filesystem()
	if files.is_scanning():
		return
	frames += 1
	match frames:
		5:
			if "in_use" in OS.get_cmdline_user_args():
				EditorInterface.open_scene_from_path("res://player.tscn")
		20:
			DirAccess.rename_absolute("res://addons/SUCC", "res://.away")
			files.scan()
		40:
			EditorInterface.open_scene_from_path("res://level.tscn")
		60:
			DirAccess.rename_absolute("res://.away", "res://addons/SUCC")
			files.scan()
		80:
			files.scan()
		100:
			# The editor shows a new node to each gizmo plugin.
			var node = Node3D.new()
			EditorInterface.get_edited_scene_root().add_child(node)
			node.owner = node.get_parent()
		120:
			print("registered: ", ClassDB.class_exists("SUCCController"))
			# Loading an extension rebuilds the help on a thread, and quitting under it aborts. Opening a page waits for it.
			EditorInterface.get_script_editor().goto_help("class_name:Object")
		125:
			get_tree().quit()
