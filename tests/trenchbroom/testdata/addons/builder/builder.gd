@tool
extends EditorPlugin


func _ready():
	if "build" not in OS.get_cmdline_user_args():
		return
	await get_tree().create_timer(1).timeout
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	EditorInterface.open_scene_from_path("res://trenchbroom/example/example.tscn")
	await get_tree().create_timer(0.5).timeout
	var scene = EditorInterface.get_edited_scene_root()
	# A second build must replace the first.
	for i in 2:
		scene.get_node("Map").build()
		await get_tree().create_timer(0.5).timeout
	EditorInterface.save_scene_as(scene.scene_file_path, false)
	var warnings = []
	for volume in scene.find_children("*", "SUCCVolume"):
		warnings.append_array(volume.get_setup_warnings())
	print("Built and saved, with warnings: ", warnings)
	await get_tree().create_timer(0.5).timeout
	get_tree().quit()
