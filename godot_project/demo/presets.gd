extends RefCounted
## The addon's presets, in the order of the number keys.

const TITLES: Dictionary[String, String] = {
	"goldsrc": "Half-Life",
	"source": "Half-Life 2",
	"netquake": "Quake",
	"quake": "QuakeWorld",
	"quake2": "Quake 2",
	"quake3": "Quake 3",
	"surf": "Surf server",
	"bhop": "Bhop server",
	"cstrike": "Counter-Strike 1.6",
	"cpm": "CPM",
}


## A character that is given a shipped preset takes its own copy, so editing player.config never edits the file.
static func config(preset: String) -> SUCCConfig:
	return load("res://addons/SUCC/resources/%s.tres" % preset)
