extends "../part.gd"
## Bare controllers on the seven main levels.


func run() -> void:
	heading(["Level", "Characters", "Baseline µs", "Floor µs", "Automatic tick µs", "simulate() µs", "Times faster"])
	var ratios: Array[float] = []
	for title: String in Array(Levels.NAMES).filter(wants):
		for count: int in counts("1,64,1000"):
			var race := Race.new(["baseline", "floor", "automatic", "simulate"])
			race.block_one_another = title == "crowd"
			var times: Array[float] = await race_in(level(title), race, count)
			row([title, count] + times + [times[0] / times[2]])
			if count == 64:
				ratios.append(times[0] / times[2])
	summarise(ratios)
