//go:build godot

package editor

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

const level = `[gd_scene format=3]

[ext_resource type="PackedScene" path="res://addons/SUCC/scenes/succ_character.tscn" id="1"]

[node name="Level" type="Node3D"]

[node name="Player" parent="." instance=ExtResource("1")]
`

const report = `extends Node

var scale = SUCCConfig.SOURCE_MULT

func _physics_process(_delta):
	var player = get_tree().current_scene.get_node("Player")
	print("playing %s at %d" % [player.preset, roundi(player.config.max_speed * scale)])
	get_tree().quit()
`

func read(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func TestTuningInTheEditor(t *testing.T) {
	project := godottest.Empty(t)
	project.Copy("addons/SUCC")
	project.CopyFrom("testdata", "addons/user")
	project.Write(godottest.Files{"level.tscn": level})
	project.Timeout = 90 * time.Second
	project.RunClean("--import")
	project.Set("editor_plugins/enabled", `PackedStringArray("res://addons/user/plugin.cfg")`)

	assert.Contains(t, project.RunClean("--editor", "--", "tune"), "visit over")
	saved := read(t, project.Path("level.tscn"))
	assert.Contains(t, saved, "res://addons/SUCC/resources/quake2.tres")
	assert.Contains(t, saved, `"max_speed": 10.16`)
	assert.NotContains(t, saved, "gravity", "only the changes are saved")
	for _, preset := range []string{"goldsrc", "quake2", "source"} {
		file := "addons/SUCC/resources/" + preset + ".tres"
		assert.Equal(t, read(t, godottest.Repo(file)), read(t, project.Path(file)))
	}

	project.Write(godottest.Files{"report.gd": report})
	project.Set("autoload/Report", `"*res://report.gd"`)
	project.Set("editor/run/main_run_args", `"--headless"`)
	log := project.RunClean("--editor", "--", "come_back", "play")
	assert.Contains(t, log, "playing quake2 at 400")
	assert.Contains(t, log, "visit over")
}
