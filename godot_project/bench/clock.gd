extends RefCounted

static var counts_cpu: bool = false


static func microseconds() -> float:
	if not counts_cpu:
		return Time.get_ticks_usec()
	# Linux brings the count up to date as the thread sleeps.
	OS.delay_usec(1)
	return FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line().get_slice(" ", 0).to_int() / 1000.0
