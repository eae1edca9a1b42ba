extends RefCounted
## Times whole frames of the level that is in the tree, with each kind of character in turn.

const Characters := preload("characters.gd")
const WARM_UP: int = 45
const LEG: int = 10

var rounds: int = 3
var kinds: PackedStringArray = Characters.KINDS
## Characters start within this many metres of the origin.
var spread: float = 80.0
var block_one_another: bool = false
var seed_value: int = 1
## False once a run's characters have not really moved.
var valid: bool = true

var _tree: SceneTree


func _init(tree: SceneTree) -> void:
	_tree = tree


## Maps each kind to microseconds: x is the mean per character and tick, less the empty level's frame, and y the worst whole frame.
## The best round counts, since noise only ever adds.
func run(count: int) -> Dictionary[String, Vector2]:
	var frames: int = clampi(12000 / count, 40, 1200)
	var empty: float = INF
	var best: Dictionary[String, Vector2] = {}
	for round_number: int in rounds:
		empty = minf(empty, (await _time([], frames)).x)
		for kind: String in kinds:
			var characters: Array[CharacterBody3D] = _spawn(kind, count)
			best[kind] = best.get(kind, Vector2.INF).min(await _time(characters, frames))
			for character: CharacterBody3D in characters:
				character.free()
	for kind: String in kinds:
		best[kind].x = maxf(best[kind].x - empty, 0.01) / count
	return best


func _make(kind: String) -> CharacterBody3D:
	return Characters.make(kind)


func _spawn(kind: String, count: int) -> Array[CharacterBody3D]:
	var random := RandomNumberGenerator.new()
	random.seed = seed_value
	var characters: Array[CharacterBody3D] = []
	for i: int in count:
		var character: CharacterBody3D = _make(kind)
		character.position = Vector3(random.randf_range(-spread, spread), 2.1, random.randf_range(-spread, spread))
		if kind == "floor":
			character.position.y = 0.01
		character.set("yaw", random.randf() * TAU)
		character.set("turn", random.randf_range(0.015, 0.04) * (1 if i % 2 else -1))
		character.collision_layer = 1 if block_one_another else 2
		_tree.root.add_child(character)
		characters.append(character)
	return characters


func _time(characters: Array[CharacterBody3D], frames: int) -> Vector2:
	for frame: int in WARM_UP:
		await _tree.physics_frame
	var total: int = 0
	var worst: int = 0
	var distance: float = 0.0
	for leg: int in frames / LEG:
		var starts: Array = characters.map(func(character: Node3D) -> Vector3: return character.position)
		for frame: int in LEG:
			var started: int = Time.get_ticks_usec()
			await _tree.physics_frame
			var took: int = Time.get_ticks_usec() - started
			total += took
			worst = maxi(worst, took)
		for i: int in characters.size():
			var step: Vector3 = characters[i].position - starts[i]
			distance += Vector2(step.x, step.z).length() if characters[i].position.y > -5.0 else 0.0
	frames -= frames % LEG
	if distance < 0.3 * characters.size() * Characters.SPEED * frames / Engine.physics_ticks_per_second:
		valid = false
	return Vector2(float(total) / frames, worst)
