extends SUCCVolume
## A teleporter that catches a fall. It is part of the tick, so a run with a fall in it still verifies.


func _player_entered(player: SUCCController, _fraction: float) -> void:
	player.velocity = Vector3.ZERO
