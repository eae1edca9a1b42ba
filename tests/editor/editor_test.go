//go:build godot

package editor

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

const level = `[gd_scene format=3]

[ext_resource type="PackedScene" path="res://addons/SUCC/scenes/succ_character.tscn" id="1"]

[node name="Level" type="Node3D"]

[node name="Player" parent="." instance=ExtResource("1")]
`

func read(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

// The first visit is also the project's first import.
func TestTuningInTheEditor(t *testing.T) {
	project := godottest.Empty(t)
	project.Copy("addons/SUCC")
	project.CopyFrom("testdata", "addons/user")
	project.Write(godottest.Files{"level.tscn": level})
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
	assert.Contains(t, project.RunClean("--editor", "--", "come_back"), "visit over")
}
