extends SUCCVolume
## A push volume that throws a player the same way under every preset.
##
## The Quakes set the player's velocity to push_velocity, and need no script. GoldSrc and Source add its level part on
## leaving, but treat its upward part as a wind, which is too brief on a flat pad.


func _ready() -> void:
	body_entered.connect(_launch)


func _launch(body: Node3D) -> void:
	var player: SUCCController = body as SUCCController
	if player and player.config.engine in [SUCCConfig.ENGINE_GOLDSRC, SUCCConfig.ENGINE_SOURCE]:
		player.add_impulse(Vector3.UP * push_velocity.y - player.velocity)
