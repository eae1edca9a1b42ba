extends "../part.gd"
## What a game's own mechanics add to the ready-made character's tick.

const ABILITIES: PackedStringArray = ["double_jump", "dash", "wall_jump"]


func run() -> void:
	heading(["64 characters with", "µs"])
	for title: String in ["no hook", "one empty hook", "three abilities"].filter(wants):
		var race := Race.new(["hooked" if title == "one empty hook" else "command"])
		if title == "three abilities":
			race.prepare = _add_abilities
		row([title] + await race_in(level("sparse_boxes"), race, 64))


func _add_abilities(character: SUCCController) -> void:
	for ability: String in ABILITIES:
		character.add_child(load("res://addons/SUCC/abilities/%s.gd" % ability).new())
