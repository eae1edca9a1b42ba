extends RefCounted
## What the bot can show. Each technique is a function that fills in a player's command for the next tick.

const Strafing = preload("strafing.gd")

const LEFT: float = 1.0


class Technique:
	var title: String
	var preset: String
	## The lane that it starts in. Empty means the open field.
	var lane: String
	var seconds: float
	## The speed that it passes, in units a second, at 60 ticks a second.
	var claim: int
	var how: String
	## Takes the player, the seconds since the run-up ended (negative during it) and the tick's length.
	var steer: Callable

	func _init(properties: Dictionary[String, Variant]) -> void:
		for property: String in properties:
			set(property, properties[property])


static func all() -> Array[Technique]:
	return [
		Technique.new({
			title = "Zigzag", preset = "quake", seconds = 3.0, claim = 400, steer = _zigzag,
			how = "Hold forward, and tap left and right in turn.",
		}),
		Technique.new({
			title = "Wall run", preset = "quake", lane = "WallRun", seconds = 2.5, claim = 360, steer = _wall_run,
			how = "Run along a wall, looking into it.",
		}),
		Technique.new({
			title = "Circle jump", preset = "quake", seconds = 1.6, claim = 520, steer = _circle_jump,
			how = "Turn hard while running, then jump and keep turning.",
		}),
		Technique.new({
			title = "Bunnyhop", preset = "quake", seconds = 8.0, claim = 700, steer = _hop,
			how = "Let go of forward. Hold a strafe key, turn with it, and jump as you land.",
		}),
		Technique.new({
			title = "Strafe jump", preset = "quake3", seconds = 6.0, claim = 1000, steer = _hop,
			how = "Hold forward and a strafe key, look a little that way, and jump as you land.",
		}),
		Technique.new({
			title = "Back hop", preset = "source", seconds = 3.2, claim = 3000, steer = _back_hop,
			how = "Sprint, jump, turn round, let go of the keys, crouch, and keep jumping.",
		}),
		Technique.new({
			title = "Surf", preset = "surf", lane = "Surf", seconds = 7.5, claim = 1000, steer = _surf,
			how = "Look along the ramp, and hold the strafe key that points into it.",
		}),
	]


static func _zigzag(player: SUCCController, time: float, _delta: float) -> void:
	if time >= 0.0:
		player.command.move.x = -Strafing.side_of(player, 0.0)


static func _wall_run(player: SUCCController, time: float, _delta: float) -> void:
	const ANGLE: float = deg_to_rad(30.0)
	player.command.yaw = clampf(time * 2.0, 0.0, ANGLE)


static func _circle_jump(player: SUCCController, time: float, delta: float) -> void:
	const TURN_SECONDS: float = 0.7
	if time >= TURN_SECONDS:
		Strafing.hop(player, LEFT, delta)
	elif time >= 0.0:
		Strafing.strafe(player, Strafing.FORWARD, LEFT, delta)


## Swaps sides whenever the course has swung far enough, and so weaves down the field.
static func _hop(player: SUCCController, time: float, delta: float) -> void:
	const SWING: float = deg_to_rad(25.0)
	if time >= 0.0:
		var side: float = LEFT if player.command.move.x < 0.0 else -LEFT
		Strafing.hop(player, Strafing.side_of(player, side * SWING), delta)


static func _back_hop(player: SUCCController, time: float, _delta: float) -> void:
	const TURN_SECONDS: float = 0.3
	var command: SUCCInput = player.command
	command.sprint = time < TURN_SECONDS
	command.jump = time >= 0.0 and player.is_on_floor()
	if time >= 0.0 and not player.is_on_floor():
		command.move = Vector2.ZERO
		command.crouch = true
		command.yaw = PI * smoothstep(0.0, TURN_SECONDS, time)


## Looks a little uphill or downhill to keep to a line beside the ridge.
static func _surf(player: SUCCController, _time: float, _delta: float) -> void:
	const LINE_X: float = 42.0
	const RADIANS_PER_METRE: float = 0.03
	player.command.pitch = -0.2
	if player.is_on_floor():
		player.command.move = Strafing.FORWARD
	elif player.global_position.z < -4.0:
		player.command.move = Vector2.LEFT
		player.command.yaw = (player.global_position.x - LINE_X) * RADIANS_PER_METRE
