@tool
extends AnimatableBody3D
## What a door and a lift share: it goes out when called, waits, and comes back once nobody is in its way.

const Map: GDScript = preload("map.gd")

## With a name, only a trigger calls it.
@export var targetname: String = ""
## From where it rests to where it goes.
@export var travel: Vector3 = Vector3.UP
@export_custom(PROPERTY_HINT_NONE, "suffix:m/s") var speed: float = 3.0
## How long it stays out. With -1 it stays for good.
@export_custom(PROPERTY_HINT_NONE, "suffix:s") var wait: float = 3.0
## Where a player calls it, in its own space as it rests.
@export var reach: AABB = AABB()

var _rest: Vector3
var _sensor: Area3D
var _distance: float = 0.0
var _called: bool = false
var _waited: float = 0.0


func _physics_process(delta: float) -> void:
	if Engine.is_editor_hint():
		return
	if not _sensor:
		_begin()
	var occupied: bool = _sensor.get_overlapping_bodies().any(func(body: Node3D) -> bool: return body is CharacterBody3D)
	if occupied and (targetname.is_empty() or _distance > 0.0):
		activate()
	if _distance >= travel.length() - 0.0001 and wait >= 0.0:
		_waited += delta
		_called = _waited <= maxf(wait, delta)
	var next: float = move_toward(_distance, travel.length() if _called else 0.0, speed * delta)
	if next != _distance:
		_distance = next
		position = _rest + travel.normalized() * _distance


## Sends it out, or keeps it there.
func activate() -> void:
	_called = true
	_waited = 0.0


func _func_godot_apply_properties(keys: Dictionary) -> void:
	targetname = keys["targetname"]
	speed = keys["speed"] / Map.scale_of(self)
	wait = keys["wait"]


## The sensor is a plain Area3D, since every peer must see every player in it.
func _begin() -> void:
	_rest = position
	var box: BoxShape3D = BoxShape3D.new()
	box.size = reach.size
	var shape: CollisionShape3D = CollisionShape3D.new()
	shape.shape = box
	_sensor = Area3D.new()
	_sensor.collision_layer = 0
	_sensor.collision_mask = 0xFFFFFFFF
	_sensor.position = position + reach.get_center()
	_sensor.add_child(shape)
	add_sibling(_sensor)
	tree_exiting.connect(func() -> void: if is_queued_for_deletion(): _sensor.queue_free())
