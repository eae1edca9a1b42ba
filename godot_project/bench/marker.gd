extends Node
## Notes when each physics tick reaches the nodes of a priority.

const Clock := preload("clock.gd")

var _marks: Dictionary[int, float]


func _init(marks: Dictionary[int, float], priority: int) -> void:
	_marks = marks
	process_physics_priority = priority


func _physics_process(_delta: float) -> void:
	_marks[process_physics_priority] = Clock.microseconds()
