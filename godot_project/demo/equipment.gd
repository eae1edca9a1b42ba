extends RefCounted
## What the demo's characters carry: the rocket launcher, and the addon's abilities, which only their own lane turns on.

const RocketLauncher = preload("rocket_launcher.gd")
const Rope = preload("rope.gd")

const ABILITIES: Array[String] = ["double_jump", "dash", "crouch_slide", "wall_jump", "wall_run", "ledge_mantle", "grapple"]


static func give(character: SUCCController) -> void:
	for ability_name: String in ABILITIES:
		var ability: SUCCAbility = (load("res://addons/SUCC/abilities/%s.gd" % ability_name) as GDScript).new()
		ability.name = ability_name
		ability.enabled = false
		character.add_child(ability)
	character.get_node("grapple").add_child(Rope.new())
	var launcher: SUCCAbility = RocketLauncher.new()
	launcher.name = "rocket_launcher"
	character.add_child(launcher)


static func enable_abilities(character: SUCCController, on: bool) -> void:
	for ability_name: String in ABILITIES:
		var ability: SUCCAbility = character.get_node_or_null(ability_name)
		if ability:
			ability.enabled = on
