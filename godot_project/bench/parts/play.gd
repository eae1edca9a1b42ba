extends "../part.gd"
## The ready-made character as games use it.

const HORDE: int = 200

var _horde: Array[CharacterBody3D] = []
var _lure: float = 0.0


func run() -> void:
	duel_heading()
	for count: int in counts("64"):
		hold_forward(true)
		for kind: String in ["keyboard", "command"].filter(wants):
			await duel(kind, level("sparse_boxes"), Race.new(["baseline", kind]), count)
		hold_forward(false)
		if wants("height_map"):
			await duel("height_map", level("height_map"), Race.new(["baseline", "command"]), count)
		if wants("rest"):
			var race := Race.new(["baseline", "resting"])
			race.pace = 0.0
			race.prepare = func(character: CharacterBody3D) -> void: character.set("effort", 0.0)
			await duel("rest", level("sparse_boxes"), race, count)
	if wants("horde"):
		var race := Race.new(["baseline", "command"])
		race.block_one_another = true
		race.spread = 20.0
		race.pace = 0.05
		race.prepare = _join_horde
		await duel("horde", level("sparse_boxes"), race, HORDE)


func _join_horde(character: CharacterBody3D) -> void:
	if _horde.size() == HORDE:
		_horde.clear()
	character.set("turn", 0.0)
	_horde.append(character)
	_lure = 0.0


## The horde chases a point that circles the origin.
func _physics_process(delta: float) -> void:
	if _horde and is_instance_valid(_horde[0]):
		_lure += delta
		var point := Vector3(sin(_lure), 0.0, cos(_lure)) * 6.0
		for character: CharacterBody3D in _horde:
			var away: Vector3 = character.position - point
			character.set("yaw", atan2(away.x, away.z))
