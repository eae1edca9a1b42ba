extends SceneTree
## Plays for one second, and quits.


func _initialize():
	var player = load("res://addons/SUCC/scenes/succ_character.tscn").instantiate()
	root.add_child(player)
	for tick in 60:
		await physics_frame
	print("fell: ", player.position.y < -1)
	quit()
