extends "hands.gd"
## Measures how far the camera goes in each frame, at 144 frames a second.

const STRIDE = 320.0 / 144


## Where the camera is drawn from, which with physics interpolation need not be its transform.
func _seen():
	return camera().get_camera_transform().origin * U


func local_player(preset_name = "goldsrc", at = Vector3(0, 0.25, 0), script = null):
	var player = await super(preset_name, at, script)
	player.config.view_bob = false
	return player


func _check_strides(stride, where = _seen):
	await frames(144)
	var strides = []
	for i in 144:
		var before = where.call()
		await frames()
		strides.append(before.distance_to(where.call()))
	print("       %.4f to %.4f a frame" % [strides.min(), strides.max()])
	near(strides.min(), stride, stride * 0.02, "shortest")
	near(strides.max(), stride, stride * 0.02, "longest")


func _netcode(every, wait):
	ground()
	var player = await local_player()
	player.auto_simulate = false
	var owed = [0.0]
	var tick = func():
		owed[0] += get_physics_process_delta_time() if Engine.is_in_physics_frame() else get_process_delta_time()
		while owed[0] > every - 1e-6:
			owed[0] -= every
			player.command = player.read_local_input()
			player.simulate(every)
	wait.connect(tick)
	key(KEY_D)
	await _check_strides(STRIDE)
	wait.disconnect(tick)
