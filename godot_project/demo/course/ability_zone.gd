extends SUCCVolume
## Turns a character's abilities on while it is inside. These are hooks, so that is predicted online.

const Equipment = preload("../equipment.gd")


func _player_entered(player: SUCCController, _fraction: float) -> void:
	Equipment.enable_abilities(player, true)


func _player_exited(player: SUCCController, _fraction: float) -> void:
	Equipment.enable_abilities(player, false)
