@icon("../icons/wall_jump.svg")
class_name SUCCWallJump
extends SUCCAbility
## Jumping in the air beside a wall kicks off from it. It uses the jump key.

## Emitted for each kick, with the wall's normal.
signal wall_jumped(normal: Vector3)

## How high it goes, as a share of an ordinary jump.
@export_range(0.1, 4.0, 0.01) var height: float = 1.2
## The speed away from the wall, in times the player's top speed.
@export_range(0.0, 3.0, 0.05) var push: float = 0.8
## How near the wall must be, in widths of the hull.
@export_range(0.01, 2.0, 0.01) var reach: float = 0.25
## Lets the player kick off one wall twice in a row, and so climb it.
@export var same_wall_twice: bool = false

## The normal of the last wall since the ground.
var last_wall: Vector3 = Vector3.ZERO


func _init() -> void:
	action = "jump"
	predicted_properties = ["last_wall"]


func _before_move(input: SUCCInput, _delta: float) -> void:
	if player.is_on_floor() or player.on_ladder or player.water_level >= 2:
		last_wall = Vector3.ZERO
		return
	var normal: Vector3 = _find_wall() if is_just_pressed(input) else Vector3.ZERO
	if not normal:
		return
	consume(input)
	last_wall = normal
	var along: Vector3 = player.velocity.slide(Vector3.UP).slide(normal)
	var rise: float = maxf(player.get_jump_speed() * sqrt(height), player.velocity.y)
	player.velocity = along + normal * push * player.get_top_speed() + Vector3.UP * rise
	announce(wall_jumped, normal)


# The hull is a box that never turns, so four directions find any wall.
func _find_wall() -> Vector3:
	for direction: Vector3 in [Vector3.FORWARD, Vector3.BACK, Vector3.LEFT, Vector3.RIGHT]:
		var normal: Vector3 = player.trace(direction * reach * player.get_hull_size().x).get("normal", Vector3.UP)
		if absf(normal.y) < 0.3 and (same_wall_twice or normal.dot(last_wall) < 0.9):
			return normal.slide(Vector3.UP).normalized()
	return Vector3.ZERO
