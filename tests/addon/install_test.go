//go:build godot

package addon

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

func TestFirstOpeningOfAnEmptyProjectIsClean(t *testing.T) {
	for name, args := range map[string][]string{"import": {"--import"}, "editor": {"--editor", "--quit"}} {
		t.Run(name, func(t *testing.T) {
			project := godottest.Empty(t)
			project.Copy("addons/SUCC")
			project.RunClean(args...)
		})
	}
}

func TestAGameImportsPlaysAndExports(t *testing.T) {
	godottest.UnderEachPhysics(t, func(t *testing.T, physics godottest.Physics) {
		game := newGame(t, physics)
		game.Copy("addons/SUCC")
		assertSnippet(t, game.RunClean("--import"), "autoload")

		assertPlayed(t, game.Run("--fixed-fps", "60"))
		// With a debugger, SOURCE_MULT is set up later.
		assertPlayed(t, game.Run("--fixed-fps", "60", "--debug"))

		log := game.RunClean("--editor", "--quit-after", "100", "res://main.tscn")
		assertSnippet(t, log, "autoload")
		assertSnippet(t, log, "editor node")

		assertExportPlays(t, game)
	})
}

// The tag is all that SUCC looks at. This does not show how a real double-precision build behaves.
func TestTheDoublePrecisionTagTurnsSUCCOffWithOneError(t *testing.T) {
	project := godottest.New(t, godottest.Jolt, godottest.Files{"ask.gd": `extends SceneTree
func _initialize():
	print("registered: ", ClassDB.class_exists("SUCCController"))
	quit()
`})
	project.Env = []string{"GODOT_EDITOR_CUSTOM_FEATURES=double"}
	log := project.Run("--script", "ask.gd")
	require.Len(t, godottest.Complaints(log), 1, log)
	assert.Contains(t, log, "precision=double")
	assert.Contains(t, log, "registered: false")
}
