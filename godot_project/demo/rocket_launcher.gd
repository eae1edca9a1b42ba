extends SUCCAbility
## Fires one rocket at a time, which pushes only the player who fired it. The rocket is part of the state, so a rocket jump is predicted.

signal exploded(centre: Vector3)

const SPEED: float = 25.0
const DAMAGE: float = 120.0
const RADIUS: float = 4.0
const RELOAD_SECONDS: float = 0.8

var flying: bool = false
var rocket: Vector3 = Vector3.ZERO
var direction: Vector3 = Vector3.ZERO
var reload_left: float = 0.0

var _rocket_mesh: MeshInstance3D = _ball(0.12)


func _init() -> void:
	action = "fire"
	predicted_properties = ["flying", "rocket", "direction", "reload_left"]
	add_child(_rocket_mesh)
	exploded.connect(_flash)


func _before_move(input: SUCCInput, delta: float) -> void:
	reload_left = maxf(reload_left - delta, 0.0)
	if reload_left == 0.0 and is_pressed(input):
		flying = true
		rocket = player.global_position + Vector3.UP * player.get_eye_height()
		direction = input.get_look_direction()
		reload_left = RELOAD_SECONDS
		player.add_view_punch(Vector3(0.03, 0.0, 0.0))
	# One that has flown for the whole reload is lost.
	flying = flying and reload_left > 0.0
	if not flying:
		return
	var hit: Dictionary = player.trace_ray(rocket - player.global_position, direction * SPEED * delta)
	rocket += direction * SPEED * delta
	if hit:
		flying = false
		var centre: Vector3 = hit.point + hit.normal * 0.05
		player.apply_explosion(centre, DAMAGE, RADIUS, true)
		announce(exploded, centre)


func _process(_delta: float) -> void:
	_rocket_mesh.visible = flying and reload_left < RELOAD_SECONDS - 0.03
	_rocket_mesh.position = rocket


func _flash(centre: Vector3) -> void:
	var ball: MeshInstance3D = _ball(1.0)
	ball.position = centre
	add_child(ball)
	var tween: Tween = ball.create_tween()
	tween.tween_property(ball, "scale", Vector3.ONE * 0.01, 0.3)
	tween.tween_callback(ball.queue_free)


static func _ball(radius: float) -> MeshInstance3D:
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.albedo_color = Color(1.0, 0.55, 0.15)
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	var sphere: SphereMesh = SphereMesh.new()
	sphere.radius = radius
	sphere.height = 2.0 * radius
	sphere.material = material
	var ball: MeshInstance3D = MeshInstance3D.new()
	ball.mesh = sphere
	return ball
