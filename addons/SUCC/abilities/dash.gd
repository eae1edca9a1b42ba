@icon("../icons/dash.svg")
class_name SUCCDash
extends SUCCAbility
## A short, level burst of speed along the keys, or else straight ahead.
##
## It uses the action [code]dash[/code]. In a project that has none, that is Q or the pad's right shoulder.

## Emitted as a dash begins.
signal dashed(direction: Vector3)
## Emitted as it ends.
signal ended

## The dash's speed, in times the player's top speed.
@export_range(1.0, 10.0, 0.05) var speed: float = 2.75
## How long it lasts.
@export_range(0.02, 2.0, 0.01, "suffix:s") var duration: float = 0.18
## The time from one dash to the next.
@export_range(0.0, 10.0, 0.05, "suffix:s") var cooldown: float = 0.8
## How many times the player may dash before it touches the ground again.
@export_range(0, 10) var air_dashes: int = 1

var direction: Vector3 = Vector3.ZERO
var time_left: float = 0.0
var cooldown_left: float = 0.0
var air_dashes_used: int = 0
## The speed that the player had, which it gets back.
var entry_speed: float = 0.0


func _init() -> void:
	action = "dash"
	predicted_properties = ["direction", "time_left", "cooldown_left", "air_dashes_used", "entry_speed"]


func _before_move(input: SUCCInput, delta: float) -> void:
	cooldown_left = maxf(cooldown_left - delta, 0.0)
	var supported: bool = player.is_on_floor() or player.on_ladder or player.water_level >= 2
	if supported:
		air_dashes_used = 0
	if cooldown_left == 0.0 and time_left == 0.0 and is_just_pressed(input) and (supported or air_dashes_used < air_dashes):
		air_dashes_used += int(not supported)
		_begin(input)
	if time_left > 0.0:
		player.velocity = direction * maxf(speed * player.get_top_speed(), entry_speed)
		player.scale_this_tick(1.0, 0.0, 0.0)
		input.move = Vector2.ZERO


func _after_move(_input: SUCCInput, delta: float) -> void:
	if time_left == 0.0:
		return
	# A jump ends it early.
	time_left = maxf(time_left - delta, 0.0) if player.velocity.y < 0.9 * player.get_jump_speed() or player.is_on_floor() else 0.0
	if time_left == 0.0:
		var level: Vector3 = player.velocity.slide(Vector3.UP).limit_length(maxf(entry_speed, player.get_top_speed()))
		player.velocity = level + Vector3.UP * player.velocity.y
		announce(ended)


func _begin(input: SUCCInput) -> void:
	var wish: Vector3 = input.get_move_direction()
	direction = (wish if wish else input.get_look_direction().slide(Vector3.UP)).normalized()
	entry_speed = player.velocity.slide(Vector3.UP).length()
	time_left = duration
	cooldown_left = cooldown
	announce(dashed, direction)
