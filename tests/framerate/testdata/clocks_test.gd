extends "strides.gd"
## The eye on a rollback addon's clock.


## Ticks as such an addon does: in _process, on a clock that runs a little fast, replaying the last ticks on each frame.
class Addon:
	extends Node
	var player
	var observer
	var every
	var time = 0.0
	var states = []
	var inputs = []

	func _process(delta):
		var rollback = player.get_node("Rollback")
		time += delta * 1.05
		var known = inputs.size()
		while inputs.size() < int(time / every):
			rollback.gather()
			inputs.append(rollback.input)
		var first = maxi(known - 20, 0)
		if first < known:
			player.snapshot = states[first]
		for tick in range(first, inputs.size()):
			states.resize(maxi(states.size(), tick + 1))
			states[tick] = player.snapshot
			rollback.input = inputs[tick]
			rollback.run_tick(every, tick, tick >= known)
		observer.snapshot = player.snapshot
		for character in [player, observer]:
			character.get_node("Rollback").present(time / every - inputs.size())


func _rolled_back(every):
	var addon = Addon.new()
	addon.every = every
	for role in ["player", "observer"]:
		var character = CHARACTER.instantiate()
		var rollback = SUCCRollback.new()
		rollback.name = "Rollback"
		rollback.set_multiplayer_authority(1 if role == "player" else 2)
		character.add_child(rollback)
		character.config.view_bob = false
		character.collision_layer = 0
		character.position.y = 0.01
		add_child(character)
		addon.set(role, character)
	add_child(addon)
	return addon


func test_a_run_is_steady_at_any_tick_rate():
	ground()
	key(KEY_D)
	for rate in [20, 60, 200]:
		var addon = _rolled_back(1.0 / rate)
		await _check_strides(STRIDE * 1.05)
		await _check_strides(STRIDE * 1.05, func(): return addon.observer.get_node("Body").global_position * U)
		addon.free()
		clear()
		ground()


func test_a_correction_glides():
	ground()
	var addon = _rolled_back(1.0 / 30)
	await frames(144)
	addon.observer.teleport(addon.player.transform.translated(Vector3(30 / U, 0, 0)))
	addon.states.fill(addon.observer.snapshot)
	var strides = []
	for i in 30:
		var before = _seen().x
		await frames()
		strides.append(_seen().x - before)
	near(strides.max(), 30 / 14.4 * 1.05, 0.1)
	near(_seen().x, 30, 0.01)
