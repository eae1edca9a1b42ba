extends Control
## The text on screen: the presets, the keys, what the bot is doing, and news from the network.

const Bot = preload("bot/bot.gd")
const Main = preload("main.gd")
const Presets = preload("presets.gd")

const NOTICE_SECONDS: float = 4.0
const LIT: String = "[color=#59eb80]%s[/color]"
const DIM: String = "[color=#76819a]%s[/color]"
const KEY_ROW: String = "[cell][color=#ffcc40]%s[/color]   [/cell][cell]%s[/cell]"

@export var main: Main

var _notice: String = ""
var _notice_left: float = 0.0

@onready var _presets: RichTextLabel = $Presets
@onready var _help: RichTextLabel = $Help
@onready var _caption: RichTextLabel = $Caption


func _process(delta: float) -> void:
	_notice_left -= delta
	var character: SUCCController = main.watched()
	_presets.text = _preset_list(character.config.resource_name if character else "")
	_help.text = _key_list(character)
	_caption.text = _describe(main.bot_show.bot) if main.bot_show.bot else _notice
	_caption.visible = main.bot_show.bot != null or _notice_left > 0.0


func toggle_help() -> void:
	_help.visible = not _help.visible
	_presets.visible = _help.visible


func announce(text: String) -> void:
	_notice = text.replace("[", "[lb]")
	_notice_left = NOTICE_SECONDS


func _preset_list(current: String) -> String:
	var rows: Array[Array] = []
	for preset: String in Presets.TITLES:
		rows.append([(rows.size() + 1) % 10, _lit(Presets.TITLES[preset], preset == current)])
	return _table(rows)


func _key_list(character: SUCCController) -> String:
	return _table([
		["WASD", "move"],
		["Space", "jump (or wheel)"],
		["Ctrl", "crouch"],
		["Shift, Alt", "sprint, walk"],
		["Click", "fire a rocket"],
		["V", _lit("third person", character and character.camera_mode == SUCCController.THIRD_PERSON)],
		["N", _lit("noclip", character and character.noclip)],
		["H", _lit("auto-hop", character and character.config.auto_bhop)],
		["R, T", "respawn, next lane"],
		["P", "timed course"],
		["B", _lit("watch the bot", main.bot_show.bot != null)],
		["K, J, L", _lit("host, join, leave", main.online)],
		["Esc", "free the mouse"],
		["F1", "hide this help"],
	])


func _describe(bot: Bot) -> String:
	var command: SUCCInput = bot.command
	var held: Dictionary[String, bool] = {
		"W": command.move.y < 0.0, "A": command.move.x < 0.0, "S": command.move.y > 0.0, "D": command.move.x > 0.0,
		"Space": command.jump, "Ctrl": command.crouch, "Shift": command.sprint,
	}
	var keys: PackedStringArray = []
	for key: String in held:
		keys.append((LIT if held[key] else DIM) % key)
	return "[font_size=22]%s[/font_size]   %s, from %.0f to over %d\n%s\n%s       %s" % [
		bot.technique.title, Presets.TITLES[bot.technique.preset], bot.config.max_speed * SUCCConfig.SOURCE_MULT,
		bot.technique.claim, bot.technique.how, "   ".join(keys), "[color=#ffcc40]B[/color] next   [color=#ffcc40]R[/color] stop watching",
	]


func _table(rows: Array[Array]) -> String:
	return "[table=2]%s[/table]" % "".join(rows.map(func(row: Array) -> String: return KEY_ROW % row))


func _lit(text: String, on: bool) -> String:
	return LIT % text if on else text
