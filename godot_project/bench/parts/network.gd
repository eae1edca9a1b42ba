extends "../part.gd"
## A server's tick with SUCCNetSync players, and a client's correction.

const Session := preload("../session.gd")
const WARM_UP: int = 90
const FRAMES: int = 60
## How many ticks a correction replays: a round trip of 200 ms.
const ROUND_TRIP: int = 12


func run() -> void:
	if wants("server"):
		heading(["Players", "Server's tick µs", "For each player µs", "Sent to each, kB/s", "Received from each, kB/s"])
		for count: int in counts("8,32,64"):
			await _server(count)
	if wants("correction"):
		heading(["A client's tick, µs", "With a correction", "Ticks replayed"])
		await _correction()


func _start(count: int) -> Session:
	var session := Session.new()
	add_child(level("sparse_boxes"))
	add_child(session)
	await session.open(count, int(options.seed))
	for frame: int in WARM_UP:
		await session.tick()
	return session


func _stop() -> void:
	for child: Node in get_children():
		child.free()


func _server(count: int) -> void:
	var session: Session = await _start(count)
	var best: float = INF
	var frames: int = FRAMES * int(options.rounds)
	session.take_traffic()
	for round_number: int in int(options.rounds):
		var total: float = 0.0
		for frame: int in FRAMES:
			await session.tick()
			total += session.server_time
		best = minf(best, total / FRAMES)
	var traffic: Vector2 = session.take_traffic() * Engine.physics_ticks_per_second / (1000.0 * frames * count)
	row([count, best, best / count, traffic.x, traffic.y])
	if not session.all_moved():
		fault = "the server did not run every player"
	_stop()


## The server hears nothing for a round trip, and then pushes the player.
func _correction() -> void:
	var session: Session = await _start(1)
	var sync: SUCCNetSync = session.predicted[0].get_node("SUCCNetSync")
	var plain: Array[float] = []
	var corrected: Array[float] = []
	var replayed: Array[int] = []
	for frame: int in 60 * ROUND_TRIP:
		var before: int = sync.correction_count
		if frame % ROUND_TRIP == ROUND_TRIP - 2:
			session.served[0].add_impulse(Vector3.RIGHT * 0.1)
		await session.tick(frame % ROUND_TRIP == 0)
		(corrected if sync.correction_count > before else plain).append(session.client_time)
		if sync.correction_count > before:
			replayed.append(sync.pending_commands - 1)
	if corrected:
		row([_median(plain), _median(corrected), _median(replayed)])
	else:
		fault = "the client was never corrected"
	_stop()


func _median(values: Array) -> Variant:
	values.sort()
	return values[values.size() / 2]
