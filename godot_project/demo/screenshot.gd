extends SceneTree
## Retakes docs/images/demo.png. It needs a display:
##   godot --path godot_project --fixed-fps 60 --script demo/screenshot.gd

const Main = preload("main.gd")

const FILE: String = "res://../docs/images/demo.png"
## The bot starts nearer than usual, to be in mid-air before the lanes after this many ticks.
const START: Vector3 = Vector3(-17.0, 0.05, 75.0)
const TICKS: int = 328


func _initialize() -> void:
	RenderingServer.render_loop_enabled = false
	var main: Main = preload("main.tscn").instantiate()
	root.add_child(main)
	await process_frame
	main.course.field_start.position = START
	main.player.camera_mode = SUCCController.THIRD_PERSON
	main.player.hide()
	while not main.bot_show.bot or main.bot_show.bot.technique.title != "Bunnyhop":
		main.watch_bot()
	for tick: int in TICKS:
		await physics_frame
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	var image: Image = root.get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	quit(_with_fewer_shades(image).save_png(ProjectSettings.globalize_path(FILE)))


## Six bits a channel look the same, and make a much smaller file.
func _with_fewer_shades(image: Image) -> Image:
	var bytes: PackedByteArray = image.get_data()
	for i: int in bytes.size():
		bytes[i] |= 0b11
	return Image.create_from_data(image.get_width(), image.get_height(), false, image.get_format(), bytes)
