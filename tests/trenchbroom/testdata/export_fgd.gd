extends SceneTree


func _initialize():
	var entities = load("res://trenchbroom/game_config.tres").fgd_file
	assert(entities == load("res://trenchbroom/map_settings.tres").entity_fgd)
	entities.base_fgd_files.clear()
	entities.do_export_file(entities.target_map_editor, "res://")
	quit()
