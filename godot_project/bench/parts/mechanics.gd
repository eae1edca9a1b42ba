extends "../part.gd"
## What a game's own mechanics add to the ready-made character's tick.

const ABILITIES: PackedStringArray = ["double_jump", "dash", "wall_jump"]
const VOLUMES: int = 1000


func run() -> void:
	heading(["64 characters with", "µs"])
	for title: String in ["no hook", "one empty hook", "three abilities", "1,000 volumes"].filter(wants):
		var race := Race.new(["hooked" if title == "one empty hook" else "command"])
		var place: Node3D = level("sparse_boxes")
		if title == "three abilities":
			race.prepare = _add_abilities
		elif title == "1,000 volumes":
			_add_volumes(place)
		row([title] + await race_in(place, race, 64))


func _add_abilities(character: SUCCController) -> void:
	for ability: String in ABILITIES:
		character.add_child(load("res://addons/SUCC/abilities/%s.gd" % ability).new())


## Triggers and puddles, 2 m square, all over the level.
func _add_volumes(place: Node3D) -> void:
	var random := RandomNumberGenerator.new()
	random.seed = int(options.seed)
	for i: int in VOLUMES:
		var volume := SUCCVolume.new()
		var holder := CollisionShape3D.new()
		holder.shape = BoxShape3D.new()
		holder.shape.size = Vector3(2.0, 0.5, 2.0)
		volume.kind = SUCCVolume.KIND_TRIGGER if i % 2 else SUCCVolume.KIND_WATER
		volume.collision_mask = 2
		volume.position = Vector3(random.randf_range(-1.0, 1.0), 0.0, random.randf_range(-1.0, 1.0)) * Levels.HALF
		volume.add_child(holder)
		place.add_child(volume)
