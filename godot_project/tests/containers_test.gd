extends "rig.gd"
## Arrays and Dictionaries that hold themselves, or that unfold to more than could ever be read.

var _cycles = []


func _exit_tree():
	for cycle in _cycles:
		cycle.clear()


func _monsters():
	var dictionary = {}
	dictionary.a = dictionary
	dictionary.b = dictionary
	var array = []
	array.append_array([array, array])
	_cycles = [dictionary, array]
	var deep = []
	for i in 200:
		deep = [deep]
	var doubling = [1]
	for i in 12:
		doubling = [doubling, doubling, doubling, doubling, doubling, doubling, doubling, doubling]
	var wide = []
	wide.resize(2_000_000)
	var texts = []
	texts.resize(9000)
	texts.fill("x".repeat(1_000_000))
	return [dictionary, array, deep, doubling, wide, texts]


func test_an_argument_is_refused_and_the_last_value_kept():
	var typed: SUCCConfig = SUCCConfig.new()
	typed.friction = 7.0
	for monster in _monsters():
		typed.set_changes({"max_speed": monster})
		one_error(["SUCCConfig.set_changes", "hold itself"])
		typed.set("changes", {"max_speed": monster})
		one_error(["SUCCConfig.set_changes", "hold itself"])
		equal(typed.friction, 7.0)


func test_input_actions_with_such_a_value():
	ground()
	for monster in _monsters():
		var player = spawn()
		player.command = null
		player.input_actions.jump = monster
		await ticks(5)
		one_error(["input_actions", "jump"])
		check(player.is_on_floor(), "it still runs")
		player.free()


func test_input_actions_with_a_key_that_comes_to_hold_itself():
	var player = spawn()
	player.command = null
	var key = []
	player.input_actions[key] = "jump"
	key.append_array([key, key])
	_cycles = [key]
	await ticks(5)
	one_error(["input_actions"])


func test_input_actions_with_far_too_many_keys():
	var player = spawn()
	player.command = null
	for i in 20_000:
		player.input_actions[i] = "jump"
	await ticks(5)
	one_error(["input_actions"])
