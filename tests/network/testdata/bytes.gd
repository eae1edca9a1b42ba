extends SceneTree
## Gives bad bytes to everything that takes them. Their errors are rationed for the whole process, so this has its own.


func _initialize():
	await process_frame
	var player = SUCCController.new()
	var pawn = SUCCPawn.new()
	root.add_child(player)
	root.add_child(pawn)
	player.position = Vector3(1, 2, 3)
	var before = player.snapshot
	var other = SUCCController.new()
	other.position = Vector3(9, 9, 9)
	var input = SUCCInput.new()
	input.yaw = 0.5
	# Each has good bytes, where a float32 is in them, and a test of whether it took some bytes.
	var takers = [
		[other.snapshot, 8, func(bytes): return SUCCMoveState.from_bytes(bytes) != null],
		[input.to_bytes(), 3, func(bytes): return SUCCInput.from_bytes(bytes) != null],
		[other.snapshot, 8, func(bytes):
			player.snapshot = bytes
			return player.snapshot != before],
		[other.pose, 16, func(bytes):
			pawn.pose = bytes
			return not pawn.pose.is_empty()],
	]
	var taken = 0
	for taker in takers:
		var not_finite = taker[0].duplicate()
		not_finite.encode_float(taker[1], NAN)
		for bytes in [taker[0].slice(0, -1), taker[0] + PackedByteArray([0]), PackedByteArray([9]) + taker[0].slice(1), not_finite]:
			taken += int(taker[2].call(bytes))
	var huge = PackedByteArray()
	huge.resize(1 << 22)
	huge.fill(1)
	for taker in takers:
		taken += int(taker[2].call(huge))
		for length in taker[0].size():
			taken += int(taker[2].call(taker[0].slice(0, length)))
	print("bad taken: ", taken, ", good taken: ", takers.filter(func(taker): return taker[2].call(taker[0])).size())
	other.free()
	quit()
