@tool
extends SUCCVolume
## trigger_multiple and trigger_once: calls [code]activate()[/code] on its targets when a player enters.

signal triggered(player: SUCCController)

const Map: GDScript = preload("map.gd")

## The trigger's own name, for a game to find it by.
@export var targetname: String = ""
@export var targets: Array[Node] = []
@export var once: bool = false

var _target_name: String = ""


func _ready() -> void:
	if not Engine.is_editor_hint():
		player_entered.connect(_fire)


func _func_godot_apply_properties(keys: Dictionary) -> void:
	kind = KIND_TRIGGER
	targetname = keys["targetname"]
	once = keys["classname"] == "trigger_once"
	_target_name = keys["target"]


func _func_godot_build_complete() -> void:
	targets = Map.targets_of(self, _target_name)


func _fire(player: SUCCController, _fraction: float) -> void:
	if once:
		player_entered.disconnect(_fire)
	for entity: Variant in targets:
		if is_instance_valid(entity) and entity.has_method("activate"):
			entity.activate()
	triggered.emit(player)
