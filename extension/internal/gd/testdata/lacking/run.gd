extends SceneTree


func _initialize():
	print("registered: ", ClassDB.class_exists("SUCCController"))
	if ClassDB.class_exists("SUCCController"):
		for i in 2:
			await fall()
	quit()


func fall():
	var player = ClassDB.instantiate("SUCCController")
	root.add_child(player)
	player.velocity.x = 3
	for tick in 30:
		await physics_frame
	print("moved: ", player.position.x > 1 and player.position.y < -1 and player.velocity.y < -5)
	player.free()
