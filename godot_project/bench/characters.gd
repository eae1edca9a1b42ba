extends RefCounted
## The contestants. Each runs forward at Half-Life's speed and turns on every tick, from its own _physics_process.

const SPEED: float = 320.0 / 39.37
const SIZE := Vector3(32.0, 72.0, 32.0) / 39.37
const KINDS: PackedStringArray = ["baseline", "floor", "automatic", "simulate"]


## The least that a GDScript controller can do.
class Baseline:
	extends CharacterBody3D
	var yaw: float
	var turn: float

	func _physics_process(delta: float) -> void:
		yaw += turn
		var wish := Vector3(-sin(yaw), 0.0, -cos(yaw))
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


static func make(kind: String) -> CharacterBody3D:
	var classes: Array[GDScript] = [Baseline, Floor, Automatic, Simulated]
	var character: CharacterBody3D = classes[KINDS.find(kind)].new()
	if character is not SUCCController:
		var box := BoxShape3D.new()
		box.size = SIZE
		var holder := CollisionShape3D.new()
		holder.shape = box
		holder.position.y = SIZE.y / 2.0
		character.add_child(holder)
	return character
