extends SceneTree
## Runs sample.gd on a new node beside a floor and a character named Player, who runs and jumps so that signals fire.


func _initialize() -> void:
	var slab := BoxShape3D.new()
	slab.size = Vector3(400, 1, 400)
	var shape := CollisionShape3D.new()
	shape.shape = slab
	var ground := StaticBody3D.new()
	ground.name = "Floor"
	ground.position.y = -0.5
	ground.add_child(shape)
	var player: Node = load("res://addons/SUCC/scenes/succ_character.tscn").instantiate()
	player.name = "Player"
	var level := Node3D.new()
	for node: Node in [ground, player, load("res://sample.gd").new()]:
		level.add_child(node)
	root.add_child(level)
	current_scene = level

	for key: Key in [KEY_W, KEY_SPACE]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.keycode = key
		event.pressed = true
		Input.parse_input_event(event)
		await create_timer(1.5).timeout
	print("The sample ran.")
	quit()
