extends SceneTree
## Plays, unloads the addon and loads it again. With `-- in_use`, the player lives through that.

const ADDON = "res://addons/SUCC/SUCC.gdextension"


func _initialize():
	await physics_frame
	var player = ClassDB.instantiate("SUCCController")
	root.add_child(player)
	for tick in 5:
		await physics_frame
	if "in_use" not in OS.get_cmdline_user_args():
		player.free()
	GDExtensionManager.unload_extension(ADDON)
	await physics_frame
	GDExtensionManager.load_extension(ADDON)
	for tick in 5:
		await physics_frame
	print("registered: ", ClassDB.class_exists("SUCCController"))
	quit()
