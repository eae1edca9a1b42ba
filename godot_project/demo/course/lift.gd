extends AnimatableBody3D
## Rises and sinks for ever. A SUCCController rides any AnimatableBody3D with no set-up.

@export_custom(PROPERTY_HINT_NONE, "suffix:m") var rise: float = 6.0
@export_custom(PROPERTY_HINT_NONE, "suffix:s") var travel_time: float = 2.5
@export_custom(PROPERTY_HINT_NONE, "suffix:s") var wait_time: float = 1.5


func _ready() -> void:
	var cycle: Tween = create_tween().set_loops().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_trans(Tween.TRANS_SINE)
	for height: float in [position.y + rise, position.y]:
		cycle.tween_interval(wait_time)
		cycle.tween_property(self, "position:y", height, travel_time)
