@icon("../icons/ledge_mantle.svg")
class_name SUCCLedgeMantle
extends SUCCAbility
## Jumping at a ledge with the forward key held climbs onto it. Given an [member SUCCAbility.action], that must be held too.

## Emitted as a climb begins, with how far up the ledge is, in metres.
signal started(rise: float)
## Emitted as it ends.
signal ended

## The highest ledge above the feet, in widths of the hull. The width, unlike the height, stays the same in a jump.
@export_range(0.5, 6.0, 0.05) var reach: float = 2.0
## How fast the player climbs, in times its top speed.
@export_range(0.1, 3.0, 0.05) var speed: float = 0.7

## How long a climb may yet take. It is 0 when there is none.
var time_left: float = 0.0
## Where the feet are going, and the way into the wall.
var ledge: Vector3 = Vector3.ZERO
var inward: Vector3 = Vector3.ZERO


func _init() -> void:
	predicted_properties = ["time_left", "ledge", "inward"]


func _before_move(input: SUCCInput, delta: float) -> void:
	if time_left == 0.0 and input.move.y < 0.0 and not player.is_on_floor() and not player.on_ladder and (not action or is_pressed(input)):
		_look_for_ledge(input.get_look_direction().slide(Vector3.UP).normalized())
	if time_left == 0.0:
		return
	var way: Vector3 = ledge - player.global_position
	time_left = maxf(time_left - delta, 0.0) if way.dot(inward) > 0.0 and not player.is_on_floor() else 0.0
	if time_left == 0.0:
		announce(ended)
		return
	var pace: float = speed * player.get_top_speed()
	player.velocity = inward * pace * 0.6 + Vector3.UP * clampf(way.y / delta, 0.0, pace)
	player.scale_this_tick(1.0, 0.0, 1.0)
	input.move = Vector2.ZERO
	input.jump = false


func _look_for_ledge(facing: Vector3) -> void:
	var width: float = player.get_hull_size().x
	var normal: Vector3 = player.trace(facing * 0.25 * width).get("normal", Vector3.UP)
	if absf(normal.y) > 0.3 or normal.dot(facing) > -0.6 or player.velocity.y > 0.5 * player.get_jump_speed():
		return
	var across: Vector3 = -normal.slide(Vector3.UP).normalized() * 0.6 * width
	var up: Vector3 = Vector3.UP * reach * width
	up *= player.trace(up).get("fraction", 1.0) as float
	if not player.trace_from(up, across).is_empty():
		return
	var top: Dictionary = player.trace_from(up + across, -up)
	if top.is_empty() or (top.normal as Vector3).y < 0.7:
		return
	var rise: float = up.y * (1.0 - (top.fraction as float)) + 0.02 * width
	ledge = player.global_position + across + Vector3.UP * rise
	inward = across.normalized()
	time_left = 2.0 * (rise + width) / maxf(speed * player.get_top_speed(), 0.5)
	announce(started, rise)
