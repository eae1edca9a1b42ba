extends RefCounted
## Finds the tests of one file that this Godot cannot run, since it was built without a part such as ENet.
## A test needs a part if its text, or a script or scene whose path it quotes, has one of the part's words: a comment
## will do. A word that is outside every test counts for all of them.

## For each part, a class that shows it is there, and then its words.
const PARTS = {
	"ENet": ["ENetMultiplayerPeer", "ENet"],
	"glTF": ["GLTFDocument", "GLTF", ".glb", ".gltf"],
	"RegEx": ["RegEx", "RegEx"],
	"the editor": ["EditorPlugin", "EditorPlugin", "EditorInterface", "Needs the editor"],
}

## The part that each such test lacks, by the test's name.
var lacking = {}
## False if what the tests share lacks a part, so that the file would not compile.
var loadable = true

var _absent = PARTS.keys().filter(func(part): return not ClassDB.class_exists(PARTS[part][0]))
var _path
var _lines
## For each line, the name of the test that it is in, or "".
var _owners = []


func _init(path):
	_path = path
	_lines = FileAccess.get_file_as_string(path).split("\n")
	var texts = {"": ""}
	var test = ""
	for line in _lines:
		if line.begins_with("func test_"):
			test = line.trim_prefix("func ").get_slice("(", 0)
		elif line.begins_with("func ") or line.begins_with("class ") or line.begins_with("var ") or line.begins_with("const "):
			test = ""
		_owners.append(test)
		texts[test] = texts.get(test, "") + line + "\n"
	var shared = _lacked_by(texts[""], path, [])
	loadable = shared.is_empty()
	texts.erase("")
	for name in texts:
		var part = shared if shared else _lacked_by(texts[name], path, [])
		if part:
			lacking[name] = part


## Loads the file without the tests that lack a part, since a class that does not exist is a parse error.
func load_the_rest():
	if lacking.is_empty():
		return load(_path)
	var kept = _lines.duplicate()
	for i in kept.size():
		if _owners[i] in lacking:
			kept[i] = ""
	var script = GDScript.new()
	script.source_code = "\n".join(kept)
	script.take_over_path(_path)
	script.reload()
	return script


func _lacked_by(text, path, visited):
	for part in _absent:
		if PARTS[part].slice(1).any(func(word): return word in text):
			return part
	for quoted in text.split('"') if _absent else []:
		if quoted.get_extension() not in ["gd", "tscn"]:
			continue
		var file = quoted if quoted.is_absolute_path() else path.get_base_dir().path_join(quoted).simplify_path()
		if file not in visited and FileAccess.file_exists(file):
			visited.append(file)
			var part = _lacked_by(FileAccess.get_file_as_string(file), file, visited)
			if part:
				return part
	return ""
