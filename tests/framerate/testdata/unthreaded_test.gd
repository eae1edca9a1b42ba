extends "strides.gd"
## Threaded physics allows ticks only in physics frames.


func test_netcode_that_ticks_in_process():
	await _netcode(1.0 / 30, get_tree().process_frame)
