@tool
extends Node


func _ready():
	run("editor node" if Engine.is_editor_hint() else "node")


static func run(place):
	print("snippet in ", place)
	var cfg: SUCCConfig = load("res://addons/SUCC/resources/goldsrc.tres")
	print(cfg.max_speed * SUCCConfig.SOURCE_MULT)                        # 320
	print(sqrt(2.0 * cfg.gravity * cfg.jump_height) * SUCCConfig.SOURCE_MULT)  # 268.33
