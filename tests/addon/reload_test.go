//go:build godot

package addon

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

// assertRefusesASecondLoad runs Godot with none of the addon's objects alive, and then with some.
func assertRefusesASecondLoad(t *testing.T, project *godottest.Project, args ...string) {
	t.Helper()
	for _, state := range []string{"unused", "in_use"} {
		log := project.Run(append(args, "--", state)...)
		complaints := godottest.Complaints(log)
		require.Len(t, complaints, 1, log)
		assert.Contains(t, complaints[0], "restart the editor")
		assert.Contains(t, log, "registered: true")
	}
}

func TestASecondLoadInAGameIsRefused(t *testing.T) {
	project := godottest.New(t, godottest.Jolt, nil)
	project.CopyFrom("testdata/hosts", ".")
	assertRefusesASecondLoad(t, project, "--script", "reload.gd")
}

func TestTheEditorOutlivesTheAddonGoingAndComingBack(t *testing.T) {
	project := godottest.New(t, godottest.Jolt, godottest.Files{
		"level.tscn": `[gd_scene format=3]
[node name="Level" type="Node3D"]`,
		"player.tscn": `[gd_scene format=3]
[ext_resource type="PackedScene" path="res://addons/SUCC/scenes/succ_character.tscn" id="1"]
[node name="Player" instance=ExtResource("1")]`,
		"addons/hosts/plugin.cfg": `[plugin]
name="Branch switch"
description=""
author=""
version=""
script="branch_switch.gd"`,
	})
	project.CopyFrom("testdata/hosts", "addons/hosts")
	project.Set("editor_plugins/enabled", `PackedStringArray("res://addons/hosts/plugin.cfg")`)
	project.Timeout = 90 * time.Second
	assertRefusesASecondLoad(t, project, "--editor")
}
