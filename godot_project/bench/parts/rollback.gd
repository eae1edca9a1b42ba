extends "../part.gd"
## Times a snapshot with its restore, and a rewind with a replay, against ticks of a bare move_and_slide() body.

const PLAYERS: int = 16
const REPLAYED: int = 20
const ROUNDS: int = 5
const FRAMES: int = 40
const TICK: float = 1.0 / 60.0

var _exact: bool = true


func run() -> void:
	heading(["Level", "Baseline tick µs", "Snapshot and restore", "The same as bytes", "replay() of %d ticks" % REPLAYED, "The same by simulate()"])
	for title: String in ["boxes", "mesh", "height_map"].filter(wants):
		var place: Node3D = level(title)
		add_child(place)
		row([title] + await _measure(place))
		place.free()
	if not _exact:
		fault = "a replay ended somewhere else"


## Microseconds for each column. The best round counts, since noise only ever adds.
func _measure(place: Node3D) -> Array[float]:
	var bodies: Array[CharacterBody3D] = _spawn("baseline", place)
	var players: Array[CharacterBody3D] = _spawn("simulate", place)
	var actions: Array[Callable] = [_move, _save_and_restore, _save_and_restore_bytes, _replay, _replay_tick_by_tick]
	var best: Array[float] = [INF, INF, INF, INF, INF]
	for round_number: int in ROUNDS + 1:
		var totals: Array[float] = [0.0, 0.0, 0.0, 0.0, 0.0]
		for frame: int in FRAMES:
			await get_tree().physics_frame
			for i: int in actions.size():
				totals[i] += _time(actions[i], players if i else bodies)
			for player: CharacterBody3D in players:
				_advance(player)
		# The first round lands the characters and fills their histories.
		for i: int in actions.size() if round_number > 0 else 0:
			best[i] = minf(best[i], totals[i] / (FRAMES * PLAYERS))
	return best


func _spawn(kind: String, place: Node3D) -> Array[CharacterBody3D]:
	var random := RandomNumberGenerator.new()
	random.seed = int(options.seed)
	var characters: Array[CharacterBody3D] = []
	for i: int in PLAYERS:
		var character: CharacterBody3D = Characters.make(kind)
		character.position = Vector3(random.randf_range(-80.0, 80.0), 2.1, random.randf_range(-80.0, 80.0))
		character.set("yaw", random.randf() * TAU)
		character.set("turn", random.randf_range(0.015, 0.04))
		character.collision_layer = 2
		character.set_meta("states", [])
		character.set_meta("commands", [])
		place.add_child(character)
		character.set_physics_process(false)
		characters.append(character)
	return characters


func _time(action: Callable, characters: Array[CharacterBody3D]) -> int:
	var started: int = Time.get_ticks_usec()
	for character: CharacterBody3D in characters:
		action.call(character)
	return Time.get_ticks_usec() - started


func _move(body: Characters.Baseline) -> void:
	body._physics_process(TICK)


func _save_and_restore(player: SUCCController) -> void:
	player.set_move_state(player.get_move_state())


func _save_and_restore_bytes(player: SUCCController) -> void:
	var bytes: PackedByteArray = player.snapshot
	player.snapshot = bytes


func _replay(player: SUCCController) -> void:
	var states: Array = player.get_meta("states")
	if states.size() < REPLAYED:
		return
	var before: Vector3 = player.position
	player.replay(states[0], player.get_meta("commands"), TICK)
	_exact = _exact and player.position == before


func _replay_tick_by_tick(player: SUCCController) -> void:
	var states: Array = player.get_meta("states")
	if states.size() < REPLAYED:
		return
	var before: Vector3 = player.position
	player.set_move_state(states[0])
	for input: SUCCInput in player.get_meta("commands"):
		player.command = input
		player.simulate(TICK)
	_exact = _exact and player.position == before


## Runs one new tick, and keeps the last few.
func _advance(player: Characters.Simulated) -> void:
	var states: Array = player.get_meta("states")
	var commands: Array = player.get_meta("commands")
	player.yaw += player.turn
	player.command = SUCCInput.new()
	player.command.move = Vector2.UP
	player.command.yaw = player.yaw
	states.append(player.get_move_state())
	commands.append(player.command)
	player.simulate(TICK)
	if states.size() > REPLAYED:
		states.pop_front()
		commands.pop_front()
