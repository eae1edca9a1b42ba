@icon("../icons/double_jump.svg")
class_name SUCCDoubleJump
extends SUCCAbility
## Lets a [SUCCController] jump again in the air. It uses the jump key, unless given another [member SUCCAbility.action].

## Emitted for each jump in the air.
signal air_jumped

## How many times the player may jump before it touches the ground again.
@export_range(1, 10) var air_jumps: int = 1
## How high each goes, as a share of an ordinary jump.
@export_range(0.1, 4.0, 0.01) var height: float = 1.0
## How far the jump turns the player's speed toward the keys: 0 not at all, 1 fully.
@export_range(0.0, 1.0, 0.01) var steering: float = 0.5

var jumps_used: int = 0

var _began_in_air: bool = false


func _init() -> void:
	action = "jump"
	predicted_properties = ["jumps_used"]


func _before_move(_input: SUCCInput, _delta: float) -> void:
	_began_in_air = not (player.is_on_floor() or player.on_ladder or player.water_level >= 2)
	if not _began_in_air:
		jumps_used = 0


# After the move, so that the ground and any other ability have had the press first.
func _after_move(input: SUCCInput, _delta: float) -> void:
	if not _began_in_air or jumps_used >= air_jumps or not is_just_pressed(input) or player.is_on_floor():
		return
	var rise: float = player.get_jump_speed() * sqrt(height)
	if player.velocity.y > 0.9 * rise:
		return # It has only just jumped.
	jumps_used += 1
	var level: Vector3 = player.velocity.slide(Vector3.UP)
	var wish: Vector3 = input.get_move_direction()
	player.velocity = level.lerp(wish.normalized() * level.length(), steering * wish.length()) + Vector3.UP * rise
	announce(air_jumped)
