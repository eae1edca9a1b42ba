extends SceneTree
## Plays the demo until both players have seen each other walk. Then the host leaves.


func _initialize():
	Engine.max_fps = 60
	var demo = load("res://demo/main.tscn").instantiate()
	demo.port = int(OS.get_cmdline_user_args()[0].get_slice("=", 1))
	root.add_child(demo)
	await until(func(): return demo.online and demo.player)
	print("playing online")
	var characters = func(): return demo.network.find_children("*", "SUCCController", true, false)
	await until(func(): return characters.call().size() == 2)
	var other = characters.call().filter(func(character): return character != demo.player)[0]
	var start = other.global_position
	demo.player.command = SUCCInput.new()
	demo.player.command.move = Vector2(0, -0.3)
	demo.player.command.yaw = demo.player.rotation.y
	await until(func(): return other.global_position.distance_to(start) > 1)
	print("saw the other player move")
	if demo.multiplayer.is_server():
		await create_timer(2).timeout
		demo.network.leave()
	await until(func(): return not demo.online)
	await create_timer(0.3).timeout
	if demo.player.get_node("CameraRig").current:
		print("playing offline again")
	quit()


func until(condition):
	while not condition.call():
		await physics_frame
