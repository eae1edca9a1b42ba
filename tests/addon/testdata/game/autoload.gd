@tool
extends Node
## Its initialiser is the earliest that a project's scripts run, in a game and in the editor.

var done = preload("res://snippet.gd").run("autoload")
