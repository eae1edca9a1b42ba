extends "../part.gd"
## A larger terrain mesh, and a denser one.


func run() -> void:
	duel_heading()
	for size: Array in [[10_000, 1.0], [1_000_000, 1.0], [1_000_000, 0.1]]:
		var title: String = "%d triangles of %.1f m" % size
		if wants(title):
			var race := Race.new(["baseline", "automatic"])
			race.spread = 15.0
			await duel(title, Levels.body(Levels.terrain_mesh(size[0], size[1]), Transform3D()), race, 64)
