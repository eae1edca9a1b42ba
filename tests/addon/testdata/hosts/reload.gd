extends SceneTree
## Plays, unloads the addon and loads it again.

const ADDON = "res://addons/SUCC/SUCC.gdextension"


func _initialize():
	await physics_frame
	var player = ClassDB.instantiate("SUCCController")
	root.add_child(player)
	for tick in 5:
		await physics_frame
	player.free()
	GDExtensionManager.unload_extension(ADDON)
	await physics_frame
	GDExtensionManager.load_extension(ADDON)
	for tick in 5:
		await physics_frame
	print("registered: ", ClassDB.class_exists("SUCCController"))
	quit()
