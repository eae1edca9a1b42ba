@tool
extends Node3D
## The sign over the start of a lane.

@export var title: String:
	set(value):
		title = value
		_show_text()
@export_multiline var hint: String:
	set(value):
		hint = value
		_show_text()
@export var color: Color = Color.WHITE:
	set(value):
		color = value
		_show_text()


func _ready() -> void:
	_show_text()


func _show_text() -> void:
	if is_node_ready():
		($Title as Label3D).text = title
		($Title as Label3D).modulate = color
		($Hint as Label3D).text = hint
