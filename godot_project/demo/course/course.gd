extends Node3D
## The level. Each child of Lanes is a scene with a Start and a Goal marker.

signal player_fell(player: SUCCController)

@onready var spawn: Marker3D = $Spawn
## The far end of the open field, facing the lanes.
@onready var field_start: Marker3D = $FieldStart
@onready var _lanes: Array[Node] = $Lanes.get_children()


func _ready() -> void:
	($Void as Area3D).body_entered.connect(_on_void_entered)


func lane_start(lane_name: String) -> Marker3D:
	return $Lanes.get_node(lane_name + "/Start")


## The start of the lane that a player stands in, or null.
func start_under(player: SUCCController) -> Marker3D:
	var floor_node: Node = player.get_floor_collider() as Node
	return floor_node.owner.get_node("Start") if floor_node and floor_node.owner in _lanes else null


## The start of the next lane to the right of a start. After the last, and after the spawn point, comes the first.
func start_after(start: Marker3D) -> Marker3D:
	return _lanes[(_lanes.find(start.get_parent()) + 1) % _lanes.size()].get_node("Start")


## Puts a player on a marker, at rest.
static func place(player: SUCCController, marker: Node3D) -> void:
	player.teleport(marker.global_transform)
	player.velocity = Vector3.ZERO


func _on_void_entered(body: Node3D) -> void:
	if body is SUCCController:
		player_fell.emit(body)
	elif body is RigidBody3D:
		body.queue_free()
