@icon("../icons/wall_run.svg")
class_name SUCCWallRun
extends SUCCAbility
## Jumping along a wall with the forward key held runs on it for a while. It needs no action.

## Emitted as a run begins, with the wall's normal.
signal started(normal: Vector3)
## Emitted as it ends.
signal ended

## The longest run on one wall.
@export_range(0.1, 10.0, 0.05, "suffix:s") var duration: float = 1.5
## The speed along the wall that a run needs, in times the player's top speed.
@export_range(0.1, 2.0, 0.05) var least_speed: float = 0.6
## The gravity in a run, as a share of the usual.
@export_range(0.0, 1.0, 0.01) var gravity: float = 0.12
## How near the wall must be, in widths of the hull.
@export_range(0.01, 2.0, 0.01) var reach: float = 0.25

var running: bool = false
## The normal of the last wall since the ground.
var wall: Vector3 = Vector3.ZERO
var time_left: float = 0.0


func _init() -> void:
	predicted_properties = ["running", "wall", "time_left"]


func _before_move(input: SUCCInput, delta: float) -> void:
	var supported: bool = player.is_on_floor() or player.on_ladder or player.water_level >= 2
	var normal: Vector3 = _find_wall() if not supported and input.move.y < 0.0 and not input.crouch else Vector3.ZERO
	if supported:
		wall = Vector3.ZERO
	elif normal and normal.dot(wall) < 0.5:
		time_left = duration
	if running and (not normal or time_left == 0.0):
		running = false
		announce(ended)
	elif not running and normal and time_left > 0.0:
		running = true
		announce(started, normal)
	if running:
		wall = normal
		time_left = maxf(time_left - delta, 0.0)
		_run(input)


func _run(input: SUCCInput) -> void:
	var along: Vector3 = player.velocity.slide(Vector3.UP).slide(wall)
	var rise: float = maxf(player.velocity.y, -0.4 * player.get_jump_speed())
	player.velocity = along.normalized() * maxf(along.length(), player.get_top_speed()) + Vector3.UP * rise
	# A rise dies out as usual, or the jump would go eight times as high.
	player.scale_this_tick(1.0, 1.0 if rise > 0.15 * player.get_jump_speed() else gravity, 1.0)
	input.move = Vector2.ZERO


# A wall on either side, that the player is moving along and not away from.
func _find_wall() -> Vector3:
	var level: Vector3 = player.velocity.slide(Vector3.UP)
	var least: float = least_speed * player.get_top_speed()
	if level.length() < least:
		return Vector3.ZERO
	var side: Vector3 = level.normalized().cross(Vector3.UP) * reach * player.get_hull_size().x
	for motion: Vector3 in [side, -side]:
		var normal: Vector3 = player.trace(motion).get("normal", Vector3.UP)
		if absf(normal.y) < 0.3 and level.slide(normal).length() >= least and level.dot(normal) < 0.3 * least:
			return normal.slide(Vector3.UP).normalized()
	return Vector3.ZERO
