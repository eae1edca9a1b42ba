extends "rig.gd"
## A rig with moving bodies whose place is a function of the tick, in engine units.

const PATHS = ["sliding", "stopping", "turning", "rising"]


class Deck:
	extends AnimatableBody3D
	var path = ""
	var tick = 0
	var home

	func _physics_process(_delta):
		if path:
			home = home if home != null else position
			tick += 1
			transform = at(tick)

	func at(when):
		var offset = Vector3.ZERO
		match path:
			"sliding":
				offset.x = 2.0 * when
			"stopping":
				offset.x = 4.0 * (when / 40 * 20 + mini(when % 40, 20))
			"rising":
				offset.y = 1.5 * when
		return Transform3D(Basis(Vector3.UP, when / 60.0 if path == "turning" else 0.0), home + offset / 39.37)


func deck(half = 400):
	return box(Vector3(-half, -16, -half), Vector3(half, 0, half), Deck.new())


## Adds a player that moves only when told to, and that other players pass through.
func manual(at, engine = "goldsrc", player = null):
	player = spawn(at, engine, player)
	player.auto_simulate = false
	player.collision_layer = 0
	return player


## Slow circles, with a jump now and then.
func stroll(tick):
	var input = SUCCInput.new()
	input.move = FORWARD * 0.4
	input.yaw = tick * 0.06
	input.jump = tick % 70 == 30
	return input
