@tool
extends EditorPlugin
## Uses the editor as a person would, through the inspector's own controls. The arguments after -- pick what to do.

const LEVEL = "res://level.tscn"


func _ready():
	var visits = OS.get_cmdline_user_args()
	await frames(5)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await frames(1)
	EditorInterface.open_scene_from_path(LEVEL)
	await frames(5)
	for visit in visits:
		await call(visit, EditorInterface.get_edited_scene_root().get_node("Player"))
	print("visit over")
	get_tree().quit()


func frames(count):
	for i in count:
		await get_tree().process_frame


func expect(got, want, what):
	if got != want:
		push_error("%s: got %s, want %s" % [what, got, want])


func control_for(object, property):
	EditorInterface.inspect_object(object)
	await frames(3)
	for control in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
		if control.get_edited_object() == object and control.get_edited_property() == property:
			return control


func edit(object, property, value):
	(await control_for(object, property)).emit_changed(property, value)
	await frames(3)


func history(player):
	var histories = EditorInterface.get_editor_undo_redo()
	return histories.get_history_undo_redo(histories.get_object_history_id(player))


func tune(player):
	await edit(player, "preset", "quake2")
	await edit(player.config, "show_engine_units", true)
	await edit(player.config, "max_speed_units", 400)
	await edit(player, "config", load("res://addons/SUCC/resources/source.tres"))
	await edit(player.config, "friction", 2)
	await edit(player, "preset", "quake")
	var undo = history(player)
	undo.undo()
	expect([player.preset, player.config.friction], ["source", 2.0], "after undoing a pick")
	while undo.undo():
		pass
	expect([player.preset, player.config.changes], ["goldsrc", {}], "after undoing everything")
	for i in 5:
		undo.redo()
	expect([player.preset, player.config.friction], ["source", 2.0], "after redoing")
	undo.undo()
	undo.undo()
	expect([player.preset, roundi(player.config.max_speed_units)], ["quake2", 400], "after undoing again")
	expect(await control_for(player, "floor_max_angle"), null, "an ignored property's control")
	expect(await control_for(player, "platform_on_leave") != null, true, "platform_on_leave is shown")
	# A headless editor cannot draw the thumbnail.
	EditorInterface.save_scene_as(LEVEL, false)


func come_back(player):
	expect([player.preset, roundi(player.config.max_speed_units)], ["quake2", 400], "after reopening")
	expect([player.config.show_engine_units, player.config.resource_name], [true, "quake2"], "switch and name")
	var twin = player.duplicate()
	twin.config.friction = 1
	expect([player.config.friction, roundi(twin.config.max_speed_units)], [6.0, 400], "a duplicate's config")
	twin.free()

	await edit(player.config, "stand_height_units", 2 * SUCCConfig.SOURCE_MULT)
	expect(is_equal_approx(player.get_hull_size().y, 2), true, "the hull follows")
	expect(player.get_gizmos().filter(func(gizmo): return gizmo.get_plugin().is_class("SUCCHullGizmo")).size(), 1, "hull gizmos")
	player.config.stand_height_units = 56

	var changes = []
	get_tree().node_configuration_warning_changed.connect(changes.append)
	player.collision_mask = 0
	# The scene dock must hear of the new warning.
	while player not in changes:
		await frames(1)

	var icons = ConfigFile.new()
	icons.load("res://addons/SUCC/SUCC.gdextension")
	for type in icons.get_section_keys("icons"):
		expect(load("res://addons/SUCC/" + icons.get_value("icons", type)) is Texture2D, true, type + "'s icon")

	EditorInterface.get_script_editor().goto_help("class_name:SUCCConfig")
	await frames(5)
	var pages = EditorInterface.get_script_editor().find_children("*", "RichTextLabel", true, false)
	expect(pages.any(func(page): return "The tallest step" in page.get_parsed_text()), true, "the help page")


func play(_player):
	EditorInterface.get_editor_settings().set_setting("run/auto_save/save_before_running", false)
	EditorInterface.play_current_scene()
	while EditorInterface.is_playing_scene():
		await frames(1)
