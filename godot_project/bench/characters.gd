extends RefCounted
## The contestants. Most run forward at 320 units a second and turn on every tick, from their own _physics_process.

const SPEED: float = 320.0 / 39.37
const SIZE := Vector3(32.0, 72.0, 32.0) / 39.37
const CHARACTER := preload("res://addons/SUCC/scenes/succ_character.tscn")


## The least that a GDScript controller can do.
class Baseline:
	extends CharacterBody3D
	var yaw: float
	var turn: float
	var effort: float = 1.0

	func _physics_process(delta: float) -> void:
		yaw += turn
		var wish := Vector3(-sin(yaw), 0.0, -cos(yaw)) * effort
		var v: Vector3 = velocity
		if is_on_floor():
			v *= 1.0 - 4.0 * delta
			v += wish * clampf(SPEED - v.dot(wish), 0.0, 10.0 * SPEED * delta)
		else:
			v.y -= 20.32 * delta
		velocity = v
		move_and_slide()


## Only sets its position, which any controller must.
class Floor:
	extends CharacterBody3D
	var yaw: float
	var turn: float

	func _physics_process(delta: float) -> void:
		yaw += turn
		position += Vector3(-sin(yaw), 0.0, -cos(yaw)) * (SPEED * delta)


class Automatic:
	extends SUCCController
	var yaw: float
	var turn: float
	var input := SUCCInput.new()

	func _init() -> void:
		input.move = Vector2.UP
		command = input

	func _physics_process(_delta: float) -> void:
		yaw += turn
		input.yaw = yaw


class Simulated:
	extends Automatic

	func _ready() -> void:
		auto_simulate = false

	func _physics_process(delta: float) -> void:
		yaw += turn
		input.yaw = yaw
		simulate(delta)


class ByKeyboard:
	extends SUCCController
	var yaw: float
	var turn: float

	func _physics_process(_delta: float) -> void:
		yaw += turn
		rotation.y = yaw


class ByMouse:
	extends SUCCController
	var _motion := InputEventMouseMotion.new()

	func _ready() -> void:
		_motion.screen_relative = Vector2(25.0, 0.0)

	func _process(_delta: float) -> void:
		get_viewport().push_input(_motion)


class Resting:
	extends SUCCController

	func _init() -> void:
		command = SUCCInput.new()


## Has a hook that does nothing.
class Hooked:
	extends Automatic

	func _before_move(_input: SUCCInput, _delta: float) -> void:
		pass


## The first four kinds are bare nodes, on Half-Life's rules. The rest are the ready-made character, on Quake's.
static func make(kind: String) -> CharacterBody3D:
	var bare: Dictionary[String, GDScript] = {"baseline": Baseline, "floor": Floor, "automatic": Automatic, "simulate": Simulated}
	if kind in bare:
		return _with_hull(bare[kind].new())
	var scripts: Dictionary[String, GDScript] = {"command": Automatic, "keyboard": ByKeyboard, "mouse": ByMouse, "resting": Resting, "hooked": Hooked}
	var character: SUCCController = CHARACTER.instantiate()
	character.set_script(scripts[kind])
	character.preset = "quake"
	return character


static func _with_hull(character: CharacterBody3D) -> CharacterBody3D:
	if character is not SUCCController:
		var box := BoxShape3D.new()
		box.size = SIZE
		var holder := CollisionShape3D.new()
		holder.shape = box
		holder.position.y = SIZE.y / 2.0
		character.add_child(holder)
	return character
