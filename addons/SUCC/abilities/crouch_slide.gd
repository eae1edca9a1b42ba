@icon("../icons/crouch_slide.svg")
class_name SUCCCrouchSlide
extends SUCCAbility
## Crouching at a run starts a slide, which keeps its speed for a while and gains more downhill.
##
## It uses the crouch key. Under the Quake presets, turn on [member SUCCConfig.can_crouch] to slide under things.

## Emitted as a slide begins.
signal started
## Emitted as it ends.
signal ended

## The speed that a slide needs, in times the player's top speed. It ends at half of this.
@export_range(0.1, 2.0, 0.05) var least_speed: float = 0.8
## The speed that a slide raises the player to, in times the top speed.
@export_range(1.0, 3.0, 0.05) var boost: float = 1.4
## The friction in a slide, as a share of the usual.
@export_range(0.0, 1.0, 0.01) var friction: float = 0.2
## How fast the keys turn a slide.
@export_range(0.0, 360.0, 1.0, "radians_as_degrees") var steering: float = PI / 3.0
## The time from the end of a slide to the next boost.
@export_range(0.0, 10.0, 0.05, "suffix:s") var cooldown: float = 0.5

var sliding: bool = false
var cooldown_left: float = 0.0


func _init() -> void:
	action = "crouch"
	predicted_properties = ["sliding", "cooldown_left"]


func _before_move(input: SUCCInput, delta: float) -> void:
	cooldown_left = maxf(cooldown_left - delta, 0.0)
	var top_speed: float = player.get_top_speed()
	var speed: float = player.velocity.length()
	var may_slide: bool = is_pressed(input) and player.is_on_floor() and player.water_level < 2
	if sliding and not (may_slide and speed > 0.5 * least_speed * top_speed):
		sliding = false
		cooldown_left = cooldown
		announce(ended)
	elif not sliding and may_slide and cooldown_left == 0.0 and speed > least_speed * top_speed:
		sliding = true
		player.velocity *= maxf(boost * top_speed / speed, 1.0)
		announce(started)
	if sliding:
		_slide(input, top_speed, delta)


func _slide(input: SUCCInput, top_speed: float, delta: float) -> void:
	var turn: float = player.velocity.normalized().cross(input.get_move_direction()).y * steering * delta
	var downhill: Vector3 = player.get_floor_normal().slide(Vector3.UP)
	var level: Vector3 = player.velocity.rotated(Vector3.UP, turn).slide(Vector3.UP) + downhill * 3.0 * top_speed * delta
	player.velocity = level + Vector3.UP * minf(player.velocity.y, 0.0)
	player.scale_this_tick(1.0, 1.0, friction)
	input.move = Vector2.ZERO
