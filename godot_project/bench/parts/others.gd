extends "../part.gd"
## Other ways in which games hold their geometry.


func run() -> void:
	duel_heading()
	for title: String in Array(Levels.OTHERS).filter(wants):
		await duel(title, level(title), Race.new(["baseline", "automatic"]), 64)
