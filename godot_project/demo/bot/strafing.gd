extends RefCounted
## The angles that gain the most speed, for a player that is driven through its command. docs/movement.md explains them.

const FORWARD: Vector2 = Vector2.UP


## Level speed in engine units a second.
static func speed(player: SUCCController) -> float:
	return Vector2(player.velocity.x, player.velocity.z).length() * player.units_per_meter


## The yaw that the player is moving along.
static func course(player: SUCCController) -> float:
	return atan2(-player.velocity.x, -player.velocity.z)


## 1 when a yaw is to the left of the player's course, and -1 when it is to the right.
static func side_of(player: SUCCController, yaw: float) -> float:
	return 1.0 if angle_difference(course(player), yaw) > 0.0 else -1.0


## Holds the keys, and turns the view until they point at the best angle to one side: 1 is left and -1 right.
static func strafe(player: SUCCController, keys: Vector2, side: float, delta: float) -> void:
	player.command.move = keys
	player.command.yaw = course(player) + side * best_angle(player, delta) + FORWARD.angle_to(keys)


## Jumps on the first tick of each landing, and strafes to one side with that side's key.
static func hop(player: SUCCController, side: float, delta: float) -> void:
	var config: SUCCConfig = player.config
	player.command.jump = player.is_on_floor()
	# With no cap on air speed the best angle is smaller, so adding the forward key keeps the view ahead.
	var uncapped: bool = config.max_air_speed == 0.0 or config.max_air_speed >= config.max_speed
	strafe(player, Vector2(-side, -1.0 if uncapped else 0.0), side, delta)


## The widest angle off the course at which a tick still adds its whole push.
static func best_angle(player: SUCCController, delta: float) -> float:
	var config: SUCCConfig = player.config
	var current: float = speed(player) / SUCCConfig.SOURCE_MULT
	var target: float = config.max_speed
	var acceleration: float = config.air_acceleration
	if player.is_on_floor() and not player.command.jump:
		current *= 1.0 - config.friction * delta
		acceleration = config.acceleration
	elif config.max_air_speed > 0.0:
		target = minf(target, config.max_air_speed)
	return acos(clampf((target - acceleration * config.max_speed * delta) / maxf(current, 0.001), 0.0, 1.0))
