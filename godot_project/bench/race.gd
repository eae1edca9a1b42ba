extends Node
## Times whole frames of the level that is in the tree, with each kind of character in turn.

const Characters := preload("characters.gd")
const Clock := preload("clock.gd")
const Marker := preload("marker.gd")
const WARM_UP: int = 45
const LEG: int = 20

var rounds: int = 3
var kinds: PackedStringArray
## Characters start at these places in turn, or else within spread metres of the origin.
var starts: PackedVector3Array
var spread: float = 80.0
var block_one_another: bool = false
## The least share of their top speed that they must keep up. With 0 they must stay still.
var pace: float = 0.3
## It is given each character before that is added.
var prepare: Callable
var whole_frames: bool = true
var seed_value: int = 1
## False once a run's characters have not kept their pace.
var valid: bool = true

var _marks: Dictionary[int, float] = {}


func _init(contestants: PackedStringArray) -> void:
	kinds = contestants


## Maps each kind to its mean microseconds per character and tick, less the empty level's frame.
## The best round counts, since noise only ever adds.
func run(count: int) -> Dictionary[String, float]:
	var frames: int = clampi(12000 / count, 40, 1200) / LEG * LEG
	var empty: float = INF
	for priority: int in [] if whole_frames else [-1, 1]:
		add_child(Marker.new(_marks, priority))
	var best: Dictionary[String, float] = {}
	for round_number: int in rounds:
		empty = minf(empty, await _time([], frames))
		for kind: String in kinds:
			var characters: Array[CharacterBody3D] = _spawn(kind, count)
			best[kind] = minf(best.get(kind, INF), await _time(characters, frames))
			for character: CharacterBody3D in characters:
				character.free()
	for kind: String in kinds:
		best[kind] = maxf(best[kind] - empty, 0.01) / count
	return best


func _spawn(kind: String, count: int) -> Array[CharacterBody3D]:
	var random := RandomNumberGenerator.new()
	random.seed = seed_value
	var characters: Array[CharacterBody3D] = []
	for i: int in count:
		var character: CharacterBody3D = Characters.make(kind)
		character.position = Vector3(random.randf_range(-spread, spread), 0.01 if kind == "floor" else 2.1, random.randf_range(-spread, spread))
		if starts:
			character.position = starts[i % starts.size()]
		character.set("yaw", random.randf() * TAU)
		character.set("turn", random.randf_range(0.015, 0.04) * (1 if i % 2 else -1))
		character.collision_layer = 1 if block_one_another else 2
		if prepare:
			prepare.call(character)
		add_child(character)
		characters.append(character)
	return characters


func _time(characters: Array[CharacterBody3D], frames: int) -> float:
	for frame: int in WARM_UP:
		await get_tree().physics_frame
	var total: float = 0.0
	var distance: float = 0.0
	for leg: int in frames / LEG:
		var from: Array = characters.map(func(character: Node3D) -> Vector3: return character.position)
		var started: float = Clock.microseconds()
		for frame: int in LEG:
			await get_tree().physics_frame
			if not whole_frames:
				total += _marks[1] - _marks[-1]
		if whole_frames:
			total += Clock.microseconds() - started
		for i: int in characters.size():
			var step: Vector3 = characters[i].position - from[i]
			distance += Vector2(step.x, step.z).length() if characters[i].velocity.y > -20.0 else 0.0
	var most: float = characters.size() * Characters.SPEED * frames / Engine.physics_ticks_per_second
	valid = valid and (distance >= pace * most if pace else distance <= 0.01 * most)
	return total / frames
