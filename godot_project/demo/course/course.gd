extends Node3D
## The level. Each child of Lanes is a scene with a Start and a Goal marker.

## A player below this height has fallen off.
const BOTTOM: float = -34.0

@onready var spawn: Marker3D = $Spawn
## The far end of the open field, facing the lanes.
@onready var field_start: Marker3D = $FieldStart
@onready var _lanes: Array[Node] = $Lanes.get_children()


func lane_start(lane_name: String) -> Marker3D:
	return $Lanes.get_node(lane_name + "/Start")


## The start of the lane that a point is in or beside. The plaza and the field give the spawn point.
func start_near(point: Vector3) -> Marker3D:
	if point.z > 0.0:
		return spawn
	var nearest: Marker3D = spawn
	var least: float = INF
	for lane: Node3D in _lanes:
		var distance: float = absf(lane.global_position.x - point.x)
		if distance < least:
			least = distance
			nearest = lane.get_node("Start")
	return nearest


## The start of the next lane to the right of a start. After the last, and after the spawn point, comes the first.
func start_after(start: Marker3D) -> Marker3D:
	return _lanes[(_lanes.find(start.get_parent()) + 1) % _lanes.size()].get_node("Start")


## Puts a player on a marker, at rest.
static func place(player: SUCCController, marker: Node3D) -> void:
	player.teleport(marker.global_transform)
	player.velocity = Vector3.ZERO
