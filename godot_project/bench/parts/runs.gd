extends "../part.gd"
## Recordings of a player who strafes and hops with a mouse that never rests. counts is their lengths in minutes.

const Clock := preload("../clock.gd")

const ABILITIES: String = "res://addons/SUCC/abilities/"
const TICK: float = 1.0 / 125
const SEEKS: int = 1000


func run() -> void:
	heading(["Level", "Minutes", "kB", "Tick µs", "Recorded tick µs", "to_bytes() ms", "from_bytes() ms", "verify() ms", "seek() µs"])
	for title: String in ["boxes", "mesh", "brushes", "boxes with a dash", "boxes with every ability"]:
		if wants(title):
			var place: Node3D = level(title.get_slice(" ", 0))
			add_child(place)
			await get_tree().physics_frame
			for minutes: float in counts("10,100" if title == "boxes" else "10"):
				await _measure(title, minutes)
			place.free()


func _measure(title: String, minutes: float) -> void:
	var player := SUCCController.new()
	player.preset = "bhop"
	player.auto_simulate = false
	player.command = SUCCInput.new()
	player.position.y = 8.0
	for file: String in DirAccess.get_files_at(ABILITIES):
		if file.ends_with(".gd") and ("every" in title or file.get_basename() in title):
			player.add_child((load(ABILITIES + file) as GDScript).new())
	add_child(player)
	var plain: float = await _play(player, 10_000)
	player.start_recording()
	var recorded: float = await _play(player, roundi(minutes * 60.0 / TICK))
	var made: SUCCRun = player.stop_recording()
	var bytes: PackedByteArray = []
	var writing: float = _least(1, func() -> void: bytes.append_array(made.to_bytes()))
	var reading: float = _least(int(options.rounds), func() -> void: SUCCRun.from_bytes(bytes))
	var ghost := SUCCGhost.new()
	ghost.run = SUCCRun.from_bytes(bytes)
	add_child(ghost)
	var verifying: float = _least(int(options.rounds), func() -> void: fault += ghost.run.verify(player).reason)
	var seek_about: Callable = func() -> void:
		for i: int in SEEKS:
			ghost.seek(randf() * minutes * 60.0)
	var seeking: float = _least(int(options.rounds), seek_about) / SEEKS
	row([title, roundi(minutes), roundi(bytes.size() / 1000.0), plain, recorded, writing / 1000.0, reading / 1000.0, verifying / 1000.0, seeking])
	ghost.free()
	player.free()


## Returns the microseconds that a tick took, with its steering.
func _play(player: SUCCController, ticks: int) -> float:
	const TICKS_A_FRAME: int = 50
	var random := RandomNumberGenerator.new()
	random.seed = int(options.seed)
	var command: SUCCInput = player.command
	var spent: float = 0.0
	for first: int in range(0, ticks, TICKS_A_FRAME):
		await get_tree().physics_frame
		command.move = Vector2(-1.0 if command.move.x > 0.0 else 1.0, -random.randi_range(0, 1))
		command.jump = random.randi_range(0, 3) > 0
		command.buttons = int(random.randi_range(0, 9) == 0)
		var outward: bool = player.position.length() > Levels.HALF * 0.6
		var began: float = Clock.microseconds()
		for i: int in mini(TICKS_A_FRAME, ticks - first):
			command.yaw -= command.move.x * random.randf() * 0.03
			command.pitch = command.pitch * 0.99 + random.randfn(0.0, 0.004)
			if outward:
				command.move = Vector2.UP
				command.jump = i == 0
				command.yaw = atan2(player.position.x, player.position.z) + random.randf() * 0.03
			player.simulate(TICK)
		spent += Clock.microseconds() - began
	if player.position.y < -10.0:
		fault = "the player fell off the level"
	return spent / ticks


func _least(rounds: int, work: Callable) -> float:
	var least: float = INF
	for i: int in rounds:
		var began: float = Clock.microseconds()
		work.call()
		least = minf(least, Clock.microseconds() - began)
	return least
