//go:build godot

package addon

import (
	"testing"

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

		log := game.RunClean("--editor", "--quit-after", "100", "res://main.tscn")
		assertSnippet(t, log, "autoload")
		assertSnippet(t, log, "editor node")

		assertExportPlays(t, game)
	})
}
