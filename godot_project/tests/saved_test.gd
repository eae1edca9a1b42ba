extends "rig.gd"
## What the first release saved opens whole. saved.gd made the files, with that release.

const Saved = preload("saved.gd")
const FOLDER = "res://tests/saved_v1/"

var expected = str_to_var(FileAccess.get_file_as_string(FOLDER + "expected.txt"))


func _same(got, want, what):
	for key in want if want is Dictionary else want.size():
		var value = got.get(key)
		if want[key] is float or want[key] is Vector3:
			near(value, want[key], 1e-5, "%s: %s" % [what, key])
		else:
			equal(value, want[key], "%s: %s" % [what, key])


func test_snapshots_go_on_as_they_did():
	Saved.add_ground(self)
	equal(expected.runs.size(), 24)
	for run in expected.runs:
		var player = Saved.add_player(self, run.preset)
		player.snapshot = run.snapshot
		_same(Saved.describe_player(player), run.seen, run.preset)
		for bytes in run.inputs:
			player.command = SUCCInput.from_bytes(bytes)
			player.simulate(TICK)
		_same(Saved.describe_player(player), run.later, run.preset + ", later")
		var pawn = SUCCPawn.new()
		pawn.collision_layer = 0
		add_child(pawn)
		pawn.pose = run.pose
		await ticks(2)
		near(pawn.position, run.seen[0], 1e-5, run.preset)


func test_configs():
	for file in expected.files:
		var config = load(FOLDER + file)
		# It follows its preset in what it did not change, and the presets' cameras are free to improve.
		if config.based_on:
			expected.files[file].erase("tilt_angle")
		_same(config, expected.files[file], file)


func test_a_scene():
	var level = load(FOLDER + "level.tscn").instantiate()
	var objects = level.get_children() + [level.get_child(0).config]
	# It did nothing in water, where it is now a current.
	expected.level[objects.find(level.get_node("SUCCVolume"))].push_velocity = Vector3.ZERO
	for i in objects.size():
		_same(objects[i], expected.level[i], objects[i].get_class())
	level.free()
