extends "../part.gd"
## The real maps in the folder that SUCC_MAPS names, built as func_godot builds them.

const QuakeMap := preload("../quake_map.gd")


func run() -> void:
	var folder: String = OS.get_environment("SUCC_MAPS")
	if not folder:
		print("\nSet SUCC_MAPS to time real maps.")
		return
	duel_heading()
	for file: String in Array(DirAccess.get_files_at(folder)).filter(func(found: String) -> bool: return found.ends_with(".json.gz")):
		var map := QuakeMap.new(folder.path_join(file))
		for form: String in ["convex", "mesh"]:
			var title: String = "%s %s" % [file.get_slice(".", 0), form]
			for count: int in counts("1,64") if wants(title) else PackedFloat64Array():
				var race := Race.new(["baseline", "command"])
				race.starts = map.spawns()
				race.pace = 0.1
				race.prepare = func(character: CharacterBody3D) -> void: character.set("units_per_meter", QuakeMap.PER_METRE)
				await duel(title, map.build(form == "mesh"), race, count)
