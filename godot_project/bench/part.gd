extends Node
## One table of the benchmark.

const Characters := preload("characters.gd")
const Levels := preload("levels.gd")
const Race := preload("race.gd")

var options: Dictionary[String, String]
## Why the figures do not count, if they do not.
var fault: String


func run() -> void:
	await get_tree().physics_frame


func wants(title: String) -> bool:
	return not options.rows or Array(options.rows.split(",")).any(func(word: String) -> bool: return word in title)


func counts(usual: String) -> PackedFloat64Array:
	return (options.counts if options.counts else usual).split_floats(",")


func level(title: String) -> Node3D:
	return Levels.new().build(title, int(options.seed))


func row(cells: Array) -> void:
	print("| ", " | ".join(cells.map(func(cell: Variant) -> String: return "%.1f" % cell if cell is float else str(cell))), " |")


func heading(cells: Array) -> void:
	print()
	row(cells)
	row(cells.map(func(_cell: Variant) -> String: return "---"))


## Runs a race in a level, which it frees. The times are in the order of the race's kinds.
func race_in(place: Node3D, race: Race, count: int) -> Array[float]:
	var kinds: PackedStringArray = race.kinds
	race.kinds = options.kinds.split(",") if options.kinds else kinds
	race.rounds = int(options.rounds)
	race.whole_frames = options.span != "tick"
	race.seed_value = int(options.seed)
	add_child(place)
	add_child(race)
	var best: Dictionary[String, float] = await race.run(count)
	var times: Array[float] = []
	for kind: String in kinds:
		times.append(best.get(kind, NAN))
	if not race.valid:
		fault = "some characters did not move as they should"
	race.free()
	place.free()
	return times


## Prints a row of a race between the baseline and one other kind, and returns how many times faster that is.
func duel(title: String, place: Node3D, race: Race, count: int) -> float:
	var times: Array[float] = await race_in(place, race, count)
	row([title, count, times[0], times[1], times[0] / times[1]])
	return times[0] / times[1]


func duel_heading() -> void:
	heading(["Row", "Characters", "Baseline µs", "SUCC µs", "Times faster"])


func summarise(ratios: Array[float]) -> void:
	if ratios:
		var product: float = ratios.reduce(func(a: float, b: float) -> float: return a * b)
		print("\n%.1f times faster at worst, and %.1f in the geometric mean." % [ratios.min(), product ** (1.0 / ratios.size())])


func hold_forward(held: bool) -> void:
	var key := InputEventKey.new()
	key.physical_keycode = KEY_W
	key.pressed = held
	Input.parse_input_event(key)
