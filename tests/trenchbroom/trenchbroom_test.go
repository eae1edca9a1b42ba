//go:build godot

package trenchbroom

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

const template = "addons/SUCC/templates/trenchbroom"

var update = flag.Bool("update", false, "rewrite SUCC.fgd from entities.tres")

// project is set up as the manual says, and imported.
func project(t *testing.T, physics godottest.Physics) *godottest.Project {
	if os.Getenv("FUNC_GODOT") == "" {
		t.Skip("Set FUNC_GODOT to a checkout of func_godot.")
	}
	p := godottest.New(t, physics, nil)
	p.CopyFrom(filepath.Join(os.Getenv("FUNC_GODOT"), "addons/func_godot"), "addons/func_godot")
	p.Set("editor_plugins/enabled", `PackedStringArray("res://addons/func_godot/plugin.cfg", "res://addons/builder/plugin.cfg")`)
	p.CopyFrom("testdata", ".")
	// func_godot's own first import is not clean.
	p.Run("--import")
	p.CopyFrom(godottest.Repo(template), "trenchbroom")
	p.RunClean("--import")
	return p
}

func TestABotGoesRoundTheExampleMap(t *testing.T) {
	godottest.UnderEachPhysics(t, func(t *testing.T, physics godottest.Physics) {
		p := project(t, physics)
		play := func(options ...string) {
			log := p.RunClean(append([]string{"--fixed-fps", "60", "--script", "bot.gd", "--"}, options...)...)
			presets, err := filepath.Glob(godottest.Repo("addons/SUCC/resources/*.tres"))
			require.NoError(t, err)
			for _, preset := range presets {
				assert.Contains(t, log, filepath.Base(preset)+": swam, drifted, climbed, rode, flew, triggered, teleported\n", options)
			}
		}
		play("build")
		play("build", "scale=40")
		assert.Contains(t, p.RunClean("--editor", "--", "build"), "Built and saved, with warnings: []")
		play()
	})
}

func TestTheFGDIsWhatFuncGodotExports(t *testing.T) {
	p := project(t, godottest.Jolt)
	p.RunClean("--script", "export_fgd.gd")
	exported, err := os.ReadFile(p.Path("SUCC.fgd"))
	require.NoError(t, err)
	if *update {
		require.NoError(t, os.WriteFile(godottest.Repo(template+"/SUCC.fgd"), exported, 0o644))
	}
	shipped, err := os.ReadFile(godottest.Repo(template + "/SUCC.fgd"))
	require.NoError(t, err)
	assert.Equal(t, string(exported), string(shipped), "Run this test with -update.")
}

func TestAProjectWithoutFuncGodotSeesNothingOfThem(t *testing.T) {
	p := godottest.New(t, godottest.Jolt, nil)
	p.WriteExportPreset("Linux", "", `binary_format/architecture="x86_64"`)
	p.RunClean("--import")
	p.RunClean("--export-pack", "Game", p.Path("game.pck"))
	pack, err := os.ReadFile(p.Path("game.pck"))
	require.NoError(t, err)
	assert.Contains(t, string(pack), "succ_character")
	assert.NotContains(t, string(pack), "func_godot")
}
