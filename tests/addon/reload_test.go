//go:build godot

package addon

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

func assertRefusesASecondLoad(t *testing.T, log string) {
	t.Helper()
	complaints := godottest.Complaints(log)
	require.Len(t, complaints, 1, log)
	assert.Contains(t, complaints[0], "restart the editor")
	assert.Contains(t, log, "registered: false")
}

func TestASecondLoadInAGameIsRefused(t *testing.T) {
	project := godottest.New(t, godottest.Jolt, nil)
	project.CopyFrom("testdata/hosts", ".")
	assertRefusesASecondLoad(t, project.Run("--script", "reload.gd"))
}

func TestTheEditorOutlivesTheAddonGoingAndComingBack(t *testing.T) {
	project := godottest.New(t, godottest.Jolt, godottest.Files{
		"level.tscn":              "[gd_scene format=3]\n[node name=\"Level\" type=\"Node3D\"]\n",
		"addons/hosts/plugin.cfg": "[plugin]\nname=\"Switch\"\ndescription=\"\"\nauthor=\"\"\nversion=\"\"\nscript=\"branch_switch.gd\"\n",
	})
	project.CopyFrom("testdata/hosts", "addons/hosts")
	project.Set("editor_plugins/enabled", `PackedStringArray("res://addons/hosts/plugin.cfg")`)
	project.Timeout = 90 * time.Second
	log := project.Run("--editor")
	assert.Contains(t, log, "while away: false")
	assertRefusesASecondLoad(t, log)
}
