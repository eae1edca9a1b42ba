extends MeshInstance3D
## Draws the rope of the grapple that it is a child of.

const Grapple = preload("res://addons/SUCC/abilities/grapple.gd")

@onready var _grapple: Grapple = get_parent()


func _ready() -> void:
	var rope: BoxMesh = BoxMesh.new()
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.albedo_color = Color(1.0, 0.8, 0.25)
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	rope.size = Vector3(0.03, 0.03, 1.0)
	rope.material = material
	mesh = rope
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF


func _process(_delta: float) -> void:
	visible = _grapple.enabled and _grapple.hooked
	if visible:
		var hand: Vector3 = _grapple.player.get_eye_transform() * Vector3(0.25, -0.3, 0.0)
		var way: Vector3 = _grapple.anchor - hand
		global_transform = Transform3D(Basis.looking_at(way).scaled_local(Vector3(1.0, 1.0, way.length())), hand + way / 2.0)
