extends RefCounted
## A yard, and a seeded bot whose keys use all seven abilities in it. Lengths are in engine units.

const U = 39.37
const NAMES = ["double_jump", "dash", "crouch_slide", "wall_jump", "wall_run", "ledge_mantle", "grapple"]
const HALF = 700


static func ability(file_name):
	var node = load("res://addons/SUCC/abilities/%s.gd" % file_name).new()
	node.name = file_name
	return node


static func equip(character):
	for file_name in NAMES:
		character.add_child(ability(file_name))


## Appends "ability.signal" to a list for each of the abilities' signals.
static func listen(character, heard):
	for node in character.get_children():
		if node is SUCCAbility:
			for each in node.get_script().get_script_signal_list():
				var note = func(): heard.append("%s.%s" % [node.name, each.name])
				node.connect(each.name, note.unbind(each.args.size()) if each.args else note)


static func build():
	var yard = StaticBody3D.new()
	var add = func(low, high):
		var shape = CollisionShape3D.new()
		shape.shape = BoxShape3D.new()
		shape.shape.size = (high - low) / U
		shape.position = (low + high) / 2 / U
		yard.add_child(shape)
	add.call(Vector3(-HALF, -64, -HALF), Vector3(HALF, 0, HALF))
	for side in [-HALF - 32, HALF]:
		add.call(Vector3(side, 0, -HALF), Vector3(side + 32, 4000, HALF))
		add.call(Vector3(-HALF, 0, side), Vector3(HALF, 4000, side + 32))
	for corner in [Vector3(-450, 0, -450), Vector3(200, 0, -450), Vector3(-450, 0, 200), Vector3(200, 0, 200)]:
		add.call(corner, corner + Vector3(250, 80 if corner.x == corner.z else 400, 250))
	return yard


static func commands(count, seed_value):
	var random = RandomNumberGenerator.new()
	random.seed = seed_value
	var list = []
	var held = SUCCInput.new()
	var turn = 0.0
	for tick in count:
		if tick % 30 == 0:
			turn = [0.0, 0.0, 0.03, -0.03][random.randi() % 4]
			held.pitch = random.randf_range(0, 0.3) if random.randf() < 0.9 else 1.5
		held.move = Vector2(0, -1)
		held.yaw = wrapf(held.yaw + turn, -PI, PI)
		held.jump = random.randf() < 0.04
		held.crouch = random.randf() < (0.96 if held.crouch else 0.012)
		var grappling = random.randf() < (0.95 if held.buttons & 2 else 0.005)
		held.buttons = int(random.randf() < 0.01) | int(grappling) << 1
		list.append(SUCCInput.from_bytes(held.to_bytes()))
	return list
