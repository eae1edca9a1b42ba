@icon("../icons/grapple.svg")
class_name SUCCGrapple
extends SUCCAbility
## Hooks whatever the player looks at, and pulls the player there for as long as the key is held.
##
## It uses the action [code]grapple[/code]. In a project that has none, that is E, the right mouse button or the right trigger.
## To draw the rope, read [member hooked] and [member anchor], which other peers' characters have too.

## Emitted as the hook takes hold, with the place in global space.
signal attached(point: Vector3)
## Emitted as it lets go.
signal released
## Emitted when nothing is in range.
signal missed

## How far the hook reaches.
@export_range(1.0, 200.0, 0.5, "suffix:m") var max_length: float = 30.0
## How fast it pulls, in times the player's top speed.
@export_range(0.5, 10.0, 0.05) var speed: float = 2.2
## The time in which it gets the player to that speed.
@export_range(0.05, 3.0, 0.05, "suffix:s") var pull_time: float = 0.4
## The gravity on the rope, as a share of the usual.
@export_range(0.0, 1.0, 0.01) var gravity: float = 0.25

var hooked: bool = false
var anchor: Vector3 = Vector3.ZERO


func _init() -> void:
	action = "grapple"
	predicted_properties = ["hooked", "anchor"]


func _before_move(input: SUCCInput, delta: float) -> void:
	if not hooked and is_just_pressed(input):
		_fire(input.get_look_direction())
	if not hooked:
		return
	var hull: Vector3 = player.get_hull_size()
	var rope: Vector3 = anchor - player.global_position - Vector3.UP * hull.y / 2.0
	if not is_pressed(input) or rope.length() < hull.length() * 0.6 or rope.length() > 1.5 * max_length:
		hooked = false
		announce(released)
		return
	var pace: float = speed * player.get_top_speed()
	player.velocity = player.velocity.move_toward(rope.normalized() * pace, pace * delta / pull_time)
	player.scale_this_tick(1.0, gravity, 0.0)


func _fire(direction: Vector3) -> void:
	var hit: Dictionary = player.trace_ray(Vector3.UP * player.get_eye_height(), direction * max_length)
	if hit.is_empty():
		announce(missed)
		return
	hooked = true
	anchor = hit.point
	announce(attached, anchor)
