@tool
extends Marker3D
## info_player_start: where the feet start, and the scale of the map.
##
## As play begins, the first one takes the scene's player there. If the scene has none, it adds the ready-made one.

const Map: GDScript = preload("map.gd")
const GROUP: StringName = &"player_starts"
const CHARACTER: String = "res://addons/SUCC/scenes/succ_character.tscn"
const PRESET: String = "res://addons/SUCC/resources/%s.tres"
## A map has the middle of Quake's player, which is this many units above its feet.
const ORIGIN_HEIGHT: float = 24.0

@export var units_per_meter: float = 32.0
## The preset of a player that this adds.
@export var preset: String = "goldsrc"
## Off in a game that calls [method place] for itself, as one with several players does.
@export var automatic: bool = true


func _ready() -> void:
	if not Engine.is_editor_hint():
		add_to_group(GROUP)
		# A map that is built in play sets the keys after this.
		_begin.call_deferred()


func _func_godot_apply_properties(keys: Dictionary) -> void:
	units_per_meter = Map.scale_of(self)
	preset = keys["preset"]
	automatic = keys["automatic"]
	position.y -= ORIGIN_HEIGHT / units_per_meter


## Puts a player here, at rest and at the map's scale.
func place(player: SUCCController) -> void:
	player.units_per_meter = units_per_meter
	player.velocity = Vector3.ZERO
	player.teleport(global_transform)


func _begin() -> void:
	if not automatic or not is_inside_tree() or get_tree().get_first_node_in_group(GROUP) != self:
		return
	var players: Array[Node] = get_viewport().find_children("*", "SUCCController", true, false)
	if players.is_empty():
		var player: SUCCController = (load(CHARACTER) as PackedScene).instantiate()
		player.config = load(PRESET % preset)
		add_sibling(player, true)
		players.append(player)
	for player: SUCCController in players:
		player.units_per_meter = units_per_meter
	var played: int = players.find_custom(func(player: SUCCController) -> bool: return player.command == null)
	place(players[maxi(played, 0)])
